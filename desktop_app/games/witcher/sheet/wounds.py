"""The 24 critical wounds. A sheet keeps name, place and state; the table says the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.body import ARMS, LIMBS, Location
from desktop_app.core.breakdown import signed
from desktop_app.core.conditions import Condition
from desktop_app.core.dice import dice_text, read_formula
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr, translatable
from desktop_app.games.witcher.tables import Part, WoundEffect, WoundKind, WoundLevel, wound_table
from desktop_app.games.witcher.wording import worded

_SOURCE = "critical wound"
_USUAL_PLACE: dict[Part, Location] = {
    "head": Location.HEAD,
    "torso": Location.TORSO,
    "arm": Location.RIGHT_ARM,
    "leg": Location.RIGHT_LEG,
}
_WORDS_OF_THE_TABLE = (
    translatable("legwork"),
    translatable("magic"),
    translatable("sight"),
    translatable("empathic speech"),
    translatable("speech"),
    translatable("useless"),
    translatable("can only hold"),
)
"""Listed here for the translators."""


class WoundState(StrEnum):
    FRESH = "fresh"
    STABILISED = "stabilised"
    TREATED = "treated"


_FRESH = WoundState.FRESH


class Hindered(StrEnum):
    """What the table's `add` and `divide` name besides stats and skills."""

    STAMINA = "STA"
    RECOVERY = "REC"
    STUN = "Stun"
    ENCUMBRANCE = "Encumbrance"
    ALL_ACTIONS = "all actions"
    THAT_ARM = "that arm"
    BLEEDING = "bleeding damage"


class Wound(NamedTuple):
    condition: Condition
    level: WoundLevel
    kind: WoundKind

    @property
    def is_treated(self) -> bool:
        return self.condition.state == WoundState.TREATED

    @property
    def is_fresh(self) -> bool:
        return self.condition.state not in (WoundState.STABILISED, WoundState.TREATED)

    @property
    def effect(self) -> WoundEffect:
        if self.condition.state == _FRESH or self.is_fresh:
            return self.kind.fresh
        return self.kind.treated if self.is_treated else self.kind.stabilised

    def stabilised(self) -> Condition:
        detail = describe_wound(self.kind.stabilised)
        return replace(self.condition, state=WoundState.STABILISED.value, detail=detail)

    def treated(self, body: int) -> Condition:
        days = self.level.days
        return replace(
            self.condition,
            state=WoundState.TREATED.value,
            detail=describe_wound(self.kind.treated),
            days=None if days is None else max(1, days - body),
            permanent=days is None,
        )


def fresh_wound(kind: WoundKind, location: Location) -> Condition:
    state, detail = WoundState.FRESH.value, describe_wound(kind.fresh)
    return Condition(
        kind.name, location=location, lasting=True, state=state, source=_SOURCE, detail=detail
    )


@cached_on_instance
def describe_wound(effect: WoundEffect) -> str:
    every, head = effect.stun_save_every, effect.head_multiplier
    parts = (
        *(f"{worded(what)} {signed(by)}" for what, by in effect.add.items()),
        *(f"{worded(what)} ÷ {by}" for what, by in effect.divide.items()),
        *map(worded, effect.causes),
        tr("{damage} damage a round", damage=effect.damage) if effect.damage else "",
        tr("Stun save every {rounds} rounds", rounds=dice_text(read_formula(every or "0")))
        if every
        else "",
        tr("head hits ×{times}", times=head) if head else "",
        worded(effect.arm),
        tr("prosthetic") if effect.prosthetic else "",
    )
    return ", ".join(filter(None, parts))


@cache
def part_of(location: Location) -> Part:
    """A monster's limbs suffer as arms do, and its special location as a leg."""
    if location is Location.HEAD:
        return "head"
    if location is Location.TORSO:
        return "torso"
    return "arm" if location in (*ARMS, *LIMBS) else "leg"


def place_for_wound(wounds: Iterable[Wound], kind: WoundKind, hit: Location) -> Location | None:
    """Only a leg takes the same wound twice. An arm's goes to the other arm, if that is free."""
    if part_of(hit) == "leg":
        return hit
    taken = {wound.condition.location for wound in wounds if wound.kind is kind}
    pair = ARMS if hit in ARMS else LIMBS if hit in LIMBS else None
    if pair is None:
        return None if taken else hit
    return next((place for place in (hit, *pair) if place not in taken), None)


@cached_across_tallies
def wounds_of(sheet: Sheet) -> tuple[Wound, ...]:
    known = wound_table().by_name
    return tuple(
        [Wound(c, *known[c.name]) for c in sheet.conditions if is_wound(c) and c.name in known]
    )


def is_wound(condition: Condition) -> bool:
    return condition.source == _SOURCE


def settable_wounds() -> Iterator[Condition]:
    for level in wound_table().level:
        for row, kind in zip(wound_table().rows, level.wound, strict=True):
            yield fresh_wound(kind, _USUAL_PLACE[row.part])
