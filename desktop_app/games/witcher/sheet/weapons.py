"""Whatever one can strike or block with, read from an item's numbers."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cached_property

from desktop_app.characters.layout import NATURAL_ATTACK, WEAPON
from desktop_app.characters.sheet import Item, Sheet, Slot, cached_across_tallies
from desktop_app.core.body import ARMS, Location
from desktop_app.core.breakdown import signed
from desktop_app.core.conditions import Condition
from desktop_app.core.dice import Formula, read_formula
from desktop_app.core.fields import get_int, get_list, get_text
from desktop_app.core.frozen import Frozen, cached_on_instance
from desktop_app.core.names import find, fold
from desktop_app.core.text import tr, translatable, trn
from desktop_app.games.witcher.sheet import skills
from desktop_app.games.witcher.sheet.gear_fields import (
    BLUDGEONING,
    CHANCE_EFFECTS,
    LIGHT,
    SHIELD,
    SILVER,
    WeaponEffect,
)
from desktop_app.games.witcher.tables import gear_table, rules
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.dropping import WIELDED, is_disarmed_of

_USUAL_RELIABILITY = 10
_USUAL_RANGE = 20


class Style(StrEnum):
    MELEE = "melee"
    THROWN = "thrown"
    BOW = "bow"
    CROSSBOW = "crossbow"
    SHIELD = "shield"
    UNARMED = "unarmed"
    NATURAL = "natural"


RELIABILITY = "reliability"


class Weapon(Frozen, dict=True, cache_hash=True):
    key: str
    name: str
    style: Style
    skill: str
    damage: Formula
    types: tuple[str, ...] = ()
    accuracy: int = 0
    silver: Formula | None = None
    reach: int = 0
    range: int = 0
    reliability: int | None = None
    """None for what cannot break."""
    arms: tuple[Location, ...] = ()
    """The arms that wield it."""
    in_hand: bool = True
    armor_piercing: bool = False
    halves_armor: bool = False
    printed: bool = False
    """One of a creature's attacks, whose numbers are final."""
    printed_attack: int | None = None
    item: Item | None = None
    incomplete: bool = False
    effects: tuple[str, ...] = ()
    chances: tuple[tuple[Condition, int], ...] = ()
    """The conditions that its damage may cause, each with its percentage."""
    stun: int | None = None
    focus: int = 0
    rate_of_fire: int = 0
    thrown_range: int = 0
    """Metres for each point of BODY."""
    weight_class: str = LIGHT
    ev: int = 0
    cover: str = ""
    lethal: bool = True
    extra_dice: int = 0

    @property
    def ranged(self) -> bool:
        return self.range > 0

    @property
    def shoots_once(self) -> bool:
        """A creature's printed bow has as many shots as the creature has attacks."""
        return self.style is Style.CROSSBOW or (self.style is Style.BOW and not self.printed)

    @property
    def adds_melee_bonus(self) -> bool:
        return not self.printed and self.style not in (Style.BOW, Style.CROSSBOW, Style.NATURAL)

    @cached_property
    def wear_key(self) -> str:
        return f"{RELIABILITY}:{self.item.id if self.item else self.key}"

    def reliability_left(self, sheet: Sheet) -> int:
        return max(0, (self.reliability or 0) + sheet.tally(self.wear_key))

    def is_broken(self, sheet: Sheet) -> bool:
        return self.reliability is not None and self.reliability_left(sheet) == 0


PUNCH = Weapon(
    "punch",
    translatable("Punch"),
    Style.UNARMED,
    skills.BRAWLING,
    read_formula("1d6"),
    (BLUDGEONING,),
    lethal=False,
)
KICK = Weapon(
    "kick",
    translatable("Kick"),
    Style.UNARMED,
    skills.BRAWLING,
    read_formula("1d6+4"),
    (BLUDGEONING,),
    lethal=False,
)


def is_wielded(item: Item) -> bool:
    return item.kind in (WEAPON, SHIELD, NATURAL_ATTACK)


@cached_across_tallies
def weapons_of(sheet: Sheet) -> tuple[Weapon, ...]:
    """Shields included."""
    return tuple(weapon_on(sheet, item) for item in sheet.gear if is_wielded(item))


def weapon_on(sheet: Sheet, item: Item) -> Weapon:
    weapon = as_weapon(item)
    return (
        replace(weapon, in_hand=False) if weapon.printed and is_disarmed_of(sheet, item) else weapon
    )


@cached_on_instance
def as_weapon(item: Item) -> Weapon:
    numbers, style, printed = item.numbers, _style(item), item.kind == NATURAL_ATTACK
    flies = style in (Style.THROWN, Style.BOW, Style.CROSSBOW)
    silver, improved = get_text(numbers, SILVER), bool(numbers.get("improved_armor_piercing"))
    one_arm = (Location.LEFT_ARM,) if item.slot is Slot.OFF_HAND else (Location.RIGHT_ARM,)
    usual_skill = {Style.BOW: skills.ARCHERY, Style.THROWN: skills.ATHLETICS}.get(
        style, skills.MELEE
    )
    reliability = get_int(numbers, "reliability", _USUAL_RELIABILITY)
    effects = get_list(numbers, "effects")
    return Weapon(
        key=item.id,
        name=item.name,
        style=style,
        skill=get_text(numbers, "skill", skills.MELEE if printed else usual_skill),
        damage=read_formula(get_text(numbers, "damage", "1d6")),
        types=get_list(numbers, "type"),
        accuracy=get_int(numbers, "accuracy"),
        silver=read_formula(silver) if silver else None,
        reach=get_int(numbers, "reach"),
        range=get_int(numbers, "range") or (_USUAL_RANGE if flies else 0),
        reliability=None if style is Style.NATURAL else reliability,
        arms=ARMS if get_int(numbers, "hands", 1) == 2 else one_arm,
        in_hand=printed or item.slot in (Slot.HAND, Slot.OFF_HAND),
        armor_piercing=improved or bool(numbers.get("armor_piercing")),
        halves_armor=improved,
        printed=printed,
        printed_attack=get_int(numbers, "attack") if "attack" in numbers else None,
        item=item,
        incomplete=("reliability" if style is Style.SHIELD else "damage") not in numbers,
        effects=effects,
        chances=tuple(
            (one, get_int(numbers, key))
            for key, one in CHANCE_EFFECTS.items()
            if get_int(numbers, key)
        ),
        stun=get_int(numbers, "stun") if "stun" in numbers else None,
        focus=get_int(numbers, "focus"),
        rate_of_fire=get_int(numbers, "rof"),
        thrown_range=get_int(numbers, "thrown_range"),
        weight_class=get_text(numbers, "class", LIGHT),
        ev=get_int(numbers, "ev"),
        cover=get_text(numbers, "cover"),
        lethal=WeaponEffect.BRAWLING not in effects,
        extra_dice=int(WeaponEffect.BRAWLING in effects),
    )


def _style(item: Item) -> Style:
    if item.kind == SHIELD:
        return Style.SHIELD
    skill, flies = get_text(item.numbers, "skill"), get_int(item.numbers, "range") > 0
    if item.kind == NATURAL_ATTACK:
        skill = skill or _skill_of_printed_weapon(item.name)
        if not item.numbers.get(WIELDED, skill not in ("", skills.BRAWLING)):
            return Style.NATURAL
        if not flies:
            return Style.MELEE
    if item.numbers.get("thrown") or (skill == skills.ATHLETICS and "thrown_range" in item.numbers):
        return Style.THROWN
    if skill == skills.CROSSBOW:
        return Style.CROSSBOW
    if skill == skills.ARCHERY or (flies and not skill):
        return Style.BOW
    return Style.THROWN if flies else Style.MELEE


def _skill_of_printed_weapon(name: str) -> str:
    """A stat block does not say whether "Rusty sword" is held, so the catalogues do."""
    if row := find(name, {n: row for row in gear_table().weapon for n in (row.name, *row.aliases)}):
        return str(row.numbers["skill"])
    last_word = fold(name).rpartition(" ")[2]
    nouns = rules().printed_weapons
    return next((skill for skill in nouns if last_word in nouns[skill]), "")


def with_arrow(weapon: Weapon, item: Item) -> Weapon:
    arrow = as_weapon(item)
    return replace(
        weapon,
        types=arrow.types or weapon.types,
        armor_piercing=weapon.armor_piercing or arrow.armor_piercing,
        effects=(*weapon.effects, *arrow.effects),
        chances=(*weapon.chances, *arrow.chances),
        stun=weapon.stun if arrow.stun is None else arrow.stun,
        lethal=WeaponEffect.NON_LETHAL not in arrow.effects,
    )


def effects_in_words(weapon: Weapon) -> Iterator[str]:
    if weapon.armor_piercing:
        yield tr("improved armour piercing") if weapon.halves_armor else tr("armour piercing")
    yield from (f"{worded(condition.name)} {percent}%" for condition, percent in weapon.chances)
    yield from map(worded, weapon.effects)
    if weapon.stun is not None:
        yield tr("stun {modifier}", modifier=signed(weapon.stun))
    if weapon.focus:
        yield tr("focus {points}", points=weapon.focus)
    if weapon.rate_of_fire:
        yield trn("{count} blow an action", "{count} blows an action", weapon.rate_of_fire)


def patch_key(item_id: str) -> str:
    """The tally of how often it has been patched since its last repair."""
    return f"patched:{item_id}"
