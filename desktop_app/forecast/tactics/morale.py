"""When a fighter has had enough, and how they get out."""

from desktop_app.characters.temper import Temper
from desktop_app.core.text import tr
from desktop_app.encounter.orders import ActionRole
from desktop_app.forecast.tactics.board import Board, Piece, kept_on_board
from desktop_app.forecast.tactics.movement import back_off
from desktop_app.forecast.tactics.turn import Steps, Turn, Why

_HURT = 0.5
_HOPELESS = 0.25
"""A side's health, as a share of its foes'."""


@kept_on_board
def _last_standing(board: Board, side: str) -> list[Piece]:
    """Those of a side that is half down and outnumbered. Else none."""
    all_of_them = [
        one
        for one in board.pieces.values()
        if one.side == side and one.fighter.initiative is not None
    ]
    standing = [one for one in all_of_them if one.stands]
    few = 2 * len(standing) <= min(len(all_of_them), len(board.foes_of(side)))
    return standing if few else []


def _is_all_lost(turn: Turn) -> bool:
    """Half their side is down, and the rest are outnumbered and far weaker."""
    if not (standing := _last_standing(turn.board, turn.me.side)):
        return False
    ours, theirs = (sum([max(0, one.health) for one in group]) for group in (standing, turn.foes))
    return ours <= _HOPELESS * theirs


def give_up(turn: Turn) -> Steps:
    me, kit = turn.me, turn.me.kit
    if kit.temper is Temper.TO_THE_DEATH:
        return False
    if kit.temper is Temper.TIMID and me.health <= _HURT * kit.max_health:
        return (
            yield from get_away(
                turn, lambda: tr("{name} is hurt, and flees when hurt.", name=me.name)
            )
        )
    if not _is_all_lost(turn):
        return False

    def why() -> str:
        return tr("The fight is lost for the side of {name}.", name=me.name)

    return (yield from turn.act(ActionRole.FLEE, why)) or (
        yield from turn.act(ActionRole.SURRENDER, why)
    )


def get_away(turn: Turn, why: Why) -> Steps:
    """Out of reach first, and out of the fight next turn. Whoever is cornered yields."""
    if (yield from turn.act(ActionRole.FLEE, why)):
        return True
    if not (yield from turn.act(ActionRole.RUN, why)):
        return False
    nearest = turn.nearest_foe()
    if not (yield from back_off(turn, nearest, why)):
        yield from turn.act(ActionRole.SURRENDER, why)
    return True
