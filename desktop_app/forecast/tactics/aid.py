"""Going to a friend who is dying."""

from random import Random

from desktop_app.characters.display import HEALTH
from desktop_app.core.answers import SeededDice
from desktop_app.core.frozen import FrozenMap, evolve
from desktop_app.core.text import tr
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.forecast.dry_run import ATTACKER, TARGET, attempt
from desktop_app.forecast.tactics.board import Board, Piece, is_dying, kept_on_board
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.forecast.tactics.movement import close_in
from desktop_app.forecast.tactics.turn import Steps, Turn
from desktop_app.rules.house.critical_conditions import BLEEDING

_TRIES = 12
_WORTH_A_TURN = 0.3
_FARTHEST = 12


@remembered
def _chance_to_save(judge: Judge, healer: Kit, patient: Kit, bleeding: bool) -> float:
    game, state, dice = judge.game, judge.duel(healer, patient), SeededDice(Random(0))
    hurt = patient.sheet.shifted(HEALTH, -patient.max_health - 3 * (not bleeding))
    friend = evolve(
        state[TARGET],
        side=state[ATTACKER].side,
        sheet=evolve(hurt, conditions=(BLEEDING,) * bleeding),
    )
    state = evolve(state, combatants=state.combatants.put(TARGET, friend), stances=FrozenMap())
    tend = Act(Order(ATTACKER, judge.roles[ActionRole.AID][0].name, TARGET))
    results = (attempt(game, state, tend, dice) for _ in range(_TRIES))
    return (
        sum(
            bool(after and not is_dying(game.status(after, after[TARGET]), after[TARGET]))
            for after in results
        )
        / _TRIES
    )


@kept_on_board
def dying_of(board: Board, side: str) -> list[Piece]:
    return [one for one in board.members_of(side) if one.is_dying]


def save_a_friend(turn: Turn) -> Steps:
    """Not with a foe at one's throat, nor where first aid is likely to fail."""
    dying = [one for one in dying_of(turn.board, turn.me.side) if one is not turn.me]
    if not dying or not turn.judge.roles[ActionRole.AID] or turn.pressing:
        return False
    friend = min(dying, key=turn.gap)
    bleeding, gap = BLEEDING in friend.sheet.conditions, turn.gap(friend)
    if (
        gap > _FARTHEST
        or _chance_to_save(turn.judge, turn.me.kit, friend.kit, bleeding) < _WORTH_A_TURN
    ):
        return False

    def why() -> str:
        return tr("{friend} is dying, and first aid may save them.", friend=friend.name)

    came = gap > MELEE_REACH and (yield from close_in(turn, friend, why, may_run=False))
    return (yield from turn.act(ActionRole.AID, why, target=friend.id)) or came
