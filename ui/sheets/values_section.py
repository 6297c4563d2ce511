"""What the rules work out from the sheet. Every tile explains itself."""

from PySide6.QtWidgets import QWidget

from ui.sheets.arranging import column
from ui.sheets.keyed_rows import KeyedRows
from ui.sheets.open_character import OpenCharacter
from ui.sheets.section import Section
from ui.widgets import theme
from ui.widgets.flow_layout import FlowLayout
from ui.widgets.labels import PlainLabel, ValueTile


class ValueGroup(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        flow = FlowLayout()
        self.tiles: KeyedRows[tuple[str, str], ValueTile] = KeyedRows(flow, _tile)
        self.setLayout(column(PlainLabel(title, "heading"), flow))


class ValuesSection(Section):
    def __init__(self, opened: OpenCharacter) -> None:
        super().__init__(opened)
        self.body.setSpacing(theme.GAP)
        self._groups = KeyedRows(self.body, ValueGroup)
        self.tiles: dict[str, ValueTile] = {}

    def refresh(self) -> None:
        values = self.opened.rules.values(self.opened.sheet)
        self._groups.keep(value.group for value in values)
        for title, group in self._groups.rows.items():
            group.tiles.keep((v.key, v.label) for v in values if v.group == title)
        self.tiles = {v.key: self._groups[v.group].tiles[v.key, v.label] for v in values}
        for value in values:
            self.tiles[value.key].show_value(value.value)


def _tile(named: tuple[str, str]) -> ValueTile:
    return ValueTile(named[1])
