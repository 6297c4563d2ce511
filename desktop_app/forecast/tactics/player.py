"""Playing a turn at the table, one command at a time."""

from dataclasses import dataclass

from desktop_app.encounter.commands.turn import EndTurn
from desktop_app.encounter.game import Game
from desktop_app.encounter.run import Command, Run
from desktop_app.encounter.state import State
from desktop_app.forecast.dry_run import is_legal
from desktop_app.forecast.tactics.board import Board
from desktop_app.forecast.tactics.judge import judge_for
from desktop_app.forecast.tactics.priorities import play_turn
from desktop_app.forecast.tactics.turn import Turn


@dataclass(frozen=True)
class Explained:
    """A command, with a note for the GM on why it was chosen."""

    command: Command
    why: str

    def carry_out(self, run: Run) -> None:
        run.note(self.why)
        self.command.carry_out(run)


class TurnPlayer:
    """For the turn of whoever is up in `state`. It knows nothing of hidden foes."""

    def __init__(self, game: Game, state: State) -> None:
        self._turn = Turn(Board(judge_for(game, state.settings), state, simulated=False))
        self._steps, self._round = play_turn(self._turn), state.turn.round
        self._allowed: bool | None = None
        self.reasons: list[str] = []

    def next_command(self, state: State) -> Command | None:
        """Ask again after each has been carried out. None once the turn has passed on."""
        turn = self._turn
        if (state.turn.round, state.turn.active) != (self._round, turn.who):
            return None
        if self._allowed:
            turn.move_on(state)
        try:
            decision = self._steps.send(self._allowed)  # type: ignore[arg-type]
            while not is_legal(turn.game, state, decision.command):
                decision = self._steps.send(False)
        except StopIteration:
            return EndTurn()
        self._allowed, why = True, decision.why() if decision.why else ""
        if not why or why in self.reasons:
            return decision.command
        self.reasons.append(why)
        return Explained(decision.command, why)


def next_command(game: Game, state: State) -> Command:
    """What whoever is up would do first."""
    command = state.turn.active and TurnPlayer(game, state).next_command(state)
    return command.command if isinstance(command, Explained) else command or EndTurn()
