"""Spending a turn's attacks."""

from functools import partial

from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.forecast.advice import label_of
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.exchanges import plain_damage
from desktop_app.forecast.tactics.plays import (
    Play,
    is_defenceless,
    learnt_defence,
    learnt_defences,
    ranked_plays,
)
from desktop_app.forecast.tactics.powers import is_winded
from desktop_app.forecast.tactics.targets import Choice, choose_target, why_this_target
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn, Why
from desktop_app.forecast.tactics.weapons import Arm

_MOST_FEARED = 3
_WORTH_AN_EFFORT = 1.0


def is_in_reach(turn: Turn, arm: Arm, foe: Piece) -> bool:
    # Size adds to a blow's reach, and not to a shot's.
    bulk = (arm.kit.extra_radius + foe.kit.extra_radius) * arm.ranged
    return turn.gap(foe) + bulk <= arm.reach and turn.board.sees(turn.me, foe)


def _blow(turn: Turn, order: Order, arm: Arm, foe: Piece, why: Why | None = None) -> Steps:
    """In a simulation the foe answers with a defensive maneuver, where that is their best."""
    if turn.board.simulated and learnt_defences(turn.judge, arm.kit, foe.kit, arm.weapon):
        crowded = turn.board.is_kept_busy(foe, turn.me)
        learnt = learnt_defence(turn.judge, arm.kit, foe.kit, arm.weapon, crowded)
        if learnt and (
            yield Decision(Act(evolve(order, defence=learnt[0], defence_number=learnt[1])), why)
        ):
            return True
    return (yield Decision(Act(order), why))


def _why(turn: Turn, choice: Choice, arm: Arm, play: Play, order: Order, crowd: int) -> str:
    facts = {
        "attack": label_of(order, turn.game.key),
        "foe": choice.foe.name,
        "damage": play.odds.mean_damage * play.blows,
    }
    if crowd > 1:
        text = tr(
            "{attack} does about {damage:.1f} damage to {foe}, and suits a fight with {count}.",
            count=crowd,
            **facts,
        )
    else:
        text = tr("{attack} is the best trade against {foe}: about {damage:.1f} damage.", **facts)
    return f"{why_this_target(turn, choice, arm)} {text}".strip()


def attack(turn: Turn, arm: Arm, choice: Choice) -> Steps:
    """The best play that the rules allow, then any extra attack, then a stance."""
    foe, judge, pressing = choice.foe, turn.judge, turn.pressing()
    crowd = min(len(pressing), _MOST_FEARED)
    open_to_it = is_defenceless(judge, arm.kit, arm.weapon, foe)
    for play in ranked_plays(judge, arm.kit, foe.kit, arm.weapon, open_to_it, foe.health, crowd):
        if play.first and not (_can_spare_the_time(turn, arm) and turn.is_open(play.action)):
            continue
        order = Order(
            turn.who, play.action, foe.id, arm.weapon, maneuvers=play.maneuvers, turn_to_target=True
        )
        if play.first and not (yield Decision(Act(Order(turn.who, play.first)))):
            continue
        why = partial(_why, turn, choice, arm, play, order, crowd)
        if (yield from _blow(turn, order, arm, foe, why)):
            break
    else:
        return False
    for _ in range(play.blows - 1):
        if (target := _next_target(turn, arm, foe)) is None:
            return True
        foe = target
        if not (yield from _blow(turn, evolve(order, target=foe.id), arm, foe)):
            break
    if judge.roles[ActionRole.EXTRA_ATTACK]:
        yield from _extra_attack(turn, arm, foe)
    if play.then and pressing and not turn.is_over:
        yield Decision(Act(Order(turn.who, play.then)))
    return True


def _can_spare_the_time(turn: Turn, arm: Arm) -> bool:
    """Only a whole turn holds both the readying and the attack, as it did in the duel."""
    hindered = any(condition.bars for condition in turn.me.sheet.conditions)
    return not (turn.has_acted or hindered) and turn.me.kit is arm.kit


def _next_target(turn: Turn, arm: Arm, foe: Piece) -> Piece | None:
    if turn.is_over or not turn.me.can_act:
        return None
    if not foe.can_act:
        foe = choose_target(turn, arm).foe
    return foe if is_in_reach(turn, arm, foe) else None


def _extra_attack(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    if is_winded(turn):
        return False
    target = _next_target(turn, arm, foe)
    if (
        target is None
        or plain_damage(turn.judge, arm.kit, target.kit, arm.weapon) < _WORTH_AN_EFFORT
    ):
        return False

    def why() -> str:
        return tr("{name} has the breath for one more.", name=turn.me.name)

    return (
        yield from turn.act(
            ActionRole.EXTRA_ATTACK, why, target=target.id, weapon=arm.weapon, turn_to_target=True
        )
    )
