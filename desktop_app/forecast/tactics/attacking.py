"""Spending a turn's attacks."""

from functools import partial

from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.forecast.advice import label_of
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.exchanges import plain_damage
from desktop_app.forecast.tactics.judge import remembered
from desktop_app.forecast.tactics.plays import (
    Play,
    is_defenceless,
    learnt_defence,
    learnt_defences,
    ranked_plays,
)
from desktop_app.forecast.tactics.powers import is_winded
from desktop_app.forecast.tactics.targets import choose_target, why_this_target
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn, Why
from desktop_app.forecast.tactics.weapons import Arm
from desktop_app.rules.conditions import PRONE

_EXTRA_ATTACK = ActionRole.EXTRA_ATTACK
_MOST_FEARED = 3
_WORTH_AN_EFFORT = 1.0


def is_in_reach(turn: Turn, arm: Arm, foe: Piece) -> bool:
    # Size adds to a blow's reach, and not to a shot's.
    bulk = (arm.kit.extra_radius + foe.kit.extra_radius) * arm.ranged
    board, me = turn.board, turn.me
    return board.gap(me, foe) + bulk <= arm.reach and board.sees(me, foe)


def _blow(turn: Turn, order: Order, arm: Arm, foe: Piece, why: Why | None = None) -> Steps:
    """In a simulation the foe answers with a defensive maneuver, where that is their best."""
    if turn.board.simulated and learnt_defences(turn.judge, arm.kit, foe.armed_kit, arm.weapon):
        crowded = turn.board.is_kept_busy(foe, turn.me)
        learnt = learnt_defence(turn.judge, arm.kit, foe.armed_kit, arm.weapon, crowded)
        if learnt and (
            yield Decision(Act(evolve(order, defence=learnt[0], defence_number=learnt[1])), why)
        ):
            return True
    return (yield Decision(Act(order), why))


@remembered
def _order(who: str, play: Play, foe: str, weapon: str | None, turning: bool) -> Order:
    return Order(who, play.action, foe, weapon, maneuvers=play.maneuvers, turn_to_target=turning)


def _why(turn: Turn, foe: Piece, arm: Arm, play: Play, order: Order, crowd: int) -> str:
    facts = {
        "attack": label_of(order, turn.game.key),
        "foe": foe.name,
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
    return f"{why_this_target(turn, foe, arm)} {text}".strip()


def attack(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    """The best play that the rules allow, then any extra attack, then a stance."""
    judge, pressing = turn.judge, turn.pressing
    crowd = min(len(pressing), _MOST_FEARED)
    me = turn.me
    careful = 2 * me.health <= me.kit.max_health or me.sheet.has_condition(PRONE.name)
    open_to_it = is_defenceless(judge, arm.kit, arm.weapon, foe)
    for play in ranked_plays(
        judge, arm.kit, foe.armed_kit, arm.weapon, open_to_it, foe.health, crowd, careful
    ):
        if play.first and not _can_spare_the_time(turn, arm):
            continue
        if (play.first or turn.has_acted) and not turn.is_open(play.action):
            continue
        order = _order(turn.who, play, foe.id, arm.weapon, turn.board.minds_facing)
        if play.first and not (yield Decision(Act(Order(turn.who, play.first)))):
            continue
        why = partial(_why, turn, foe, arm, play, order, crowd)
        if (yield from _blow(turn, order, arm, foe, why)):
            break
    else:
        return False
    for _ in range(1, play.blows):
        if (target := _next_target(turn, arm, foe)) is None:
            return True
        foe = target
        if not (
            yield from _blow(
                turn, _order(turn.who, play, foe.id, arm.weapon, turn.board.minds_facing), arm, foe
            )
        ):
            break
    if judge.roles[_EXTRA_ATTACK]:
        yield from _extra_attack(turn, arm, foe)
    if play.then and pressing and not turn.is_over:
        yield Decision(Act(Order(turn.who, play.then)))
    return True


def _can_spare_the_time(turn: Turn, arm: Arm) -> bool:
    """Only a whole turn holds both the readying and the attack, as it did in the duel."""
    hindered = any(condition.bars for condition in turn.me.sheet.conditions)
    return not (turn.has_acted or hindered) and turn.me.kit is arm.kit


def _next_target(turn: Turn, arm: Arm, foe: Piece) -> Piece | None:
    """No further blow goes to someone who is about to give up."""
    if turn.is_over or not turn.me.can_act:
        return None
    if not foe.threatens:
        foe = choose_target(turn)
    return foe if not foe.is_beaten and is_in_reach(turn, arm, foe) else None


def _extra_attack(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    if arm.turns_a_shot > 1 or is_winded(turn):
        return False
    target = _next_target(turn, arm, foe)
    if (
        target is None
        or plain_damage(turn.judge, arm.kit, target.armed_kit, arm.weapon) < _WORTH_AN_EFFORT
    ):
        return False

    def why() -> str:
        return tr("{name} has the stamina for an extra attack.", name=turn.me.name)

    action = turn.judge.roles[_EXTRA_ATTACK][0].name
    return (
        yield Decision(
            Act(Order(turn.who, action, target.id, arm.weapon, turn_to_target=True)), why
        )
    )
