"""The legal ways to attack a target, ranked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations, product

from desktop_app.characters.pools import health
from desktop_app.core.body import Location
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import ActionRole, Option, Order
from desktop_app.encounter.preview import Preview, attack_menu, preview, without_stale_switches
from desktop_app.encounter.state import State
from desktop_app.forecast.dry_run import blows_in
from desktop_app.forecast.odds import Odds, odds_of

_MOST_COMBINED = 3
_MOST_READ = 20
_FOR_THE_FALL = 0.25
_LEAST_HEALTH = 5
"""Even someone at 0 may need some damage to go down."""


class Goal(StrEnum):
    OVERALL = "overall"
    TAKE_OUT = "take out"
    DAMAGE = "damage"


@dataclass(frozen=True)
class Advice:
    order: Order
    label: str
    odds: Odds
    """Of one blow."""
    blows: int = 1
    """How many such blows the turn still holds."""
    health: int = 1
    """The target's."""

    @property
    def progress(self) -> float:
        """How far it brings the target's fall: damage that is not overkill, and the fall itself."""
        useful = sum(min(amount, self.health) * chance for amount, chance in self.odds.damage)
        return useful * self.blows / self.health + _FOR_THE_FALL * self.takes_out

    @property
    def mean_damage(self) -> float:
        return self.odds.mean_damage * self.blows

    @property
    def takes_out(self) -> float:
        """That one of the blows does it alone. With several, the true chance is somewhat higher."""
        return 1 - (1 - self.odds.takes_out) ** self.blows


@dataclass(frozen=True)
class Breadth:
    """How widely to search."""

    locations: bool = True
    called: Sequence[int] = range(21)
    called_in_combination: Sequence[int] = range(0, 11, 2)
    combined: int = _MOST_COMBINED
    roles: Sequence[ActionRole] = (ActionRole.ATTACK, ActionRole.EXTRA_ATTACK, ActionRole.CHARGE)


EVERYTHING = Breadth()


def best_options(
    game: Game,
    state: State,
    order: Order,
    goal: Goal = Goal.OVERALL,
    cancelled: Callable[[], bool] = lambda: False,
    breadth: Breadth = EVERYTHING,
) -> list[Advice]:
    """Variations of `order`, which keep its weapon, its target and the GM's word, best first."""
    found: list[Advice] = []
    left = max(_LEAST_HEALTH, health(game.sheets, state[order.target or order.actor].sheet).current)
    for varied, previewed in legal_variations(game, state, order, breadth):
        if cancelled():
            break
        odds = odds_of(game, previewed)
        if not any(_as_good_with_less(other, varied, odds) for other in found):
            found.append(
                Advice(
                    varied, label_of(varied, game.key), odds, blows_in(game, state, varied), left
                )
            )
    return ranked(found, goal)


def _as_good_with_less(other: Advice, order: Order, odds: Odds) -> bool:
    """A maneuver that changes nothing, such as one called at 0, is not worth listing."""
    same = (other.order.action, other.order.location) == (order.action, order.location)
    fewer = set(other.order.maneuvers.items()) < set(order.maneuvers.items())
    gaps = (other.odds.takes_out - odds.takes_out, other.odds.mean_damage - odds.mean_damage)
    return same and fewer and all(abs(gap) < 1e-9 for gap in gaps)


def ranked(options: Sequence[Advice], goal: Goal) -> list[Advice]:
    def merit(advice: Advice) -> tuple[float, float]:
        both = round(advice.takes_out, 9), round(advice.mean_damage, 9)
        if goal is Goal.OVERALL:
            return round(advice.progress, 9), advice.odds.hit
        return both if goal is Goal.TAKE_OUT else (both[1], both[0])

    left, first = sorted(options, key=merit, reverse=True), list[Advice]()
    # What looks worse in every column does not lead, even where it wastes less damage.
    while left and len(first) < _MOST_READ:
        best = left[0]
        for other in left:
            best = other if _beats_in_every_column(other, best) else best
        first.append(best)
        left = [one for one in left if one is not best]
    return first + left


def _beats_in_every_column(one: Advice, other: Advice) -> bool:
    return (
        one.odds.hit >= other.odds.hit
        and one.takes_out >= other.takes_out
        and one.mean_damage > other.mean_damage + 1e-9
    )


def legal_variations(
    game: Game, state: State, order: Order, breadth: Breadth
) -> Iterator[tuple[Order, Preview]]:
    for varied in variations(game, state, order, breadth):
        if not (previewed := preview(game, state, varied)).plan.refusals:
            yield varied, previewed


def variations(game: Game, state: State, order: Order, breadth: Breadth) -> Iterator[Order]:
    """All that the menus offer. The rules may still refuse a combination."""
    for action in game.actions(state, state[order.actor]):
        if not action.attacks or action.reasons or action.role not in breadth.roles:
            continue
        plain = replace(order, action=action.name, maneuvers=FrozenMap(), location=None, to=None)
        plain = without_stale_switches(game, state, plain)
        menu = attack_menu(game, state, plain)
        aimed = [Location(o.key) for o in menu.locations if o.key in _LOCATIONS and not o.reasons]
        usable = [option for option in menu.maneuvers if not option.reasons]
        for location in (None, *aimed) if breadth.locations else (None,):
            for maneuvers in _maneuver_sets(usable, breadth):
                varied = replace(plain, location=location, maneuvers=maneuvers)
                yield without_stale_switches(game, state, varied)


_LOCATIONS = {location.value for location in Location}


def _maneuver_sets(usable: list[Option], breadth: Breadth) -> Iterator[FrozenMap[str, int]]:
    for size in range(breadth.combined + 1):
        called = breadth.called if size == 1 else breadth.called_in_combination
        for chosen in combinations(usable, size):
            numbers = ([n for n in called if n <= option.called_at_most] for option in chosen)
            for picked in product(*numbers):
                yield FrozenMap(zip((option.key for option in chosen), picked, strict=True))


def label_of(order: Order, game: str = "") -> str:
    called = ((tr_name(name, game), number) for name, number in order.maneuvers.items())
    action = tr_name(order.action, game)
    parts = [f"{name} {number}" if number else name for name, number in called]
    label = " + ".join(parts) or action[:1].upper() + action[1:]
    return (
        tr("{label}, at the {location}", label=label, location=order.location)
        if order.location
        else label
    )
