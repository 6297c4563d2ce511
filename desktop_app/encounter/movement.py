"""Walking: the way, its length, and what speaks against it."""

import math

from desktop_app.battlefield.cones import bearing
from desktop_app.battlefield.paths import route
from desktop_app.battlefield.terrain import Point
from desktop_app.core.conditions import Moment
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import number_text, tr, tr_name
from desktop_app.encounter.changes import Placed
from desktop_app.encounter.game import Game
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State

WALKED = "walked cm"
"""The mark that counts this turn's walk. It stays until the next, so others can see who moved."""
_SLACK = 0.05


class Walk(Frozen):
    path: tuple[Point, ...]
    metres: float
    left: float
    """The allowance before this walk."""
    blocked: bool
    """No way leads round the walls, so the path goes straight through them."""
    stopped_by: str = ""
    """What leaves no allowance at all."""

    @property
    def too_far(self) -> bool:
        return self.metres > self.left + _SLACK

    @property
    def final_facing(self) -> float | None:
        return bearing(self.path[-2], self.path[-1]) if self.metres else None

    def reasons(self, name: str) -> list[str]:
        reasons = [tr("A wall stands in the way of {name}.", name=name)] if self.blocked else []
        if self.too_far:
            left = number_text(round(self.left, 1))
            why = f" ({tr_name(self.stopped_by)})" if self.stopped_by else ""
            reasons.append(
                tr(
                    "{name} can move {left} m more this turn{why}, not {metres:.1f} m.",
                    name=name,
                    left=left,
                    why=why,
                    metres=self.metres,
                )
            )
        return reasons


def walked(fighter: Combatant) -> float:
    return fighter.marked(WALKED) / 100


def metres_left(game: Game, state: State, fighter: Combatant) -> float:
    return max(0.0, game.allowance(state, fighter).metres.total - walked(fighter))


def plan_walk(game: Game, state: State, fighter: Combatant, to: Point) -> Walk:
    start = fighter.at or to
    found = route(state.terrain, state.open_doors, start, to)
    path = found or (start, to)
    metres = sum(map(math.dist, path, path[1:]))
    allowed = game.allowance(state, fighter).metres
    cause = allowed.terms[-1].label if allowed.terms and allowed.total <= 0 else ""
    return Walk(path, metres, max(0.0, allowed.total - walked(fighter)), found is None, cause)


def take(run: Run, who: str, walk: Walk, facing: float) -> None:
    run.emit(Placed(who, walk.path[-1], facing % 360))
    if walk.metres:
        run.count(who, WALKED, Moment.TURN_START, round(walk.metres * 100))
