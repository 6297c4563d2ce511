import math
import subprocess
import sys

import pytest

from desktop_app.battlefield.terrain import Cover, Height, Obstacle, Point
from desktop_app.characters.sheet import Slot
from desktop_app.core.conditions import Condition
from desktop_app.core.errors import BadInput
from desktop_app.encounter.commands.gm import AddCondition
from desktop_app.encounter.commands.moving import Move
from desktop_app.encounter.commands.scenery import EditTerrain
from desktop_app.encounter.commands.turn import EndTurn
from desktop_app.encounter.orders import Order
from desktop_app.forecast.dry_run import after_striking
from desktop_app.forecast.simulation import simulate
from desktop_app.forecast.tactics.player import next_command
from desktop_app.forecast.tally import Forecast, Share
from tests.fighters import SHEETS, duel, fighter, seeded_fight
from tests.forecast.armies import mirrored

BOWS = {"dark-eye": "Short bow", "witcher": "Crossbow", "warhammer": "Bow"}


def run(fight, fights, **more):
    return simulate(fight.game, fight.state, fights, **({"seed": 1, "workers": 1} | more))


@pytest.mark.parametrize("game", SHEETS)
def test_a_mirrored_fight_is_even(game):
    fights = 100
    forecast = run(mirrored(game, each=2), fights)
    wins = {side: share.value * fights for side, share in forecast.wins}
    assert forecast.draws.value < 0.05
    assert abs(wins["heroes"] - wins["foes"]) <= 3 * math.sqrt(fights)


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("scene", ["wall", "no map", "archers behind a wall"])
def test_fighters_find_each_other(game, scene):
    armed = {"weapons": [BOWS[game]]} if "archers" in scene else {}
    if armed and game == "dark-eye":
        armed["skills"] = {"Bow": 10}
    fight = mirrored(game, wall="wall" in scene, mapped=scene != "no map", **armed)
    assert run(fight, 10).draws.value <= 0.2


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    fight = mirrored("warhammer")
    alone = run(fight, 45)
    assert run(fight, 45, workers=2) == alone
    assert run(fight, 45, seed=2) != alone


def test_a_walled_in_foe_is_a_draw():
    fight = mirrored("witcher")
    corners = [Point(10, -2), Point(14, -2), Point(14, 2), Point(10, 2), Point(10, -2)]
    cell = Obstacle("cell", tuple(corners), Cover("stone wall", 30, Height.FULL))
    fight.do(EditTerrain("A cell.", obstacles=(cell,)))
    assert run(fight, 3).draws.value == 1


def test_cancelling_gives_no_result():
    seen = []
    stopped = run(
        mirrored("warhammer"),
        1000,
        progress=lambda done, _: seen.append(done),
        cancelled=lambda: seen,
    )
    assert (stopped, seen) == (None, [5])


def test_bad_input_gets_a_clear_message():
    with pytest.raises(BadInput, match="1 to 1,000,000, not 0"):
        run(duel("witcher"), 0)
    with pytest.raises(BadInput, match='Only one side, "heroes"'):
        run(seeded_fight("witcher", fighter("witcher", "A", "heroes", 0)), 10)
    fight = duel("witcher")
    fight.do(AddCondition(("Guard", "Raider"), Condition("dead")))
    with pytest.raises(BadInput, match="Nobody"):
        run(fight, 10)


def test_the_wilson_interval():
    # 50 of 100: 0.5 ± 1.96 × √(0.0025 + 0.000096) / 1.0384.
    share = Share.of(50, 100)
    assert (share.low, share.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize("game", SHEETS)
def test_playing_a_turn_closes_in_attacks_and_ends(game):
    fight = seeded_fight(
        game,
        fighter(game, "Orc", "foes", 0, initiative=20),
        fighter(game, "Hero", "heroes", 4.5, initiative=10),
    )
    for _ in range(6):
        command = next_command(fight.game, fight.state)
        if command == EndTurn():
            break
        fight.do(command)
    assert (command, fight["Orc"].habit.target, fight["Orc"].facing) == (EndTurn(), "Hero", 0)


@pytest.mark.parametrize("game", SHEETS)
def test_an_archer_out_of_arrows_draws_a_dagger(game):
    weapons = [{"name": BOWS[game], "ammunition": 0}, "Dagger"]
    fight = seeded_fight(
        game,
        fighter(game, "Archer", "foes", 0, initiative=20, weapons=weapons),
        fighter(game, "Hero", "heroes", 12, initiative=10),
    )
    fight.do(next_command(fight.game, fight.state))
    assert fight["Archer"].sheet.held(Slot.HAND).name == "Dagger"


def test_a_charger_who_arrives_ends_the_turn_rather_than_shuffling():
    fight = seeded_fight(
        "witcher",
        fighter("witcher", "Orc", "foes", 0.1, 0.3, initiative=20),
        fighter("witcher", "Hero", "heroes", 12, initiative=10),
    )
    fight.do(next_command(fight.game, fight.state))
    assert math.dist(fight["Orc"].at, fight["Hero"].at) <= 2
    assert next_command(fight.game, fight.state) == EndTurn()


def test_a_fighter_who_closes_in_does_not_stand_on_a_friend():
    fight = seeded_fight(
        "dark-eye",
        fighter("dark-eye", "Second", "foes", 4, initiative=20),
        fighter("dark-eye", "First", "foes", 2, initiative=15),
        fighter("dark-eye", "Hero", "heroes", 0, initiative=10),
    )
    fight.do(next_command(fight.game, fight.state))
    assert math.dist(fight["Second"].at, fight["Hero"].at) <= 2
    assert math.dist(fight["Second"].at, fight["First"].at) >= 1.3


@pytest.mark.parametrize(
    ("game", "weapon"),
    [("dark-eye", "Short bow"), ("witcher", "Crossbow"), ("warhammer", "Crossbow")],
)
@pytest.mark.parametrize(("metres", "draws"), [(1.5, True), (9, False)])
def test_a_shooter_caught_in_melee_draws_rather_than_reloads(game, weapon, metres, draws):
    assert after_the_shot(game, weapon, metres) in (("draw", "ready") if draws else ("reload",))


def test_nobody_spends_eight_rounds_on_a_crossbow_with_a_foe_nine_metres_off():
    # It takes 15 actions to load, at two a round.
    assert after_the_shot("dark-eye", "Light crossbow", 9) == "draw"


def after_the_shot(game, weapon, metres):
    fight = seeded_fight(
        game,
        fighter(game, "Shooter", "foes", 0, initiative=40, weapons=[weapon, "Dagger"]),
        fighter(game, "Hero", "heroes", metres, initiative=10),
    )
    # The shot, the end of both turns, and what follows. Nobody is hurt, so nothing else changes.
    fight.state = after_striking(fight.game, fight.state, Order("Shooter", target="Hero"))
    fight.do(EndTurn())
    fight.do(EndTurn())
    return next_command(fight.game, fight.state).order.action


@pytest.mark.parametrize(("metres", "walks"), [(12, True), (6, False)])
def test_a_thrower_at_extreme_range_walks_closer(metres, walks):
    # A throwing knife's last two bands end at 8 and 15 m.
    fight = seeded_fight(
        "dark-eye",
        fighter("dark-eye", "Thrower", "foes", 0, initiative=20, weapons=["Throwing knife"]),
        fighter("dark-eye", "Hero", "heroes", metres, initiative=10),
    )
    fight.state = after_striking(fight.game, fight.state, Order("Thrower", target="Hero"))
    assert isinstance(next_command(fight.game, fight.state), Move) == walks


def test_a_fight_without_exact_odds_can_still_be_simulated():
    fight = duel("witcher", guard={"weapons": [{"name": "Big", "damage": "100d1000"}]})
    assert run(fight, 10).fights == 10


KILLED_WHILE_SIMULATING = """
import os
from desktop_app.forecast.simulation import simulate
from tests.fighters import duel
fight = duel("warhammer")
simulate(fight.game, fight.state, 1_000_000, 1, workers=2, progress=lambda *_: os._exit(9))
"""


def test_the_workers_end_when_their_parent_is_killed():
    """They share its output, which therefore ends only when the last of them has."""
    command = [sys.executable, "-c", KILLED_WHILE_SIMULATING]
    assert subprocess.run(command, capture_output=True, timeout=120).returncode == 9


def test_draws_are_explained_where_they_are_common():
    def forecast(draws):
        return Forecast(100, (), Share.of(draws, 100), (), ())

    assert "cannot be reached" in forecast(10).about_draws() and not forecast(9).about_draws()
