"""Exact odds of an attack, from the very stages that resolve it."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from desktop_app.encounter.attack import Attack
from desktop_app.encounter.changes import Change
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.preview import Preview, preview
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State
from desktop_app.forecast.branching import EveryAnswer


@dataclass(frozen=True)
class Odds:
    hit: float
    """It lands past the defence."""
    critical: float
    takes_out: float
    """The target can no longer act."""
    mean_damage: float
    """Over all attempts, a miss counting as 0."""
    damage: tuple[tuple[int, float], ...]
    """Each amount with its chance, from the least."""


class _World:
    """The state after some changes. Branches that made the same changes share one."""

    __slots__ = ("_next", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self._next: dict[Change, _World] = {}

    def after(self, changes: list[Change]) -> "_World":
        world = self
        for change in changes:
            known = world._next.get(change)
            if known is None:
                known = world._next[change] = _World(change.apply(world.state))
            world = known
        return world


Branches = dict[tuple[Blow, _World], float]


def exact_odds(game: Game, state: State, order: Order) -> Odds:
    """Refusals are not raised: these are the odds if the attack is made."""
    return odds_of(game, preview(game, state, order))


def odds_of(game: Game, previewed: Preview) -> Odds:
    attack: Attack = previewed.plan.attack
    branches: Branches = {(Blow(), _World(previewed.state)): 1.0}
    for stage in previewed.plan.stages:
        if not stage.aftermath:
            branches = _through(game, stage, attack, branches)
    return _summary(game, attack, branches)


def _through(game: Game, stage: Stage[Any], attack: Attack, branches: Branches) -> Branches:
    merged: Branches = defaultdict(float)
    for (blow, world), chance in branches.items():
        if not stage.runs_for(blow):
            merged[blow, world] += chance
            continue
        answers = EveryAnswer(chance)
        while True:
            run = Run(game, world.state, answers, force=True)
            after = stage.step(run, attack, blow)
            merged[after, world.after(run.changes)] += answers.chance
            if not answers.advance():
                break
    return merged


def _summary(game: Game, attack: Attack, branches: Branches) -> Odds:
    hit = critical = 0.0
    damage: dict[int, float] = defaultdict(float)
    landed: dict[_World, float] = defaultdict(float)
    for (blow, world), chance in branches.items():
        damage[0 if blow.stopped else max(blow.damage, 0)] += chance
        landed[world] += chance
        if not blow.stopped:
            hit += chance
            critical += chance if blow.critical else 0.0
    takes_out = sum(
        chance
        for world, chance in landed.items()
        if not game.status(world.state, world.state[attack.target]).can_act
    )
    mean = sum(amount * chance for amount, chance in damage.items())
    return Odds(min(hit, 1.0), critical, min(takes_out, 1.0), mean, tuple(sorted(damage.items())))
