"""What a game must say about its fights."""

from dataclasses import dataclass
from typing import Any, Protocol

from desktop_app.characters.rules import SheetRules
from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Condition
from desktop_app.core.dice import Dice
from desktop_app.core.fields import Field
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.attack import Harm, Plan, Spread
from desktop_app.encounter.checks import Check, CheckResult
from desktop_app.encounter.orders import Action, AttackMenu, Order
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import Combatant, State


class Status(Frozen, gc=False):
    conditions: tuple[str, ...]
    """Names of stored conditions, and of those that follow from the numbers, such as "dying"."""
    can_act: bool = True
    takes_turns: bool = True
    """The turn stops here. True for one who cannot act but may try to recover."""
    dead: bool = False
    cause: str = ""
    """What keeps them from acting."""

    def why_unable(self, name: str) -> tuple[str, ...]:
        if self.can_act:
            return ()
        cause = self.cause or self.conditions[-1]
        return (tr("{name} is {cause} and cannot act.", name=name, cause=tr_name(cause)),)


@dataclass(frozen=True, slots=True)
class Build:
    extra_radius: float = 0.0
    restricted_vision: bool = False
    night_vision: float = 0.0
    """How many metres they see without a light."""


class InitiativeRoll(Frozen):
    dice: Dice
    base: Breakdown
    tiebreak: int = 0
    """The higher goes first in a tie; if this ties too, a roll decides."""


class Allowance(Frozen):
    metres: Breakdown
    """How far the combatant may walk this turn in all, after what it has done."""
    running: int = 0
    """How far with an action that runs."""


class Band(Frozen):
    label: str
    metres: float


@dataclass(frozen=True, slots=True)
class Readiness:
    """A fighter at a glance."""

    actions: str
    """Such as "1 attack left"."""
    defences: str
    """A few letters, for the turn order: "1 parry"."""
    reminders: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class HouseScale:
    """How the house rules translate into a game's numbers."""

    native: tuple[str, ...]
    """The house rules that are this game's own, and so on by default."""
    facing: int
    percent_per_point: int
    damage_per_critical_value: int = 1
    fixed: tuple[str, ...] = ()
    """Those that cannot be turned off."""

    def in_force(self, state: State, rule: str) -> bool:
        return rule in self.fixed or bool(state.settings.options.get(rule, rule in self.native))


class Game(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def sheets(self) -> SheetRules: ...

    @property
    def house(self) -> HouseScale: ...

    @property
    def counts_allies(self) -> bool:
        """Whether an attack depends on who else stands in the melee."""

    @property
    def options(self) -> tuple[Field, ...]:
        """The game's own encounter options, each with a default."""

    @property
    def conditions(self) -> tuple[Condition, ...]:
        """Those that the GM, or a file, can set by name."""

    def status(self, state: State, fighter: Combatant, /) -> Status: ...

    def build(self, fighter: Combatant, /) -> Build: ...

    def readiness(self, state: State, fighter: Combatant, /) -> Readiness: ...

    def initiative_roll(self, fighter: Combatant, /) -> InitiativeRoll: ...

    def initiative(self, state: State, fighter: Combatant, /) -> Breakdown:
        """The stored initiative, with what wounds and effects do to it now."""

    def initiative_terms(self, fighter: Combatant, /) -> tuple[Term, ...]:
        """Just what wounds and effects do to it."""

    def allowance(self, state: State, fighter: Combatant, /) -> Allowance: ...

    def bands(self, fighter: Combatant, weapon: str | None, /) -> tuple[Band, ...]:
        """The weapon's range bands, nearest first. A melee weapon has one: its reach.

        Nobody's size is counted: `Sighting.reach` adds that.
        """

    def moved(self, run: Run, who: str, /) -> None:
        """Pay for a walk on one's own turn. It is already counted in `movement.walked`."""

    def start_turn(self, run: Run, who: str) -> None:
        """Called for all the living, even those whose turn is then skipped."""

    def finish_turn(self, run: Run, who: str) -> None: ...

    def actions(self, state: State, fighter: Combatant) -> tuple[Action, ...]:
        """All of them, the plain attack first, with reasons on those that are barred now."""

    def action(self, state: State, fighter: Combatant, name: str) -> Action:
        """One of them, by its name or an alias."""

    def testable(self, sheet: Sheet, /) -> Field:
        """A choice of every skill and stat that `roll_check` takes."""

    def roll_check(self, run: Run, check: Check, /) -> CheckResult:
        """Roll a test by the game's rules, and note its terms. It takes no action."""

    def settle(self, run: Run) -> None:
        """After every command: end whatever has lost its cause."""

    def perform(self, run: Run, order: Order) -> None:
        """An action that is no attack. It must `say` what happened."""

    def plan_attack(self, state: State, order: Order, sighting: Sighting) -> Plan[Any]:
        """Its stages pay the attack's costs too. Line of sight and whose turn it is are checked."""

    def recall_plan(self, state: State, order: Order, sighting: Sighting) -> Plan[Any]:
        """The same for a run that nobody reads. It may be one that was kept from earlier."""

    def attack_menu(self, state: State, order: Order, sighting: Sighting) -> AttackMenu: ...

    @property
    def damage_types(self) -> tuple[str, ...]: ...

    def locations_hit(self, run: Run, harm: Harm, spread: Spread) -> tuple[Location | None, ...]:
        """One for each time that `hurt` is to be called."""

    def hurt(self, run: Run, harm: Harm, /) -> Blow:
        """Put damage through the same stages as an attack's, from armour on."""

    def heal(self, run: Run, who: str, amount: int) -> int:
        """Restore health up to the maximum, end what that ends, and give the amount restored."""
