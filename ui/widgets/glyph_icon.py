"""Icons drawn from the Material Design font that qtawesome ships.

Only its data is used. Importing it loads every Qt class through QtPy, a tenth of our start-up.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

Ink = Callable[[bool], QColor]
"""The colour at this moment, given whether the icon is enabled."""


@dataclass(frozen=True)
class _IconFont:
    family: str
    code_points: dict[str, str]


def glyph_icon(name: str, ink: Ink) -> QIcon:
    code_point = _icon_font().code_points.get(name.removeprefix("mdi6."))
    if code_point is None:
        raise LookupError(f'There is no icon "{name}".')
    return QIcon(_GlyphEngine(chr(int(code_point, 16)), ink))


@cache
def _icon_font() -> _IconFont:
    package = find_spec("qtawesome")
    assert package and package.submodule_search_locations
    folder = Path(next(iter(package.submodule_search_locations)), "fonts")
    font, names = (next(folder.glob(f"materialdesignicons6-*.{kind}")) for kind in ("ttf", "json"))
    loaded = QFontDatabase.addApplicationFontFromData(font.read_bytes())
    family = QFontDatabase.applicationFontFamilies(loaded)[0]
    return _IconFont(family, json.loads(names.read_bytes()))


class _GlyphEngine(QIconEngine):
    def __init__(self, glyph: str, ink: Ink) -> None:
        super().__init__()
        self._glyph = glyph
        self._ink = ink

    def clone(self) -> QIconEngine:
        return _GlyphEngine(self._glyph, self._ink)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        font = QFont(_icon_font().family)
        font.setPixelSize(max(1, min(rect.width(), rect.height())))
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        painter.save()
        painter.setFont(font)
        painter.setPen(self._ink(mode is not QIcon.Mode.Disabled))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, self._glyph)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        drawn = QPixmap(size)
        if not drawn.isNull():
            drawn.fill(Qt.GlobalColor.transparent)
            with QPainter(drawn) as painter:
                self.paint(painter, drawn.rect(), mode, state)
        return drawn
