"""What the target of a spell can do, and how its damage lands."""

import math
from dataclasses import replace

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Bar
from desktop_app.core.frozen import evolve
from desktop_app.core.names import fold, spelled
from desktop_app.core.requests import Purpose
from desktop_app.core.roll_notes import at_most_note
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Harm
from desktop_app.encounter.orders import NO_DEFENCE, Option
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.encounter.targets import distance_between
from desktop_app.games.dark_eye.fight.damage import immunities_of
from desktop_app.games.dark_eye.fight.defences import DODGE
from desktop_app.games.dark_eye.fight.economy import PARRIES, spend, why_no_parry
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.armor import metal_rating
from desktop_app.games.dark_eye.sheet.checks import (
    d20,
)
from desktop_app.games.dark_eye.sheet.defences import dodge_value
from desktop_app.games.dark_eye.sheet.powers import (
    SPELL,
    SpellRule,
    power_numbers,
)
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.powers.absorbing import absorb, shields
from desktop_app.rules.powers.casting import Cast, Landing
from desktop_app.rules.powers.progress import give_up_casting, long_casting

_SHIELD_RADIUS = 3


def _dodge(cast: Cast, target: Combatant) -> Option:
    ray = power_numbers(cast.owned).rule == SpellRule.RAY
    value = (
        dodge_value(target.sheet)
        .plus(worded(cast.power.name), -5 * ray)
        .including(cast.order.defence_extra)
    )
    reasons = cast.game.status(cast.state, target).why_unable(target.name) or why_no_parry(target)
    if cause := target.sheet.barred_by(Bar.DODGING) or target.sheet.barred_by(Bar.DEFENDING):
        reasons += (
            tr("{target} cannot dodge: {cause}.", target=target.name, cause=worded(cause.name)),
        )
    return Option(DODGE, tr("Dodge"), value=value, reasons=reasons)


def defence_options(cast: Cast, target: Combatant) -> tuple[Option, ...]:
    dodges = DODGE in cast.power.defences
    return (_dodge(cast, target), Option(NO_DEFENCE, tr("None"))) if dodges else ()


def resist(run: Run, cast: Cast, target: Combatant, named: str | None) -> Landing:
    """Against a ray, the margin is how many of its dice were dodged."""
    numbers = power_numbers(cast.owned)
    unopposed = Landing(margin=0 if numbers.rule == SpellRule.RAY else cast.result.margin)
    if not immunities_of(target.sheet).isdisjoint(map(fold, numbers.traits)):
        return Landing(lands=False)
    if DODGE not in cast.power.defences or (
        named and spelled("defence", named, (DODGE, NO_DEFENCE)) == NO_DEFENCE
    ):
        return unopposed
    dodge = _dodge(cast, target)
    value = dodge.value or Breakdown()
    if not named and (dodge.reasons or value.total < 1 or long_casting(target.sheet)):
        return unopposed
    run.require(dodge.reasons)
    spend(run, target.id, PARRIES)
    give_up_casting(run, target.id)
    roll = evolve(d20(dodge.label, value.total, Purpose.DEFENCE, target.id), outcome_key=None)
    rolled = run.roll(roll)
    run.notes.append(at_most_note(dodge.label, rolled, rolled.passed(roll), value))
    if not rolled.passed(roll):
        return unopposed
    spare = max(0, value.total - rolled.total)
    return Landing(numbers.rule == SpellRule.RAY and spare < cast.spend, spare)


def strike(run: Run, cast: Cast, harm: Harm) -> Blow:
    amount = _by_its_rule(run, cast, harm)
    if cast.power.kind == SPELL:
        target = run[harm.target]
        for holder in run.state.combatants.values():
            near = holder is target or (
                holder.side == target.side
                and distance_between(run.state, holder, target) <= _SHIELD_RADIUS
            )
            if near and any(
                s.ongoing and s.ongoing.damage_type for s in shields(holder.sheet, ["spells"])
            ):
                amount = absorb(run, holder.id, amount, ["spells"])
    return run.game.hurt(run, replace(harm, amount=amount))


def _by_its_rule(run: Run, cast: Cast, harm: Harm) -> Breakdown:
    rule, amount, target = power_numbers(cast.owned).rule, harm.amount, run[harm.target]
    dice = amount.terms[0].value if amount.terms else 0
    if rule == SpellRule.RAY and amount.total < dice:
        return amount.becoming(tr("too few astral points: the ray fails"), 0)
    if rule == SpellRule.RAY and cast.landing.margin:
        return amount.plus(tr("dice dodged"), -divided(dice * cast.landing.margin, cast.spend))
    if rule == SpellRule.BURST and cast.area and target.at:
        further = max(0, math.ceil(round(math.dist(cast.area.at, target.at), 6)) - 1)
        return amount.plus(tr("distance"), -further - divided(dice * further, 5))
    if rule == SpellRule.LIGHTNING:
        return amount.plus(tr("metal armour"), metal_rating(target.sheet))
    return amount
