"""What a list or a page shows while it has nothing: why, and what to do about it."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ui.widgets import theme
from ui.widgets.banner import Answer
from ui.widgets.buttons import button
from ui.widgets.icon_label import IconLabel
from ui.widgets.labels import PlainLabel


class EmptyState(QWidget):
    def __init__(
        self,
        icon: str,
        title: str,
        text: str = "",
        actions: Iterable[Answer] = (),
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.title = PlainLabel(title, "heading", wrap=True)
        self.text = PlainLabel(text, "muted", wrap=True)
        self.buttons = [button(label, action) for label, action in actions]
        column = QVBoxLayout(self)
        column.setSpacing(theme.GAP)
        column.addStretch()
        column.addWidget(IconLabel(icon, "disabled", 40), 0, Qt.AlignmentFlag.AlignHCenter)
        for label in (self.title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        row = QHBoxLayout()
        row.addStretch()
        for one in self.buttons:
            row.addWidget(one)
        row.addStretch()
        column.addLayout(row)
        column.addStretch()
