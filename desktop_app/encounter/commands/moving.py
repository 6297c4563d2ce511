"""Moving and turning tokens."""

from dataclasses import dataclass, replace
from itertools import permutations

from desktop_app.battlefield.terrain import Point
from desktop_app.core.conditions import Moment
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import join_names, tr
from desktop_app.encounter.acting import turn_reasons
from desktop_app.encounter.changes import Placed, StanceSet
from desktop_app.encounter.movement import WALKED, Walk, metres_left, plan_walk, take
from desktop_app.encounter.run import Run


class Move(Frozen):
    """A walk by the rules: on one's turn, round the walls, within the allowance."""

    who: str
    to: Point
    facing: float | None = None
    turn_along: bool = False
    """With no facing given, end up facing the way one walked."""

    def carry_out(self, run: Run) -> None:
        fighter = run[self.who]
        walk = plan_walk(run.game, run.state, fighter, self.to)
        run.require([*_standing_reasons(run, self.who), *walk.reasons(fighter.name)])
        facing = self.facing
        if facing is None and self.turn_along:
            facing = walk.final_facing
        run.public = True
        if run.tells:
            said = tr("{fighter} moves {metres:.1f} m.", fighter=fighter.name, metres=walk.metres)
            run.say(said, self.who)
            run.note(tr("Allowance in metres"), run.game.allowance(run.state, fighter).metres)
        take(run, self.who, walk, fighter.facing if facing is None else facing)
        if run.state.turn.active == self.who and walk.metres:
            run.game.moved(run, self.who)


class Face(Frozen):
    who: str
    facing: float

    def carry_out(self, run: Run) -> None:
        fighter = run[self.who]
        if run.state.turn.round:
            run.require(run.game.status(run.state, fighter).why_unable(fighter.name))
        run.emit(Placed(self.who, fighter.at, self.facing % 360))
        run.say(tr("{fighter} turns.", fighter=fighter.name), self.who, routine=True)


@dataclass(frozen=True)
class Place:
    """The GM's hand: tokens go where they are put, at no cost."""

    spots: tuple[Placed, ...]

    def carry_out(self, run: Run) -> None:
        names = join_names(run[spot.who].name for spot in self.spots)
        for spot in self.spots:
            run.emit(Placed(spot.who, spot.at, spot.facing % 360))
        run.say(tr("The GM places {names}.", names=names), *(spot.who for spot in self.spots))


def _standing_reasons(run: Run, who: str) -> list[str]:
    fighter = run[who]
    unable = run.game.status(run.state, fighter).why_unable(fighter.name)
    return [*turn_reasons(run.state, fighter), *unable]


@dataclass(frozen=True)
class CloseIn:
    """A walk towards someone where there is no map."""

    who: str
    target: str
    metres: float

    def carry_out(self, run: Run) -> None:
        fighter = run[self.who]
        walk = Walk((), self.metres, metres_left(run.game, run.state, fighter), blocked=False)
        run.require([*_standing_reasons(run, self.who), *walk.reasons(fighter.name)])
        for one, other in permutations((self.who, self.target)):
            stance = run.state.stance(one, other)
            nearer = max(stance.distance - self.metres, 0.0)
            run.emit(StanceSet(one, other, replace(stance, distance=round(nearer, 2))))
        run.count(self.who, WALKED, Moment.TURN_START, round(self.metres * 100))
        run.game.moved(run, self.who)
        run.public = True
        towards = run[self.target].name
        run.say(
            tr(
                "{fighter} moves {metres:.1f} m towards {towards}.",
                fighter=fighter.name,
                metres=self.metres,
                towards=towards,
            ),
            self.who,
            self.target,
        )
