"""Tests in a fight, and what one roll hands on to the next: a penalty, or an opening."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.battlefield.terrain import Light
from desktop_app.core.breakdown import Term
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr, translatable
from desktop_app.encounter.checks import Check, CheckResult
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import light_on
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import best_training, has
from desktop_app.games.dark_eye.sheet.checks import Verdict, check
from desktop_app.games.dark_eye.sheet.skills import ATTRIBUTE_NAMES
from desktop_app.games.dark_eye.sheet.stats import Attribute
from desktop_app.games.dark_eye.wording import worded

PENALTY = "failed maneuver"
BOON = MarkKind("miracle", str)
"""It is about the roll that it eases: AT, PA, an attribute or a talent."""
OPENING = MarkKind("opening from Master Parry", int)
"""It is about the round in which it counts."""


def carried_terms(state: State, fighter: Combatant) -> dict[str, Term]:
    """By the key of their marks."""
    terms = {}
    if penalty := fighter.marked(PENALTY):
        terms[PENALTY] = Term(tr("failed maneuver"), -penalty)
    if OPENING.about(fighter) == state.turn.round:
        terms[OPENING.key] = Term(tr("opening from Master Parry"), OPENING.value(fighter))
    return terms


def boon_terms(fighter: Combatant, roll: str) -> Iterator[Term]:
    if BOON.about(fighter) == ATTRIBUTE_NAMES.get(roll, roll):
        yield Term(worded(translatable("miracle")), BOON.value(fighter))


def spend_boon(run: Run, who: str, roll: str) -> None:
    if BOON.key in run[who].marks and any(boon_terms(run[who], roll)):
        BOON.clear(run, who)


def use_up(run: Run, who: str) -> None:
    fighter = run[who]
    if PENALTY in fighter.marks or OPENING.key in fighter.marks:
        for key in carried_terms(run.state, fighter):
            run.unmark(who, key)


def fail_maneuver(run: Run, who: str, called: int) -> None:
    name = run[who].name
    if by := divided(called, 2) if run[who].sheet.knows("Blade Dancer") else called:
        run.mark(who, PENALTY, by)
        run.note(
            tr("The maneuver failed: the next roll of {name} is harder by {by}", name=name, by=by)
        )


def gain_opening(run: Run, who: str, by: int) -> None:
    if by:
        OPENING.put(run, who, run.state.turn.round + 1, by)
        name = run[who].name
        run.note(tr("The first roll of {name} next round is easier by {by}", name=name, by=by))


def situation_terms(state: State, fighter: Combatant, of_attribute: bool) -> Iterator[Term]:
    yield from carried_terms(state, fighter).values()
    if has(fighter.sheet, "Light-Shy") and light_on(state, fighter) is Light.BRIGHT:
        yield Term(tr("Light-Shy"), -1 if of_attribute else -3)


def keeps_feet(run: Run, who: str, stat: Attribute, *terms: Term) -> bool:
    ranks = {"Sure-Footed": 1, "Balance": 2, "Outstanding Balance": 4}
    return make_test(run, who, stat, *terms, *best_training(run[who].sheet, ranks)).passed


def make_test(
    run: Run, who: str, name: str, *terms: Term, purpose: Purpose = Purpose.TEST
) -> Verdict:
    fighter = run[who]
    every = (*terms, *situation_terms(run.state, fighter, name in ATTRIBUTE_NAMES))
    every += tuple(boon_terms(fighter, name))
    spend_boon(run, who, name)
    result = check(fighter.sheet, name, every, run.answers, who, purpose)
    use_up(run, who)
    for note in result.notes:
        run.notes.append(replace(note, text=f"{fighter.name}: {note.text}"))
    return result


def roll_check(run: Run, test: Check) -> CheckResult:
    result = make_test(run, test.who, test.name, *test.terms, purpose=test.purpose)
    return CheckResult(result.passed, result.margin)
