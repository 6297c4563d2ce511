"""A turn in progress, and the decisions that it is made of."""

from collections.abc import Callable, Generator
from typing import Any

from desktop_app.characters.display import HEALTH
from desktop_app.core.frozen import Frozen
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.run import Command
from desktop_app.encounter.sighting import MELEE_REACH, ROUNDING
from desktop_app.encounter.state import Combatant, Presence, State
from desktop_app.encounter.targets import distance_between
from desktop_app.forecast.tactics.judge import Judge, Kit

Why = Callable[[], str]
"""Worded only if somebody reads it."""


class Decision(Frozen):
    command: Command
    why: Why | None = None


Steps = Generator[Decision, bool, bool]
"""Each decision is answered with whether the rules allowed it. The result: whether any was."""


class Turn:
    """Whoever drives it calls `move_on` after each decision that was carried out."""

    def __init__(self, judge: Judge, state: State, simulated: bool) -> None:
        self.judge, self.game, self.who = judge, judge.game, state.turn.active or ""
        self.simulated = simulated
        """If so, the hidden are found, and defences and free attacks are chosen too."""
        self._radii: dict[str, float] = {}
        self.move_on(state)
        self.has_acted = False

    def move_on(self, state: State) -> None:
        self.state, self.me = state, state[self.who]
        self.has_acted = True
        self._foes: list[Combatant] | None = None
        self._pressing: list[Combatant] | None = None
        if len(self._radii) != len(state.combatants):
            self._radii = {who: self.kit(one).extra_radius for who, one in state.combatants.items()}

    @property
    def foes(self) -> list[Combatant]:
        """Those who still take turns."""
        if self._foes is None:
            state, side, status = self.state, self.me.side, self.game.status
            self._foes = [
                other
                for other in state.combatants.values()
                if other.side != side
                and other.presence is Presence.PRESENT
                and (self.simulated or not other.hidden)
                and status(state, other).takes_turns
            ]
        return self._foes

    @property
    def friends(self) -> list[Combatant]:
        """All who are here, standing or not."""
        others = (one for one in self.state.combatants.values() if one is not self.me)
        return [one for one in others if one.side == self.me.side and one.is_present]

    @property
    def is_over(self) -> bool:
        return self.state.turn.active != self.who or not self.foes

    def kit(self, fighter: Combatant) -> Kit:
        return self.judge.kit(fighter.sheet)

    def health(self, fighter: Combatant) -> int:
        return self.kit(fighter).max_health + fighter.sheet.tally(HEALTH)

    def can_act(self, fighter: Combatant) -> bool:
        return self.game.status(self.state, fighter).can_act

    def gap(self, one: Combatant, other: Combatant) -> float:
        """The distance, less what their size adds to reach."""
        bulk = self._radii[one.id] + self._radii[other.id]
        return distance_between(self.state, one, other) - bulk - ROUNDING

    def pressing(self) -> list[Combatant]:
        """The foes in melee reach who can strike."""
        if self._pressing is None:
            near = (foe for foe in self.foes if self.gap(self.me, foe) <= MELEE_REACH)
            self._pressing = [foe for foe in near if self.can_act(foe)]
        return self._pressing

    def is_open(self, action: str) -> bool:
        return not self.game.action(self.state, self.me, action).reasons

    def act(self, role: ActionRole, why: Why | None = None, **order: Any) -> Steps:
        """Take the first action of this role that the rules allow."""
        for action in self.judge.roles[role]:
            if self.is_open(action.name) and (
                yield Decision(Act(Order(self.who, action.name, **order)), why)
            ):
                return True
        return False
