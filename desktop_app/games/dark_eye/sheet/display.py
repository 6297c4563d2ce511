"""The figures that a sheet shows."""

from collections.abc import Iterator

from desktop_app.characters.display import HEALTH, BodyPart, Pool, Remark, Value
from desktop_app.characters.layout import ARMOR
from desktop_app.characters.sheet import Ability, Item, Sheet, Skill
from desktop_app.core.body import HUMANOID
from desktop_app.core.breakdown import Breakdown, Note
from desktop_app.core.dice import dice_text
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr
from desktop_app.games.dark_eye.sheet.abilities import group_of
from desktop_app.games.dark_eye.sheet.armor import armor_rating, encumbrance, speed
from desktop_app.games.dark_eye.sheet.defences import (
    dodge_value,
    initiative_base,
    initiative_terms,
    off_hand,
    off_hand_use,
)
from desktop_app.games.dark_eye.sheet.gear import lacks_numbers, numbers_of
from desktop_app.games.dark_eye.sheet.gear_fields import PARRYING_WEAPON, SHIELD, summary
from desktop_app.games.dark_eye.sheet.powers import BOOK
from desktop_app.games.dark_eye.sheet.skills import (
    attributes_of,
    column_of,
    is_melee,
    skill_numbers,
    unassigned,
)
from desktop_app.games.dark_eye.sheet.stats import (
    ASTRAL,
    BASE_LABELS,
    ENDURANCE,
    KARMA,
    WOUNDS,
    Base,
    base_term,
    base_value,
    magic_resistance,
    max_astral,
    max_endurance,
    max_vitality,
    traits,
    vitality,
    wound_thresholds,
    wounds,
)
from desktop_app.games.dark_eye.sheet.weapons import in_hand, is_broken, weapon_items, wield
from desktop_app.games.dark_eye.tables import AbilityGroup, combat_talents
from desktop_app.games.dark_eye.wording import listed, worded
from desktop_app.rules.house import critical_hits

_COMBAT, _BASE, _BODY = tr("In combat"), tr("Base values"), tr("Body")


def values(sheet: Sheet) -> Iterator[Value]:
    weapon, held = in_hand(sheet), off_hand(sheet)
    yield Value(
        "at", tr("Ranged") if weapon.missile else "AT", weapon.attack, _COMBAT, in_fight=True
    )
    if weapon.parries:
        yield Value("pa", "PA", weapon.parry, _COMBAT, in_fight=True)
    if held and held.parry:
        label = tr("Shield PA") if held.shield else tr("Off-hand PA")
        yield Value("pa_off_hand", label, held.parry, _COMBAT, in_fight=True)
    yield Value("dodge", tr("Dodge"), dodge_value(sheet), _COMBAT, in_fight=True)
    initiative = initiative_base(sheet).including(initiative_terms(sheet))
    yield Value("initiative", tr("Initiative"), initiative, _COMBAT, in_fight=True)
    yield Value("armor", tr("Armor Rating"), armor_rating(sheet), _COMBAT, in_fight=True)
    yield Value("encumbrance", tr("Encumbrance"), encumbrance(sheet), _COMBAT)
    for key, label in BASE_LABELS.items():
        yield Value(key.value, label, base_value(sheet, key), _BASE)
    yield Value("max_health", tr("Vitality"), max_vitality(sheet), _BODY)
    yield Value("max_endurance", tr("Endurance"), max_endurance(sheet), _BODY)
    if (astral := max_astral(sheet)).total:
        yield Value("max_astral", tr("Astral points"), astral, _BODY)
    if karma := traits(sheet).karma:
        yield Value("max_karma", tr("Karma points"), Breakdown.of(tr("given"), karma), _BODY)
    yield Value(
        "magic_resistance", tr("Magic resistance"), magic_resistance(sheet), _BODY, in_fight=True
    )
    first, second, third = wound_thresholds(sheet)
    yield Value("wound_threshold", tr("Wound threshold"), first, _BODY, in_fight=True)
    yield Value("wound_threshold_2", tr("2nd threshold"), second, _BODY)
    yield Value("wound_threshold_3", tr("3rd threshold"), third, _BODY)
    yield Value("speed", tr("Speed"), speed(sheet), _BODY, in_fight=True)


@cached_on_instance
def pools(sheet: Sheet) -> tuple[Pool, ...]:
    most, breath = max_vitality(sheet).total, max_endurance(sheet).total
    own = traits(sheet)
    energies = (
        (ASTRAL, tr("Astral points"), max_astral(sheet).total, tr("AsP")),
        (KARMA, tr("Karma points"), own.karma, tr("KaP")),
    )
    return (
        Pool(HEALTH, tr("Vitality"), vitality(sheet), most, floor=None),
        Pool(WOUNDS, tr("Wounds"), wounds(sheet), injuries=True),
        Pool(ENDURANCE, tr("Endurance"), breath + sheet.tally(ENDURANCE), breath),
        *(
            Pool(key, label, full + sheet.tally(key), full, short_label=short)
            for key, label, full, short in energies
            if full
        ),
    )


def body(sheet: Sheet) -> Iterator[BodyPart]:
    for location in HUMANOID:
        armor = armor_rating(sheet).including(critical_hits.armor_terms(sheet, location))
        label = worded(location)
        yield BodyPart(location, label[:1].upper() + label[1:], armor.at_least(0))


def skill_remark(sheet: Sheet, skill: Skill) -> Remark:
    def with_base(label: str, base: Base, points: int) -> Note:
        return Note(label, base_term(sheet, base).plus(worded(skill.name), points))

    remarks = [tr("column {column}", column=column_of(skill))]
    if is_melee(skill.name):
        if (spare := unassigned(skill)) > 0:
            remarks.append(tr("{points} unassigned", points=spare))
        shares = skill_numbers(skill)
        notes = (with_base("AT", Base.AT, shares.at), with_base("PA", Base.PA, shares.pa))
        return Remark(notes, ", ".join(remarks))
    if skill.name in combat_talents():
        far = combat_talents()[skill.name].missile
        label, base = (tr("Ranged"), Base.RANGED) if far else ("AT", Base.AT)
        return Remark((with_base(label, base, skill.level),), remarks[0])
    tested_on = listed(attributes_of(skill), "/") or tr("name three attributes")
    return Remark(summary=", ".join((tested_on, *remarks)))


def item_remark(sheet: Sheet, item: Item) -> Remark:
    blank, parts = lacks_numbers(item), [summary(item.kind, numbers_of(item))]
    notes: tuple[Note, ...] = ()
    if item in weapon_items(sheet):
        weapon = wield(sheet, item)
        notes = (Note(tr("Ranged") if weapon.missile else "AT", weapon.attack),)
        if not weapon.missile:
            notes += (Note("PA", weapon.parry),) if weapon.parries else ()
            damage = dice_text(weapon.damage)
            if bonus := weapon.strength_bonus:
                damage = tr("{damage} {bonus:+d} for Strength", damage=damage, bonus=bonus)
            parts = [worded(weapon.talent.name), damage] if weapon.talent else [damage]
    elif item.kind in (SHIELD, PARRYING_WEAPON):
        parry = off_hand_use(sheet, item).parry
        notes = (Note("PA", parry),) if parry else ()
    elif item.kind != ARMOR:
        return Remark()
    if stock := numbers_of(item).stock:
        parts.insert(0, worded(stock))
    if is_broken(sheet, item):
        parts.insert(0, tr("Broken"))
    return Remark(notes, "" if blank else " · ".join(parts), incomplete=blank)


_ABILITY_GROUPS = {
    AbilityGroup.MANEUVER: tr("Maneuvers"),
    AbilityGroup.ADVANTAGE: tr("Advantages and disadvantages"),
    AbilityGroup.DISADVANTAGE: tr("Advantages and disadvantages"),
    AbilityGroup.WEAKNESS: tr("Weaknesses"),
    AbilityGroup.MAGIC: tr("Magic"),
    AbilityGroup.LEARNING: tr("Specialisations and learning"),
}


def ability_group(ability: Ability) -> str:
    inborn = ability.name in BOOK.catalogue
    return tr("Creature abilities") if inborn else _ABILITY_GROUPS.get(group_of(ability), "")
