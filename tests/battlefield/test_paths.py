import math

import pytest

from desktop_app.battlefield.grid import cell_centre, grid_point
from desktop_app.battlefield.paths import cut_short, length, route
from desktop_app.battlefield.terrain import Grid, GridKind, Point
from tests.battlefield.scenes import box, dungeon, far_clutter, piece, scene

START, GOAL = Point(0, 0), Point(8, 0)


def test_a_walk_bends_round_the_nearer_end_of_a_wall():
    way = route(scene(piece((4, -3), (4, 9))), (), START, GOAL)
    assert 10 < length(way) < 10.6  # two 3-4-5 triangles, and a little clearance
    assert all(point.y < -3 for point in way[1:-1])


def test_low_cover_is_climbed_but_a_window_is_not():
    assert route(scene(piece((4, -3), (4, 3), height="half")), (), START, GOAL) == (START, GOAL)
    assert len(route(scene(piece((4, -3), (4, 3), kind="window")), (), START, GOAL)) > 2


@pytest.mark.parametrize("clutter", [(), (far_clutter(),)], ids=["small", "large"])
def test_a_room_is_entered_only_by_its_open_door(clutter):
    walls = piece((7, -2), (6, -2), (6, 2), (10, 2), (10, -2), (9, -2))
    terrain = scene(walls, piece((7, -2), (9, -2), kind="door", id="door"), *clutter)
    assert route(terrain, (), START, GOAL) is None
    assert min(point.y for point in route(terrain, ("door",), START, GOAL)) < -2


def test_a_shut_cell_in_a_large_dungeon_has_no_way_in():
    terrain = scene(*dungeon(5000).obstacles, *box(42, 42, 46, 46))
    assert route(terrain, (), Point(100, 100), Point(44, 44)) is None


def test_a_walker_far_from_a_large_map_still_finds_the_way_round():
    terrain = scene(piece((200, -3), (200, 3)), far_clutter())
    assert length(route(terrain, (), START, Point(204, 0))) < 206


def test_a_way_is_cut_where_the_allowance_ends():
    assert cut_short((START, Point(3, 4), Point(3, 14)), 7) == (START, Point(3, 4), Point(3, 6))


def test_tokens_snap_to_middles_and_walls_to_corners():
    assert cell_centre(Grid(), Point(-0.2, 3.9)) == (-1, 3)
    assert grid_point(Grid(), Point(-0.2, 3.9)) == (0, 4)
    assert cell_centre(Grid(GridKind.NONE), Point(-0.2, 3.9)) == (-0.2, 3.9)


def test_a_hex_has_six_neighbours_one_step_away():
    hexes = Grid(GridKind.HEX, 2)
    middle = cell_centre(hexes, Point(7, 7))
    around = {
        cell_centre(hexes, Point(middle.x + 1.9 * math.cos(k), middle.y + 1.9 * math.sin(k)))
        for k in range(40)
    }
    assert [round(math.dist(middle, centre), 2) for centre in around] == [2] * 6
