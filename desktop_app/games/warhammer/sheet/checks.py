"""The d100 test, and the Fortune Point that rerolls it."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from desktop_app.core.breakdown import Breakdown, Note
from desktop_app.core.dice import D100
from desktop_app.core.frozen import Frozen, evolve
from desktop_app.core.requests import Answers, Choice, Purpose, Roll, Rolled
from desktop_app.core.roll_notes import at_most_note
from desktop_app.core.text import tr, translatable
from desktop_app.games.warhammer.sheet.stats import FORTUNE


class Percentile(Frozen):
    label: str
    value: Breakdown
    purpose: Purpose = Purpose.TEST
    who: str = ""
    outcome_key: Callable[[int], Hashable] | None = None
    """Where more is read from the die than success or failure."""
    fallback: Purpose | None = None


class Result(Frozen):
    rolled: Rolled
    passed: bool
    margin: int
    notes: tuple[Note, ...]
    fortune_spent: int = 0


def attempt(test: Percentile, answers: Answers, fortune: int = 0, tells: bool = True) -> Result:
    """Roll the test. With `fortune` to spend, a failure may be rolled once more.

    Unless it `tells`, it gives no notes.
    """
    first = _roll(test, answers, tells)
    if first.passed or not fortune:
        return first
    question = tr(
        "{test} fails. Reroll with a Fortune Point ({left} left)?", test=test.label, left=fortune
    )
    if (
        answers.choose(
            Choice(FORTUNE, test.who, question, (translatable("no"), translatable("yes")))
        )
        != "yes"
    ):
        return first
    second = _roll(test, answers, tells)
    notes = (*first.notes, Note(tr("A Fortune Point buys a reroll")), *second.notes)
    return evolve(second, notes=notes, fortune_spent=1)


@lru_cache(maxsize=256)
def _at_most(needed: int) -> Callable[[int], bool]:
    return lambda total: total <= needed


def _roll(test: Percentile, answers: Answers, tells: bool) -> Result:
    needed = test.value.total
    label = tr("{test}, {needed} or less", test=test.label, needed=needed) if tells else ""
    passes = _at_most(needed)
    roll = Roll(
        D100,
        test.purpose,
        test.who,
        label,
        passes=passes,
        outcome_key=test.outcome_key or passes,
        fallback=test.fallback,
    )
    rolled = answers.roll(roll)
    passed = rolled.passed(roll)
    notes = (at_most_note(test.label, rolled, passed, test.value),) if tells else ()
    return Result(rolled, passed, needed - rolled.total, notes)
