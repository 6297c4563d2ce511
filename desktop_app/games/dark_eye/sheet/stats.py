"""The eight attributes, and the values that follow from them alone."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.records import as_record
from desktop_app.core.text import tr, translatable, trn
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import all_training, best_training, has
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.powers.progress import maintained

AVERAGE = 11
USUAL_BONUS = 10
SPEED = 8
ROUNDS_A_TURN = 100
"""A turn of the rulebook is 5 minutes."""
WOUNDS, ENDURANCE, ASTRAL, KARMA = "wounds", "endurance", "astral", "karma"


class Attribute(StrEnum):
    CO = "CO"
    CL = "CL"
    IN = "IN"
    CH = "CH"
    DE = "DE"
    AG = "AG"
    CN = "CN"
    ST = "ST"


CO, CL, IN, CH, DE, AG, CN, ST = Attribute
ATTRIBUTES: dict[str, str] = {
    "CO": translatable("Courage"),
    "CL": translatable("Cleverness"),
    "IN": translatable("Intuition"),
    "CH": translatable("Charisma"),
    "DE": translatable("Dexterity"),
    "AG": translatable("Agility"),
    "CN": translatable("Constitution"),
    "ST": translatable("Strength"),
}
_GERMAN = "Mut Klugheit Intuition Charisma Fingerfertigkeit Gewandtheit Konstitution Körperkraft"
GERMAN_KEYS = ("MU", "KL", "IN", "CH", "FF", "GE", "KO", "KK")
GERMAN_ATTRIBUTES = dict(zip(ATTRIBUTES, _GERMAN.split(), strict=True))


class Influence(StrEnum):
    """What powers and effects can change, besides the aspects and the attributes."""

    RESISTANCE = "magic resistance"
    MIND_RESISTANCE = "magic resistance of the mind"
    TALENTS = "talents"
    """Tests of talents and spells."""
    RANGED = "ranged"
    NEXT_SHOT = "next shot"
    DODGE = "dodge"
    MELEE_DAMAGE = "melee damage"
    HARD_TO_HIT = "hard to hit"
    HARD_TO_SHOOT = "hard to shoot"
    HARD_TO_ENCHANT = "hard to enchant"
    HARD_TO_PARRY = "hard to parry"
    DARKNESS = "darkness"
    """Shared between AT and PA. Shots bear all of it."""
    DOUBLES = "doubles"
    DREAD = "dread"
    """To attack whoever caused it takes a CO test, harder by this."""
    AWE = "awe"
    """To attack its bearer takes a CO test, harder by this."""
    AGONY = "agony"
    """Endurance lost each round. Damage ends it."""
    EXERTION = "exertion"
    """Each attack and parry costs 1d6 Endurance."""
    HASTE = "haste"
    PAINLESS = "painless"
    """Wounds hinder nothing, nor does low Vitality."""
    FIGHTS_ON = "fights on"
    """How far below Vitality 0."""


def influence(sheet: Sheet, key: Influence) -> int:
    return sum(term.value for term in sheet.terms(key)) if sheet.conditions else 0


def sustained_terms(sheet: Sheet, each: int) -> Iterator[Term]:
    for condition in maintained(sheet):
        yield Term(tr("sustaining {spell}", spell=worded(condition.detail)), -each)


class Base(StrEnum):
    AT = "base_at"
    PA = "base_pa"
    INI = "base_ini"
    RANGED = "base_ranged"


BASE_LABELS = {
    Base.AT: tr("Base AT"),
    Base.PA: tr("Base PA"),
    Base.INI: tr("Base INI"),
    Base.RANGED: tr("Ranged base"),
}
BASE_ATTRIBUTES = {
    Base.AT: (CO, AG, ST),
    Base.PA: (IN, AG, ST),
    Base.INI: (CO, CO, IN, AG),
    Base.RANGED: (IN, DE, AG),
}


class Traits(NamedTuple):
    """What the rules read of `Sheet.traits`."""

    vitality_bonus: int = USUAL_BONUS
    endurance_bonus: int = USUAL_BONUS
    initiative_bonus: int = 0
    astral: int = 0
    karma: int = 0
    size: str = "man-sized"
    body: str = "humanoid"
    resists: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    tabletop_ranged: bool = False
    race: str = ""
    kinds: tuple[str, ...] = ()
    astral_bonus: int = 0
    resistance_bonus: int = 0
    armor_zones: bool = False
    tabletop_limits: bool = False
    learns_alone: bool = False
    bought: tuple[int, ...] = ()
    starting_attributes: tuple[int, ...] = ()


class Printed(NamedTuple):
    """A creature's final values, which stand in for the formulas."""

    max_health: int | None = None
    initiative: int | None = None
    attack: int | None = None
    defence: int | None = None
    armor: int | None = None
    attacks: int = 1
    speed: int | None = None
    parries: int = 1
    dodge: int | None = None
    wound_threshold: int | None = None
    pa_off_hand: int | None = None
    magic_resistance: int | None = None
    body_resistance: int | None = None
    max_endurance: int | None = None
    initiative_dice: int = 1


@cached_on_instance
def traits(sheet: Sheet) -> Traits:
    return as_record(Traits, sheet.traits)


@cached_on_instance
def printed(sheet: Sheet) -> Printed:
    return as_record(Printed, sheet.printed)


def given(value: int | None) -> Breakdown | None:
    """A printed value, if there is one."""
    return None if value is None else Breakdown.of(tr("printed"), value)


def score(sheet: Sheet, key: Attribute) -> int:
    """As bought: without effects."""
    return sheet.stats.get(key, AVERAGE)


def attribute(sheet: Sheet, key: Attribute) -> Breakdown:
    """With effects, but without wounds: those leave base values alone."""
    return Breakdown.of(worded(key.value), score(sheet, key)).including(sheet.terms(key))


def attribute_to_test(sheet: Sheet, key: Attribute) -> Breakdown:
    value = attribute(sheet, key).including(sheet.terms(Aspect.TESTS))
    if key is AG:
        return value.including((*wound_terms(sheet), *sheet.terms(Aspect.AGILITY)))
    return value


def wounds(sheet: Sheet) -> int:
    return max(0, sheet.tally(WOUNDS))


def wound_terms(sheet: Sheet, each: int = 2) -> Iterator[Term]:
    if (count := wounds(sheet)) and not influence(sheet, Influence.PAINLESS):
        yield Term(trn("{count} wound", "{count} wounds", count), -each * count)


def base_value(sheet: Sheet, key: Base) -> Breakdown:
    if final := given(sheet.printed.get(key)):
        return final
    tabletop = key is Base.RANGED and traits(sheet).tabletop_ranged
    value = _share(sheet, (IN, DE, ST) if tabletop else BASE_ATTRIBUTES[key], 5)
    if key is Base.INI:
        value = value.plus(tr("bonus"), traits(sheet).initiative_bonus)
        return value.including(best_training(sheet, {"Combat Sense": 2, "Blade Dancer": 2}))
    return value


def _share(sheet: Sheet, keys: tuple[Attribute, ...], divisor: int) -> Breakdown:
    if any(c.modifiers for c in sheet.conditions) or any(a.modifiers for a in sheet.abilities):
        return _divided_sum(keys, tuple([attribute(sheet, key).total for key in keys]), divisor)
    return _divided_sum(keys, tuple([score(sheet, key) for key in keys]), divisor)


@lru_cache(maxsize=1024)
def _divided_sum(keys: tuple[str, ...], scores: tuple[int, ...], divisor: int) -> Breakdown:
    """Every hit makes a new sheet with the same attributes, so this is asked again and again."""
    added = " + ".join(f"{worded(key)} {value}" for key, value in zip(keys, scores, strict=True))
    return Breakdown.of(f"({added}) / {divisor} =", divided(sum(scores), divisor))


def base_term(sheet: Sheet, key: Base) -> Breakdown:
    """A base value as the first term of another."""
    return Breakdown.of(BASE_LABELS[key], _base_totals(sheet)[key])


@cached_across_tallies
def _base_totals(sheet: Sheet) -> dict[Base, int]:
    return {key: base_value(sheet, key).total for key in BASE_LABELS}


@cached_across_tallies
def max_vitality(sheet: Sheet) -> Breakdown:
    final, bonus = given(printed(sheet).max_health), traits(sheet).vitality_bonus
    return final or _share(sheet, (CN, CN, ST), 2).plus(tr("bonus"), bonus)


@cached_on_instance
def vitality(sheet: Sheet) -> int:
    return max_vitality(sheet).total + sheet.tally(HEALTH)


def max_endurance(sheet: Sheet) -> Breakdown:
    own = _share(sheet, (CO, CN, AG), 2).plus(tr("bonus"), traits(sheet).endurance_bonus)
    return given(printed(sheet).max_endurance) or own


@cached_across_tallies
def wound_thresholds(sheet: Sheet) -> tuple[Breakdown, ...]:
    if (first := printed(sheet).wound_threshold) is not None:
        times = {n: tr("{times} × printed {first} =", times=n, first=first) for n in (1, 2, 3)}
        return tuple(Breakdown.of(label, n * first) for n, label in times.items())
    cn = attribute(sheet, CN).total
    steps = {
        tr("CN {score} / 2 =", score=cn): divided(cn, 2),
        worded(CN): cn,
        tr("1.5 × CN {score} =", score=cn): divided(3 * cn, 2),
    }
    hardy = all_training(sheet, {"Ironman": 2, "Brittle Bones": -2})
    return tuple(Breakdown.of(*step).including(hardy) for step in steps.items())


def max_astral(sheet: Sheet) -> Breakdown:
    own = traits(sheet)
    if own.astral or not any(
        has(sheet, f"{share} Caster") for share in ("Full", "Half", "Quarter")
    ):
        return Breakdown().plus(tr("given"), own.astral)
    keys = (CO, IN, CH, CH) if has(sheet, "Vessel of the Stars") else (CO, IN, CH)
    natural = _divided_sum(keys, tuple(score(sheet, key) for key in keys), 2)
    return natural.plus(tr("bonus"), own.astral_bonus).at_least(0)


def magic_resistance(sheet: Sheet) -> Breakdown:
    own = _share(sheet, (CO, CL, CN), 5).plus(tr("bonus"), traits(sheet).resistance_bonus)
    return (given(printed(sheet).magic_resistance) or own).including(
        sheet.terms(Influence.RESISTANCE)
    )


def is_exhausted(sheet: Sheet) -> bool:
    spent = -sheet.tally(ENDURANCE)
    return spent > 0 and spent >= max_endurance(sheet).total
