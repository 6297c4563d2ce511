"""Bringing library characters into the fight, asking how many of each creature."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication

from desktop_app.battlefield.terrain import Point
from desktop_app.characters.character import Character, Role
from desktop_app.encounter.commands.roster import Join, recruits
from desktop_app.games.registry import TITLES
from ui.encounter.prompts import CountPrompt
from ui.encounter.session import FightSession


class Joining:
    def __init__(self, session: FightSession, at: Point | None) -> None:
        self._session = session
        self._at = at
        self._waiting: list[Character] = []
        self._arrivals: list[tuple[Character, int]] = []

    def start(self, ids: Iterable[str]) -> None:
        session = self._session
        found = map(session.workspace.library.find_character, dict.fromkeys(ids))
        self._waiting = [character for character in found if character and self._admits(character)]
        self._go_on()

    def _admits(self, character: Character) -> bool:
        session = self._session
        if character.game != session.game.key:
            text = QCoreApplication.translate(
                "Joining", "{name} belongs to {theirs}, and this encounter to {ours}."
            )
            theirs = TITLES.get(character.game, character.game)
            ours = session.game.title
            session.workspace.complain(text.format(name=character.name, theirs=theirs, ours=ours))
            return False
        if any(one.character == character.id for one in session.state.combatants.values()):
            text = QCoreApplication.translate("Joining", "{name} is in this encounter already.")
            session.workspace.notify(text.format(name=character.name))
            return False
        return True

    def _go_on(self) -> None:
        session = self._session
        while self._waiting:
            character = self._waiting.pop(0)
            if character.role is Role.CREATURE:
                session.cancel()
                session.ask(CountPrompt(character, partial(self._count, character)))
                return
            self._arrivals.append((character, 1))
        if self._arrivals:
            session.submit(Join(recruits(session.state, self._arrivals, self._at)))

    def _count(self, character: Character, count: int) -> None:
        self._arrivals.append((character, count))
        self._go_on()
