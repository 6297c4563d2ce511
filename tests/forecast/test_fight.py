"""The simulator's fast path, with its kept plans and no wording, beside the table's slow one."""

import os
from functools import cache
from random import Random

import pytest

from desktop_app.battlefield.terrain import Cover, Height, Light, Obstacle, Point, Terrain
from desktop_app.core.answers import SeededDice
from desktop_app.core.errors import Refusal
from desktop_app.core.fields import Kind
from desktop_app.encounter.commands.gm import AddCondition
from desktop_app.encounter.execute import execute
from desktop_app.encounter.options import option_fields
from desktop_app.encounter.state import Combatant
from desktop_app.files.bestiary import bestiary
from desktop_app.files.samples import sample_campaign
from desktop_app.forecast.dry_run import attempt
from desktop_app.forecast.fight import fight_out
from desktop_app.games.registry import game_named
from tests.fight import Fight
from tests.fighters import SHEETS

BRAWLS = int(os.environ.get("TILTYARD_BRAWLS", "3"))
"""Raise it after changing what an attack's plan reads."""
OBSTACLES = (
    Obstacle("cart", (Point(5, 1), Point(5, 4)), Cover("cart", 10, Height.HALF)),
    Obstacle("wall", (Point(-2, -1.2), Point(9, -1.2)), Cover("stone wall", 30, Height.FULL)),
)


def both_ways(game, state, command, dice):
    twin = Random()
    twin.setstate(dice.random.getstate())
    try:
        _, slow = execute(game, state, command, SeededDice(twin))
    except Refusal:
        slow = None
    fast = attempt(game, state, command, dice)
    assert fast == slow, command
    assert dice.random.getstate() == twin.getstate(), command
    return fast


@cache
def samples():
    return sample_campaign()


def brawl(key, random):
    """Any three against any three, under any rules, in any light, and one of them afflicted."""
    game = game_named(key)
    everyone = [*(one for one in samples().characters if one.game == key), *bestiary(key)]
    fighters = [
        Combatant(
            f"{side} {n}",
            f"{side} {n}",
            side,
            random.choice(everyone).sheet,
            at=Point(x + random.uniform(-2, 2), 2.5 * n),
            facing=random.uniform(0, 360),
            minor=random.random() < 0.3,
        )
        for side, x in (("heroes", 0), ("foes", random.choice([5, 12, 30])))
        for n in range(3)
    ]
    flags = (field.key for field in option_fields(game) if field.kind is Kind.FLAG)
    fight = Fight(key, seed=0).set_up(
        *fighters,
        terrain=Terrain(OBSTACLES),
        options={flag: random.random() < 0.4 for flag in flags if flag not in game.house.fixed},
        mapped=random.random() < 0.8,
        light=random.choice(list(Light)),
    )
    return fight.do(AddCondition(("foes 0",), random.choice(game.conditions)), force=True)


@pytest.mark.parametrize("game", SHEETS)
def test_every_step_of_the_sample_fight_is_the_same_both_ways(game):
    (encounter,) = (one for one in samples().encounters if one.game == game)
    for seed in range(12):
        fight_out(game_named(game), encounter.state(), Random(seed), both_ways)


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("number", range(BRAWLS))
def test_every_step_of_any_brawl_is_the_same_both_ways(game, number):
    fight = brawl(game, Random(number))
    # The later fights meet the plans that the earlier ones kept.
    for seed in range(6):
        fight_out(fight.game, fight.state, Random(seed), both_ways)
