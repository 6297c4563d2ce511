"""What a fighter does with a turn, as "Play this turn" plays it."""

import math
from dataclasses import replace
from random import Random

import pytest

from desktop_app.battlefield.terrain import Cover, Height, Obstacle, ObstacleKind, Point
from desktop_app.characters.sheet import Slot
from desktop_app.encounter.acting import Act
from desktop_app.encounter.commands.gm import SetPool
from desktop_app.encounter.commands.moving import Move
from desktop_app.encounter.commands.turn import EndTurn
from desktop_app.encounter.sight import sight_between
from desktop_app.encounter.state import Habit
from desktop_app.forecast.dry_run import attempt
from desktop_app.forecast.fight import fight_out
from tests.fighters import SHEETS
from tests.forecast.attacks import MASTER, MONSTER
from tests.forecast.tactics.scenes import give, hurt_to, orders, played, scene

STONE = Cover("stone wall", 30, Height.FULL)
ARCHERS = {
    "dark-eye": {"weapons": ["Short bow"], "skills": {"Bow": 10}},
    "witcher": {"weapons": ["Short bow"]},
    "warhammer": {"weapons": ["Bow"]},
}


@pytest.mark.parametrize("game", SHEETS)
def test_a_shut_door_is_opened(game):
    corners = [(10, -1), (10, -3), (15, -3), (15, 3), (10, 3), (10, 1)]
    room = Obstacle("room", tuple(Point(*at) for at in corners), STONE)
    door = Obstacle("door", (Point(10, -1), Point(10, 1)), STONE, ObstacleKind.DOOR)
    fight = scene(game, ("Ada", 0, 4, {}), ("Bram", 13, 2, {}), obstacles=(room, door))
    result = fight_out(fight.game, fight.state, Random(0))
    assert result.winner and result.state.open_doors == ("door",)


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize("x", [2.05, 4.5, 12, 40])
def test_nobody_shuffles_on_the_spot(game, x):
    fight = scene(game, ("Ada", 0.1, 0.3, {}), ("Bram", x, 0, {}))
    moves = [command for command in played(fight) if isinstance(command, Move)]
    assert len(moves) <= 1 and all(math.dist(move.to, (0.1, 0.3)) > 0.1 for move in moves)


def test_silver_is_drawn_against_a_monster():
    swords = {"weapons": ["Arming sword", "Witcher's silver sword"]}
    monster = MONSTER | {"attacks": [{"name": "Claws", "attack": 12, "damage": "3d6"}]}
    assert played(fight := scene("witcher", ("Ada", 0, 0, swords), ("Bram", 1.5, 0, monster)))
    assert fight.holds() == ["Witcher's silver sword"]


@pytest.mark.parametrize(
    ("weapons", "held"),
    [(["Dagger", "Great weapon"], "Great weapon"), (["Great weapon", "Dagger"], "Great weapon")],
)
def test_no_dagger_pecks_at_plate(weapons, held):
    played(
        fight := scene(
            "warhammer", ("Ada", 0, 0, {"weapons": weapons}), ("Bram", 1.5, 0, {"armor": 5})
        )
    )
    assert fight.sheet().held(Slot.HAND).name == held


def test_a_carried_shield_is_readied():
    played(
        fight := scene(
            "warhammer", ("Ada", 0, 0, {"weapons": ["Hand weapon", "Shield"]}), ("Bram", 1.5, 0, {})
        )
    )
    assert fight.holds() == ["Hand weapon", "Shield"]


def test_a_master_against_three_varies_her_attacks_and_her_defences():
    foes = [(f"Foe {n}", 1.5 * math.cos(n), 1.5 * math.sin(n), {}) for n in range(3)]
    # A parry above 19 has points to spare, which Master Parry turns into an opening.
    master = MASTER | {"skills": {"Swords": {"at": 5, "pa": 14}}, "max_health": 60}
    fight, seen = scene("dark-eye", ("Ada", 0, 0, master), *foes), []

    def watching(game, state, command, dice):
        after = attempt(game, state, command, dice)
        seen.extend([command.order] if after and isinstance(command, Act) else [])
        return after

    for seed in range(4):
        fight_out(fight.game, fight.state, Random(seed), watching)
    assert len({order.maneuvers for order in seen if order.actor == "Ada" and order.target}) > 1
    assert {order.defence for order in seen if order.target == "Ada"} & {
        "Master Parry",
        "Counterstrike",
    }


@pytest.mark.parametrize("game", ["witcher", "warhammer"])
def test_the_foe_who_can_strike_comes_before_the_stunned_one(game):
    fight = give(
        scene(game, ("Ada", 0, 0, {}), ("Bram", 1, 0, {}), ("Dirk", 0, 1.8, {})), "Bram", "stunned"
    )
    assert next(order.target for order in orders(fight) if order.target) == "Dirk"


@pytest.mark.parametrize("game", SHEETS)
def test_an_archer_shoots_past_a_friends_melee_at_someone_else(game):
    fight = scene(
        game,
        ("Ada", 0, 0, ARCHERS[game]),
        ("Cleo", 7, 0, {}),
        ("Bram", 8.5, 0, {}),
        ("Dirk", 10, 9, {}),
    )
    assert next(order.target for order in orders(fight) if order.target) == "Dirk"


def test_a_fresh_witcher_makes_the_extra_attack_and_a_winded_one_does_not():
    fight = scene("witcher", ("Ada", 0, 0, {}), ("Bram", 1.5, 0, {"max_health": 300}))
    start, winded = fight.state, replace(fight["Ada"], sheet=fight.sheet().shifted("stamina", -25))
    assert orders(fight)[-1].action == "extra attack"
    fight.state = replace(start, combatants=start.combatants.put("Ada", winded))
    assert "extra attack" not in [order.action for order in orders(fight)]


@pytest.mark.parametrize(
    ("game", "hold", "action"),
    [("witcher", "pinned", "escape"), ("warhammer", "entangled", "break free")],
)
def test_the_held_try_to_get_free(game, hold, action):
    fight = give(scene(game, ("Ada", 0, 0, {}), ("Bram", 1.5, 0, {})), "Ada", hold)
    assert orders(fight)[0].action == action


def test_a_wizard_casts_the_spell_that_does_most_and_says_why():
    wizard = {"stats": {"Mag": 2}, "powers": ["Magic Dart", "Radiant Gaze", "Sounds"]}
    fight = scene("warhammer", ("Ada", 0, 0, wizard), ("Bram", 14, 0, {}))
    assert orders(fight)[0].power == "Radiant Gaze"
    assert "Radiant Gaze is worth" in fight.entry.notes[0].text


def test_no_ray_is_begun_with_more_dice_than_the_astral_energy_can_pay():
    mage = {
        "stats": {"CL": 15, "DE": 15, "CN": 15},
        "abilities": ["Full Caster"],
        "astral_bonus": 30,
        "powers": {"Ignifaxius Flammenstrahl": 12},
    }

    def dice_named(astral):
        fight = scene("dark-eye", ("Ada", 0, 0, mage), ("Bram", 15, 0, {}))
        fight.do(SetPool(fight["Ada"].id, "astral", astral))
        begun = orders(fight)
        fight.do(EndTurn()).do(EndTurn())
        return max((order.spend or 0 for order in (*begun, *orders(fight))), default=0)

    # 7d6 cost 24.5 on average.
    assert dice_named(45) == 7 > dice_named(18)


def test_no_storm_is_called_down_on_a_friend():
    wizard = {"stats": {"Mag": 6, "WS": 5}, "powers": ["Crow's Feast"]}
    alone, beside = (
        scene("warhammer", ("Ada", 0, 0, wizard), ("Cleo", x, 0, {}), ("Bram", 20, 0, {}))
        for x in (2, 19)
    )
    assert [any(order.power for order in orders(fight)) for fight in (alone, beside)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("health", "drinks"), [(12, False), (3, True)])
def test_the_badly_hurt_drink(health, drinks):
    fight = hurt_to(
        scene("warhammer", ("Ada", 0, 0, {"gear": ["Healing Draught"]}), ("Bram", 1.5, 0, {})),
        "Ada",
        health,
    )
    assert any(order.power for order in orders(fight)) == drinks


def test_a_healer_goes_to_a_dying_friend():
    healer = {"stats": {"Int": 60}, "skills": ["Heal"]}
    fight = scene("warhammer", ("Ada", 0, 0, healer), ("Cleo", 1, 0, {}), ("Bram", 9, 0, {}))
    assert [(o.action, o.target) for o in orders(give(fight, "Cleo", "bleeding"))] == [
        ("heal", "Cleo")
    ]


def test_an_archer_who_is_shot_at_takes_cover():
    cart = Obstacle("cart", (Point(2, 2), Point(2, 5)), Cover("cart", 10, Height.HALF))
    fight = scene(
        "witcher",
        ("Ada", 0, 0, ARCHERS["witcher"]),
        ("Bram", 20, 2, ARCHERS["witcher"] | {"max_health": 300}),
        obstacles=[cart],
    )
    played(fight)
    assert sight_between(fight.game, fight.state, fight["Bram"], fight["Ada"]).cover


def test_a_foe_who_faces_a_friend_is_taken_from_behind():
    fight = scene(
        "witcher", ("Ada", 1, 3, {}), ("Cleo", 1.5, 0, {}), ("Bram", 3, 0, {"max_health": 300})
    )
    played(fight)
    assert not sight_between(
        fight.game, fight.state, fight["Ada"], fight["Bram"]
    ).target_sees_attacker


def test_the_wary_keep_their_distance():
    played(
        fight := scene(
            "witcher",
            ("Ada", 0, 0, ARCHERS["witcher"] | {"temper": "keeps its distance"}),
            ("Bram", 4, 0, {}),
        )
    )
    assert fight["Ada"].at.x < -3


def test_the_terrified_run():
    played(
        fight := give(
            scene("warhammer", ("Ada", 0, 0, {}), ("Bram", 1.5, 0, {})), "Ada", "terrified"
        )
    )
    assert fight["Ada"].at.x < -20


def test_the_wary_with_nothing_to_shoot_leave_the_melee_to_a_friend():
    wary = {"temper": "keeps its distance"}
    fight = scene("dark-eye", ("Ada", 0, 0, wary), ("Cleo", 9, 0, {}), ("Bram", 10.5, 0, {}))
    assert played(fight) == []
    alone = scene("dark-eye", ("Ada", 0, 0, wary), ("Bram", 10.5, 0, {}))
    assert any(isinstance(command, Move) for command in played(alone))


@pytest.mark.parametrize(("health", "calls"), [(30, True), (15, False)])
def test_the_badly_hurt_call_no_hard_maneuver(health, calls):
    # Against AR 8, a sword's 1d6+4 needs the extra points, and AT 19 can spare them.
    strong = MASTER | {"skills": {"Swords": {"at": 10, "pa": 5}}, "max_health": 30}
    fight = scene("dark-eye", ("Ada", 0, 0, strong), ("Bram", 1.5, 0, {"armor": 8}))
    (order, *_) = orders(hurt_to(fight, "Ada", health))
    needs = scene("dark-eye", ("Ada", 0, 0, strong), ("Bram", 1.5, 0, {"armor": 8})).attack_value
    assert (needs(target="Bram", maneuvers=order.maneuvers) < 0.8 * needs(target="Bram")) == calls


def test_a_shooter_stops_where_the_foe_is_in_range():
    # A pistol carries 16 m.
    fight = scene("warhammer", ("Ada", 0, 0, {"weapons": ["Pistol"]}), ("Bram", 19, 0, {}))
    assert any(order.action == "attack" for order in orders(fight))
    assert 3 <= fight["Ada"].at.x < 3.5


WARY_WIZARD = {"stats": {"Mag": 2}, "powers": ["Magic Dart"], "temper": "keeps its distance"}


def test_a_wary_caster_walks_into_range_and_no_farther():
    # A Magic Dart flies 16 m, and takes a half action.
    fight = scene("warhammer", ("Ada", 0, 0, WARY_WIZARD), ("Cleo", 18, 0, {}), ("Bram", 19, 0, {}))
    assert [order.power for order in orders(fight)] == ["Magic Dart"]
    assert 3 <= fight["Ada"].at.x < 4


@pytest.mark.parametrize("sheet", [WARY_WIZARD, ARCHERS["warhammer"]])
def test_whoever_strikes_from_afar_goes_round_a_wall_only_until_the_foe_is_seen(sheet):
    wall = Obstacle("wall", (Point(2, -9), Point(2, 1)), STONE)
    fight = scene("warhammer", ("Ada", 0, 0, sheet), ("Bram", 9, 0, {}), obstacles=(wall,))
    played(fight)
    assert sight_between(fight.game, fight.state, fight["Ada"], fight["Bram"]).line_of_sight
    assert math.dist(fight["Ada"].at, fight["Bram"].at) > 6


@pytest.mark.parametrize(("struck", "held"), [(False, "Bow"), (True, "Hand weapon")])
def test_without_a_map_an_archer_shoots_until_a_foe_strikes_at_them(struck, held):
    armed = {"weapons": ["Bow", "Hand weapon"], "max_health": 40}
    fight = scene("warhammer", ("Ada", 0, 0, armed), ("Bram", 1.5, 0, {}))
    bram = replace(fight["Bram"], habit=Habit(target="Ada" if struck else None))
    fight.state = replace(
        fight.state,
        settings=replace(fight.state.settings, mapped=False),
        combatants=fight.state.combatants.put("Bram", bram),
    )
    played(fight)
    assert fight.holds() == [held]


@pytest.mark.parametrize(("x", "recovers"), [(1.5, False), (30, True)])
def test_nobody_catches_breath_beside_a_stunned_foe(x, recovers):
    fight = give(scene("witcher", ("Ada", 0, 0, {}), ("Bram", x, 0, {})), "Bram", "stunned")
    fight.do(SetPool("Ada", "stamina", 2))
    assert (orders(fight)[0].target is None) == recovers


def test_whoever_has_no_speed_left_does_not_run():
    fight = scene("witcher", ("Ada", 0, 0, {"stats": {"SPD": 2}}), ("Bram", 9, 0, {}))
    assert played(give(fight, "Ada", "sprained leg")) == []
