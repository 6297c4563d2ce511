"""Text fields swallow Ctrl+Z even with nothing to undo. This hands it on to the page."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

UNDO_KEYS = (QKeySequence("Ctrl+Z"),)
REDO_KEYS = (QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y"))


class UndoKeys(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        keys = QKeySequence(event.keyCombination())
        if keys not in (*UNDO_KEYS, *REDO_KEYS) or _has_own_step(watched, keys in UNDO_KEYS):
            return False
        event.ignore()
        return True

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        typed_in = QLineEdit | QAbstractSpinBox | QComboBox | QPlainTextEdit | QTextEdit
        if isinstance(new, typed_in) and new.window() is self._window:
            new.installEventFilter(self)


def _has_own_step(field: QObject, undoing: bool) -> bool:
    if isinstance(field, QPlainTextEdit | QTextEdit):
        text = field.document()
        return text.isUndoAvailable() if undoing else text.isRedoAvailable()
    line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
    if line is None or not line.isModified():
        return False
    return line.isUndoAvailable() if undoing else line.isRedoAvailable()
