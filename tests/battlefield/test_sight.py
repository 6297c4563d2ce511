import subprocess
import sys

import pytest

from desktop_app.battlefield.cones import bearing, in_cone
from desktop_app.battlefield.lighting import light_at
from desktop_app.battlefield.materials import materials
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Cover, Height, Lamp, Light, Point
from tests.battlefield.scenes import piece, scene

ARCHER, TARGET = Point(0, 0), Point(20, 0)


def across(x, **details):
    return piece((x, -1), (x, 1), **details)


def barrel(x):
    return across(x, material="wooden barrel", height="half")


def test_the_eleven_materials():
    assert sorted(materials().values()) == [5, 5, 7, 7, 10, 10, 15, 20, 25, 30, 30]
    assert materials()["brick wall"] == 25


def test_ninety_degrees_is_down_the_screen():
    assert [bearing(ARCHER, Point(*p)) for p in [(1, 0), (0, 1), (-1, 0), (0, -1)]] == [
        0,
        90,
        180,
        270,
    ]


@pytest.mark.parametrize(
    ("width", "point", "seen"),
    [(180, (0, 5), True), (180, (-0.01, 5), False), (90, (5, -5), True), (90, (5, 5.01), False)],
)
def test_a_cone_includes_its_boundary(width, point, seen):
    assert in_cone(ARCHER, 360, width, Point(*point)) == seen


def test_a_wall_blocks_sight_and_is_named_as_cover():
    line = look(scene(across(10)), (), ARCHER, TARGET)
    assert line == (20, False, (Cover("stone wall", 30, Height.FULL),))


def test_a_door_blocks_only_while_it_is_shut():
    terrain = scene(across(10, kind="door", id="gate"))
    assert not look(terrain, (), ARCHER, TARGET).clear
    assert look(terrain, ("gate",), ARCHER, TARGET) == (20, True, ())


def test_a_window_lets_sight_through_and_its_sill_covers():
    line = look(scene(across(10, kind="window")), (), ARCHER, TARGET)
    assert line == (20, True, (Cover("stone wall", 30, Height.HALF),))


@pytest.mark.parametrize(
    ("barrel_at", "target_at", "pieces"), [(1.5, 20, 0), (1.6, 20, 1), (19, 20, 1), (1, 2, 1)]
)
def test_an_attacker_shoots_over_their_own_cover(barrel_at, target_at, pieces):
    line = look(scene(barrel(barrel_at)), (), ARCHER, Point(target_at, 0))
    assert (line.clear, len(line.cover)) == (True, pieces)


def test_each_piece_counts_once_however_often_it_is_crossed():
    cart = piece((9, -1), (12, -1), (12, 1), (9, 1), (9, -1), material="cart", height="half")
    assert [c.sp for c in look(scene(cart, barrel(19)), (), ARCHER, TARGET).cover] == [10, 10]


def test_someone_standing_on_a_wall_sees_one_side_of_it():
    terrain, on_it = scene(across(10)), Point(10, 0)
    assert sorted(look(terrain, (), on_it, other).clear for other in (ARCHER, TARGET)) == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("ambient", "spot", "level"),
    [
        (Light.DARKNESS, (-5, 0), Light.DAYLIGHT),
        (Light.DARKNESS, (-10, 0), Light.DIM),
        (Light.DARKNESS, (-10.1, 0), Light.DARKNESS),
        (Light.DARKNESS, (3, 0), Light.DARKNESS),
        (Light.DIM, (-4, 0), Light.DAYLIGHT),
        (Light.BRIGHT, (-4, 0), Light.BRIGHT),
    ],
)
def test_a_lamp_lights_what_it_can_see(ambient, spot, level):
    terrain = scene(across(2), lamps=(Lamp("torch", ARCHER, 10),))
    assert light_at(terrain, (), Point(*spot), ambient) is level


def test_a_small_scene_loads_neither_numpy_nor_shapely():
    script = """
import sys
from desktop_app.battlefield import paths, sight, terrain, materials
wall = terrain.Obstacle("w", ((1, -1), (1, 1)), materials.cover_of("tent", terrain.Height.FULL))
field = terrain.Terrain((wall,))
sight.look(field, (), (0, 0), (2, 0)), paths.route(field, (), (0, 0), (2, 0))
sys.exit(bool({"numpy", "shapely"} & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
