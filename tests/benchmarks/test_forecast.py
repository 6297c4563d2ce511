"""What odds and simulation cost. Run `pytest tests/benchmarks/test_forecast.py -s`."""

import gc
import os
import sys
import time
from pathlib import Path
from random import Random
from statistics import median

import pytest

from desktop_app.core.answers import SeededDice
from desktop_app.encounter.acting import Act
from desktop_app.encounter.execute import execute
from desktop_app.files.toml.script import load_script, play
from desktop_app.forecast.branching import distinct_outcomes
from desktop_app.forecast.distributions import outcomes
from desktop_app.forecast.odds import TABLES, exact_odds
from desktop_app.forecast.simulation import simulate
from tests.fighters import SHEETS
from tests.forecast.armies import mirrored
from tests.forecast.attacks import ATTACKS

RESOLUTIONS = 200
FIGHTS = 5000
"""So many that a worker's start, and filling its caches, count for little."""
SAMPLES = Path(__file__).parents[2] / "resources" / "samples"


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


@pytest.mark.parametrize("name", ATTACKS)
def test_cold_odds_cost_at_most_300_resolutions(name):
    dice = SeededDice(Random(0))

    def cold_odds():
        # Fresh sheets too, so that nothing is remembered on them.
        fight, order = ATTACKS[name]()
        TABLES.clear()
        outcomes.cache_clear()
        distinct_outcomes.cache_clear()
        return seconds(lambda: exact_odds(fight.game, fight.state, order))

    def resolution():
        fight, order = ATTACKS[name]()
        attacks = range(RESOLUTIONS)
        spent = seconds(
            lambda: [execute(fight.game, fight.state, Act(order), dice) for _ in attacks]
        )
        return spent / RESOLUTIONS

    odds, one = (median(measure() for _ in range(3)) for measure in (cold_odds, resolution))
    print(f"\n{name}: odds {odds * 1000:.0f} ms, as much as {odds / one:.0f} resolutions")
    assert odds / one <= 300


@pytest.mark.skipif((os.cpu_count() or 1) < 2, reason="needs two cores")
@pytest.mark.parametrize("game", SHEETS)
def test_two_workers_give_at_least_1_7_times_the_fights(game):
    fight = mirrored(game, each=4)
    one, two = (
        seconds(lambda workers=workers: simulate(fight.game, fight.state, FIGHTS, 1, workers))
        for workers in (1, 2)
    )
    print(f"\n{game}: {FIGHTS} fights in {one:.1f} s, or {two:.1f} s with two: {one / two:.2f}×")
    assert one / two >= 1.7


def test_memory_does_not_grow_with_the_number_of_fights():
    """The Witcher's sample fills the caches slowest: in about 3,000 fights."""
    played, held = play(load_script(SAMPLES / "witcher" / "encounter.toml")), []
    usual = gc.get_threshold()
    gc.set_threshold(200_000)  # As the program sets it.
    gc.collect()
    try:
        simulate(
            *(played.game, played.state, 8000, 1, 1),
            progress=lambda done, total: held.append(sys.getallocatedblocks()),
        )
    finally:
        gc.set_threshold(*usual)
    early, late = max(held[: len(held) // 2]), max(held[len(held) // 2 :])
    print(f"\nmost blocks of memory held: {early:,} in 4,000 fights, {late:,} in the next 4,000")
    assert late / early <= 1.2
