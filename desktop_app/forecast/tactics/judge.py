"""What the tactics have worked out, kept for as long as the game and its settings are the same.

All that is kept is a pure function of its key, worked out in a duel that is built from the key
alone. So a fight goes the same way whichever fights a process has played before it.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import ParamSpec, TypeVar, cast

from desktop_app.characters.pools import health
from desktop_app.characters.sheet import Basis, Sheet, Slot
from desktop_app.characters.temper import Temper, temper_of
from desktop_app.core.frozen import cached_on_first, evolve
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Action, ActionRole
from desktop_app.encounter.state import Combatant, Settings, State
from desktop_app.forecast.dry_run import ATTACKER, duel

P = ParamSpec("P")
T = TypeVar("T")

_MOST_KEPT = 4096


@dataclass(frozen=True, eq=False)
class Kit:
    """A fighter unhurt, with the gear where they now have it. Equal ones are the same object."""

    sheet: Sheet
    max_health: int
    extra_radius: float
    temper: Temper
    is_armed: bool
    """With something in the main hand."""


class Judge:
    def __init__(self, game: Game, settings: Settings) -> None:
        self.game, self.settings = game, settings
        self._kits: dict[Sheet, Kit] = {}

    def kit(self, sheet: Sheet) -> Kit:
        return _kit_of(sheet.basis, self)

    def _kit_like(self, unhurt: Sheet) -> Kit:
        if (kit := self._kits.get(unhurt)) is None:
            radius = self.game.build(Combatant("", "", "", unhurt)).extra_radius
            most = max(1, health(self.game.sheets, unhurt).current)
            armed = unhurt.held(Slot.HAND) is not None
            kit = self._kits[unhurt] = Kit(unhurt, most, radius, temper_of(unhurt), armed)
        return kit

    def duel(self, attacker: Kit, target: Kit, weapon: str | None = None) -> State:
        state = duel(self.game, attacker.sheet, target.sheet, self.settings, weapon)
        # The first round has rules of its own.
        return evolve(state, turn=replace(state.turn, round=2))

    @cached_property
    def dummy(self) -> Kit:
        """Someone with a blank sheet."""
        return self.kit(self.game.sheets.complete(Sheet()))

    @cached_property
    def roles(self) -> dict[ActionRole, tuple[Action, ...]]:
        blank = self.dummy.sheet
        state = duel(self.game, blank, blank, self.settings)
        actions = self.game.actions(state, state[ATTACKER])
        return {role: tuple(one for one in actions if one.role is role) for role in ActionRole}


@cached_on_first
def _kit_of(basis: Basis, judge: Judge) -> Kit:
    """Spares hashing the whole sheet each time."""
    return judge._kit_like(basis.unhurt)


_judges = lru_cache(maxsize=2)(Judge)


def judge_for(game: Game, settings: Settings) -> Judge:
    return _judges(cast(Hashable, game), settings)


def remembered(work_out: Callable[P, T]) -> Callable[P, T]:
    """For a function of a `Judge` and its kits. Memory does not grow with the number of fights."""
    return cast(Callable[P, T], lru_cache(maxsize=_MOST_KEPT)(work_out))
