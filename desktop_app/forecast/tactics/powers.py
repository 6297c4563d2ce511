"""Casting, drinking and throwing, where that beats a plain attack."""

from functools import partial
from math import inf

from desktop_app.characters.display import Pool
from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.encounter.vision import darkness_limits_sight, viewpoints_of
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.forecast.tactics.power_worth import (
    Use,
    best_boost,
    cheap_uses,
    harm,
    highest_costs,
    hostile_uses,
    uses,
)
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn
from desktop_app.rules.powers import progress
from desktop_app.rules.powers.planning import costs_of, plan_cast, why_not

_BADLY_HURT = 0.4
_FRIENDS_COUNT = 2
_WORTH_A_COST = 1.25
_RESERVE = 1 / 3


@remembered
def _breath(judge: Judge, kit: Kit) -> Pool | None:
    """The pool that one recovers in mid-fight, in a game that has one."""
    pools = judge.game.sheets.pools(kit.sheet)[1:] if judge.roles[ActionRole.RECOVER] else ()
    return next((pool for pool in pools if pool.short_label), None)


def is_winded(turn: Turn, after_paying: dict[str, int] | None = None) -> bool:
    if (full := _breath(turn.judge, turn.me.kit)) is None:
        return False
    cost = after_paying.get(full.key, 0) if after_paying else 0
    return full.current + turn.me.sheet.tally(full.key) - cost < _RESERVE * full.current


def _order(turn: Turn, use: Use, target: Piece) -> Order:
    return evolve(use.order, actor=turn.who, target=target.id)


def _affordable(turn: Turn) -> list[Use]:
    """Of their hostile powers."""
    judge, kit = turn.judge, turn.me.kit
    if not (best := hostile_uses(judge, kit)):
        return []
    left = {pool.key: pool.current for pool in turn.game.sheets.pools(turn.me.sheet)}

    def can_pay(use: Use) -> bool:
        costs = highest_costs(judge, kit, use).items()
        return all(left.get(key, cost) >= cost for key, cost in costs if cost > 0)

    return [*filter(can_pay, best)] or [*filter(can_pay, cheap_uses(judge, kit))]


def casting_range(turn: Turn) -> float:
    """Of the best hostile power that they can still pay for and that is no touch. Else 0."""
    for use in _affordable(turn):
        if use.metres > MELEE_REACH:
            return min(use.metres, _range_of_sight(turn))
    return 0.0


def _range_of_sight(turn: Turn) -> float:
    if not darkness_limits_sight(turn.state):
        return inf
    eyes = viewpoints_of(turn.game, turn.state, [turn.me.fighter])
    return min((eye.dark_range for eye in eyes if eye.dark_range is not None), default=inf)


def heal(turn: Turn) -> Steps:
    healing = [use for use in uses(turn.judge, turn.me.kit) if use.heals and use.turns <= 1]
    if not healing:
        return False
    for patient in sorted(
        turn.board.members_of(turn.me.side), key=lambda one: (one.health, one is not turn.me)
    ):
        hurt = patient.health <= _BADLY_HURT * patient.kit.max_health
        if not (hurt or patient.is_dying):
            continue
        for use in reversed(healing):
            order = _order(turn, use, patient)
            if patient.sheet.has_condition(use.owned.name) or plan_cast(
                turn.game, turn.state, order
            ).targets != (patient.id,):
                continue
            if (yield Decision(Act(order), partial(_why_heal, patient.name))):
                return True
    return False


def boost(turn: Turn, foe: Piece, forgone: float) -> Steps:
    """One at a time, if it brings more than the damage that its turn forgoes."""
    kit = turn.me.kit
    if not uses(turn.judge, kit) or any(
        c.source == progress.SOURCE for c in turn.me.sheet.conditions
    ):
        return False
    best = best_boost(turn.judge, kit, foe.armed_kit)
    if best is None or best[1] <= _WORTH_A_COST * forgone * best[0].turns or is_winded(turn):
        return False
    facts = {"power": tr_name(best[0].owned.name, turn.game.key), "foe": foe.name}
    return (
        yield Decision(
            Act(_order(turn, best[0], turn.me)),
            lambda: tr("{power} will pay off against {foe}.", **facts),
        )
    )


def strike_with_a_power(turn: Turn, preferred: Piece, forgone: float) -> Steps:
    """`forgone` is the mean damage of the turn's attack. A casting that is begun is finished."""
    judge, kit, begun = turn.judge, turn.me.kit, progress.long_casting(turn.me.sheet)
    ranked, marks = [], [foe for foe in turn.foes if foe is preferred or not foe.is_beaten]
    for use in _affordable(turn):
        going_on = begun and begun.ongoing and begun.ongoing.power == use.owned.name
        nearest = sorted(marks, key=lambda foe: (foe is not preferred, turn.gap(foe)))
        for foe in nearest[:2]:
            dealt, suffered = harm(judge, kit, foe.armed_kit, use)
            if use.owned.power.area:
                caught = (
                    turn.board.pieces[who]
                    for who in plan_cast(turn.game, turn.state, _order(turn, use, foe)).targets
                )
                dealt *= sum(
                    -_FRIENDS_COUNT if one.side == turn.me.side else one.threatens for one in caught
                )
            elif not foe.can_act:
                dealt /= 2
            if (worth := dealt - 2 * suffered) > _WORTH_A_COST * forgone or (
                going_on and dealt > 0
            ):
                ranked.append((bool(going_on), worth, use, foe))
    for _, worth, use, foe in sorted(ranked, key=lambda one: one[:2], reverse=True):
        cast = plan_cast(turn.game, turn.state, _order(turn, use, foe))
        if why_not(cast) or is_winded(
            turn, {key: cost.total for key, cost in costs_of(cast).items()}
        ):
            continue
        if (
            yield Decision(
                Act(cast.order),
                partial(_why_cast, tr_name(use.owned.name, turn.game.key), worth, forgone),
            )
        ):
            return True
    return False


def _why_cast(power: str, worth: float, forgone: float) -> str:
    return tr(
        "{power} is worth about {worth:.1f} damage a turn, against {plain:.1f} for an attack.",
        power=power,
        worth=worth,
        plain=forgone,
    )


def _why_heal(name: str) -> str:
    return tr("{name} is badly hurt.", name=name)
