"""Whom to attack: the foe whose fall spares the most damage soonest."""

from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.forecast.tactics.board import Board, Piece, kept_on_board
from desktop_app.forecast.tactics.exchanges import plain_damage
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.forecast.tactics.turn import Turn
from desktop_app.forecast.tactics.weapons import Arm, usual_arm

_HARMLESS_FOR_NOW = 0.1
_ALREADY_BEGUN = 1.3
_IN_A_FRIENDS_MELEE = 0.15
_UNSEEN = 0.1
_A_WALK_AWAY = 0.6
_A_FEW_STEPS = 4


class Choice(Frozen):
    foe: Piece
    passed_over: Piece | None = None
    """A nearer one."""


@remembered
def _urgency(judge: Judge, kit: Kit, foe: Kit) -> float:
    """Their damage times ours, which over their health is the harm spared by a turn's work."""
    threat = usual_arm(judge, foe).blows * plain_damage(judge, foe, kit, None)
    return (threat + 0.5) * (plain_damage(judge, kit, foe, None) + 0.2)


def is_in_a_friends_melee(board: Board, me: Piece, foe: Piece) -> bool:
    return board.state.settings.mapped and board.is_kept_busy(foe, me)


@kept_on_board
def _candidates(board: Board, me: Piece, arm: Arm) -> list[tuple[Choice, float]]:
    """Each with what speaks for it, apart from the foe's health."""
    foes = board.foes_of(me.side)
    gaps = {foe: board.gap(me, foe) for foe in foes}
    nearest = min(foes, key=gaps.__getitem__)
    reach = MELEE_REACH if arm.ranged else arm.reach
    close = [foe for foe in foes if gaps[foe] <= reach and foe.can_act and board.sees(me, foe)]

    def choice(foe: Piece) -> Choice:
        passed_over = gaps[nearest] < gaps[foe] - 0.5 or not nearest.can_act
        return Choice(foe, nearest if passed_over else None)

    def ease(foe: Piece) -> float:
        gap = gaps[foe]
        worth = (1 if foe.can_act else _HARMLESS_FOR_NOW) * (1 if board.sees(me, foe) else _UNSEEN)
        if arm.ranged:
            worth *= _IN_A_FRIENDS_MELEE if is_in_a_friends_melee(board, me, foe) else 1
            return worth / (1 + (2 * gap / arm.good_range) ** 2)
        return worth if gap <= reach else worth * _A_WALK_AWAY / (1 + (gap / _A_FEW_STEPS) ** 3)

    if len(close or foes) == 1:
        return [(choice((close or foes)[0]), 1.0)]
    return [
        (choice(foe), _urgency(board.judge, me.kit, foe.kit) * (1 if close else ease(foe)))
        for foe in close or foes
    ]


def choose_target(turn: Turn, arm: Arm) -> Choice:
    candidates, begun = _candidates(turn.board, turn.me, arm), turn.me.fighter.habit.target
    if len(candidates) == 1:
        return candidates[0][0]

    def merit(candidate: tuple[Choice, float]) -> float:
        foe, worth = candidate[0].foe, candidate[1]
        return worth * (_ALREADY_BEGUN if foe.id == begun else 1) / (max(foe.health, 0) + 5)

    return max(candidates, key=merit)[0]


def why_this_target(turn: Turn, choice: Choice, arm: Arm) -> str:
    foe, other = choice.foe, choice.passed_over
    if other is None or other is foe:
        return ""
    names = {"foe": foe.name, "other": other.name}
    if not other.can_act:
        return tr("{other} can wait, while {foe} can still strike.", **names)
    if arm.ranged and is_in_a_friends_melee(turn.board, turn.me, other):
        return tr("{other} is in a friend's melee, so {foe} is the better mark.", **names)
    return tr("Stopping {foe} spares more harm than stopping {other}.", **names)
