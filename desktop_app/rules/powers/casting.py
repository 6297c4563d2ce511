"""One use of a power, and what a game must say about it."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, cast

from desktop_app.battlefield.areas import Area
from desktop_app.battlefield.terrain import Point
from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Condition
from desktop_app.core.dice import Formula
from desktop_app.core.fields import Field
from desktop_app.core.frozen import Frozen
from desktop_app.encounter.attack import Harm
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Option, Order
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State
from desktop_app.rules.actions import Economy
from desktop_app.rules.powers.amounts import DAMAGE, MARGIN, RESULT, SPEND, TARGETS
from desktop_app.rules.powers.book import OwnedPower, PowerBook
from desktop_app.rules.powers.power import Effect, Power

Costs = Mapping[str, Breakdown]
"""By pool."""


class CastResult(NamedTuple):
    works: bool = True
    total: int = 0
    """What defences, and later tries to escape, are up against."""
    margin: int = 0
    """Points left, or the like. A defence may put its own in its place."""
    mishap: int = 0
    """Above 0 if something went wrong; the game decides what the number means."""
    lands_at: Point | None = None
    """For a throw that went astray."""


class Landing(NamedTuple):
    """How a power fared against one target."""

    lands: bool = True
    margin: int = 0
    critical: int = 0


class Cast(Frozen, dict=True):
    game: Game
    state: State
    """As it began."""
    order: Order
    owned: OwnedPower
    spend: int = 0
    targets: tuple[str, ...] = ()
    """In turn order, for an area."""
    area: Area | None = None
    result: CastResult = CastResult()
    landing: Landing = Landing()
    """Against the target whose turn it is to be affected."""
    damage: int = 0
    """As rolled, for a power that costs what it deals."""

    @property
    def power(self) -> Power:
        return self.owned.power

    @property
    def caster(self) -> Combatant:
        return self.state[self.order.actor]

    @property
    def is_inborn(self) -> bool:
        """An ability, which is used and not cast."""
        return self.caster.sheet.knows(self.power.name)

    def scale(self, name: str) -> Formula:
        now = {
            SPEND: self.spend,
            MARGIN: self.landing.margin,
            RESULT: self.result.total,
            DAMAGE: self.damage,
            TARGETS: len(self.targets),
        }
        known = casting_of(self.game).book.scale(self.caster.sheet, self.owned, name)
        return known or Formula(None, now[name])


Special = Callable[[Run, Cast, Effect, str], None]
"""What the effects cannot say. It gets the id of whom it affects."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Casting:
    """A game's part in the use of powers. Each hook sees every kind: spells, potions, bites."""

    book: PowerBook
    economy: Economy

    roll: Callable[[Run, Cast], CastResult]
    """The user's check, under `Purpose.ATTACK`. What needs none just gives `CastResult()`."""
    chances: Callable[[Cast], Mapping[CastResult, float] | None] = lambda cast: None
    """What `roll` gives, for odds. Needed where it reads single faces; None replays it."""
    value: Callable[[Cast], Breakdown | None] = lambda cast: None
    """What the check is rolled with or against, for the panel."""
    defences: Callable[[Cast, Combatant], tuple[Option, ...]] = lambda cast, target: ()
    defender_fields: Callable[[Cast, Combatant], tuple[Field, ...]] = lambda cast, target: ()
    """What a target may spend on their defence, answered in `Order.values`."""
    resist: Callable[[Run, Cast, Combatant, str | None], Landing] = lambda run, cast, *_: Landing(
        margin=cast.result.margin
    )
    """One target's defence: the one named, or with None the best. It pays for it, too."""

    reasons: Callable[[Cast], Iterable[str]] = lambda cast: ()
    warnings: Callable[[Cast], Iterable[str]] = lambda cast: ()
    """What it risks: the price of overexertion, the chance of a mishap."""
    fields: Callable[[Cast], tuple[Field, ...]] = lambda cast: ()
    """Further choices, answered in `Order.values`."""
    adapt: Callable[[Cast], OwnedPower] = lambda cast: cast.owned
    """The power as this use changes it: a potion's quality, a range that is stretched."""
    time: Callable[[Cast], int] = lambda cast: cast.power.time
    price: Callable[[Cast, Costs], Costs] = lambda cast, costs: costs
    """After a focus, or a failure's discount."""
    afterwards: Callable[[Run, Cast, Costs], None] = lambda run, cast, paid: None
    """Whether it worked or not: overexertion, a mishap, toxicity."""
    kept_up: Callable[[Run, Cast, Costs], None] = lambda run, cast, paid: None
    """After each round's upkeep is paid."""
    keeps_casting: Callable[[Run, str, int], bool] = lambda run, who, damage: True
    """For someone who is hurt in the middle of a long casting."""
    given_up: Callable[[Run, Cast], None] = lambda run, cast: None

    heals_now: Callable[[Combatant, Condition], bool] = lambda bearer, condition: True
    """Whether something that heals each round does so in this one."""
    strike: Callable[[Run, Cast, Harm], Blow] = lambda run, cast, harm: run.game.hurt(run, harm)
    """One hit on one location, with `Cast.landing` for criticals."""
    kinds_of: Callable[[Sheet], Collection[str]] = lambda sheet: ()
    """What kind of creature it is: "undead", "necrophage"."""
    specials: Mapping[str, Special] = field(default_factory=dict)


class _WithPowers(Protocol):
    @property
    def casting(self) -> Casting: ...


def casting_of(game: Game) -> Casting:
    """The engine knows nothing of powers, so its `Game` does not name this part."""
    return cast(_WithPowers, game).casting
