"""The attributes, each with a die to test it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop_app.core.fields import Field
from ui.sheets.arranging import column, row
from ui.sheets.dice_bar import DiceBar
from ui.sheets.open_character import OpenCharacter
from ui.sheets.section import Section
from ui.widgets import theme
from ui.widgets.buttons import icon_button
from ui.widgets.field_editor import FieldEditor
from ui.widgets.labels import ElidedLabel, PlainLabel, plain_tooltip


class StatTile(QFrame):
    def __init__(self, field: Field, test: Callable[[str], None]) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(72)
        self.setToolTip(plain_tooltip(f"{field.label} ({field.key})"))
        # Without a default, an emptied box goes back to what it held, not to the average.
        self.editor = FieldEditor(replace(field, default=None))
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 1.35)
        font.setBold(True)
        self.editor.input.setFont(font)
        name = self.tr("Test {name}").format(name=field.label)
        self.die = icon_button("mdi6.dice-5-outline", name, partial(test, field.key))
        self.die.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.die.setIcon(theme.icon("mdi6.dice-5-outline", "accent"))
        caption = ElidedLabel(field.label, "muted")
        self.setLayout(tile := column(caption, row(self.editor, self.die, spacing=0), None))
        tile.setSpacing(theme.TINY)
        tile.setContentsMargins(theme.SMALL + theme.TINY, theme.SMALL, theme.TINY, theme.SMALL)


class StatsSection(Section):
    def __init__(self, opened: OpenCharacter, dice: DiceBar) -> None:
        groups = opened.shop.layout.stats
        super().__init__(opened, groups[0].title if groups else "")
        self.tiles: dict[str, StatTile] = {}
        for place, group in enumerate(groups):
            if place:
                self.body.addWidget(PlainLabel(group.title, "heading"))
            tiles = {field.key: StatTile(field, dice.test) for field in group.fields}
            self.body.addLayout(row(*tiles.values()))
            self.tiles |= tiles
        for key, tile in self.tiles.items():
            if not dice.can_test(key):
                tile.die.hide()
            tile.editor.committed.connect(partial(self._set, tile.editor))

    def refresh(self) -> None:
        for key, tile in self.tiles.items():
            tile.editor.set_value(self.opened.sheet.stats.get(key))
            tile.editor.set_read_only(not self.free)

    def _set(self, editor: FieldEditor, value: object) -> None:
        field = editor.field
        if not isinstance(value, int):
            editor.set_value(self.opened.sheet.stats.get(field.key))
            return
        label = self.tr("Set {name} to {value}").format(name=field.label, value=value)
        self.opened.edit(label, lambda sheet: sheet.with_stat(field.key, value))
