"""Text fields swallow some of the window's keys. This hands them on."""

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
# On X11 a field takes it for "end of line".
NEW_ENCOUNTER_KEYS = "Ctrl+E"


class FieldKeys(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)
        self._follow(None, window.focusWidget())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if not _is_the_windows(QKeySequence(event.keyCombination()), watched):
            return False
        event.ignore()
        return True

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        typed_in = QLineEdit | QAbstractSpinBox | QComboBox | QPlainTextEdit | QTextEdit
        if isinstance(new, typed_in) and new.window() is self._window:
            new.installEventFilter(self)


def _is_the_windows(keys: QKeySequence, field: QObject) -> bool:
    if keys in (*UNDO_KEYS, *REDO_KEYS):
        return not _has_own_step(field, keys in UNDO_KEYS)
    return keys == QKeySequence(NEW_ENCOUNTER_KEYS)


def _has_own_step(field: QObject, undoing: bool) -> bool:
    if isinstance(field, QPlainTextEdit | QTextEdit):
        text = field.document()
        return text.isUndoAvailable() if undoing else text.isRedoAvailable()
    line = field if isinstance(field, QLineEdit) else field.findChild(QLineEdit)
    if line is None or not line.isModified():
        return False
    return line.isUndoAvailable() if undoing else line.isRedoAvailable()
