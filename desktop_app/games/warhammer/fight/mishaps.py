"""Tzeentch's Curse and the Wrath of the Gods."""

from dataclasses import replace

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Bar, Condition, Modifier
from desktop_app.core.dice import D100, read_formula
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr, translatable
from desktop_app.encounter.attack import Harm, say_harm
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Presence
from desktop_app.encounter.targets import distance_between
from desktop_app.games.warhammer.fight.damage import roll_location
from desktop_app.games.warhammer.fight.economy import HALF, halves_left, use_up
from desktop_app.games.warhammer.fight.insanity import gain_insanity
from desktop_app.games.warhammer.sheet.powers import DIRECT, magic
from desktop_app.games.warhammer.sheet.stats import Stat
from desktop_app.games.warhammer.tables import Mishap, MishapTable, mishaps
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.house import critical_hits
from desktop_app.rules.house.critical_effects import ROUNDS_A_MINUTE, kill

_SOURCE = "mishap"
_SLOWED = Condition("delayed", bars=(Bar.FULL_ACTIONS,), rounds=1, source=_SOURCE)


_NAMES = {
    MishapTable.MINOR: translatable("Tzeentch's Curse, minor"),
    MishapTable.MAJOR: translatable("Tzeentch's Curse, major"),
    MishapTable.CATASTROPHIC: translatable("Tzeentch's Curse, catastrophic"),
    MishapTable.WRATH: translatable("Wrath of the Gods"),
}


def _title(table: MishapTable) -> str:
    return worded(_NAMES[table])


def roll_mishap(run: Run, who: str, table: MishapTable) -> int:
    rolled = run.roll(Roll(D100, Purpose.FUMBLE, who, _title(table)))
    run.note(_title(table), Breakdown((rolled.term(D100),)))
    return rolled.total


def mishap_on(table: MishapTable, d100: int) -> Mishap:
    return next(row for row in mishaps()[table] if d100 <= row.up_to)


def suffer(run: Run, who: str, table: MishapTable, d100: int = 0) -> None:
    """The d100 is rolled unless it is given."""
    row = mishap_on(table, d100 or roll_mishap(run, who, table))
    run.say(tr("{table}: {effect}", table=_title(table), effect=worded(row.text)), who)
    if row.then:
        suffer(run, who, row.then)
    if row.wounds:
        _wound(run, who, row)
    if row.condition or row.modifiers:
        run.add_condition(who, _condition(run, who, table, row))
    if row.insanity:
        gain_insanity(
            run, who, _amount(run, who, row.insanity, Purpose.OTHER, tr("Insanity Points"))
        )
    if row.rule:
        _RULES[row.rule](run, who)


def _amount(run: Run, who: str, dice: str, purpose: Purpose, label: str) -> int:
    amount = run.roll_formula(read_formula(dice), purpose, who, label)
    run.note(label, amount)
    return amount.total


def _wound(run: Run, who: str, row: Mishap) -> None:
    amount = run.roll_formula(read_formula(row.wounds), Purpose.DAMAGE, who, tr("mishap"))
    for fighter in run.state.combatants.values():
        near = row.radius and distance_between(run.state, run[who], fighter) <= row.radius
        here = fighter.presence is Presence.PRESENT and not run.game.status(run.state, fighter).dead
        if fighter.id == who or (near and here):
            opening, blow = (
                len(run.sentences),
                run.game.hurt(run, Harm(fighter.id, amount, damage_type=DIRECT)),
            )
            say_harm(run, fighter.id, [evolve(blow, location=None)], at=opening)


def _condition(run: Run, who: str, table: MishapTable, row: Mishap) -> Condition:
    modifiers = tuple(Modifier(Stat(stat).value, by) for stat, by in row.modifiers.items())
    own = Condition(row.condition or _NAMES[table], modifiers, source=_SOURCE)
    condition = next((known for known in run.game.conditions if known.name == own.name), own)
    if row.until_rested:
        return replace(condition, lasting=True, days=1)
    if row.minutes:
        return replace(
            condition,
            rounds=ROUNDS_A_MINUTE
            * _amount(run, who, row.minutes, Purpose.DURATION, tr("Minutes")),
        )
    if row.rounds:
        return replace(
            condition, rounds=_amount(run, who, row.rounds, Purpose.DURATION, tr("Rounds"))
        )
    return condition


def _critical_hit(run: Run, who: str) -> None:
    value = _amount(run, who, "1d10", Purpose.DAMAGE, tr("Critical Value"))
    critical_hits.inflict(run, who, value, roll_location(run, who), who)
    gain_insanity(run, who)


def _drain(run: Run, who: str) -> None:
    lost = Condition(
        translatable("drained"), (Modifier(Stat.MAG.value, -1),), lasting=True, source=_SOURCE
    )
    for day in range(magic(run[who].sheet)):
        run.add_condition(who, replace(lost, days=day + 1))


def _take_for_ever(run: Run, who: str) -> None:
    if kill(run, who):
        run.say(tr("{name} is lost.", name=run[who].name), who)


def _delay(run: Run, who: str) -> None:
    if halves_left(run[who]):
        use_up(run, who, HALF)
    else:
        run.add_condition(who, _SLOWED)


_RULES = {
    "critical hit": _critical_hit,
    "drained": _drain,
    "lost": _take_for_ever,
    "delayed": _delay,
}
