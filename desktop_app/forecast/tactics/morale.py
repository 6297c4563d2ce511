"""When a fighter has had enough, and how they get out."""

from desktop_app.characters.temper import Temper
from desktop_app.core.text import tr
from desktop_app.encounter.orders import ActionRole
from desktop_app.encounter.state import Presence
from desktop_app.forecast.tactics.board import Board, Piece, kept_on_board
from desktop_app.forecast.tactics.exchanges import plain_damage
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.forecast.tactics.movement import back_off
from desktop_app.forecast.tactics.power_worth import harm, hostile_uses
from desktop_app.forecast.tactics.turn import Steps, Turn, Why
from desktop_app.forecast.tactics.weapons import usual_arm

Toll = list[tuple[Piece, float]]
"""Fighters, each with the damage of a round in which all their foes strike at them."""

_HOPELESS = 1 / 8
"""The rounds that a side would last, as a share of those that its foes would."""
_LEAST_HARM = 0.2


@kept_on_board
def _last_stand(board: Board, side: str) -> tuple[Toll, Toll] | tuple[()]:
    """Where a side is half down and outnumbered: what its own suffer, and what its foes do."""
    began = [one for one in board.pieces.values() if one.side == side]
    began = [one for one in began if one.fighter.initiative is not None]
    standing, foes = [one for one in began if one.stands], board.foes_of(side)
    if not standing or 2 * len(standing) > min(len(began), len(foes)):
        return ()
    return _toll(board.judge, foes, standing), _toll(board.judge, standing, foes)


def _toll(judge: Judge, strikers: list[Piece], struck: list[Piece]) -> Toll:
    return [
        (one, _LEAST_HARM + sum([_threat(judge, by.armed_kit, one.armed_kit) for by in strikers]))
        for one in struck
    ]


@remembered
def _threat(judge: Judge, kit: Kit, foe: Kit) -> float:
    """A turn's damage, by weapon or by power."""
    by_power = (harm(judge, kit, foe, use)[0] for use in hostile_uses(judge, kit))
    return max(usual_arm(judge, kit).blows * plain_damage(judge, kit, foe, None), *by_power, 0.0)


def _is_all_lost(board: Board, side: str) -> bool:
    """Half the side is down, and the rest are outnumbered and would fall far sooner."""
    if not (tolls := _last_stand(board, side)):
        return False
    ours, theirs = (sum([max(0, one.health) / rate for one, rate in toll]) for toll in tolls)
    return ours <= _HOPELESS * theirs


def has_had_enough(board: Board, piece: Piece) -> bool:
    return piece.is_beaten or (
        _is_all_lost(board, piece.side) and piece.kit.temper is not Temper.TO_THE_DEATH
    )


@kept_on_board
def _gets_quarter(board: Board, side: str) -> bool:
    """Those who fight to the death take no prisoners."""
    return any(foe.kit.temper is not Temper.TO_THE_DEATH for foe in board.foes_of(side))


def has_won(turn: Turn) -> bool:
    """No foe is left who will fight on, while someone on this side is."""
    board = turn.board
    for foe in turn.foes:
        if not (has_had_enough(board, foe) and _gets_quarter(board, foe.side)):
            return False
    friends = board.members_of(turn.me.side)
    return any(one.stands and not has_had_enough(board, one) for one in friends)


def way_out(piece: Piece) -> Presence:
    """How someone who has had enough leaves the fight, if nobody hinders them."""
    runs = piece.kit.temper is Temper.TIMID and piece.can_act and not piece.is_dying
    return Presence.FLED if runs else Presence.SURRENDERED


def give_up(turn: Turn) -> Steps:
    """For whoever `has_had_enough`."""
    me = turn.me

    def why() -> str:
        if me.is_beaten and me.kit.temper is Temper.TIMID:
            return tr("{name} is hurt, and flees when hurt.", name=me.name)
        if me.is_beaten:
            return tr("{name} is too badly hurt to fight on.", name=me.name)
        return tr("The fight is lost for the side of {name}.", name=me.name)

    if me.kit.temper is Temper.TIMID and not me.is_dying and (yield from get_away(turn, why)):
        return True
    return (yield from turn.act(ActionRole.FLEE, why)) or (
        _gets_quarter(turn.board, me.side) and (yield from turn.act(ActionRole.SURRENDER, why))
    )


def get_away(turn: Turn, why: Why) -> Steps:
    """Out of reach first, and out of the fight next turn. Whoever is cornered yields."""
    if (yield from turn.act(ActionRole.FLEE, why)):
        return True
    # To run from a melee would invite free attacks.
    slips_away = turn.pressing and (yield from turn.act(ActionRole.DISENGAGE, why))
    if not (slips_away or (yield from turn.act(ActionRole.RUN, why))):
        return False
    nearest = turn.nearest_foe()
    if not (yield from back_off(turn, nearest, why)):
        yield from turn.act(ActionRole.SURRENDER, why)
    return True
