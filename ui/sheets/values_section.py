"""What the rules work out from the sheet. Every tile explains itself."""

from PySide6.QtWidgets import QWidget

from desktop_app.characters.readings import Value
from ui.sheets.arranging import row
from ui.sheets.keyed_rows import KeyedRows
from ui.sheets.open_character import OpenCharacter
from ui.sheets.section import Section
from ui.widgets.labels import PlainLabel, ValueTile

_IN_A_ROW = 8


class ValueRow(QWidget):
    """The `place`th row of a group; only the first has the title."""

    def __init__(self, named: tuple[str, int]) -> None:
        super().__init__()
        title, place = named
        heading = PlainLabel("" if place else title, "heading", wrap=True)
        heading.setFixedWidth(6 * self.fontMetrics().height())
        self.setLayout(row(heading, tiles := row(), grow=tiles))
        self.tiles: KeyedRows[tuple[str, str], ValueTile] = KeyedRows(
            tiles, lambda value: ValueTile(value[1])
        )


class ValuesSection(Section):
    def __init__(self, opened: OpenCharacter) -> None:
        super().__init__(opened)
        self._rows = KeyedRows(self.body, ValueRow)
        self.tiles: dict[str, ValueTile] = {}

    def refresh(self) -> None:
        rows = _in_rows(self.opened.rules.values(self.opened.sheet))
        self._rows.keep(rows)
        self.tiles = {}
        for named, values in rows.items():
            tiles = self._rows[named].tiles
            tiles.keep((value.key, value.label) for value in values)
            for value in values:
                self.tiles[value.key] = tiles[value.key, value.label]
                self.tiles[value.key].show_value(value.value)


def _in_rows(values: tuple[Value, ...]) -> dict[tuple[str, int], list[Value]]:
    rows: dict[tuple[str, int], list[Value]] = {}
    for title in dict.fromkeys(value.group for value in values):
        group = [value for value in values if value.group == title]
        lines = -(-len(group) // _IN_A_ROW)
        for place, value in enumerate(group):
            rows.setdefault((title, place * lines // len(group)), []).append(value)
    return rows
