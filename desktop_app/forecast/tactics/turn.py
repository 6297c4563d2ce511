"""A turn in progress, and the decisions that it is made of."""

from collections.abc import Callable, Generator
from typing import Any

from desktop_app.core.frozen import Frozen
from desktop_app.encounter.acting import Act
from desktop_app.encounter.movement import metres_left
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.run import Command
from desktop_app.encounter.state import State
from desktop_app.forecast.tactics.board import Board, Piece

Why = Callable[[], str]
"""Worded only if somebody reads it."""


class Decision(Frozen):
    command: Command
    why: Why | None = None


Steps = Generator[Decision, bool, bool]
"""Each decision is answered with whether the rules allowed it. The result: whether any was."""


class Turn:
    """Of whoever is up. Whoever drives it calls `move_on` after each decision that was allowed."""

    def __init__(self, board: Board) -> None:
        self.board, self.judge, self.game = board, board.judge, board.judge.game
        self.state, self.who = board.state, board.state.turn.active or ""
        self.me = board.pieces[self.who]
        self.foes = board.foes_of(self.me.side)
        self.pressing = board.pressing(self.me)
        self.is_over = not self.foes
        self.has_acted = False

    def move_on(self, state: State) -> None:
        board, known = self.board, self.board.known
        board.move_on(state)
        self.state = state
        if board.known is not known:
            self.foes, self.pressing = board.foes_of(self.me.side), board.pressing(self.me)
        self.is_over = state.turn.active != self.who or not self.foes
        self.has_acted = True

    def gap(self, other: Piece) -> float:
        return self.board.gap(self.me, other)

    def nearest_foe(self) -> Piece:
        return min(self.foes, key=self.gap)

    def metres_left(self) -> float:
        return metres_left(self.game, self.state, self.me.fighter)

    def is_open(self, action: str) -> bool:
        return not self.game.action(self.state, self.me.fighter, action).reasons

    def act(self, role: ActionRole, why: Why | None = None, **order: Any) -> Steps:
        """Take the first action of this role that the rules allow."""
        for action in self.judge.roles[role]:
            if self.is_open(action.name) and (
                yield Decision(Act(Order(self.who, action.name, **order)), why)
            ):
                return True
        return False
