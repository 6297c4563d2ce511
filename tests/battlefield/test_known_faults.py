"""Faults that users of similar tools reported."""

import math

import pytest
import shapely

from desktop_app.battlefield.cones import ahead
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Point
from desktop_app.battlefield.visibility import view_from
from tests.battlefield.scenes import box, piece, scene


def seen_from(terrain, origin):
    return shapely.make_valid(shapely.Polygon(view_from(terrain, (), origin, 60).outline()))


@pytest.mark.parametrize("origin", [Point(2, 2), Point(15, 4), Point(11, 18), Point(3, 11)])
def test_a_gap_in_a_pillar_changes_nothing_elsewhere(origin):
    def hall(gap):
        pillar = piece((10, 10), (12, 10), (12, 12), (10, 12), (10, 10 + gap))
        return seen_from(scene(*box(0, 0, 20, 20), pillar), origin)

    changed = hall(0).symmetric_difference(hall(0.004 * 2))
    assert changed.difference(shapely.box(10, 10, 12, 12)).area == pytest.approx(0, abs=1e-9)


L_SHAPED = [(0, 0), (10, 0), (10, 4), (4, 4), (4, 10), (0, 10)]


@pytest.mark.parametrize("origin", [(2, 4), (4, 2), (2, 2), (3, 3), (8, 2), (1, 7)])
def test_nothing_outside_is_seen_along_a_wall_or_through_a_corner(origin):
    room = scene(*(piece(p, L_SHAPED[(i + 1) % 6]) for i, p in enumerate(L_SHAPED)))
    origin, floor = Point(*origin), shapely.Polygon(L_SHAPED).buffer(1e-6)
    assert shapely.contains_xy(floor, view_from(room, (), origin, 60).outline()).all()
    for x, y in L_SHAPED:
        beyond = Point(x + 20 * (x - origin.x), y + 20 * (y - origin.y))
        assert not look(room, (), origin, beyond).clear


def test_a_viewer_on_a_wall_sees_what_the_line_test_says():
    room = scene(*box(0, 0, 10, 10))
    assert seen_from(room, Point(0, 5)).area == pytest.approx(100)
    assert look(room, (), Point(0, 5), Point(5, 5)).clear


@pytest.mark.parametrize("walled", [True, False])
def test_a_cone_turned_right_round_beside_the_edge_never_goes_blank(walled):
    origin = Point(0.5, 10)
    view = view_from(scene(*box(0, 0, 20, 20) * walled), (), origin, 60)
    for facing in range(361):
        for width in (90, 180):
            cone = shapely.Polygon(view.cone(facing, width))
            assert shapely.contains_xy(cone, *ahead(origin, facing, 0.4))
            assert not shapely.contains_xy(cone, *ahead(origin, facing, -0.4))
            if not walled:
                assert cone.area == pytest.approx(math.pi * 60**2 * width / 360, rel=0.01)
