"""Attacks that were planned before, for runs that nobody reads.

Planning is a third of an attack's work, and a simulation meets the same attack again and again. A
game's `plan_key` says what a plan depends on, and the parts to build one from are here. A kept
plan rolls and changes just what a new one would, but its wording may be that of an earlier moment.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from desktop_app.characters.layout import AMMUNITION
from desktop_app.characters.pools import is_out_of_ammunition
from desktop_app.characters.sheet import Sheet
from desktop_app.core.frozen import Frozen, FrozenMap, evolve
from desktop_app.encounter.attack import Plan
from desktop_app.encounter.game import HouseScale
from desktop_app.encounter.options import FACING
from desktop_app.encounter.orders import Order
from desktop_app.encounter.sighting import ROUNDING, Sighting
from desktop_app.encounter.state import Combatant, State

Planner = Callable[[State, Order, Sighting], Plan[Any]]
PlanKey = Callable[[State, Order, Sighting], Hashable | None]
"""All that a plan depends on besides the order and the settings. None where that is too much."""

_MOST_PLANS = 8192


class PlanTable:
    def __init__(self, plan: Planner, key: PlanKey) -> None:
        self._plan, self._key = plan, key
        self._kept: dict[Hashable, Plan[Any]] = {}

    def plan(self, state: State, order: Order, sighting: Sighting) -> Plan[Any]:
        facts = self._key(state, order, sighting)
        if facts is None:
            return self._plan(state, order, sighting)
        key = order, state.settings, facts
        if (kept := self._kept.get(key)) is None:
            if len(self._kept) >= _MOST_PLANS:
                self._kept.clear()
            kept = self._kept[key] = _lean(self._plan(state, order, sighting), state)
        attack = kept.attack.made_again(state)
        return kept if attack is kept.attack else evolve(kept, attack=attack)


def _lean(plan: Plan[Any], state: State) -> Plan[Any]:
    """Without the modifiers that are off, and the other fighters: they are most of its size."""
    attack = plan.attack
    pair = {who: state[who] for who in (attack.attacker, attack.target)}
    unhurt = {who: evolve(one, sheet=one.sheet.basis.unhurt) for who, one in pair.items()}
    attack = attack.made_again(evolve(state, combatants=FrozenMap(unhurt)))
    switches = tuple([switch for switch in attack.switches if switch.on])
    return evolve(plan, attack=evolve(attack, switches=switches))


class Facts(Frozen, cache_hash=True):
    """A part of a key that is kept on a sheet, and so is hashed only once."""

    facts: tuple[Hashable, ...]


def tallies_but(sheet: Sheet, unread: tuple[str, ...]) -> Hashable:
    """Less those whose keys begin with one of `unread`. Of ammunition, only whether it is out."""
    found: list[Hashable] = []
    for key, amount in sheet.tallies.items():
        if key.startswith(unread):
            continue
        if key.startswith(AMMUNITION):
            weapon = sheet.item(key.partition(":")[2])
            if weapon and is_out_of_ammunition(sheet, weapon):
                found.append(key)
        else:
            found.append((key, amount))
    return frozenset(found)


def marks_but(fighter: Combatant, unread: tuple[str, ...]) -> Hashable:
    """Less those whose keys begin with one of `unread`."""
    found: tuple[Hashable, ...] = ()
    for mark in fighter.marks.items():
        if not mark[0].startswith(unread):
            found += mark
    return found


class Limits(Frozen):
    """The distances at which anything changes for an attacker, each kind in order."""

    reaches: tuple[float, ...]
    ranges: tuple[float, ...]

    @classmethod
    def of(cls, weapon_reaches: Iterable[float], ranges: Iterable[float]) -> "Limits":
        return cls(tuple(sorted({*weapon_reaches})), tuple(sorted({*ranges})))


def sight_key(sighting: Sighting, limits: Limits) -> Hashable:
    """Of the distance, only how many of the limits it is beyond."""
    metres = sighting.distance - ROUNDING
    beyond = bisect_left(limits.reaches, metres - sighting.reach())
    return evolve(sighting, distance=beyond + bisect_left(limits.ranges, metres))


def without_idle_cones(house: HouseScale, state: State, sighting: Sighting) -> Sighting:
    """For a game in which only the `facing` house rule reads them."""
    if house.in_force(state, FACING):
        return sighting
    return evolve(sighting, attacker_sees_target=True, target_sees_attacker=True)
