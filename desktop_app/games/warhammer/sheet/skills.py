"""Skills: what they test against, and tests from the sheet."""

from desktop_app.characters.layout import Listing
from desktop_app.characters.rules import Outcome
from desktop_app.characters.sheet import Sheet, Skill, cached_across_tallies
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.errors import Refusal
from desktop_app.core.fields import Field, Kind, get_text
from desktop_app.core.frozen import FrozenMap, cached_on_instance
from desktop_app.core.names import lookup
from desktop_app.core.requests import Answers
from desktop_app.core.text import tr
from desktop_app.games.warhammer.sheet.career_choices import NamesField
from desktop_app.games.warhammer.sheet.checks import Percentile, attempt
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.stats import (
    ENGLISH_NAMES,
    FORTUNE,
    MAIN,
    Printed,
    Stat,
    characteristic,
    fortune_left,
    printed,
    printed_or_stat,
)
from desktop_app.games.warhammer.sheet.talents import family_of, skill_bonuses
from desktop_app.games.warhammer.tables import skill_table
from desktop_app.games.warhammer.wording import worded

DODGE_BLOW = "Dodge Blow"
CHANNELLING = "Channelling"
HEAL = "Heal"
CHARACTERISTIC = "characteristic"
HIGHEST_RANK = 3
_BONUS_A_RANK = 10
_KEEN_SENSES = 20
_SHORT = ("Academic", "Common", "Speak")
"""Families that people call by their first word."""
_ASPECTS = {Stat.WS: (Aspect.MELEE,), Stat.AG: (Aspect.AGILITY,)}


def skill_listings(skills: dict[str, str]) -> tuple[Listing, ...]:
    def listing(name: str, stat: str) -> Listing:
        family, _, speciality = name.partition(" (")
        short = family.split()[0]
        aliases = (f"{short} ({speciality}", f"{family} (the {speciality}")
        return Listing(
            name,
            FrozenMap({CHARACTERISTIC: stat}),
            aliases if speciality and short in _SHORT else (),
        )

    return tuple(listing(name, stat) for name, stat in skills.items())


def rank(skill: Skill) -> int:
    """1 is trained, 2 and 3 are mastery. People also write the bonus itself: 0, 10 or 20."""
    if skill.level >= _BONUS_A_RANK:
        return min(HIGHEST_RANK, skill.level // _BONUS_A_RANK + 1)
    return max(1, min(HIGHEST_RANK, skill.level))


def mastery(skill: Skill | None) -> int:
    return (rank(skill) - 1) * _BONUS_A_RANK if skill else 0


def tested_stat(sheet: Sheet, name: str) -> Stat:
    skill, table = sheet.skill(name), skill_table()
    own = get_text(skill.numbers, CHARACTERISTIC) if skill else name
    return Stat(own if own in MAIN else table.every.get(family_of(name), Stat.INT))


def new_skill(sheet: Sheet, name: str) -> Skill:
    return Skill(name, 1, FrozenMap({CHARACTERISTIC: tested_stat(sheet, name).value}))


@cached_on_instance
def testable(sheet: Sheet) -> Field:
    """The sheet's skills, the basic ones, and the characteristics."""
    names = (*(s.name for s in sheet.skills), *skill_table().basic, *(s.value for s in MAIN))
    return NamesField(
        "skill",
        tr("Skill"),
        Kind.CHOICE,
        "Perception",
        options=tuple(dict.fromkeys(names)),
        synonyms=tuple((ENGLISH_NAMES[stat], stat.value) for stat in MAIN),
    )


def skill_named(sheet: Sheet, name: str) -> str:
    field = testable(sheet)
    known = {entry: entry for entry in (*field.options, *skill_table().all_advanced)}
    return lookup(tr("skill"), name, known | dict(field.synonyms))


def skill_value(sheet: Sheet, name: str) -> Breakdown:
    """`name` is a skill or a main characteristic."""
    stat = tested_stat(sheet, name)
    value = characteristic(sheet, stat)
    if name not in MAIN and sheet.skill(name) is None:
        value = value.becoming(tr("untrained: half"), -(-value.total // 2))
    value = value.plus(tr("mastery"), mastery(sheet.skill(name)))
    value = value.including(
        Term(worded(row.name), by) for row, by in skill_bonuses(sheet, name) if not row.where
    )
    if name == "Perception" and sheet.knows(Trait.KEEN_SENSES):
        value = value.plus(worded(Trait.KEEN_SENSES), _KEEN_SENSES)
    return value.including(sheet.terms(Aspect.TESTS, *_ASPECTS.get(stat, ())))


def can_dodge(sheet: Sheet) -> bool:
    return printed(sheet, Printed.DODGE) is not None or sheet.skill(DODGE_BLOW) is not None


@cached_across_tallies
def dodge_value(sheet: Sheet) -> Breakdown:
    value = printed_or_stat(sheet, Printed.DODGE, Stat.AG)
    value = value.plus(tr("mastery"), mastery(sheet.skill(DODGE_BLOW)))
    return value.including(sheet.terms(Aspect.AGILITY, Aspect.DEFENCE, Aspect.TESTS))


def why_untrained(sheet: Sheet, name: str) -> tuple[str, ...]:
    if name in skill_table().all_advanced and sheet.skill(name) is None:
        return (
            tr("{skill} is an advanced skill, and cannot be tested untrained.", skill=worded(name)),
        )
    return ()


def try_skill(sheet: Sheet, name: str, modifier: int, answers: Answers) -> Outcome:
    name = skill_named(sheet, name)
    if reasons := why_untrained(sheet, name):
        raise Refusal(*reasons)
    value = skill_value(sheet, name).plus(tr("modifier"), modifier)
    result = attempt(Percentile(worded(name), value), answers, fortune_left(sheet))
    figures = {"skill": worded(name), "roll": result.rolled, "needed": value.total}
    if result.passed:
        summary = tr("{skill} succeeds: {roll} against {needed}.", **figures)
    else:
        summary = tr("{skill} fails: {roll} against {needed}.", **figures)
    return Outcome(sheet.shifted(FORTUNE, -result.fortune_spent), summary, result.notes)
