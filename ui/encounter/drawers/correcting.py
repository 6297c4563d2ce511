"""Correcting an old entry: take it back, or give it another outcome. Later rolls stand."""

from PySide6.QtWidgets import QWidget

from desktop_app.core.fields import Field, whole
from desktop_app.encounter.commands.corrections import Correct, NewDamage, health_lost
from ui.encounter.drawers.drawer import Drawer
from ui.encounter.scrolling import scrolling
from ui.encounter.session import FightSession
from ui.encounter.wording import note_text
from ui.widgets.buttons import button
from ui.widgets.field_editor import FieldForm
from ui.widgets.labels import PlainLabel

_MOST = 9999


class CorrectingDrawer(Drawer):
    needs_room = False

    def __init__(self, session: FightSession, place: int) -> None:
        super().__init__(session)
        self.set_title(self.tr("Correct this"))
        self.ok.setText(self.tr("Change the outcome"))
        self._place = place
        self.entry = entry = session.log.entry(place)
        self._lost = health_lost(entry)
        # Whoever it was done to comes first: an entry names its actor before its target.
        named = dict.fromkeys((*self._lost, *reversed(entry.involves)))
        present = (session.state[who] for who in named if who in session.state.combatants)
        label = self.tr("Damage to {name}")
        self.form = FieldForm(
            Field(one.id, label.format(name=one.name), minimum=-_MOST, maximum=_MOST)
            for one in present
        )
        self.form.set_values(self._lost)
        self.take_back = button(self.tr("Take it back"), self._reverse, icon="mdi6.backup-restore")
        hint = self.tr(
            "Either way a new entry is written, and all later rolls stand. "
            "Damage is counted after armour; a negative amount heals."
        )
        terms = PlainLabel("\n".join(map(note_text, entry.notes)), "muted", wrap=True)
        title = PlainLabel(entry.title, wrap=True)
        self.body.addWidget(scrolling(title, self.form, PlainLabel(hint, wrap=True), terms), 1)
        self.finish_layout(self.take_back)
        self.ok.setEnabled(bool(self.form.editors))
        session.changed.connect(self._close_if_undone)

    def first_focus(self) -> QWidget:
        return next(iter(self.form.editors.values()), self.take_back)

    def accept(self) -> None:
        if self.form.commit():
            values = self.form.values()
            self._correct(tuple(NewDamage(who, whole(values, who)) for who in values))

    def _reverse(self) -> None:
        self._correct(())

    def _correct(self, instead: tuple[NewDamage, ...]) -> None:
        log = self.session.log
        later = tuple(log.entries(self._place + 1))
        command = Correct(self.entry, log.state_before(self._place), instead, later)
        self.session.submit(command, then=self.dismiss)

    def _close_if_undone(self) -> None:
        if self.session.log.cursor <= self._place:
            self.dismiss()
