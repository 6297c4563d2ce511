"""The two profiles, and what follows from them."""

from dataclasses import dataclass
from enum import StrEnum

from desktop_app.characters.display import HEALTH, Pool
from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Aspect, Bar
from desktop_app.core.fields import Field
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr, translatable
from desktop_app.games.warhammer.sheet.gear import worn
from desktop_app.games.warhammer.sheet.gear_fields import Material
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.house.critical_effects import FATE

FORTUNE = "fortune"
INSANITY = "insanity"
"""The tally of the points gained in a fight, which join the profile when it ends."""
HEAVILY_WOUNDED_AT = 3
MAIL_AGILITY = -10
METRES_A_SQUARE = 2


class Stat(StrEnum):
    WS = "WS"
    BS = "BS"
    S = "S"
    T = "T"
    AG = "Ag"
    INT = "Int"
    WP = "WP"
    FEL = "Fel"
    A = "A"
    W = "W"
    M = "M"
    MAG = "Mag"
    IP = "IP"
    FP = "FP"


class Printed(StrEnum):
    """A creature's final values."""

    WOUNDS = "max_health"
    INITIATIVE = "initiative"
    ATTACK = "attack"
    PARRY = "defence"
    DODGE = "dodge"
    ARMOR = "armor"
    TOUGHNESS_BONUS = "toughness_bonus"
    STRENGTH_BONUS = "strength_bonus"
    ATTACKS = "attacks"
    MOVEMENT = "speed"


ENGLISH_NAMES = {
    Stat.WS: translatable("Weapon Skill"),
    Stat.BS: translatable("Ballistic Skill"),
    Stat.S: translatable("Strength"),
    Stat.T: translatable("Toughness"),
    Stat.AG: translatable("Agility"),
    Stat.INT: translatable("Intelligence"),
    Stat.WP: translatable("Will Power"),
    Stat.FEL: translatable("Fellowship"),
    Stat.A: translatable("Attacks"),
    Stat.W: translatable("Wounds"),
    Stat.M: translatable("Movement"),
    Stat.MAG: translatable("Magic"),
    Stat.IP: translatable("Insanity Points"),
    Stat.FP: translatable("Fate Points"),
}


def _field(
    stat: Stat, *aliases: str, default: int = 30, least: int = 0, most: int = 200
) -> tuple[Stat, Field]:
    name = ENGLISH_NAMES[stat]
    return stat, Field(
        stat.value,
        worded(name),
        default=default,
        minimum=least,
        maximum=most,
        aliases=(name, *aliases),
    )


FIELDS = dict(
    (
        _field(Stat.WS),
        _field(Stat.BS),
        _field(Stat.S, "Str"),
        _field(Stat.T),
        _field(Stat.AG, "Agi"),
        _field(Stat.INT),
        _field(Stat.WP, "Willpower"),
        _field(Stat.FEL),
        _field(Stat.A, default=1, least=1, most=20),
        _field(Stat.W, default=11, least=1, most=999),
        _field(Stat.M, "Move", default=4, most=30),
        _field(Stat.MAG, default=0, most=10),
        _field(Stat.IP, "Insanity", default=0, most=99),
        _field(Stat.FP, "Fate", default=0, most=20),
    )
)
MAIN, SECONDARY = tuple(Stat)[:8], tuple(Stat)[8:]
_PRINTED_AS = {Stat.A: Printed.ATTACKS, Stat.W: Printed.WOUNDS, Stat.M: Printed.MOVEMENT}
_AVERAGE = {stat: int(str(field.default)) for stat, field in FIELDS.items()}


def base_stat(sheet: Sheet, stat: Stat) -> int:
    return sheet.stats.get(stat, _AVERAGE[stat])


def printed(sheet: Sheet, key: Printed) -> int | None:
    return sheet.printed.get(key)


def printed_or(sheet: Sheet, key: Printed, computed: Breakdown) -> Breakdown:
    value = printed(sheet, key)
    return computed if value is None else Breakdown.of(tr("stat block"), value)


def characteristic(sheet: Sheet, stat: Stat) -> Breakdown:
    """As it stands now, with armour and effects."""
    final = printed(sheet, _PRINTED_AS[stat]) if stat in _PRINTED_AS else None
    value = Breakdown.of(worded(stat), base_stat(sheet, stat) if final is None else final)
    if stat is Stat.AG and any(piece.material is Material.MAIL for piece in worn(sheet)):
        value = value.plus(tr("mail"), MAIL_AGILITY)
    return value.including(sheet.terms(stat))


def printed_or_stat(sheet: Sheet, key: Printed, stat: Stat) -> Breakdown:
    """Effects on the characteristic count either way."""
    if printed(sheet, key) is None:
        return characteristic(sheet, stat)
    return printed_or(sheet, key, Breakdown()).including(sheet.terms(stat))


def _bonus(sheet: Sheet, key: Printed, stat: Stat) -> Breakdown:
    value = max(0, characteristic(sheet, stat).total)
    label = tr("tens of {stat} {value}", stat=worded(stat), value=value)
    return printed_or(sheet, key, Breakdown.of(label, value // 10))


def _movement(sheet: Sheet) -> Breakdown:
    value = characteristic(sheet, Stat.M).including(sheet.terms(Aspect.SPEED)).at_least(0)
    lame = sheet.barred_by(Bar.WALKING)
    return value.becoming(worded(lame.name), min(1, value.total)) if lame else value


@dataclass(frozen=True)
class CurrentStats:
    strength_bonus: Breakdown
    toughness_bonus: Breakdown
    attacks: Breakdown
    movement: Breakdown
    """In squares."""
    initiative: Breakdown


@cached_across_tallies
def current_stats(sheet: Sheet) -> CurrentStats:
    return CurrentStats(
        _bonus(sheet, Printed.STRENGTH_BONUS, Stat.S),
        _bonus(sheet, Printed.TOUGHNESS_BONUS, Stat.T),
        characteristic(sheet, Stat.A).at_least(1),
        _movement(sheet),
        printed_or(sheet, Printed.INITIATIVE, characteristic(sheet, Stat.AG)),
    )


@cached_on_instance
def wounds(sheet: Sheet) -> Pool:
    most = max(1, characteristic(sheet, Stat.W).total)
    return Pool(
        HEALTH, FIELDS[Stat.W].label, max(0, most + sheet.tally(HEALTH)), most, aliases=("wounds",)
    )


def wounds_lost(sheet: Sheet) -> int:
    pool = wounds(sheet)
    return max(0, (pool.maximum or 0) - pool.current)


def is_heavily_wounded(sheet: Sheet) -> bool:
    return wounds_lost(sheet) > 0 and wounds(sheet).current <= HEAVILY_WOUNDED_AT


def fate_left(sheet: Sheet) -> int:
    return max(0, base_stat(sheet, Stat.FP) + sheet.tally(FATE))


def fortune_a_day(sheet: Sheet) -> int:
    return fate_left(sheet) + sheet.knows(Talent.LUCK)


@cached_on_instance
def fortune_left(sheet: Sheet) -> int:
    return max(0, fortune_a_day(sheet) + sheet.tally(FORTUNE))


@cached_on_instance
def pools(sheet: Sheet) -> tuple[Pool, ...]:
    fate, at_start, shown = fate_left(sheet), base_stat(sheet, Stat.FP), [wounds(sheet)]
    if fortune_a_day(sheet) or at_start:
        shown.append(Pool(FATE, tr("Fate"), fate, at_start))
        shown.append(Pool(FORTUNE, tr("Fortune"), fortune_left(sheet), fortune_a_day(sheet)))
    if sheet.tally(INSANITY):
        shown.append(Pool(INSANITY, tr("Insanity"), insanity(sheet)))
    return tuple(shown)


def insanity(sheet: Sheet) -> int:
    return max(0, base_stat(sheet, Stat.IP) + sheet.tally(INSANITY))
