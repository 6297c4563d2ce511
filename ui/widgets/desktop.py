"""Handing a file or a folder to the desktop's own programs."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

_LIBRARY_PATH = "LD_LIBRARY_PATH"


def open_on_desktop(path: Path) -> None:
    # The executable's libraries would break a file manager that inherited them.
    ours = os.environ.get(_LIBRARY_PATH) if getattr(sys, "frozen", False) else None
    if ours:
        os.environ[_LIBRARY_PATH] = os.environ.get(f"{_LIBRARY_PATH}_ORIG", "")
    try:
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    finally:
        if ours:
            os.environ[_LIBRARY_PATH] = ours
