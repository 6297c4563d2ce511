"""The plain actions. Every game has `BASIC_ACTIONS`, and builds its own from the functions."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from desktop_app.core.text import tr
from desktop_app.encounter import turns
from desktop_app.encounter.changes import Described
from desktop_app.encounter.orders import Action, ActionRole, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import foes_in_reach
from desktop_app.encounter.state import Combatant, Presence
from desktop_app.rules.actions import FREE, FULL, ActionRule, Actor
from desktop_app.rules.conditions import PRONE, why_prone


def stand(
    action: Action,
    cost: int,
    attempt: Callable[[Run, str], bool] = lambda run, who: True,
    reasons: Callable[[Actor], tuple[str, ...]] = lambda actor: (),
) -> ActionRule:
    """`attempt` is whatever else getting up takes, and says whether it worked."""

    def obstacles(actor: Actor) -> tuple[str, ...]:
        if not actor.sheet.has_condition(PRONE.name):
            return (tr("{name} is not prone.", name=actor.name),)
        return reasons(actor)

    def perform(run: Run, order: Order) -> None:
        name = run[order.actor].name
        if attempt(run, order.actor):
            run.remove_condition(order.actor, PRONE.name)
            run.say(tr("{name} stands up.", name=name))
        else:
            run.say(tr("{name} fails to get up.", name=name))

    return ActionRule(replace(action, role=ActionRole.STAND), cost, perform, obstacles)


def running(
    action: Action,
    cost: int,
    begin: Callable[[Run, str], None] = lambda run, who: None,
    reasons: Callable[[Actor], tuple[str, ...]] = lambda actor: (),
) -> ActionRule:
    """`begin` does what makes the game's allowance longer."""

    def perform(run: Run, order: Order) -> None:
        begin(run, order.actor)
        run.say(tr("{name} runs.", name=run[order.actor].name))

    def obstacles(actor: Actor) -> tuple[str, ...]:
        return why_prone(actor.fighter) or reasons(actor)

    return ActionRule(replace(action, role=ActionRole.RUN, moves=True), cost, perform, obstacles)


def hold(
    action: Action, cost: int = FREE, reasons: Callable[[Actor], tuple[str, ...]] | None = None
) -> ActionRule:
    return ActionRule(replace(action, role=ActionRole.HOLD), cost, _hold, reasons)


def _hold(run: Run, order: Order) -> None:
    turn = run.state.turn
    run.say(tr("{name} waits.", name=run[order.actor].name))
    if turn.active == order.actor:
        turns.hold_turn(run)
        turns.say_who_is_up(run, turn.round)


def _step_in(run: Run, order: Order) -> None:
    if run.state.turn.round:
        turns.step_in(run, order.actor)
    run.say(tr("{name} steps in.", name=run[order.actor].name))


def _why_not_holding(actor: Actor) -> Iterator[str]:
    if actor.fighter.id not in actor.state.turn.holding:
        yield tr("{name} is not holding an action.", name=actor.name)


def _speak(run: Run, order: Order) -> None:
    run.say(tr("{name} speaks.", name=run[order.actor].name))


def _flee(run: Run, order: Order) -> None:
    run.say(tr("{name} flees.", name=run[order.actor].name))
    _leave(run, run[order.actor], Presence.FLED)


def _why_no_way_out(actor: Actor) -> Iterator[str]:
    yield from why_prone(actor.fighter)
    for foe in foes_in_reach(actor.game, actor.state, actor.fighter)[:1]:
        yield tr("{name} must first get out of the reach of {foe}.", name=actor.name, foe=foe.name)


def _surrender(run: Run, order: Order) -> None:
    run.say(tr("{name} surrenders.", name=run[order.actor].name))
    _leave(run, run[order.actor], Presence.SURRENDERED)


def _leave(run: Run, fighter: Combatant, presence: Presence) -> None:
    before = run.state.turn
    run.emit(replace(Described.like(fighter), presence=presence))
    turns.forget(run, (fighter.id,))
    if before.active == fighter.id:
        turns.say_who_is_up(run, before.round)


BASIC_ACTIONS = (
    ActionRule(
        Action(
            "step in", tr("Take the action that was held."), any_time=True, role=ActionRole.STEP_IN
        ),
        FREE,
        _step_in,
        _why_not_holding,
    ),
    ActionRule(
        Action("speak", tr("Free."), any_time=True, aliases=("talk",), role=ActionRole.SPEAK),
        FREE,
        _speak,
    ),
    ActionRule(
        Action("flee", tr("The whole turn: leave the fight."), role=ActionRole.FLEE),
        FULL,
        _flee,
        _why_no_way_out,
    ),
    ActionRule(
        Action(
            "surrender",
            tr("Give up, and take no more turns."),
            aliases=("yield",),
            role=ActionRole.SURRENDER,
        ),
        FREE,
        _surrender,
    ),
)
