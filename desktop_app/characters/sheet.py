"""A sheet, in one shape for every game. The game's rules give its entries their meaning."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache, wraps
from typing import TypeVar

from desktop_app.core.breakdown import Term
from desktop_app.core.conditions import Bar, Condition, Modifier, modifier_terms
from desktop_app.core.fields import Values
from desktop_app.core.frozen import Frozen, FrozenMap, evolve, slot_of
from desktop_app.core.names import find
from desktop_app.core.text import tr_name

T = TypeVar("T")


class Slot(StrEnum):
    CARRIED = "carried"
    HAND = "hand"
    OFF_HAND = "off hand"
    WORN = "worn"


class Item(Frozen, dict=True):
    """A piece of gear with its own numbers, so it outlives changes to the catalogue."""

    id: str
    kind: str
    name: str
    numbers: Values = FrozenMap()
    slot: Slot = Slot.CARRIED
    quantity: int = 1

    @property
    def label(self) -> str:
        return self.title()

    def title(self, game: str = "") -> str:
        """Its name as people read it in that game, and how many there are."""
        name = tr_name(self.name, game)
        return name if self.quantity == 1 else f"{name} × {self.quantity}"


@dataclass(frozen=True)
class Skill:
    name: str
    level: int = 0
    numbers: Values = FrozenMap()
    """What else the game keeps for it, such as attack and parry shares."""


@dataclass(frozen=True)
class Ability:
    name: str
    detail: str = ""
    """What was chosen with it, such as a weapon or an armour."""
    modifiers: tuple[Modifier, ...] = ()
    """For abilities of the GM's own making. A game's own are code."""
    numbers: Values = FrozenMap()
    """Its parameters: how much a troll regenerates."""


@dataclass(frozen=True)
class KnownPower:
    """A spell, a Sign or a prayer."""

    name: str
    level: int = 0
    numbers: Values = FrozenMap()
    """What else the game keeps for it, such as its tradition."""


@dataclass(frozen=True)
class Counter:
    """A pool that the user added."""

    name: str
    maximum: int | None = None


@dataclass(frozen=True)
class Definition:
    """A piece of custom content, such as a career. A sheet carries those that it uses."""

    kind: str
    name: str
    numbers: Values = FrozenMap()


class Sheet(Frozen, dict=True):
    stats: FrozenMap[str, int] = FrozenMap()
    traits: Values = FrozenMap()
    """Race, career, body, switches."""
    printed: FrozenMap[str, int] = FrozenMap()
    """Final values that stand in for the game's formulas."""
    skills: tuple[Skill, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gear: tuple[Item, ...] = ()
    tallies: FrozenMap[str, int] = FrozenMap()
    """How far each pool stands from its start: −7 is seven health lost. Wear is counted here too.

    Distances rather than amounts, so they survive a changed maximum and merge by adding.
    """
    counters: tuple[Counter, ...] = ()
    conditions: tuple[Condition, ...] = ()
    definitions: tuple[Definition, ...] = ()
    powers: tuple[KnownPower, ...] = ()
    token: str = ""
    """The kind of creature whose icon stands for it, if it has no portrait."""

    def skill(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name == name), None)

    def power(self, name: str) -> KnownPower | None:
        return next((power for power in self.powers if power.name == name), None)

    def knows(self, ability: str) -> bool:
        return ability in self.basis.ability_names

    def item(self, item_id: str) -> Item | None:
        return self.basis.items.get(item_id)

    def held(self, slot: Slot) -> Item | None:
        return next((item for item in self.gear if item.slot is slot), None)

    def tally(self, key: str) -> int:
        return self.tallies.get(key, 0)

    def has_condition(self, name: str) -> bool:
        for condition in self.conditions:  # noqa: SIM110 - a third of the time of `any`
            if condition.name == name:
                return True
        return False

    def barred_by(self, bar: Bar) -> Condition | None:
        for condition in self.conditions:
            if bar in condition.bars:
                return condition
        return None

    def terms(self, *aspects: str) -> tuple[Term, ...]:
        """What conditions, custom effects and custom abilities add to these aspects or stats."""
        found: tuple[Term, ...] = ()
        for effect in self.conditions:
            if effect.modifiers and not effect.is_selective:
                found += tuple(modifier_terms(tr_name(effect.name), effect.modifiers, *aspects))
        for ability in self.basis.modifying:
            found += tuple(modifier_terms(tr_name(ability.name), ability.modifiers, *aspects))
        return found

    def terms_against(self, kinds: Collection[str], weapon: str, *aspects: str) -> Iterator[Term]:
        """What `terms` leaves out: effects for a foe of one of these kinds, or for this weapon."""
        for effect in self.conditions:
            if (only := effect.ongoing) and effect.is_selective:
                suits = not only.against or find(only.against, dict.fromkeys(kinds, True))
                if suits and only.weapon in ("", weapon):
                    yield from modifier_terms(tr_name(effect.name), effect.modifiers, *aspects)

    def shifted(self, key: str, by: int) -> "Sheet":
        tallies = {**self.tallies, key: self.tallies.get(key, 0) + by}
        if not tallies[key]:
            del tallies[key]
        return _variant(self.basis, tuple(tallies.items()), self.conditions)

    def with_conditions(self, conditions: tuple[Condition, ...]) -> "Sheet":
        return _variant(self.basis, tuple(self.tallies.items()), conditions)

    def with_item_in(self, item_id: str, slot: Slot) -> "Sheet":
        item = self.item(item_id)
        return self.with_item_changed(evolve(item, slot=slot)) if item else self

    def with_item_changed(self, item: Item) -> "Sheet":
        """`with_item` for a fight, where the same change comes again and again."""
        basis = _with_item(self.basis, item)
        return _variant(basis, tuple(self.tallies.items()), self.conditions)

    @cached_property
    def basis(self) -> "Basis":
        return Basis(self)

    @cached_property
    def untallied(self) -> "Sheet":
        """With its conditions, but nothing lost or spent. Those that differ only so share one."""
        return _untallied(self.basis, self.conditions)

    def with_stat(self, key: str, value: int) -> "Sheet":
        return replace(self, stats=self.stats.put(key, value))

    def with_skill(self, skill: Skill) -> "Sheet":
        if self.skill(skill.name) is None:
            return replace(self, skills=(*self.skills, skill))
        return replace(
            self, skills=tuple(skill if s.name == skill.name else s for s in self.skills)
        )

    def with_power(self, power: KnownPower) -> "Sheet":
        named = {known.name: known for known in (*self.powers, power)}
        return replace(self, powers=tuple(named.values()))

    def with_item(self, item: Item) -> "Sheet":
        if self.item(item.id) is None:
            return replace(self, gear=(*self.gear, item))
        return replace(self, gear=tuple(item if old.id == item.id else old for old in self.gear))


class Basis:
    """What stays of a sheet while its tallies and conditions change. Those variants share one."""

    def __init__(self, sheet: Sheet) -> None:
        self.unhurt = self.varied(sheet, FrozenMap(), ())
        self.items = {item.id: item for item in reversed(sheet.gear)}
        self.ability_names = frozenset(ability.name for ability in sheet.abilities)
        self.modifying = tuple(ability for ability in sheet.abilities if ability.modifiers)

    def varied(
        self, sheet: Sheet, tallies: FrozenMap[str, int], conditions: tuple[Condition, ...]
    ) -> Sheet:
        variant = evolve(sheet, tallies=tallies, conditions=conditions)
        vars(variant)["basis"] = self
        return variant


@lru_cache(maxsize=512)
def _with_item(basis: Basis, item: Item) -> Basis:
    return Basis(basis.unhurt.with_item(item))


@lru_cache(maxsize=4096)
def _variant(
    basis: Basis, tallies: tuple[tuple[str, int], ...], conditions: tuple[Condition, ...]
) -> Sheet:
    """The same hurts give the same object, and with it all that is cached on it."""
    variant = basis.varied(basis.unhurt, FrozenMap(tallies), conditions)
    vars(variant)["untallied"] = _untallied(basis, conditions)
    return variant


@lru_cache(maxsize=2048)
def _untallied(basis: Basis, conditions: tuple[Condition, ...]) -> Sheet:
    return basis.varied(basis.unhurt, FrozenMap(), conditions)


def cached_across_tallies(compute: Callable[[Sheet], T]) -> Callable[[Sheet], T]:
    """For a function that reads no tally. Every blow makes a new sheet, but leaves it as it was."""
    slot = slot_of(compute)

    @wraps(compute)
    def recall(sheet: Sheet) -> T:
        store: dict[str, T] = sheet.untallied.__dict__
        if slot not in store:
            store[slot] = compute(sheet.untallied)
        return store[slot]

    return recall
