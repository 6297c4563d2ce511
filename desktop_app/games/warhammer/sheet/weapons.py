"""What a fighter can strike, shoot and parry with, and how well."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.characters.layout import NATURAL_ATTACK, WEAPON
from desktop_app.characters.sheet import Item, Sheet, Slot, cached_across_tallies
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Aspect, Condition
from desktop_app.core.fields import FieldValue
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.text import tr, translatable
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.gear import FISTS, Weapon, as_weapon
from desktop_app.games.warhammer.sheet.gear_fields import ORDINARY, Damage, Quality
from desktop_app.games.warhammer.sheet.powers import running_on
from desktop_app.games.warhammer.sheet.stats import Printed, Stat, current_stats, printed_or_stat
from desktop_app.games.warhammer.sheet.talents import WEAPON_GROUP, Talent
from desktop_app.games.warhammer.sheet.traits import traits
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.attack_menu import weapon_named
from desktop_app.rules.dropping import is_disarmed_of
from desktop_app.rules.hands import barred_arm

_FIST_NUMBERS: dict[str, FieldValue] = {"damage": "SB-4", "unarmed": True}
BARE_HANDS = as_weapon(Item(FISTS, WEAPON, translatable("Bare hands"), FrozenMap(_FIST_NUMBERS)))
_CLAWS = as_weapon(Item(FISTS, WEAPON, Trait.NATURAL_WEAPONS.value, FrozenMap({"damage": "SB"})))
_FAULT = "weapon:"
SNAPPED = translatable("snapped")
_IMPROVISED = Damage(-4, adds_strength=True)
_DEFENSIVE = 10
_STREET_FIGHTING = 10
_GUNPOWDER = ("gunpowder", "engineer")


def is_at_hand(sheet: Sheet, weapon: Weapon) -> bool:
    """A creature's printed attacks need no drawing."""
    if weapon.item.kind == NATURAL_ATTACK:
        return not is_disarmed_of(sheet, weapon.item)
    return weapon.held or weapon.natural


def weapon_of(sheet: Sheet, item: Item) -> Weapon:
    """As it is now: a snapped blade is an improvised weapon, and spells add their qualities."""
    weapon, fault = as_weapon(item), fault_of(sheet, item)
    if fault and fault.name == SNAPPED:
        weapon = replace(weapon, damage=_IMPROVISED, qualities=(), group=ORDINARY, blade=False)
    for condition, spell in running_on(sheet):
        bound = condition.ongoing.weapon if condition.ongoing else ""
        if not spell.weapon and (bound == item.id if bound else item.slot is Slot.HAND):
            qualities = tuple(dict.fromkeys((*weapon.qualities, *spell.qualities)))
            weapon = replace(weapon, qualities=qualities)
    return weapon


def _conjured(sheet: Sheet) -> Iterator[Weapon]:
    for condition, spell in running_on(sheet):
        if spell.weapon:
            blank = as_weapon(Item(f"conjured:{condition.name}", WEAPON, condition.name))
            yield replace(blank, damage=spell.weapon, qualities=spell.qualities, natural=True)


def _fists(sheet: Sheet) -> Weapon:
    return _CLAWS if sheet.knows(Trait.NATURAL_WEAPONS) else BARE_HANDS


@cached_across_tallies
def weapons(sheet: Sheet) -> tuple[Weapon, ...]:
    """The readiest first: conjured, in hand, printed, in the off hand, bare hands, carried."""

    def rank(weapon: Weapon) -> int:
        if not is_at_hand(sheet, weapon):
            return 4
        if weapon.item.kind == NATURAL_ATTACK:
            return 1
        return {Slot.HAND: 0, Slot.OFF_HAND: 2}.get(weapon.item.slot, 3)

    owned = (weapon_of(sheet, item) for item in sheet.gear if item.kind in (WEAPON, NATURAL_ATTACK))
    return *_conjured(sheet), *sorted((*owned, _fists(sheet)), key=rank)


def chosen_weapon(sheet: Sheet, key: str | None = None) -> Weapon:
    return weapon_named(key, weapons(sheet), _fists(sheet))


def slot_used(sheet: Sheet, weapon: Weapon) -> Slot:
    """Bare hands are the main hand while it works."""
    if weapon.key == FISTS:
        return Slot.OFF_HAND if barred_arm(sheet, Slot.HAND) else Slot.HAND
    return weapon.item.slot if weapon.held else Slot.CARRIED


@cached_across_tallies
def wielded(sheet: Sheet) -> tuple[Weapon, ...]:
    """What is held in a working hand."""
    ready = (w for w in weapons(sheet) if not w.natural and is_at_hand(sheet, w))
    return tuple(weapon for weapon in ready if not barred_arm(sheet, weapon.item.slot))


def _untrained_with(sheet: Sheet, weapon: Weapon) -> bool:
    if weapon.group == ORDINARY or not traits(sheet).weapon_groups:
        return False
    return not sheet.knows(f"{WEAPON_GROUP} ({weapon.group})")


def _halved(value: Breakdown, weapon: Weapon) -> Breakdown:
    return value.becoming(
        tr("half without the {group} group", group=worded(weapon.group)), -(-value.total // 2)
    )


def attack_value(sheet: Sheet, weapon: Weapon) -> Breakdown:
    stat = Stat.BS if weapon.ranged else Stat.WS
    if weapon.printed_attack is None:
        value = printed_or_stat(sheet, Printed.ATTACK, stat)
    else:
        value = Breakdown.of(worded(weapon.name), weapon.printed_attack).including(
            sheet.terms(stat)
        )
    if _untrained_with(sheet, weapon):
        value = _halved(value, weapon)
    if weapon.unarmed and sheet.knows(Talent.STREET_FIGHTING):
        value = value.plus(worded(Talent.STREET_FIGHTING), _STREET_FIGHTING)
    value = value.plus(tr("craftsmanship"), weapon.craftsmanship)
    aspects = (Aspect.ATTACK, Aspect.TESTS, *(() if weapon.ranged else (Aspect.MELEE,)))
    return value.including(sheet.terms(*aspects))


@cached_across_tallies
def parry_value(sheet: Sheet) -> Breakdown:
    value = printed_or_stat(sheet, Printed.PARRY, Stat.WS)
    melee = [weapon for weapon in wielded(sheet) if not weapon.ranged]
    if melee and all(_untrained_with(sheet, weapon) for weapon in melee):
        value = _halved(value, melee[0])
    # A printed parry is final, whatever printed weapon it is made with.
    held = (
        w for w in wielded(sheet) if w.item.kind == WEAPON or Printed.PARRY not in sheet.printed
    )
    if guard := next((weapon for weapon in held if weapon.has(Quality.DEFENSIVE)), None):
        value = value.plus(tr("{weapon}, Defensive", weapon=worded(guard.name)), _DEFENSIVE)
    return value.including(sheet.terms(Aspect.MELEE, Aspect.DEFENCE, Aspect.TESTS))


def damage_bonus(sheet: Sheet, weapon: Weapon) -> Breakdown:
    """All that the attacker adds to the dice."""
    damage = weapon.damage or Damage(0, adds_strength=False)
    strength = current_stats(sheet).strength_bonus.total if damage.adds_strength else 0
    talent = Talent.MIGHTY_SHOT if weapon.ranged else Talent.STRIKE_MIGHTY_BLOW
    value = Breakdown().plus(tr("SB"), strength).plus(worded(weapon.name), damage.figure)
    if weapon.unarmed and sheet.knows(Talent.STREET_FIGHTING):
        value = value.plus(worded(Talent.STREET_FIGHTING), 1)
    return value.plus(worded(talent), int(sheet.knows(talent))).including(
        sheet.terms(Aspect.DAMAGE)
    )


def reload_time(sheet: Sheet, weapon: Weapon) -> int:
    gunner = weapon.group in _GUNPOWDER and sheet.knows(Talent.MASTER_GUNNER)
    return max(0, weapon.reload - sheet.knows(Talent.RAPID_RELOAD) - gunner)


def weapon_fault(name: str, item: Item) -> Condition:
    """Such as "jammed"."""
    return Condition(name, lasting=True, source=_FAULT + item.id, detail=item.name)


def fault_of(sheet: Sheet, item: Item) -> Condition | None:
    return next((c for c in sheet.conditions if c.source == _FAULT + item.id), None)


def is_weapon_fault(condition: Condition) -> bool:
    return condition.source.startswith(_FAULT)
