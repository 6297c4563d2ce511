"""An attack before the dice: its value, its modifiers and the stages that will resolve it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import Generic, Self, TypeVar

from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.frozen import Frozen
from desktop_app.core.names import lookup
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow, Pipeline
from desktop_app.encounter.run import Run
from desktop_app.encounter.sighting import COVER_STOPS_DAMAGE, Sighting
from desktop_app.encounter.state import State


class Switch(Frozen, gc=False):
    """A modifier that the GM can turn on or off."""

    key: str
    """As the rules name it, in lower case. Files name it in `modifiers`."""
    label: str
    value: int
    on: bool = True
    found: bool = True
    """The map or the state says that it applies. The others wait, off, for the GM."""
    defence: bool = False
    """It changes the defence rather than the attack."""
    aliases: tuple[str, ...] = ()


def switch(
    key: str,
    value: int,
    applies: bool = True,
    *,
    label: str = "",
    defence: bool = False,
    aliases: tuple[str, ...] = (),
) -> Switch:
    return Switch(key, label or tr_name(key), value, applies, applies, defence, aliases)


def as_ordered(switches: Iterable[Switch], order: Order) -> tuple[Switch, ...]:
    """The switches as the GM set them. A name that none of them has is an error."""
    listed = tuple(switches)
    if not order.switched:
        return listed
    keys = {name: s.key for s in listed for name in (*s.aliases, s.label)}
    keys |= {s.key: s.key for s in listed}
    wanted = {lookup("modifier", name, keys): on for name, on in order.switched.items()}
    return tuple(replace(s, on=wanted[s.key]) if s.key in wanted else s for s in listed)


class Attack(Frozen, kw_only=True, dict=True):
    """What every stage may read. Each game extends it with its own fields."""

    order: Order
    attacker: str
    target: str
    sighting: Sighting
    weapon: str
    """Its key on the menu."""
    weapon_name: str
    ranged: bool
    base: Breakdown
    """The attacker's value with this weapon, before the situation."""
    switches: tuple[Switch, ...]
    """Already passed through `as_ordered`."""
    defence: str
    """The key of the defence that will be made."""
    defence_base: Breakdown

    @cached_property
    def value(self) -> Breakdown:
        return self.base.including(self._terms(defence=False)).including(self.order.extra)

    @cached_property
    def defence_value(self) -> Breakdown:
        terms = (*self._terms(defence=True), *self.order.defence_extra)
        return self.defence_base.including(terms)

    @cached_property
    def total(self) -> int:
        return self.value.total

    @cached_property
    def defence_total(self) -> int:
        return self.defence_value.total

    def made_again(self, state: State) -> Self:
        """For a plan that was kept: renew whatever its stages read beyond its game's `plan_key`."""
        return self

    def is_on(self, key: str) -> bool:
        return any(s.on for s in self.switches if s.key == key)

    def _terms(self, defence: bool) -> list[Term]:
        return [Term(s.label, s.value) for s in self.switches if s.on and s.defence == defence]


A = TypeVar("A", bound=Attack)


class Plan(Frozen, Generic[A]):
    attack: A
    stages: Pipeline[A]
    refusals: tuple[str, ...] = ()
    """A refused plan must still resolve: the GM may do it anyway."""
    needs_sight: bool = True
    """False for an attack that finds its way round a wall."""

    def resolve(self, run: Run) -> Blow:
        return self.stages.resolve(run, self.attack)


class Spread(StrEnum):
    """Where harm lands."""

    GIVEN = "given"
    """On its `location`; with none, the game's usual one."""
    ROLLED = "rolled"
    EVERYWHERE = "everywhere"


class Harm(Frozen):
    """Damage that no attack brought: a fall, a spell, a fire."""

    target: str
    amount: Breakdown
    location: Location | None = None
    ignore_armor: bool = False
    damage_type: str = ""
    """In the game's own words, such as "fire". Resistances read it."""
    source: str = ""
    """The combatant who caused it, and rolls what follows from it."""


def _describe_harm(name: str, blows: Sequence[Blow]) -> str:
    amount = sum(max(0, blow.damage) for blow in blows)
    if len(blows) == 1 and (location := blows[0].location):
        return tr(
            "{name} takes {amount} damage to the {location}.",
            name=name,
            amount=amount,
            location=location,
        )
    return tr("{name} takes {amount} damage.", name=name, amount=amount)


def say_harm(run: Run, who: str, blows: Sequence[Blow], at: int | None = None) -> None:
    run.say(_describe_harm(run[who].name, blows), who, at=at)


def describe_attack(run: Run, attack: Attack, blow: Blow) -> str:
    attacker, target = run[attack.attacker].name, run[attack.target].name
    if blow.stopped:
        return _describe_failure(attack, blow.stopped, attacker, target)
    cover = attack.sighting.cover_over(blow.location) if blow.location else ()
    armor = attack.sighting.cover_is_armor(run.game.house.in_force(run.state, COVER_STOPS_DAMAGE))
    if blow.damage <= 0 and cover and armor:
        return tr(
            "{attacker} strikes at the {location} of {target}, but the {cover} stops the blow.",
            attacker=attacker,
            target=target,
            location=blow.location,
            cover=tr_name(max(cover, key=lambda piece: piece.sp).material, run.game.key),
        )
    return _describe_hit(blow, attacker, target)


def _describe_failure(attack: Attack, outcome: str, attacker: str, target: str) -> str:
    names = {"attacker": attacker, "target": target, "outcome": outcome}
    # Only English tells "who parries" from "and misses" by a comma.
    if outcome.startswith("who"):
        if attack.ranged:
            return tr("{attacker} shoots at {target}, {outcome}.", **names)
        return tr("{attacker} attacks {target}, {outcome}.", **names)
    if attack.ranged:
        return tr("{attacker} shoots at {target} {outcome}.", **names)
    return tr("{attacker} attacks {target} {outcome}.", **names)


def _describe_hit(blow: Blow, attacker: str, target: str) -> str:
    damage = tr("{amount} damage", amount=blow.damage) if blow.damage > 0 else tr("no damage")
    names = {"attacker": attacker, "target": target, "location": blow.location, "damage": damage}
    if blow.critical and blow.location:
        return tr("{attacker} critically hits {target} in the {location} for {damage}.", **names)
    if blow.critical:
        return tr("{attacker} critically hits {target} for {damage}.", **names)
    if blow.location:
        return tr("{attacker} hits {target} in the {location} for {damage}.", **names)
    return tr("{attacker} hits {target} for {damage}.", **names)
