"""Armor Rating, encumbrance and the speed that it leaves."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction

from desktop_app.characters.layout import ARMOR
from desktop_app.characters.sheet import Item, Sheet, Slot, cached_across_tallies
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect, Bar
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.records import as_record
from desktop_app.core.text import number_text, tr
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import all_training, best_training, has, level_of
from desktop_app.games.dark_eye.sheet.gear import catalogue_name, in_stock, is_a, numbers_of
from desktop_app.games.dark_eye.sheet.gear_fields import GearNumbers
from desktop_app.games.dark_eye.sheet.stats import (
    AG,
    SPEED,
    Influence,
    given,
    influence,
    printed,
    score,
    traits,
    wound_terms,
)
from desktop_app.games.dark_eye.wording import worded

ARMOR_USE_I = "Armor Use I"
BURNT = "burnt armour"
_ZONE_WEIGHTS = (2, 4, 4, 4, 1, 1, 2, 2)
BETWEEN_ARMORS = "; "
"""An imported hero may be used to several armours."""


def worn(sheet: Sheet) -> tuple[Item, ...]:
    return tuple(item for item in sheet.gear if item.kind == ARMOR and item.slot is Slot.WORN)


def zone_rating(numbers: GearNumbers) -> Fraction:
    weighed = zip(numbers.zones, _ZONE_WEIGHTS, strict=False)
    return Fraction(sum(rating * weight for rating, weight in weighed), sum(_ZONE_WEIGHTS))


def _rating_of(numbers: GearNumbers, by_zones: bool) -> Fraction:
    return zone_rating(numbers) if by_zones else Fraction(numbers.ar, max(1, numbers.pieces))


def _encumbrance_of(numbers: GearNumbers, by_zones: bool) -> Fraction:
    if not by_zones:
        return Fraction(numbers.ec, max(1, numbers.pieces))
    if numbers.add_on:
        return zone_rating(numbers) / (2 if numbers.stars else 1)
    return max(Fraction(0), zone_rating(numbers) - numbers.stars)


def _zoned(item: Item) -> GearNumbers:
    """Older sheets hold no zones, so the catalogue lends its own."""
    own, stock = numbers_of(item), in_stock(catalogue_name(item), ARMOR)
    return as_record(GearNumbers, stock[1].numbers) if stock and not own.zones else own


def _added_up(
    sheet: Sheet, worth: Callable[[GearNumbers, bool], Fraction], only_metal: bool = False
) -> Breakdown:
    """Fractions are summed before they are rounded: down, or by zones to the nearest."""
    by_zones, value, parts = traits(sheet).armor_zones, Breakdown(), []
    for item in worn(sheet):
        numbers = _zoned(item) if by_zones else numbers_of(item)
        part = worth(numbers, by_zones and bool(numbers.zones))
        if only_metal and not _zoned(item).metal:
            continue
        if part.denominator == 1:
            value = value.plus(worded(item.name), int(part))
        else:
            parts.append((item.name, part))
    label = " + ".join(f"{worded(name)} {number_text(float(part), '.3g')}" for name, part in parts)
    rest = sum((part for _, part in parts), Fraction(1, 2) if by_zones else Fraction(0))
    return value.plus(f"({label}) =", math.floor(rest))


def _with_the_body(sheet: Sheet, armor: Breakdown) -> Breakdown:
    armor = armor.plus(tr("burnt"), -min(sheet.tally(BURNT), armor.total))
    own = armor.plus(tr("Natural Armor"), level_of(sheet, "Natural Armor"))
    return (given(printed(sheet).armor) or own).including(sheet.terms(Aspect.ARMOR)).at_least(0)


@cached_on_instance
def armor_rating(sheet: Sheet) -> Breakdown:
    return _with_the_body(sheet, _added_up(sheet, _rating_of))


@cached_across_tallies
def encumbrance(sheet: Sheet) -> Breakdown:
    value = _added_up(sheet, _encumbrance_of)
    if not value.total:
        return value
    training = best_training(sheet, {"Armor Use II": -1, "Armor Use III": -2})
    if not training and _wears_standard_armor(sheet):
        training = (Term(worded(ARMOR_USE_I), -1),)
    return value.including(training).at_least(0)


def _wears_standard_armor(sheet: Sheet) -> bool:
    details = (ability.detail for ability in sheet.abilities if ability.name == ARMOR_USE_I)
    standard = [name for detail in details for name in detail.split(BETWEEN_ARMORS)]
    return any(is_a(item, name) for item in worn(sheet) for name in standard)


def encumbrance_on_initiative(sheet: Sheet) -> Term:
    ec = encumbrance(sheet).total
    if sheet.knows("Armor Use III"):
        return Term(tr("EC {ec}, halved by Armor Use III", ec=ec), -(ec // 2))
    return Term(tr("EC"), -ec)


def metal_encumbrance(sheet: Sheet) -> int:
    return min(_added_up(sheet, _encumbrance_of, only_metal=True).total, encumbrance(sheet).total)


def metal_rating(sheet: Sheet) -> int:
    return _added_up(sheet, _rating_of, only_metal=True).total


def wears_metal_helmet(sheet: Sheet) -> bool:
    return any(n.metal and n.zones and n.zones[0] for n in map(_zoned, worn(sheet)))


def nimbleness(sheet: Sheet) -> Iterator[Term]:
    """What counts for speed and dodge alike."""
    if encumbrance(sheet).total < 5:
        yield Term(tr("Nimble"), level_of(sheet, "Nimble"))
    yield from all_training(sheet, {"Sluggish": -1})


@cached_on_instance
def speed(sheet: Sheet) -> Breakdown:
    agility, ec = score(sheet, AG), encumbrance(sheet).total
    own = Breakdown.of(tr("metres a round"), SPEED).plus(
        f"{worded(AG)} {agility}", (agility >= 16) - (agility <= 10)
    )
    own = own.including(
        (*nimbleness(sheet), *all_training(sheet, {"Dwarf Stature": -2, "Short": -1}))
    )
    own = own.plus(tr("EC"), -(divided(ec, 2) if has(sheet, "Dwarf Stature") else ec))
    value = given(printed(sheet).speed) or own
    value = value.including((*wound_terms(sheet, 1), *sheet.terms(Aspect.SPEED))).at_least(1)
    value = value.plus(tr("haste: doubled"), value.total * bool(influence(sheet, Influence.HASTE)))
    lame = sheet.barred_by(Bar.WALKING)
    return value.becoming(worded(lame.name), 1) if lame else value
