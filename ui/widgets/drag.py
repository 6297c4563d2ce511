"""Dragging characters out of the library."""

from collections.abc import Iterable

from PySide6.QtCore import QMimeData

LIBRARY_MIME = "application/x-tiltyard-characters"


def drag_data(ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(LIBRARY_MIME, "\n".join(ids).encode())
    return mime


def dragged_ids(mime: QMimeData) -> list[str]:
    """Empty when something else is being dragged."""
    return bytes(mime.data(LIBRARY_MIME).data()).decode(errors="replace").splitlines()
