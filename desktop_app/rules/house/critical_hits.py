"""The `critical_hits` house rule: damage past the last point of health becomes a critical hit."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache

from desktop_app.characters.display import HEALTH
from desktop_app.characters.pools import health
from desktop_app.characters.rules import Outcome
from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Note, Term
from desktop_app.core.dice import D100
from desktop_app.core.fields import Field, Kind
from desktop_app.core.requests import Answers, Purpose, Roll
from desktop_app.core.roll_notes import called_note
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.game import Game
from desktop_app.encounter.options import option
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State
from desktop_app.rules.house.critical_conditions import (
    BLEEDING,
    DEAD,
    HELPLESS,
    PRONE,
    SOURCE,
    STUNNED,
    SUDDEN_DEATH,
    UNCONSCIOUS,
    awaits_treatment,
    injury,
    is_dent,
)
from desktop_app.rules.house.critical_effects import apply_effect, kill
from desktop_app.rules.house.critical_tables import HIGHEST_VALUE, part_of, tables
from desktop_app.rules.house.locations import roll_location

BLEEDS_OUT = 20
RETIRES_AFTER = 2

CONDITIONS = (DEAD, STUNNED, HELPLESS, UNCONSCIOUS, PRONE, SUDDEN_DEATH, BLEEDING)
MINOR_FOES_DIE_SUDDENLY = Field(
    "sudden_death",
    tr("Sudden Death for minor foes"),
    Kind.FLAG,
    default=False,
    hint=tr("A critical hit on a minor foe either kills or does nothing."),
    aliases=("sudden_death_for_minor_foes", "sudden_death_minor_foes", "minor_foes_sudden_death"),
)
OPTIONS = (MINOR_FOES_DIE_SUDDENLY,)

ToughnessTest = Callable[[Sheet, Answers], tuple[bool, Note]]
"""A game's own test of hardiness: whether it passed, and its line for the log."""


def suffer(
    run: Run, target: str, damage: int, location: Location | None, *, by: str = "", bonus: int = 0
) -> bool:
    """Take `damage` off the target's health, and say whether a critical landed.

    `by` rolls the dice, and `bonus` raises the Critical Value. With no location, one is rolled
    once it is needed.
    """
    sheet = run[target].sheet
    left = max(0, health(run.game.sheets, sheet).current)
    run.shift(target, HEALTH, -max(0, min(damage, left)))
    if damage <= left or sheet.has_condition(DEAD.name):
        return False
    value = Breakdown.of(tr("damage"), damage).plus(tr("health left"), -left)
    scale = run.game.house.damage_per_critical_value
    value = value.becoming(tr("÷ {scale}, rounded up", scale=scale), -(-value.total // scale))
    value = value.plus(tr("weapon and talents"), bonus).at_most(HIGHEST_VALUE)
    run.note(tr("Critical Value"), value)
    inflict(run, target, value.total, location, by)
    return True


def inflict(run: Run, target: str, value: int, location: Location | None, by: str) -> None:
    """A critical hit of this Critical Value."""
    if under_sudden_death(run.state, run[target]):
        _sudden_death(run, target, value, by)
    else:
        _roll_effect(run, target, value, location or roll_location(run, by), by)


def damage_bucket(game: Game, state: State, target: str) -> Callable[[int], int]:
    """For `Stage.damage_bucket`: the least damage that gives the same Critical Value."""
    left = max(0, health(game.sheets, state[target].sheet).current)
    scale = game.house.damage_per_critical_value

    def least(damage: int) -> int:
        if damage <= left:
            return damage
        return left + 1 + min((damage - left - 1) // scale, HIGHEST_VALUE - 1) * scale

    return least


def under_sudden_death(state: State, fighter: Combatant) -> bool:
    if fighter.sheet.has_condition(SUDDEN_DEATH.name):
        return True
    return fighter.minor and bool(option(state, MINOR_FOES_DIE_SUDDENLY))


# The odds cache by `outcome_key` function, so each of these is made only once.


@cache
def _deadliness(value: int) -> Callable[[int], bool]:
    return lambda d100: tables().number(value, d100) >= tables().sudden_death_from


@cache
def _severity(value: int, location: Location) -> Callable[[int], Hashable]:
    def outcome_key(d100: int) -> Hashable:
        effect = tables().effect(location, tables().number(value, d100))
        return tables().takes_out(effect) or (effect.sudden_death, effect.dents)

    return outcome_key


def _sudden_death(run: Run, target: str, value: int, by: str) -> None:
    kills = _deadliness(value)
    rolled = run.roll(
        Roll(
            D100,
            Purpose.CRITICAL,
            by,
            tr("Sudden Death at +{value}", value=value),
            outcome_key=kills,
        )
    )
    number, deadly = tables().number(value, rolled.total), kills(rolled.total)
    if deadly:
        text = tr("Sudden Death, effect {number} kills", number=number)
    else:
        text = tr("Sudden Death, effect {number} does nothing", number=number)
    run.note(text, Breakdown((rolled.term(D100),)))
    if deadly:
        kill(run, target)


def _roll_effect(run: Run, target: str, value: int, location: Location, by: str) -> None:
    label = tr("Critical hit at +{value}", value=value)
    rolled = run.roll(
        Roll(D100, Purpose.CRITICAL, by, label, outcome_key=_severity(value, location))
    )
    number = tables().number(value, rolled.total)
    run.note(
        tr(
            "Critical hit, {part} effect {number}",
            part=tr_name(part_of(location), run.game.key),
            number=number,
        ),
        Breakdown((rolled.term(D100),)),
    )
    apply_effect(run, target, location, number, by)


def start_turn(run: Run, who: str) -> None:
    """Whoever bleeds from a critical hit may die of it."""
    fighter = run[who]
    if not fighter.sheet.has_condition(BLEEDING.name):
        return
    bleeds = any(c.name == BLEEDING.name and c.source == SOURCE for c in fighter.sheet.conditions)
    if not bleeds or fighter.sheet.has_condition(DEAD.name):
        return
    label = tr(
        "Bleeding: {name} dies on {roll} or less",
        name=fighter.name,
        roll=BLEEDS_OUT,
    )
    roll = Roll(D100, Purpose.TEST, who, label, passes=lambda total: total > BLEEDS_OUT)
    rolled = run.roll(roll)
    if rolled.called is None:
        run.note(label, Breakdown((rolled.term(D100),)))
    else:
        run.notes.append(
            called_note(tr("The roll of {name} against bleeding", name=fighter.name), rolled.called)
        )
    if rolled.passed(roll):
        return
    if kill(run, who):
        run.say(tr("{name} bleeds to death.", name=fighter.name), who)
    else:
        run.remove_condition(who, BLEEDING.name)


def is_helpless(sheet: Sheet) -> bool:
    return sheet.has_condition(HELPLESS.name) or sheet.has_condition(UNCONSCIOUS.name)


def armor_terms(sheet: Sheet, location: Location | None) -> Iterator[Term]:
    """What critical hits took off the armour at one location."""
    return (
        Term(tr_name(c.name), -1) for c in sheet.conditions if is_dent(c) and c.location is location
    )


def needs_treatment(sheet: Sheet) -> bool:
    return any(map(awaits_treatment, sheet.conditions))


def treat(run: Run, who: str) -> None:
    """Medical attention ends every effect that lasts until treated."""
    fighter = run[who]
    for condition in filter(awaits_treatment, fighter.sheet.conditions):
        run.emit(ConditionChanged(who, condition, None))
        run.note(
            tr(
                "{name}: {condition} is treated",
                name=fighter.name,
                condition=tr_name(condition.name, run.game.key),
            )
        )


def treated(sheet: Sheet) -> Sheet:
    return replace(sheet, conditions=tuple(c for c in sheet.conditions if not awaits_treatment(c)))


def needs_repair(sheet: Sheet) -> bool:
    return any(map(is_dent, sheet.conditions))


def repaired(sheet: Sheet) -> Sheet:
    return replace(sheet, conditions=tuple(c for c in sheet.conditions if not is_dent(c)))


def after_fight(
    sheet: Sheet,
    answers: Answers,
    passes_toughness: ToughnessTest,
    for_a_limb: ToughnessTest | None = None,
) -> Outcome:
    """Settle each risk by a test. A failure is a permanent effect."""
    losses = tables().risks
    risks = [c for c in sheet.conditions if c.source == SOURCE and c.name in losses]
    if not risks:
        return Outcome(sheet)
    kept = [condition for condition in sheet.conditions if condition not in risks]
    notes: list[Note] = []
    sentences: list[str] = []
    for risk in [] if sheet.has_condition(DEAD.name) else risks:
        limb = risk.location not in (Location.HEAD, Location.TORSO)
        passed, note = (for_a_limb if limb and for_a_limb else passes_toughness)(sheet, answers)
        title = tr_name(risk.name)
        notes.append(replace(note, text=f"{title[:1].upper()}{title[1:]}. {note.text}"))
        loss = replace(injury(losses[risk.name], risk.location), lasting=True, permanent=True)
        if passed:
            sentences.append(tr("The {location} will mend.", location=risk.location))
        elif loss not in kept or risk.location is Location.HEAD:
            kept.append(loss)
            sentences.append(tr("Permanent effect: {loss}.", loss=loss))
    after = replace(sheet, conditions=tuple(kept))
    return Outcome(after, " ".join((*sentences, *hints(after))), tuple(notes))


def hints(sheet: Sheet) -> tuple[str, ...]:
    count = sum(c.permanent and c.source == SOURCE for c in sheet.conditions)
    if count < RETIRES_AFTER:
        return ()
    return (
        tr("With {count} permanent effects, it may be time to retire this character.", count=count),
    )
