"""Putting an order together: what is offered first, and which choices outlast a change."""

from dataclasses import dataclass, replace
from typing import Any

from desktop_app.characters.pools import pool_at_stake
from desktop_app.core.errors import BadInput
from desktop_app.core.fields import Field, with_defaults
from desktop_app.core.frozen import FrozenMap
from desktop_app.encounter.acting import Act, actions_by_name, turn_reasons
from desktop_app.encounter.attack import Plan
from desktop_app.encounter.changes import HabitFormed
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Action, ActionRole, AttackMenu, Option, Order
from desktop_app.encounter.preview import attack_menu, preview, without_stale_switches
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State


@dataclass(frozen=True)
class Picked:
    """Which choices the GM made by hand. Those stand even if barred; remembered ones give way."""

    weapon: bool = False
    defence: bool = False


@dataclass(frozen=True)
class CheckedOrder:
    """An order with only such choices as are on offer, and what the rules say about it."""

    order: Order
    action: Action
    reasons: tuple[str, ...]
    menu: AttackMenu | None = None
    plan: Plan[Any] | None = None

    @property
    def fields(self) -> tuple[Field, ...]:
        listed = (*self.action.fields, *(self.menu.fields if self.menu else ()))
        return tuple({field.key: field for field in listed}.values())

    @property
    def takes_several(self) -> bool:
        """Whether the GM may tick further targets."""
        return self.action.role is ActionRole.ARGUE and self.action.needs_target

    def to_carry_out(self) -> Order:
        """With the fields' defaults, and without an attack's choices if it is no attack."""
        order, action = self.order, self.action
        values = with_defaults(self.fields, order.values)
        if action.attacks:
            return replace(order, values=values)
        target = order.target if action.needs_target or action.may_target else None
        turns, others = target != order.actor, order.others if self.takes_several else ()
        return Order(
            order.actor,
            order.action,
            target,
            others=others,
            to=order.to,
            values=values,
            turn_to_target=turns,
        )


class ActWithBestDefence(Act):
    """The GM went back to "best", so the target's remembered defence is dropped."""

    def carry_out(self, run: Run) -> None:
        super().carry_out(run)
        target = run.state.combatants.get(self.order.target or "")
        if self.order.defence is None and target and target.habit.defence:
            run.emit(HabitFormed(target.id, replace(target.habit, defence=None)))


def is_arguing(game: Game, fighter: Combatant) -> bool:
    return pool_at_stake(game.sheets, fighter.sheet).in_place_of_health


def usual_action(game: Game, actions: tuple[Action, ...], fighter: Combatant) -> Action:
    """The last one, if it can be repeated on the spot; otherwise the plain attack."""
    last = next((one for one in actions if one.name == fighter.habit.action), None)
    moves = [one for one in actions if one.role is ActionRole.ARGUE]
    if moves and is_arguing(game, fighter) and (last is None or last in moves):
        return last or moves[0]
    own_kind = (ActionRole.ARGUE, ActionRole.USE_POWER, ActionRole.USE_ITEM)
    repeats = last and not (last.reasons or last.moves or last.any_time or last.role in own_kind)
    return last if last and repeats else actions[0]


def retargeted(order: Order, target: str | None) -> Order:
    """What the GM said about the last target does not hold for this one."""
    return replace(
        order,
        target=target,
        switched=FrozenMap(),
        defence_extra=(),
        cover=None,
        through_cover=False,
        defence_number=0,
        others=(),
        to=None,
        at=None,
    )


def following(order: Order, action: Action, target: str | None) -> Order:
    """The next order. The GM's word on the situation outlasts a blow; what was called does not."""
    return replace(
        order,
        action=action.name,
        target=target,
        location=None,
        maneuvers=FrozenMap(),
        others=order.others if action.role is ActionRole.ARGUE else (),
        values=FrozenMap(),
        defence_number=0,
        to=None,
    )


def panel_actions(
    game: Game, state: State, fighter: Combatant, actions: tuple[Action, ...]
) -> list[Action]:
    """Those that get a chip: the usual attacks, or in an argument its moves."""
    if is_arguing(game, fighter):
        return [actions[0], *(one for one in actions if one.role is ActionRole.ARGUE)]
    up = state.turn.active == fighter.id
    usual = (one for one in actions if one.attacks and one.role is not ActionRole.TRICK)
    return [one for one in usual if not (one.any_time and up)]


def check_order(game: Game, state: State, order: Order, picked: Picked) -> CheckedOrder:
    actions = actions_by_name(game, state, order.actor)
    action = actions.get(order.action) or next(iter(actions.values()))
    others = tuple(who for who in order.others if who in state.combatants)
    order = replace(order, action=action.name, others=others)
    if not action.attacks or order.target in (None, order.actor):
        waiting = [] if action.any_time else turn_reasons(state, state[order.actor])
        return CheckedOrder(order, action, (*waiting, *action.reasons))
    menu = None
    try:
        order, menu = _fitted_to_the_menu(game, state, order, action, picked)
        order = without_stale_switches(game, state, order)
        plan = preview(game, state, order).plan
    except BadInput as error:
        return CheckedOrder(order, action, (str(error),), menu)
    return CheckedOrder(order, action, plan.refusals, menu, plan)


def _fitted_to_the_menu(
    game: Game, state: State, order: Order, action: Action, picked: Picked
) -> tuple[Order, AttackMenu]:
    """Drop choices that are no longer on offer, and bring in the target's usual defence."""
    bare = Order(order.actor, order.action, order.target, turn_to_target=True)
    menu = attack_menu(game, state, bare)
    if order.weapon and _offered(menu.weapons, order.weapon, picked.weapon):
        bare = replace(bare, weapon=order.weapon)
        menu = attack_menu(game, state, bare)
    else:
        order = replace(order, weapon=None)
    known = {field.key for field in (*menu.fields, *action.fields)}
    maneuvers = (pair for pair in order.maneuvers.items() if _offered(menu.maneuvers, pair[0]))
    aimed = order.location is not None and _offered(menu.locations, order.location)
    order = replace(
        order,
        maneuvers=FrozenMap(maneuvers),
        location=order.location if aimed else None,
        values=FrozenMap(pair for pair in order.values.items() if pair[0] in known),
    )
    full = replace(order, defence=None, switched=FrozenMap())
    if full != bare:
        menu = attack_menu(game, state, full)
    defence = order.defence if picked.defence else state[order.target or ""].habit.defence
    if defence and _offered(menu.defences, defence, picked.defence):
        return replace(order, defence=defence), menu
    return replace(order, defence=None, defence_number=0), menu


def _offered(options: tuple[Option, ...], key: str, even_if_barred: bool = True) -> bool:
    return any(one.key == key and (even_if_barred or not one.reasons) for one in options)
