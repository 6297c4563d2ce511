"""Where the library lives. Light to import, for whatever else is kept beside it."""

import os
from pathlib import Path

from platformdirs import user_data_path

LIBRARY_FILE = "library.sqlite"


def home_folder() -> Path:
    moved = os.environ.get("TILTYARD_HOME", "").strip()
    if moved:
        return Path(moved).expanduser().absolute()
    return user_data_path("Tiltyard", appauthor=False)
