"""One fight, played to its end by the tactics."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from desktop_app.characters.display import HEALTH
from desktop_app.core.answers import SeededDice
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.requests import Answers
from desktop_app.encounter.commands.roster import Describe
from desktop_app.encounter.commands.turn import EndTurn, StartFight
from desktop_app.encounter.game import Game
from desktop_app.encounter.run import Command
from desktop_app.encounter.state import State
from desktop_app.forecast.dry_run import attempt
from desktop_app.forecast.tactics.board import Board
from desktop_app.forecast.tactics.judge import judge_for
from desktop_app.forecast.tactics.morale import has_won, way_out
from desktop_app.forecast.tactics.priorities import play_turn
from desktop_app.forecast.tactics.turn import Turn

CarryOut = Callable[[Game, State, Command, Answers], State | None]
"""It gives None for a command that the rules refuse."""

_END_TURN = EndTurn()
MOST_ROUNDS = 300
ROUNDS_WITHOUT_HARM = 60
"""Good fencers parry for a long time, so a stalemate is called late."""


@dataclass(frozen=True)
class FightResult:
    winner: str | None
    """A side. None is a draw."""
    rounds: int
    state: State


def fight_out(
    game: Game, state: State, random: Random, carry_out: CarryOut = attempt
) -> FightResult:
    """Another `carry_out` can keep a log."""
    dice, judge = SeededDice(random), judge_for(game, state.settings)
    # Equal choices go to whoever is listed first, which must favour no side.
    listed = list(state.combatants.items())
    random.shuffle(listed)
    state = replace(state, combatants=FrozenMap(listed))
    first_round = last_harm = max(state.turn.round, 1)
    state = carry_out(game, state, StartFight(), dice) or state
    board, health, checked = Board(judge, state, simulated=True), _health(state), first_round
    while True:
        now = state.turn.round
        if now != checked:
            checked, before, health = now, health, _health(state)
            last_harm = last_harm if health == before else now
        turn = Turn(board) if state.turn.active else None
        if turn and turn.foes:
            state = _play_turn(turn, dice, carry_out)
            if has_won(turn):
                state = _after_the_last_yield(turn, dice, carry_out)
                return FightResult(turn.me.side, now - first_round + 1, state)
        stalled = now - last_harm >= ROUNDS_WITHOUT_HARM or now - first_round >= MOST_ROUNDS
        if stalled or turn is None or turn.is_over:
            sides = {piece.side for piece in board.pieces.values() if piece.stands}
            if len(sides) < 2 or stalled:
                return FightResult(
                    sides.pop() if len(sides) == 1 else None, now - first_round + 1, state
                )
        # Whoever fled has passed the turn on already.
        if turn is None or (state.turn.round, state.turn.active) == (now, turn.who):
            state = carry_out(game, state, _END_TURN, dice) or state
            board.move_on(state)


def _play_turn(turn: Turn, dice: Answers, carry_out: CarryOut) -> State:
    steps, game = play_turn(turn), turn.game
    try:
        decision = next(steps)
        while True:
            if after := carry_out(game, turn.state, decision.command, dice):
                turn.move_on(after)
            decision = steps.send(after is not None)
    except StopIteration:
        return turn.state


def _after_the_last_yield(turn: Turn, dice: Answers, carry_out: CarryOut) -> State:
    """They do not wait for their turns."""
    state = turn.state
    for foe in turn.foes:
        command = Describe((foe.id,), presence=way_out(foe))
        state = carry_out(turn.game, state, command, dice) or state
    return state


def _health(state: State) -> int:
    return sum([fighter.sheet.tally(HEALTH) for fighter in state.combatants.values()])
