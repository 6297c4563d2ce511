"""Whom to attack: the foe whose fall spares the most damage soonest."""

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
_CLEARLY_NEARER = 0.5


@remembered
def _urgency(judge: Judge, kit: Kit, foe: Kit) -> float:
    """Their damage times ours, which over their health is the harm spared by a turn's work."""
    threat = usual_arm(judge, foe).blows * plain_damage(judge, foe, kit, None)
    return (threat + 0.5) * (plain_damage(judge, kit, foe, None) + 0.2)


def is_in_a_friends_melee(board: Board, me: Piece, foe: Piece) -> bool:
    return board.state.settings.mapped and board.is_kept_busy(foe, me)


@kept_on_board
def _candidates(board: Board, me: Piece) -> list[tuple[Piece, float]]:
    """Each with what speaks for it, apart from its health."""
    arm, foes = usual_arm(board.judge, me.kit), board.foes_of(me.side)
    foes = [foe for foe in foes if not foe.is_beaten] or foes
    if arm.ranged or arm.reach == MELEE_REACH:
        near = board.pressing(me)
    else:
        near = [foe for foe in foes if board.gap(me, foe) <= arm.reach]
    close = [foe for foe in near if foe.threatens and board.sees(me, foe)]

    def ease(foe: Piece) -> float:
        gap = board.gap(me, foe)
        worth = (1 if foe.threatens else _HARMLESS_FOR_NOW) * (
            1 if board.sees(me, foe) else _UNSEEN
        )
        if arm.ranged:
            worth *= _IN_A_FRIENDS_MELEE if is_in_a_friends_melee(board, me, foe) else 1
            return worth / (1 + (2 * gap / arm.good_range) ** 2)
        return worth if gap <= arm.reach else worth * _A_WALK_AWAY / (1 + (gap / _A_FEW_STEPS) ** 3)

    if len(close or foes) == 1:
        return [((close or foes)[0], 1.0)]
    return [
        (foe, _urgency(board.judge, me.kit, foe.armed_kit) * (1 if close else ease(foe)))
        for foe in close or foes
    ]


def choose_target(turn: Turn) -> Piece:
    candidates, begun = _candidates(turn.board, turn.me), turn.me.fighter.habit.target
    best, most = candidates[0][0], 0.0
    for foe, worth in candidates:
        merit = worth * (_ALREADY_BEGUN if foe.id == begun else 1) / (max(foe.health, 0) + 5)
        if merit > most:
            best, most = foe, merit
    return best


def why_this_target(turn: Turn, foe: Piece, arm: Arm) -> str:
    """Nothing, unless a nearer one is passed over."""
    other = turn.nearest_foe()
    if other is foe or (other.threatens and turn.gap(other) >= turn.gap(foe) - _CLEARLY_NEARER):
        return ""
    names = {"foe": foe.name, "other": other.name}
    if not other.threatens:
        return tr("{other} can wait, while {foe} can still strike.", **names)
    if arm.ranged and is_in_a_friends_melee(turn.board, turn.me, other):
        return tr("{other} is in a friend's melee, so {foe} is the better mark.", **names)
    return tr("Stopping {foe} spares more harm than stopping {other}.", **names)
