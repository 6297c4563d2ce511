"""Dodge, the off hand and initiative: the values that do not depend on one weapon's talent."""

from dataclasses import dataclass

from desktop_app.characters.sheet import Item, Sheet
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr
from desktop_app.games.dark_eye.sheet.abilities import all_training, best_training
from desktop_app.games.dark_eye.sheet.armor import (
    encumbrance,
    encumbrance_on_initiative,
    nimbleness,
)
from desktop_app.games.dark_eye.sheet.gear import numbers_of
from desktop_app.games.dark_eye.sheet.gear_fields import SHIELD
from desktop_app.games.dark_eye.sheet.stats import (
    Base,
    Influence,
    base_term,
    given,
    influence,
    printed,
    wound_terms,
)
from desktop_app.games.dark_eye.sheet.weapons import in_hand, off_hand_item, parry_now
from desktop_app.games.dark_eye.wording import worded

_DODGING = {"Dodge I": 3, "Dodge II": 6, "Dodge III": 9}
_SHIELDS = {"Off-Hand Fighting": 1, "Shield Fighting I": 3, "Shield Fighting II": 5}
_PARRYING = {"Off-Hand Fighting": -4, "Parrying Weapons I": -1, "Parrying Weapons II": 2}
_REFLEXES_UP_TO_EC = 4


@dataclass(frozen=True)
class OffHand:
    item: Item
    shield: bool
    """Otherwise it is used as a parrying weapon."""
    parry: Breakdown | None
    """None for a parrying weapon that the fighter cannot parry with."""

    @property
    def parry_modifier(self) -> int:
        return numbers_of(self.item).pa


@cached_on_instance
def dodge_value(sheet: Sheet) -> Breakdown:
    own = base_term(sheet, Base.PA).including(best_training(sheet, _DODGING))
    tumbling = sheet.skill("Acrobatics")
    own = own.plus(tr("Acrobatics"), max(0, (tumbling.level - 9) // 3) if tumbling else 0)
    own = own.including((*nimbleness(sheet), *all_training(sheet, {"Dwarf Stature": 1})))
    own = own.plus(tr("EC"), -encumbrance(sheet).total)
    value = given(printed(sheet).dodge) or given(printed(sheet).defence) or own
    effects = sheet.terms(Aspect.DEFENCE, Aspect.AGILITY, Aspect.TESTS, Influence.DODGE)
    return value.including((*wound_terms(sheet), *effects))


@cached_on_instance
def off_hand(sheet: Sheet) -> OffHand | None:
    item = off_hand_item(sheet)
    return off_hand_use(sheet, item) if item else None


def off_hand_use(sheet: Sheet, item: Item) -> OffHand:
    """A piece that can be either, as the buckler can, is used in the way that parries better."""
    if final := given(printed(sheet).pa_off_hand):
        return OffHand(item, item.kind == SHIELD, parry_now(sheet, final))
    blade = _parrying_weapon(sheet, item)
    if item.kind != SHIELD:
        return OffHand(item, False, blade)
    block = base_term(sheet, Base.PA).plus(worded(item.name), numbers_of(item).pa)
    if (main := in_hand(sheet)).armed and main.parries:
        # Wounds and effects count once, below, and so not towards this bonus.
        skill = main.parry.total - parry_now(sheet, Breakdown()).total
        block = block.plus(tr("weapon PA {value}", value=skill), max(0, min(3, (skill - 12) // 3)))
    block = parry_now(sheet, block.including(best_training(sheet, _SHIELDS)))
    if numbers_of(item).parries and blade and in_hand(sheet).armed and blade.total > block.total:
        return OffHand(item, False, blade)
    return OffHand(item, True, block)


def _parrying_weapon(sheet: Sheet, item: Item) -> Breakdown | None:
    training, weapon = best_training(sheet, _PARRYING), in_hand(sheet)
    if not training or not weapon.parries:
        return None
    return weapon.parry.plus(worded(item.name), numbers_of(item).pa).including(training)


def has_shield(sheet: Sheet) -> bool:
    held = off_hand(sheet)
    return held is not None and held.shield


@cached_on_instance
def initiative_base(sheet: Sheet) -> Breakdown:
    """All that is added to the die. Wounds and effects count from moment to moment instead."""
    if final := given(printed(sheet).initiative):
        return final
    value = base_term(sheet, Base.INI).including([encumbrance_on_initiative(sheet)])
    for item in filter(None, (in_hand(sheet).item, off_hand_item(sheet))):
        value = value.plus(worded(item.name), numbers_of(item).ini)
    quick = sheet.knows("Combat Reflexes") and encumbrance(sheet).total <= _REFLEXES_UP_TO_EC
    return value.plus(tr("Combat Reflexes"), 4 * quick)


def initiative_terms(sheet: Sheet) -> tuple[Term, ...]:
    haste = base_term(sheet, Base.INI).total if influence(sheet, Influence.HASTE) else 0
    again = [Term(tr("haste: Base INI again"), haste)] if haste else []
    return (*again, *wound_terms(sheet), *sheet.terms(Aspect.INITIATIVE))
