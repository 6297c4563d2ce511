"""Buttons in the theme's roles, and inputs that a passing mouse wheel leaves alone."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QPushButton, QSpinBox, QToolButton, QWidget

from ui.widgets import theme
from ui.widgets.labels import plain_tooltip

_ICON_TONES = {"primary": "on_accent", "danger": "bad"}


def button(
    text: str, on_click: Callable[[], object] | None = None, *, icon: str = "", role: str = ""
) -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    if icon:
        made.setIcon(theme.icon(icon, _ICON_TONES.get(role, "text")))
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def icon_button(icon: str, name: str, on_click: Callable[[], object] | None = None) -> QToolButton:
    """`name` is its tooltip, and what a screen reader says."""
    made = QToolButton()
    made.setIcon(theme.icon(icon))
    made.setToolTip(plain_tooltip(name))
    made.setAccessibleName(name)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


class SteadyComboBox(QComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(18)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        # A narrow box must not cut its choices short.
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + theme.HUGE)
        super().showPopup()


class SteadySpinBox(QSpinBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
