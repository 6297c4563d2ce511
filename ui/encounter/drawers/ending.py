"""Ending the encounter: what goes back to each sheet, and the points for it."""

from random import Random

from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QWidget

from desktop_app.core.answers import SeededDice
from desktop_app.core.fields import Field, FieldValue
from desktop_app.encounter.aftermath import EndEncounter, Settlement, settle
from ui.encounter.drawers.drawer import Drawer
from ui.encounter.scrolling import scrolling
from ui.encounter.session import FightSession
from ui.widgets import theme
from ui.widgets.field_editor import FieldEditor
from ui.widgets.flow_layout import clear_layout
from ui.widgets.labels import ElidedLabel, PlainLabel

_MOST_POINTS = 100_000


class EndingDrawer(Drawer):
    def __init__(self, session: FightSession) -> None:
        super().__init__(session)
        self.set_title(self.tr("What goes back to the sheets"))
        self.ok.setText(self.tr("End the encounter"))
        self._unit = session.game.sheets.layout.points_name
        # The tests after a fight come out the same however often this form is drawn or opened.
        self._seed = session.log.entry(session.log.cursor - 1).id if session.log.cursor else ""
        self.settlements: tuple[Settlement, ...] = ()
        self.awards: dict[str, FieldEditor] = {}
        self.outcomes: dict[str, PlainLabel] = {}
        self.each = self._points(self.tr("{points} for each").format(points=self._unit))
        self.each.committed.connect(self._award_all)
        rows = QWidget()
        self._grid = QGridLayout(rows)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(0, 1)
        self._grid.setVerticalSpacing(theme.SMALL)
        top = QHBoxLayout()
        top.addStretch()
        top.addWidget(PlainLabel(self.each.field.label, "muted"))
        top.addWidget(self.each)
        self.body.addLayout(top)
        self.body.addWidget(scrolling(rows), 1)
        self.finish_layout(PlainLabel(self.tr("Undo takes all of this back."), "muted"))
        session.changed.connect(self._list_everyone)
        self._list_everyone()

    def first_focus(self) -> QWidget:
        return self.each

    def _points(self, label: str) -> FieldEditor:
        editor = FieldEditor(Field("points", label, minimum=0, maximum=_MOST_POINTS))
        editor.setFixedWidth(110)
        return editor

    def _settle(self) -> tuple[Settlement, ...]:
        session = self.session
        linked = filter(None, (fighter.character for fighter in session.state.combatants.values()))
        found = filter(None, map(session.workspace.library.find_character, linked))
        characters = {character.id: character for character in found}
        return settle(session.game, session.state, characters, SeededDice(Random(self._seed)))

    def _list_everyone(self) -> None:
        awarded = {who: editor.value() for who, editor in self.awards.items()}
        clear_layout(self._grid)
        self.settlements, self.awards, self.outcomes = self._settle(), {}, {}
        for place, settlement in enumerate(self.settlements):
            self._add_rows(3 * place, settlement)
            self.awards[settlement.who].set_value(awarded.get(settlement.who, self.each.value()))
        if not self.settlements:
            text = self.tr("Nobody here has a sheet in the library, so nothing goes back.")
            self._grid.addWidget(PlainLabel(text, "muted", wrap=True), 0, 0)
        self.each.setEnabled(bool(self.settlements))

    def _add_rows(self, row: int, settlement: Settlement) -> None:
        name = settlement.character.name
        lines = (*map(str, settlement.notes), *settlement.lines)
        outcome = PlainLabel("\n".join(lines) or self.tr("Nothing changes."), "muted", wrap=True)
        award = self._points(self.tr("{points} for {name}").format(points=self._unit, name=name))
        self.awards[settlement.who], self.outcomes[settlement.who] = award, outcome
        self._grid.addWidget(theme.with_role(QFrame(), "rule"), row, 0, 1, 3)
        self._grid.addWidget(ElidedLabel(name, "heading"), row + 1, 0)
        self._grid.addWidget(PlainLabel(self._unit, "muted"), row + 1, 1)
        self._grid.addWidget(award, row + 1, 2)
        self._grid.addWidget(outcome, row + 2, 0, 1, 3)

    def _award_all(self, points: FieldValue | None) -> None:
        for editor in self.awards.values():
            editor.set_value(points)

    def accept(self) -> None:
        bad = [editor for editor in (self.each, *self.awards.values()) if not editor.commit()]
        if bad:
            bad[0].setFocus()
            return
        settlements = tuple(map(self._with_award, self._settle()))
        command = EndEncounter(settlements)
        self.session.submit(command, characters=tuple(command.characters), then=self.dismiss)

    def _with_award(self, settlement: Settlement) -> Settlement:
        editor = self.awards.get(settlement.who)
        points = editor.value() if editor else None
        amount = points if isinstance(points, int) else 0
        return settlement.awarding(amount, self.session.log.name, self._unit)
