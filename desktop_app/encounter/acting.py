"""Carrying out an order: the one path for the window, files, odds and the simulator."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from desktop_app.core.errors import BadInput
from desktop_app.core.frozen import Frozen, cached_on_instance, evolve
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.attack import Attack, Plan, describe_attack
from desktop_app.encounter.changes import HabitFormed, Placed
from desktop_app.encounter.game import Game
from desktop_app.encounter.movement import plan_walk, take
from desktop_app.encounter.orders import Action, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import facing_towards, sight_for
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import ON_THE_FIELD, Combatant, State


class Act(Frozen):
    order: Order

    def carry_out(self, run: Run) -> None:
        run.public = True
        action = find_action(run.game, run.state, self.order)
        order = self.order
        if order.action != action.name:
            order = evolve(order, action=action.name)
        run.order = run.order or order
        if action.attacks:
            _attack(run, order, action)
            return
        if action.needs_target and order.target is None:
            raise BadInput(
                tr('"{action}" needs a target.', action=tr_name(action.name, run.game.key))
            )
        run.require(_obstacles(run.state, order, action))
        _turn_to_target(run, order)
        run.involves += filter(None, (order.actor, order.target))
        run.game.perform(run, order)
        if action.moves and order.to is not None:
            walk = plan_walk(run.game, run.state, run[order.actor], order.to)
            run.require(walk.reasons(run[order.actor].name))
            take(run, order.actor, walk, run[order.actor].facing)
            run.game.moved(run, order.actor)


@cached_on_instance
def _menus(state: State) -> dict[tuple[str, str], dict[str, Action]]:
    return {}


def actions_by_name(game: Game, state: State, who: str) -> Mapping[str, Action]:
    """Under their names and aliases. Asked for again and again of one state, so it is kept."""
    menus = _menus(state)
    if (game.key, who) not in menus:
        actions = game.actions(state, state[who])
        menus[game.key, who] = {name: a for a in actions for name in (a.name, *a.aliases)}
    return menus[game.key, who]


def find_action(game: Game, state: State, order: Order) -> Action:
    return game.action(state, state[order.actor], order.action)


def approach(run: Run, order: Order, action: Action) -> tuple[Sighting, list[str]]:
    """Bring the attacker into place; give what they see there, and what forbids the attack."""
    if order.target is None:
        raise BadInput(tr('"{action}" needs a target.', action=tr_name(action.name, run.game.key)))
    if order.target == order.actor:
        raise BadInput(tr("{actor} cannot be their own target.", actor=run[order.actor].name))
    reasons = _obstacles(run.state, order, action)
    target = run[order.target]
    if action.moves and order.to is not None:
        actor = run[order.actor]
        # How far such an attack may go is the game's to say, from `movement.walked`.
        walk = replace(plan_walk(run.game, run.state, actor, order.to), left=float("inf"))
        reasons += walk.reasons(actor.name)
        take(run, actor.id, walk, actor.facing)
    _turn_to_target(run, order)
    sighting = sight_for(run.game, run.state, order, target.id)
    if target.presence not in ON_THE_FIELD:
        reasons.append(
            tr("{target} is not here ({presence}).", target=target.name, presence=target.presence)
        )
    return sighting, reasons


def prepare(run: Run, order: Order, action: Action) -> Plan[Any]:
    """The attack as it will be rolled, with every reason against it."""
    sighting, reasons = approach(run, order, action)
    plan = plan_in(run, order, sighting)
    if plan.needs_sight and not (sighting.line_of_sight or order.through_cover):
        reasons += sighting.why_unseen(run[order.actor], run[plan.attack.target])
    if not (reasons or plan.refusals):
        return plan
    return evolve(plan, refusals=tuple(dict.fromkeys((*reasons, *plan.refusals))))


def plan_in(run: Run, order: Order, sighting: Sighting) -> Plan[Any]:
    planner = run.game.plan_attack if run.tells else run.game.recall_plan
    return planner(run.state, order, sighting)


def turn_reasons(state: State, actor: Combatant) -> list[str]:
    turn = state.turn
    if turn.over:
        return [tr("The encounter has ended.")]
    if turn.round == 0:
        return [tr("The fight has not begun: roll initiative first.")]
    return (
        [] if turn.active == actor.id else [tr("It is not the turn of {actor}.", actor=actor.name)]
    )


def _obstacles(state: State, order: Order, action: Action) -> list[str]:
    waiting = [] if action.any_time else turn_reasons(state, state[order.actor])
    return [*waiting, *action.reasons]


def _turn_to_target(run: Run, order: Order) -> None:
    if order.turn_to_target and order.target is not None:
        actor = run[order.actor]
        facing = facing_towards(actor, run[order.target].at)
        if facing != actor.facing:
            run.emit(Placed(actor.id, actor.at, facing))


def _attack(run: Run, order: Order, action: Action) -> None:
    if action.reasons and not run.tells:
        run.require(action.reasons)  # Nobody will read the further reasons.
    plan = prepare(run, order, action)
    run.require(plan.refusals)
    attack: Attack = plan.attack
    if run.tells:
        _note_the_gms_word(run, attack)
    opening = len(run.sentences)
    blow = plan.resolve(run)
    run.succeeded = not blow.stopped
    if run.tells:
        run.say(describe_attack(run, attack, blow), attack.attacker, attack.target, at=opening)
    habit = run[attack.attacker].habit
    latest = evolve(habit, action=order.action, weapon=attack.weapon, target=attack.target)
    if latest != habit:
        run.emit(HabitFormed(attack.attacker, latest))
    if order.defence is not None and (habit := run[attack.target].habit).defence != attack.defence:
        run.emit(HabitFormed(attack.target, evolve(habit, defence=attack.defence)))


def _note_the_gms_word(run: Run, attack: Attack) -> None:
    for switch in attack.switches:
        if switch.on != switch.found:
            on, off = (
                tr("The GM switched on: {modifier}", modifier=switch.label),
                tr("The GM switched off: {modifier}", modifier=switch.label),
            )
            run.note(on if switch.on else off)
    if attack.order.cover is not None:
        pieces = ", ".join(
            tr(
                "{material} ({height}, SP {sp})",
                material=tr_name(c.material, run.game.key),
                height=c.height,
                sp=c.sp,
            )
            for c in attack.order.cover
        )
        run.note(tr("The GM chose the cover: {cover}", cover=pieces or tr("none")))
