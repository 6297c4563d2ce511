"""An attack is an ordered list of named stages. Maneuvers and house rules swap or add some.

A stage is pure: given the same blow and the same answers it does the same. It may read the attack,
the blow and `run.state`, and nothing else. Exact odds run each stage over all its answers and merge
branches whose blow and changes are equal, so keep in a blow only what later stages read.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, Generic, TypeVar

from desktop_app.core.body import Location
from desktop_app.core.frozen import Frozen
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State

A = TypeVar("A")
M = TypeVar("M", bound=Hashable)


class Blow(Frozen, cache_hash=True, gc=False):
    stopped: str = ""
    """How it failed, as a phrase that follows "X attacks Y": "and misses", "who parries"."""
    roll: int = 0
    """The attack roll, for as long as a later stage reads it."""
    critical: int = 0
    """Above 0 once it is a critical; the game decides what the number means."""
    location: Location | None = None
    damage: int = 0
    """The damage so far. At the end: what the target took, any excess over its health included."""
    memo: Any = ()
    """Anything else that the game's later stages read, as a named tuple of its own."""

    def recall(self, shape: type[M]) -> M:
        """The memo, or a blank one if no stage has written one of this shape."""
        return self.memo if isinstance(self.memo, shape) else shape()


Step = Callable[[Run, A, Blow], Blow]


class Stage(Frozen, Generic[A]):
    name: str
    step: Step[A]
    always: bool = False
    """Runs even when the blow was stopped."""
    skip_in_odds: bool = False
    """Bears on neither the hit, the damage nor the target's ability to act, so odds skip it."""
    damage_bucket: Callable[[State, A], Callable[[int], int]] | None = None
    """For the stage that takes the finished damage off the target.

    It maps an amount to one that leaves the target just as able to act, here and in later stages:
    any overkill to the least. Odds record the true amounts first, and then try only these. Later
    stages may take the target out, but change neither the hit nor the critical, nor bring it back.
    """
    odds_projection: Callable[[A, Blow], Blow] | None = None
    """For a stage that neither reads `run.state` nor changes it: what of its blow bears on odds.

    Odds then play the stage once for each blow, however many states that blow meets.
    """
    table_key: Callable[[A, Blow], Hashable] | None = None
    """For such a stage too: all that its outcomes depend on, of the attack and of the blow.

    Odds keep the outcomes in a table, which serves every later attack with the same key.
    """
    side_effect_key: Callable[[Blow], Hashable] | None = None
    """For a stage that bears on odds only by its changes: all that it reads of a blow.

    Odds then play the stage once for each key and state, and pass every blow on as it came.
    """
    knockout_chance: Callable[[State, A, Blow], float] | None = None
    """For the last stage of the odds: its chance to take the target out, to spare a replay."""

    def runs_for(self, blow: Blow) -> bool:
        return self.always or not blow.stopped


class Pipeline(Frozen, Generic[A]):
    stages: tuple[Stage[A], ...]

    def __iter__(self) -> Iterator[Stage[A]]:
        return iter(self.stages)

    def replacing(self, name: str, *stages: Stage[A]) -> "Pipeline[A]":
        """With no stages given, the named one is dropped."""
        place = self._place(name)
        return Pipeline((*self.stages[:place], *stages, *self.stages[place + 1 :]))

    def before(self, name: str, *stages: Stage[A]) -> "Pipeline[A]":
        return self.replacing(name, *stages, self.stages[self._place(name)])

    def after(self, name: str, *stages: Stage[A]) -> "Pipeline[A]":
        return self.replacing(name, self.stages[self._place(name)], *stages)

    def then(self, *stages: Stage[A]) -> "Pipeline[A]":
        return Pipeline((*self.stages, *stages))

    def starting_at(self, name: str) -> "Pipeline[A]":
        return Pipeline(self.stages[self._place(name) :])

    def resolve(self, run: Run, attack: A, blow: Blow | None = None) -> Blow:
        """Stages may call this themselves, for a blow in return or at a further target."""
        blow = blow or Blow()
        for stage in self.stages:
            if stage.always or not blow.stopped:
                blow = stage.step(run, attack, blow)
        return blow

    def _place(self, name: str) -> int:
        return [stage.name for stage in self.stages].index(name)
