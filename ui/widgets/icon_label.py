"""An icon on its own, that follows the theme."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.widgets import theme


class IconLabel(QWidget):
    def __init__(self, name: str, tone: str = "muted", size: int = 18) -> None:
        super().__init__()
        self.setFixedSize(size, size)
        self._icon = theme.icon(name, tone)

    def set_icon(self, name: str, tone: str = "muted") -> None:
        self._icon = theme.icon(name, tone)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._icon.paint(painter, self.rect())
