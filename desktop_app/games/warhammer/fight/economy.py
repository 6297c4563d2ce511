"""What a turn holds: one full action or two halves, with at most one attack action."""

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.conditions import Bar, Moment
from desktop_app.core.fields import Field, Kind, get_text
from desktop_app.core.text import tr
from desktop_app.encounter.movement import WALKED
from desktop_app.encounter.orders import ATTACK, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.games.warhammer.fight.conditions import (
    AIMING,
    BREAK_FREE,
    CHANNELLED,
    TERRIFIED,
    is_frenzied,
    restraint_of,
)
from desktop_app.games.warhammer.sheet.powers import describe_time
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.actions import ACTION, FREE, FULL, Economy, Reasons
from desktop_app.rules.powers.progress import CAST

HALF = ACTION
ATTACKED = "attacked"
BLOWS_LEFT = "blows left"
"""Of a swift attack. One that is never struck is what Lightning Parry trades."""
PAID_FOR = "paid for cm"
"""How much of the turn's walk the actions taken so far cover."""
_IN_TERROR = ("run", "move", "stand", "flee")
_NOT_IN_A_FRENZY = (ATTACK, "guarded attack", "defensive stance", "disengage", "flee", "delay")
SPENT = "half actions"
_COSTS = {"half": HALF, "full": FULL, "free": FREE}
TIME_TAKEN = Field(
    "cost", tr("Takes"), Kind.CHOICE, "half", options=tuple(_COSTS), aliases=("time",)
)


@cached_across_tallies
def _halves_a_turn(sheet: Sheet) -> int:
    if sheet.barred_by(Bar.ACTING):
        return 0
    return HALF if sheet.barred_by(Bar.FULL_ACTIONS) else FULL


def halves_left(fighter: Combatant) -> int:
    return max(0, _halves_a_turn(fighter.sheet) - fighter.marked(SPENT))


@cached_across_tallies
def _may_be_bound(sheet: Sheet) -> bool:
    return bool(restraint_of(sheet)) or sheet.has_condition(TERRIFIED.name) or is_frenzied(sheet)


def _why_bound(fighter: Combatant, action: str) -> Reasons:
    """Some conditions leave only a few actions."""
    sheet, name = fighter.sheet, fighter.name
    if held := restraint_of(sheet):
        reason = tr(
            "{name} is {condition}, and can only try to break free.",
            name=name,
            condition=worded(held.name),
        )
        return () if action == BREAK_FREE else (reason,)
    if sheet.has_condition(TERRIFIED.name) and action not in _IN_TERROR:
        return (tr("{name} is terrified, and can only run away.", name=name),)
    if action in _NOT_IN_A_FRENZY and is_frenzied(sheet):
        return (
            tr(
                "{name} is in a frenzy: only all-out, charge and swift attacks, and no retreat.",
                name=name,
            ),
        )
    return ()


def _why_unaffordable(fighter: Combatant, action: str, halves: int) -> Reasons:
    left, name = halves_left(fighter), fighter.name
    if halves and _may_be_bound(fighter.sheet) and (reasons := _why_bound(fighter, action)):
        return reasons
    if halves <= left:
        return ()
    if left:
        return (tr("That takes a full action, and {name} has only 1 half action left.", name=name),)
    time = describe_time(_halves_a_turn(fighter.sheet) or FULL)
    return (tr("{name} has no action left: this turn holds {time}.", name=name, time=time),)


def use_up(run: Run, who: str, halves: int) -> None:
    """An aim holds only for the action that follows it."""
    if halves:
        run.count(who, SPENT, Moment.TURN_START, halves)
        run.remove_condition(who, AIMING.name)


def _pay(run: Run, who: str, action: str, halves: int) -> None:
    """What was left of a move before the action is lost."""
    fighter = run[who]
    if halves and fighter.marked(PAID_FOR) != fighter.marked(WALKED):
        run.mark(who, PAID_FOR, fighter.marked(WALKED), Moment.TURN_START)
    if halves and action != CAST:
        run.remove_condition(who, CHANNELLED.name)
    use_up(run, who, halves)


ECONOMY = Economy(_why_unaffordable, _pay, lambda fighter, needed: min(FULL, needed), describe_time)


def pay_as_chosen(run: Run, order: Order) -> None:
    """For an action with the field `TIME_TAKEN`."""
    ECONOMY.spend(run, order.actor, order.action, _COSTS[get_text(order.values, TIME_TAKEN.key)])
