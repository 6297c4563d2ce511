"""Rows that outlive a refresh, so that an edit never takes the keyboard focus away."""

from collections.abc import Callable, Hashable, Iterable
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

K = TypeVar("K", bound=Hashable)
W = TypeVar("W", bound=QWidget)


class KeyedRows(Generic[K, W]):
    """It owns all of `layout`."""

    def __init__(self, layout: QLayout, make: Callable[[K], W]) -> None:
        self._layout = layout
        self._make = make
        self.rows: dict[K, W] = {}

    def __getitem__(self, key: K) -> W:
        return self.rows[key]

    def keep(self, keys: Iterable[K]) -> None:
        """Have one row for each key, in this order."""
        wanted = list(dict.fromkeys(keys))
        if wanted == list(self.rows):
            return
        old = self.rows
        self.rows = {key: old[key] if key in old else self._make(key) for key in wanted}
        for key, row in old.items():
            self._layout.removeWidget(row)
            if key not in self.rows:
                row.hide()
                row.deleteLater()
        for row in self.rows.values():
            self._layout.addWidget(row)


def tab_in_reading_order(root: QWidget) -> None:
    """Qt puts rows that were added later at the end of the tab order; follow the layouts."""
    for before, after in pairwise(_tab_stops(root)):
        QWidget.setTabOrder(before, after)


def finish_typing(root: QWidget) -> None:
    """Make the editor that has the focus hand over what is typed in it."""
    focused = QApplication.focusWidget()
    if focused is not None and root.isAncestorOf(focused):
        focused.clearFocus()
        if focused.isVisible():
            focused.setFocus()


def _tab_stops(part: QWidget | QLayout) -> list[QWidget]:
    if isinstance(part, QWidget):
        if part.focusPolicy() & Qt.FocusPolicy.TabFocus:
            return [part]
        if isinstance(part, QScrollArea) and (inside := part.widget()):
            return _tab_stops(inside)
        layout = part.layout()
        return _tab_stops(layout) if layout else []
    items = filter(None, (part.itemAt(place) for place in range(part.count())))
    inner = (item.widget() or item.layout() for item in items)
    return [stop for one in inner if one is not None for stop in _tab_stops(one)]
