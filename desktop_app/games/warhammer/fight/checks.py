"""Tests in a fight, where a Fortune Point may buy a reroll."""

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Aspect
from desktop_app.core.fields import Field, Kind
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr
from desktop_app.encounter.checks import Check, CheckResult
from desktop_app.encounter.options import option
from desktop_app.encounter.run import Run
from desktop_app.games.warhammer.sheet.checks import Percentile, Result, attempt
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.skills import (
    DODGE_BLOW,
    can_dodge,
    dodge_value,
    skill_named,
    skill_value,
    tested_stat,
)
from desktop_app.games.warhammer.sheet.stats import (
    FORTUNE,
    Printed,
    Stat,
    fortune_left,
    printed,
    printed_or_stat,
)
from desktop_app.games.warhammer.sheet.weapons import weapons
from desktop_app.games.warhammer.wording import worded

_OF_THE_MIND = (Stat.INT, Stat.WP, Stat.FEL)
OFFER_FORTUNE = Field(
    "offer_fortune",
    tr("Offer Fortune Points"),
    Kind.FLAG,
    default=True,
    hint=tr("Ask whether to spend one after a failed test, or for an extra parry or dodge."),
)


def fortune_on_offer(run: Run, who: str) -> int:
    """0 where nobody would be asked."""
    return fortune_left(run[who].sheet) if run.tells and option(run.state, OFFER_FORTUNE) else 0


def roll_percentile(run: Run, test: Percentile) -> Result:
    result = attempt(test, run.answers, fortune_on_offer(run, test.who), run.tells)
    run.notes += result.notes
    run.shift(test.who, FORTUNE, -result.fortune_spent)
    return result


def roll_check(run: Run, check: Check) -> CheckResult:
    fighter = run[check.who]
    name = skill_named(fighter.sheet, check.name)
    if fighter.sheet.knows(Trait.MINDLESS) and tested_stat(fighter.sheet, name) in _OF_THE_MIND:
        run.note(
            tr("{name} is mindless, and never tests {test}", name=fighter.name, test=worded(name))
        )
        return CheckResult(True, 0)
    value = _value(fighter.sheet, name, check.purpose is Purpose.DEFENCE).including(check.terms)
    label = tr("{test} of {name}", test=worded(name), name=fighter.name)
    test = Percentile(label, value, check.purpose, check.who, fallback=Purpose.TEST)
    result = roll_percentile(run, test)
    return CheckResult(result.passed, result.margin)


def _value(sheet: Sheet, name: str, defending: bool) -> Breakdown:
    """A creature's printed attack, parry and dodge stand in for its skill."""
    if name == DODGE_BLOW and can_dodge(sheet):
        return dodge_value(sheet)
    if name != Stat.WS:
        return skill_value(sheet, name)
    key = Printed.PARRY if defending and printed(sheet, Printed.PARRY) else Printed.ATTACK
    value = printed_or_stat(sheet, key, Stat.WS)
    weapon = next(weapon for weapon in weapons(sheet) if not weapon.ranged)
    if printed(sheet, key) is None and weapon.printed_attack is not None:
        value = Breakdown.of(worded(weapon.name), weapon.printed_attack).including(
            sheet.terms(Stat.WS)
        )
    return value.including(sheet.terms(Aspect.MELEE, Aspect.TESTS))
