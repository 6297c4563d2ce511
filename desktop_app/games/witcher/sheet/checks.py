"""The game's two rolls: a base plus an open-ended d10, and a save of a plain d10."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from desktop_app.characters.rules import Outcome
from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Breakdown, Note
from desktop_app.core.dice import D10, Dice, Reading
from desktop_app.core.fields import Field
from desktop_app.core.frozen import Frozen, evolve
from desktop_app.core.names import lookup
from desktop_app.core.requests import Answers, Purpose, Roll, Rolled
from desktop_app.core.roll_notes import against_note, under_note
from desktop_app.core.text import tr
from desktop_app.games.witcher.sheet import skills
from desktop_app.games.witcher.sheet.stats import stats_of
from desktop_app.games.witcher.tables import Stat, rules
from desktop_app.games.witcher.wording import worded

OPEN_D10 = Dice(1, 10, Reading.OPEN)


class RolledCheck(Frozen):
    total: int
    passed: bool
    note: Note


def result_of(base: Breakdown, rolled: Rolled) -> Breakdown:
    term = rolled.term(OPEN_D10)
    label = tr("fumble, {dice}", dice=term.label) if rolled.total < 0 else term.label
    return base.plus(label, term.value).at_least(0)


def check(
    answers: Answers,
    base: Breakdown,
    test: str,
    dc: int | None = None,
    who: str = "",
    purpose: Purpose = Purpose.TEST,
    wins_ties: bool = False,
) -> RolledCheck:
    """With no DC there is nothing to fail."""
    bonus, fallback = base.total, None if purpose is Purpose.TEST else Purpose.TEST
    roll = Roll(OPEN_D10, purpose, who, test, bonus, fallback=fallback)
    if dc is None:
        result = result_of(base, answers.roll(roll))
        return RolledCheck(result.total, True, Note(test, result))
    names = {"test": test, "dc": dc}
    label = (
        tr("{test}, to match {dc}", **names) if wins_ties else tr("{test}, to beat {dc}", **names)
    )

    def passes(die: int) -> bool:
        return max(0, bonus + die) + wins_ties > dc

    roll = evolve(roll, label=label, passes=passes, outcome_key=passes)
    rolled = answers.roll(roll)
    result, passed = result_of(base, rolled), rolled.passed(roll)
    return RolledCheck(result.total, passed, against_note(test, rolled, passed, result, dc))


def save_die(limit: int, who: str) -> Roll:
    return Roll(D10, Purpose.TEST, who, passes=_under(limit), outcome_key=_under(limit))


def save(
    answers: Answers, under: Breakdown, test: str, who: str = "", cause: str = ""
) -> RolledCheck:
    label = tr("{test}, under {limit}", test=test, limit=under.total)
    roll = evolve(save_die(under.total, who), label=label, context=cause)
    rolled = answers.roll(roll)
    passed = rolled.passed(roll)
    return RolledCheck(rolled.total, passed, under_note(test, rolled, passed, under))


@cache
def _under(limit: int) -> Callable[[int], bool]:
    return lambda die: die < limit


@lru_cache(maxsize=4096)
def chance_to_beat(base: int, other: int, other_rolls: bool) -> float:
    """That base + the die is higher than `other`, with its own die or without."""
    theirs = _open_die() if other_rolls else ((0, 1.0),)
    return sum(chance * _chance_over(max(0, other + die) - base) for die, chance in theirs)


@cache
def _chance_over(total: int) -> float:
    return sum(chance for die, chance in _open_die() if die > total)


@cache
def _open_die() -> tuple[tuple[int, float], ...]:
    """Each total with its chance, up to four explosions."""
    climbing = [(10 * tens + face, 0.1 ** (tens + 1)) for tens in range(5) for face in range(1, 10)]
    return (*climbing[1:], *((-total, chance / 10) for total, chance in climbing))


def testable(sheet: Sheet) -> Field:
    own = (skill.name for skill in sheet.skills if skill.name not in rules().stat_of)
    choice = skills.skill_field("skill", tr("Skill"), skills.AWARENESS, *map(str, Stat), *own)
    full_names = tuple((name, stat.value) for stat, name in rules().stats.items())
    return replace(choice, synonyms=(*choice.synonyms, *full_names))


def test_skill(sheet: Sheet, name: str, modifier: int, answers: Answers) -> Outcome:
    choice = testable(sheet)
    name = lookup("skill", name, dict(choice.synonyms) | {one: one for one in choice.options})
    rolled = check(
        answers, stats_of(sheet).test_base(name).plus(tr("modifier"), modifier), worded(name)
    )
    return Outcome(sheet, f"{worded(name)}: {rolled.total}.", (rolled.note,))
