"""Odds that are good enough to choose by, at a tenth of the work: each roll tries a few totals."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from desktop_app.core.dice import Dice
from desktop_app.core.requests import Purpose, Roll, Rolled
from desktop_app.encounter.game import Game
from desktop_app.encounter.pipeline import Stage
from desktop_app.encounter.preview import Preview
from desktop_app.forecast.branching import EveryAnswer, merged_outcomes
from desktop_app.forecast.distributions import Outcomes, outcomes
from desktop_app.forecast.odds import Work, damage_of, first_branch, play_stages, through

_DECIDING = (Purpose.ATTACK, Purpose.DEFENCE)
_TOTALS_OF_A_DECIDING_ROLL = 20
_TOTALS_OF_ANOTHER = 4
_RARE = 0.012
"""A branch rarer than this forks no more."""


class RoughOdds(NamedTuple):
    damage: tuple[tuple[int, float], ...]
    stopped: dict[str, float]
    """The chance of each `Blow.stopped`. A hit is under the empty one."""

    @property
    def hit(self) -> float:
        return self.stopped.get("", 0.0)

    @property
    def mean_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage)


@lru_cache(maxsize=256)
def quantiles(dice: Dice, count: int) -> Outcomes:
    """The middle total of each of `count` equal shares, or all totals if there are no more."""
    ordered = sorted(outcomes(dice), key=lambda outcome: outcome[0].total)
    if len(ordered) <= count:
        return tuple(ordered)
    picked: dict[Rolled, float] = {}
    below, share = 0.0, 0
    for rolled, chance in ordered:
        below += chance
        while share < count and (share + 0.5) / count <= below:
            picked[rolled] = picked.get(rolled, 0.0) + 1 / count
            share += 1
    return tuple(picked.items())


@lru_cache(maxsize=512)
def _distinct(dice: Dice, count: int, outcome_key: Callable[[int], Hashable]) -> Outcomes:
    return merged_outcomes(quantiles(dice, count), outcome_key)


class _FewAnswers(EveryAnswer):
    def _fork(self, roll: Roll) -> Outcomes:
        deciding = roll.purpose in _DECIDING
        if roll.incidental or (self.chance < _RARE and not deciding):
            return quantiles(roll.dice, 1)
        if roll.outcome_key is None:
            return quantiles(
                roll.dice, _TOTALS_OF_A_DECIDING_ROLL if deciding else _TOTALS_OF_ANOTHER
            )
        # A d100's digits may be read one by one, which a few evenly spaced totals would distort.
        count = max(roll.dice.sides, _TOTALS_OF_A_DECIDING_ROLL if deciding else 10)
        return _distinct(roll.dice, count, roll.outcome_key)


def rough_odds(game: Game, previewed: Preview) -> RoughOdds:
    """Raises `TooManyOutcomes`."""
    branches = play_stages(Work(game, _FewAnswers), previewed, _up_to_the_damage(previewed))
    stopped: dict[str, float] = {}
    for (blow, _), chance in branches.items():
        stopped[blow.stopped] = stopped.get(blow.stopped, 0.0) + chance
    return RoughOdds(damage_of(branches), stopped)


class _Landed(Exception):
    """The blow has come as far as its place or its damage."""


class _UntilItLands(_FewAnswers):
    def _fork(self, roll: Roll) -> Outcomes:
        if roll.purpose in (Purpose.LOCATION, Purpose.DAMAGE):
            raise _Landed
        return super()._fork(roll) if roll.purpose in _DECIDING else quantiles(roll.dice, 1)


def chance_to_land(game: Game, previewed: Preview) -> float:
    """Cheaper still, as it stops before the damage."""
    work, branches = Work(game, _UntilItLands), first_branch(previewed)
    with suppress(_Landed):
        for stage in _up_to_the_damage(previewed):
            # A fumble's own damage is not the blow's.
            going = {key: chance for key, chance in branches.items() if not key[0].stopped}
            branches = through(work, stage, previewed.plan.attack, going)
    return sum(chance for (blow, _), chance in branches.items() if not blow.stopped)


def _up_to_the_damage(previewed: Preview) -> Iterator[Stage[Any]]:
    counted = (stage for stage in previewed.plan.stages if not stage.skip_in_odds)
    return takewhile(lambda stage: not stage.damage_bucket, counted)
