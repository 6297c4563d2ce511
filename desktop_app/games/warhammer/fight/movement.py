"""Moving, charging, and the free attacks on those who leave a melee."""

import math
from dataclasses import dataclass, replace

from desktop_app.battlefield.terrain import Point
from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Bar, Moment
from desktop_app.core.text import tr
from desktop_app.encounter.changes import Placed
from desktop_app.encounter.game import Allowance, Game
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.movement import WALKED, plan_walk, take
from desktop_app.encounter.orders import Action, ActionRole, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import foes_in_reach, sight_for
from desktop_app.encounter.sighting import ROUNDING, Sighting
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.warhammer.fight.conditions import (
    AIMING,
    CHANNELLED,
    FLYING,
    IN_A_CIRCLE,
    RUNNING,
    restraint_of,
)
from desktop_app.games.warhammer.fight.economy import HALF, PAID_FOR, halves_left, use_up
from desktop_app.games.warhammer.sheet.creatures import Trait, rating
from desktop_app.games.warhammer.sheet.stats import METRES_A_SQUARE, current_stats
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules import basic_actions
from desktop_app.rules.actions import FULL, ActionRule, Actor, Reasons
from desktop_app.rules.conditions import PRONE, why_prone
from desktop_app.rules.pushing import set_distance

FREE_ATTACK = MarkKind("free attack", str, Moment.ROUND_END)
"""Its bearer has one against the fighter that it is about."""
ENGAGED = MarkKind("engaged", lambda ids: f" {ids} ", Moment.TURN_END)
"""About the ids of the foes in reach, each between spaces."""
_DISENGAGED = "disengaged"
_RUN_FACTOR = 3
_CHARGE_FACTOR = 2
_SHORTEST_CHARGE = 4
_ARMS_LENGTH = 1.5
_SLACK_CM = 5


@cached_across_tallies
def _stride(sheet: Sheet) -> int:
    """Metres for a half action."""
    wings = (Trait.FLIER, Trait.HOVERER) if sheet.has_condition(FLYING.name) else ()
    in_the_air = max((rating(sheet, trait, "movement", 4) for trait in wings), default=0)
    return (in_the_air or current_stats(sheet).movement.total) * METRES_A_SQUARE


def allowance(state: State, fighter: Combatant) -> Allowance:
    if why_prone(fighter):
        return Allowance(Breakdown.of(worded(PRONE.name), 0))
    if held := restraint_of(fighter.sheet):
        return Allowance(Breakdown.of(worded(held.name), 0))
    left, each = halves_left(fighter), _stride(fighter.sheet)
    paid = fighter.marked(PAID_FOR) / 100
    metres = Breakdown().plus(tr("paid for"), math.ceil(paid) if left else math.floor(paid))
    label = tr("{halves} × {metres} m for a half action", halves=left, metres=each)
    able = left > 1 and not fighter.sheet.knows(Trait.SHAMBLING)
    may_run = able or fighter.sheet.has_condition(RUNNING.name)
    return Allowance(metres.plus(label, left * each), each * _RUN_FACTOR if may_run else 0)


def _cover_ground(run: Run, who: str, strides: int) -> None:
    """Let an action that was just paid for carry the fighter so much farther."""
    fighter = run[who]
    run.mark(
        who,
        PAID_FOR,
        fighter.marked(WALKED) + strides * _stride(fighter.sheet) * 100,
        Moment.TURN_START,
    )


def moved(run: Run, who: str) -> None:
    fighter = run[who]
    unpaid = fighter.marked(WALKED) - fighter.marked(PAID_FOR) - _SLACK_CM
    if unpaid > 0:
        each = max(1, _stride(fighter.sheet)) * 100
        halves = min(halves_left(fighter), math.ceil(unpaid / each))
        use_up(run, who, halves)
        run.count(who, PAID_FOR, Moment.TURN_START, halves * each)
    for concentration in (AIMING, CHANNELLED, IN_A_CIRCLE):
        run.remove_condition(who, concentration.name)
    _leave_melee(run, who)


def note_foes_in_reach(run: Run, who: str) -> None:
    if foes := foes_in_reach(run.game, run.state, run[who]):
        ENGAGED.put(run, who, " ".join([foe.id for foe in foes]))
    else:
        ENGAGED.clear(run, who)


def _leave_melee(run: Run, who: str) -> None:
    before = ENGAGED.about(run[who])
    note_foes_in_reach(run, who)
    if before is None or run[who].marked(_DISENGAGED):
        return
    now = ENGAGED.about(run[who]) or ""
    for foe in run.state.combatants.values():
        left_behind = f" {foe.id} " in before and f" {foe.id} " not in now
        if left_behind and not foe.sheet.barred_by(Bar.ACTING):
            FREE_ATTACK.put(run, foe.id, who)
            run.say(tr("{name} gets a free attack.", name=foe.name), foe.id)


def close_free_attacks_on(run: Run, who: str) -> None:
    """Those not taken during the leaver's turn are lost."""
    for foe in run.state.combatants.values():
        if FREE_ATTACK.key in foe.marks and FREE_ATTACK.about(foe) == who:
            FREE_ATTACK.clear(run, foe.id)


def _move(run: Run, order: Order) -> None:
    fighter = run[order.actor]
    _cover_ground(run, fighter.id, 1)
    if order.to is None:
        run.say(tr("{name} moves.", name=fighter.name))
        return
    walk = replace(plan_walk(run.game, run.state, fighter, order.to), left=_stride(fighter.sheet))
    facts = {"name": fighter.name, "metres": walk.metres}
    if walk.too_far:
        run.require(
            [tr("One move takes {name} {most} m, not {metres:.1f} m.", most=walk.left, **facts)]
        )
    run.say(tr("{name} moves {metres:.1f} m.", **facts))


def _begin_running(run: Run, who: str) -> None:
    _cover_ground(run, who, _RUN_FACTOR)
    run.add_condition(who, RUNNING)


def _disengage(run: Run, order: Order) -> None:
    _cover_ground(run, order.actor, 1)
    run.mark(order.actor, _DISENGAGED, until=Moment.TURN_END)
    run.say(tr("{name} disengages.", name=run[order.actor].name))


def _why_not_run(actor: Actor) -> Reasons:
    shambles = actor.sheet.knows(Trait.SHAMBLING)
    return (tr("{name} is shambling, and cannot run.", name=actor.name),) if shambles else ()


def _why_not_walk(actor: Actor) -> Reasons:
    return why_prone(actor.fighter)


_MOVE = Action(
    "move",
    tr("Half action: Movement in squares."),
    moves=True,
    aliases=("walk",),
    role=ActionRole.MOVE,
)
_RUN = Action("run", tr("Full action: three moves. Shooters −20, melee attackers +20."))
_DISENGAGE = Action(
    "disengage",
    tr("Full action: leave the melee without free attacks."),
    moves=True,
    role=ActionRole.DISENGAGE,
)
MOVES = (
    ActionRule(_MOVE, HALF, _move, _why_not_walk),
    basic_actions.running(_RUN, FULL, _begin_running, _why_not_run),
    ActionRule(_DISENGAGE, FULL, _disengage, _why_not_walk),
)


@dataclass(frozen=True)
class Charge:
    sighting: Sighting
    """From where it ends."""
    to: Point | None
    reasons: Reasons


def plan_charge(game: Game, state: State, order: Order, sighting: Sighting) -> Charge:
    charger, target = state[order.actor], state[order.target or order.actor]
    span, gap, to, reasons = sighting.distance, _ARMS_LENGTH + sighting.bulk, None, []
    if sighting.mapped and charger.at is not None and target.at is not None:
        (x, y), share = charger.at, max(0.0, span - gap) / (math.dist(charger.at, target.at) or 1.0)
        to = order.to or Point(x + (target.at.x - x) * share, y + (target.at.y - y) * share)
        walk = replace(plan_walk(game, state, charger, to), left=math.inf)
        reasons += walk.reasons(charger.name)
        # Without a map nobody measures the run-up, so there a charge is never too short.
        if span < _SHORTEST_CHARGE - ROUNDING:
            reasons.append(
                tr(
                    "A charge needs at least {least} m, not {metres:.1f} m.",
                    least=_SHORTEST_CHARGE,
                    metres=span,
                )
            )
        span = max(span, walk.metres + min(gap, math.dist(to, target.at)))
        arrived = sight_for(
            game, Placed(charger.id, to, charger.facing).apply(state), order, target.id
        )
    else:
        arrived = replace(sighting, distance=min(span, gap))
    if span > (most := _stride(charger.sheet) * _CHARGE_FACTOR) + ROUNDING:
        facts = {"name": charger.name, "most": most, "metres": span}
        reasons.append(tr("A charge of {name} reaches {most} m, not {metres:.1f} m.", **facts))
    return Charge(arrived, to, tuple(reasons))


def rush(run: Run, who: str, target: str, charge: Charge) -> None:
    if charge.to is None:
        set_distance(run, who, target, charge.sighting.distance)
        return
    take(run, who, plan_walk(run.game, run.state, run[who], charge.to), run[who].facing)
    _cover_ground(run, who, 0)
    _leave_melee(run, who)
