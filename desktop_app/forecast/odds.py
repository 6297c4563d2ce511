"""Exact odds of an attack, from the very stages that resolve it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Attack
from desktop_app.encounter.changes import Change
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.preview import Preview, preview
from desktop_app.encounter.run import QuietRun
from desktop_app.encounter.state import State
from desktop_app.forecast.branching import EveryAnswer
from desktop_app.forecast.distributions import TooManyOutcomes

MOST_REPLAYS = 100_000
"""Some seconds' work. A weapon of 6d6 takes about 2,000."""
TABLES: dict[tuple[object, ...], dict[Blow, float]] = {}
"""The outcomes of stages with a `table_key`."""
_MOST_TABLES = 4096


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


@dataclass
class Work:
    game: Game
    answers: type[EveryAnswer] = EveryAnswer
    replays: int = 0

    def count_a_replay(self) -> None:
        self.replays += 1
        if self.replays > MOST_REPLAYS:
            raise TooManyOutcomes(
                tr(
                    "This attack has more than {most:,} outcomes, too many for exact odds.",
                    most=MOST_REPLAYS,
                )
            )


class _World:
    """The state after some changes. Branches that made the same changes share one."""

    __slots__ = ("_next", "fallen", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.fallen: bool | None = None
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
    """Raises `TooManyOutcomes`."""
    attack: Attack = previewed.plan.attack
    work = Work(game)
    stages = [stage for stage in previewed.plan.stages if not stage.skip_in_odds]
    bucketed = next((at for at, stage in enumerate(stages) if stage.damage_bucket), len(stages))
    branches = play_stages(work, previewed, stages[:bucketed])
    damage = damage_of(branches)
    for stage in stages[bucketed : bucketed + 1]:
        branches = through(work, stage, attack, _coarsened(stage, attack, branches))
    landed = [(blow, chance) for (blow, _), chance in branches.items() if not blow.stopped]
    takes_out = _take_out_the_fallen(game, attack, branches)
    for stage in stages[bucketed + 1 :]:
        if knockout_chance := stage.knockout_chance:
            takes_out += sum(
                chance * knockout_chance(world.state, attack, blow)
                for (blow, world), chance in branches.items()
                if stage.runs_for(blow)
            )
            break
        branches = through(work, stage, attack, branches)
        takes_out += _take_out_the_fallen(game, attack, branches)
    return Odds(
        hit=min(1.0, sum(chance for _, chance in landed)),
        critical=sum(chance for blow, chance in landed if blow.critical),
        takes_out=min(1.0, takes_out),
        mean_damage=sum(amount * chance for amount, chance in damage),
        damage=damage,
    )


def first_branch(previewed: Preview) -> Branches:
    return {(Blow(), _World(previewed.state)): 1.0}


def play_stages(work: Work, previewed: Preview, stages: Iterable[Stage[Any]]) -> Branches:
    branches = first_branch(previewed)
    for stage in stages:
        branches = through(work, stage, previewed.plan.attack, branches)
    return branches


def through(work: Work, stage: Stage[Any], attack: Attack, branches: Branches) -> Branches:
    if stage.odds_projection or stage.table_key:
        return _through_once(work, stage, attack, branches)
    if stage.side_effect_key:
        return _with_side_effects(work, stage, attack, branches)
    return _replayed(work, stage, attack, branches)


def _through_once(work: Work, stage: Stage[Any], attack: Attack, branches: Branches) -> Branches:
    merged: Branches = defaultdict(float)
    known: dict[Blow, dict[Blow, float]] = {}
    for (blow, world), chance in branches.items():
        if blow not in known:
            known[blow] = _outcomes_of(work, stage, attack, blow, world)
        for after, share in known[blow].items():
            merged[after, world] += chance * share
    return merged


def _outcomes_of(
    work: Work, stage: Stage[Any], attack: Attack, blow: Blow, world: _World
) -> dict[Blow, float]:
    key = None
    if stage.table_key and stage.runs_for(blow):
        key = stage.step, stage.odds_projection, work.answers, stage.table_key(attack, blow)
        if kept := TABLES.get(key):
            return kept
    table: dict[Blow, float] = defaultdict(float)
    for (after, _), share in _replayed(work, stage, attack, {(blow, world): 1.0}).items():
        table[stage.odds_projection(attack, after) if stage.odds_projection else after] += share
    if key:
        if len(TABLES) >= _MOST_TABLES:
            TABLES.clear()
        TABLES[key] = table
    return table


def _with_side_effects(
    work: Work, stage: Stage[Any], attack: Attack, branches: Branches
) -> Branches:
    assert stage.side_effect_key is not None
    alike: dict[Hashable, Branches] = defaultdict(dict)
    for (blow, world), chance in branches.items():
        alike[stage.side_effect_key(blow), stage.runs_for(blow), world][blow, world] = chance
    merged: Branches = defaultdict(float)
    for group in alike.values():
        whole = sum(group.values())
        played = _replayed(work, stage, attack, {next(iter(group)): whole})
        for (blow, _), chance in group.items():
            for (_, world), share in played.items():
                merged[blow, world] += chance * share / whole
    return merged


def _replayed(work: Work, stage: Stage[Any], attack: Attack, branches: Branches) -> Branches:
    merged: Branches = defaultdict(float)
    for (blow, world), chance in branches.items():
        if not stage.runs_for(blow):
            merged[blow, world] += chance
            continue
        answers = work.answers(chance)
        while True:
            work.count_a_replay()
            run = QuietRun(work.game, world.state, answers, force=True)
            after = stage.step(run, attack, blow)
            merged[after, world.after(run.changes)] += answers.chance
            if not answers.advance():
                break
    return merged


def damage_of(branches: Branches) -> tuple[tuple[int, float], ...]:
    chances: dict[int, float] = defaultdict(float)
    for (blow, _), chance in branches.items():
        chances[0 if blow.stopped else max(blow.damage, 0)] += chance
    return tuple(sorted(chances.items()))


def _coarsened(stage: Stage[Any], attack: Attack, branches: Branches) -> Branches:
    assert stage.damage_bucket is not None
    worlds = {world for _, world in branches}
    buckets = {world: stage.damage_bucket(world.state, attack) for world in worlds}
    merged: Branches = defaultdict(float)
    for (blow, world), chance in branches.items():
        merged[evolve(blow, damage=buckets[world](blow.damage)), world] += chance
    return merged


def _take_out_the_fallen(game: Game, attack: Attack, branches: Branches) -> float:
    """Remove the branches in which the target cannot act, and give their chance."""
    for _, world in branches:
        if world.fallen is None:
            world.fallen = not game.status(world.state, world.state[attack.target]).can_act
    return sum(branches.pop(key) for key in [key for key in branches if key[1].fallen])
