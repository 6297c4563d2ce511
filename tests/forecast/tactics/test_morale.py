"""Who gives up, and how they get out."""

from dataclasses import replace
from random import Random

import pytest

from desktop_app.characters.temper import Temper, temper_of
from desktop_app.encounter.commands.gm import AddCondition
from desktop_app.files.bestiary import bestiary
from desktop_app.forecast.fight import fight_out
from desktop_app.games.witcher.sheet.conditions import DEAD, LOSING_A_ROUND
from tests.forecast.tactics.scenes import give, hurt_to, orders, played, scene


@pytest.mark.parametrize(
    ("temper", "presence"),
    [
        ("flees when hurt", "fled"),
        ("fights to the death", "present"),
        ("gives up when all is lost", "present"),
    ],
)
def test_who_flees_when_hurt(temper, presence):
    played(
        fight := hurt_to(
            scene("warhammer", ("Ada", 0, 0, {"temper": temper}), ("Bram", 9, 0, {})), "Ada", 5
        )
    )
    assert fight["Ada"].presence == presence


@pytest.mark.parametrize(
    ("temper", "presence"),
    [("gives up when all is lost", "surrendered"), ("fights to the death", "present")],
)
def test_the_last_one_standing_yields(temper, presence):
    fight = scene(
        "warhammer",
        ("Ada", 0, 0, {"temper": temper}),
        ("Cleo", 0, 9, {}),
        ("Bram", 1.5, 0, {}),
        ("Dirk", -1.5, 0, {}),
    )
    played(hurt_to(give(fight, "Cleo", "dead"), "Ada", 4))
    assert fight["Ada"].presence == presence


def as_minor(fight, who):
    fighter = replace(fight[who], minor=True)
    fight.state = replace(fight.state, combatants=fight.state.combatants.put(who, fighter))
    return fight


@pytest.mark.parametrize(
    ("temper", "health", "presence"),
    [
        ("gives up when all is lost", 4, "surrendered"),
        ("gives up when all is lost", 5, "present"),
        ("fights to the death", 1, "present"),
    ],
)
def test_a_minor_foe_gives_up_at_a_third_of_their_health(temper, health, presence):
    sheet = {"temper": temper, "max_health": 12}
    fight = as_minor(scene("warhammer", ("Ada", 0, 0, sheet), ("Bram", 1.5, 0, {})), "Ada")
    played(hurt_to(fight, "Ada", health))
    assert fight["Ada"].presence == presence


def test_whoever_can_disengage_gives_no_free_attack():
    fight = scene("warhammer", ("Ada", 0, 0, {"temper": "flees when hurt"}), ("Bram", 1.5, 0, {}))
    assert [order.action for order in orders(hurt_to(fight, "Ada", 5))] == ["disengage"]
    assert fight["Ada"].at.x < -2 and "free attack" not in fight["Bram"].marks


def test_a_beaten_foe_is_left_alone_while_another_fights():
    fight = scene("witcher", ("Ada", 0, 0, {}), ("Bram", 1.5, 0, {}), ("Dirk", 0, 5, {}))
    as_minor(hurt_to(fight, "Bram", 3), "Bram")
    assert {order.target for order in orders(fight)} == {"Dirk"}


@pytest.mark.parametrize(("armor", "presence"), [(0, "surrendered"), (9, "present")])
def test_the_last_one_standing_fights_on_where_the_foes_cannot_hurt_them(armor, presence):
    fight = scene(
        "warhammer",
        ("Ada", 0, 0, {"armor": armor}),
        ("Cleo", 0, 9, {}),
        ("Bram", 1.5, 0, {}),
        ("Dirk", -1.5, 0, {}),
    )
    played(hurt_to(give(fight, "Cleo", "dead"), "Ada", 4))
    assert fight["Ada"].presence == presence


def test_a_simulated_fight_ends_once_no_foe_will_fight_on():
    fight = scene("warhammer", ("Ada", 0, 0, {}), ("Bram", 60, 0, {"temper": "flees when hurt"}))
    result = fight_out(fight.game, hurt_to(fight, "Bram", 5).state, Random(0))
    assert (result.winner, result.rounds, result.state.turn.active) == ("heroes", 1, "Ada")
    assert result.state["Bram"].presence == "fled"


@pytest.mark.parametrize(
    ("game", "foe"), [("dark-eye", "Skeleton"), ("warhammer", "Zombie"), ("witcher", "Golem")]
)
def test_the_mindless_of_the_bestiary_never_give_up(game, foe):
    (found,) = (one for one in bestiary(game) if one.name == foe)
    assert temper_of(found.sheet) is Temper.TO_THE_DEATH


def test_nobody_yields_to_foes_who_take_no_prisoners():
    mindless = {"temper": "fights to the death"}
    fight = scene(
        "warhammer",
        ("Ada", 0, 0, {}),
        ("Cleo", 0, 9, {}),
        ("Bram", 1.5, 0, mindless),
        ("Dirk", -1.5, 0, mindless),
    )
    start = hurt_to(give(fight, "Cleo", "dead"), "Ada", 4).state
    assert any(order.target for order in orders(fight)) and fight["Ada"].is_present
    assert fight_out(fight.game, start, Random(0)).state["Ada"].presence != "surrendered"


@pytest.mark.parametrize(("condition", "goes_on"), [(LOSING_A_ROUND, True), (DEAD, False)])
def test_to_lose_a_round_is_not_to_lose_the_fight(condition, goes_on):
    fight = scene("witcher", ("Ada", 0, 0, {}), ("Bram", 60, 0, {}))
    fight.do(AddCondition(("Bram",), condition))
    assert (fight_out(fight.game, fight.state, Random(0)).rounds > 1) == goes_on
