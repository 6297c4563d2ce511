"""Walls on a small lattice share ends, overlap on one line and cross all the time."""

import heapq
import math
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from desktop_app.battlefield.cones import ahead, in_cone
from desktop_app.battlefield.geometry import distance_to_line
from desktop_app.battlefield.paths import length, route
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Point
from desktop_app.battlefield.visibility import view_from
from tests.battlefield.scenes import dungeon, far_clutter, open_field, piece, scene

lattice = st.tuples(st.integers(0, 7), st.integers(0, 7))
wall_lists = st.lists(st.tuples(lattice, lattice).filter(lambda w: w[0] != w[1]), max_size=14)
spots = st.builds(lambda x, y: Point(x / 2, y / 2), st.integers(-2, 16), st.integers(-2, 16))
CLUTTER = far_clutter()


def meet_exactly(a, b, p, q):
    a, b, p, q = ([Fraction(value) for value in point] for point in (a, b, p, q))

    def side(u, v, w):
        return (v[0] - u[0]) * (w[1] - u[1]) - (v[1] - u[1]) * (w[0] - u[0])

    def lies_on(u, v, w):
        return side(u, v, w) == 0 and min(u, v) <= w <= max(u, v)

    crossing = side(a, b, p) * side(a, b, q) < 0 and side(p, q, a) * side(p, q, b) < 0
    return crossing or lies_on(a, b, p) or lies_on(a, b, q) or lies_on(p, q, a) or lies_on(p, q, b)


def free_run(origin, degrees, walls, radius):
    """How far a ray goes, by trying every wall."""
    ux, uy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    nearest = radius
    for (px, py), (qx, qy) in walls:
        ex, ey, wx, wy = qx - px, qy - py, px - origin.x, py - origin.y
        if det := ux * ey - uy * ex:
            far, along = (wx * ey - wy * ex) / det, (wx * uy - wy * ux) / det
            if far > 0 and 0 <= along <= 1:
                nearest = min(nearest, far)
    return nearest


def off_the_walls(point, walls):
    return all(distance_to_line(point, wall) > 1e-3 for wall in walls)


def check_polygon(terrain, walls, origin, radius, rays=60):
    polygon = shapely.Polygon(view_from(terrain, (), origin, radius).outline())
    random = Random(7)
    for _ in range(rays):
        degrees = random.uniform(0, 360)
        far = free_run(origin, degrees, walls, radius)
        assert shapely.contains_xy(polygon, *ahead(origin, degrees, far * 0.998))
        assert not shapely.contains_xy(polygon, *ahead(origin, degrees, far * 1.002))


@settings(max_examples=250)
@given(wall_lists, spots, spots, st.booleans(), st.sampled_from([0.0, 17.0, 45.0]))
def test_line_of_sight_agrees_with_exact_arithmetic(walls, a, b, large, turn):
    assume(off_the_walls(a, walls) and off_the_walls(b, walls))

    def turned(point):
        return ahead(ahead(Point(100.1, -7.3), turn, point[0]), turn + 90, point[1])

    terrain = scene(*(piece(*map(turned, wall)) for wall in walls), *[CLUTTER] * large)
    blocking = sum(meet_exactly(a, b, *wall) for wall in walls)
    for start, end in ((a, b), (b, a)):
        line = look(terrain, (), turned(start), turned(end))
        assert (line.clear, len(line.cover)) == (blocking == 0, blocking)


@settings(max_examples=200)
@given(wall_lists, spots, st.sampled_from([3.0, 60.0]), st.sampled_from([1.0, 0.1, 7.3]))
def test_the_polygon_agrees_with_rays_cast_at_every_wall(walls, origin, radius, scale):
    assume(off_the_walls(origin, walls))
    walls = [[(x * scale, y * scale) for x, y in wall] for wall in walls]
    origin = Point(origin.x * scale, origin.y * scale)
    check_polygon(scene(*(piece(*wall) for wall in walls)), walls, origin, radius)


@pytest.mark.parametrize("terrain", [dungeon(500), open_field(90, 40, 60)], ids=["rooms", "field"])
def test_culling_loses_no_wall(terrain):
    walls = [wall for obstacle in terrain.obstacles for wall in pairwise(obstacle.points)]
    random = Random(3)
    for _ in range(12):
        check_polygon(terrain, walls, Point(random.uniform(1, 89), random.uniform(1, 89)), 60)


@given(wall_lists, spots, st.integers(-24, 48), st.sampled_from([60, 90, 180, 270]))
def test_a_cone_holds_what_is_both_in_front_and_in_sight(walls, origin, step, width):
    assume(off_the_walls(origin, walls))
    terrain, random = scene(*(piece(*wall) for wall in walls)), Random(5)
    cone = shapely.Polygon(view_from(terrain, (), origin, 60).cone(step * 15, width))
    for _ in range(60):
        point = Point(random.uniform(-3, 10), random.uniform(-3, 10))
        seen = in_cone(origin, step * 15, width, point) and look(terrain, (), origin, point).clear
        assert shapely.contains_xy(cone, *point) == seen


def shortest_by_trying_every_spot(walls, a, b):
    """Dijkstra over eight spots round every wall's end."""
    barrier = shapely.MultiLineString(walls)
    ends = {end for wall in walls for end in wall}
    unvisited = {a, b, *(ahead(end, 45 * k + 10, 0.3) for end in ends for k in range(8))}
    queue = [(0.0, a)]
    while queue:
        so_far, here = heapq.heappop(queue)
        if here == b:
            return so_far
        if here in unvisited:
            unvisited.remove(here)
            others = list(unvisited)
            blocked = shapely.intersects(barrier, shapely.linestrings([(here, o) for o in others]))
            for other, stopped in zip(others, blocked, strict=True):
                if not stopped:
                    heapq.heappush(queue, (so_far + math.dist(here, other), other))
    return None


@settings(max_examples=80)
@given(wall_lists, spots, spots, st.booleans())
def test_a_route_crosses_no_wall_and_is_about_the_shortest(walls, a, b, large):
    walls = [[(x * 8, y * 8) for x, y in wall] for wall in walls]
    a, b = Point(a.x * 8, a.y * 8), Point(b.x * 8, b.y * 8)
    assume(walls and off_the_walls(a, walls) and off_the_walls(b, walls))
    way = route(scene(*(piece(*wall) for wall in walls), *[CLUTTER] * large), (), a, b)
    shortest = shortest_by_trying_every_spot(walls, a, b)
    assert (way is None) == (shortest is None)
    if way:
        assert (way[0], way[-1]) == (a, b)
        assert not any(meet_exactly(*step, *wall) for step in pairwise(way) for wall in walls)
        assert length(way) <= shortest + 0.6 * len(way)


def test_a_small_radius_among_very_many_walls():
    random = Random(4)
    corners = [(random.uniform(2, 4), random.uniform(-3, 3)) for _ in range(700)]
    walls = [[(x, y), (x + 0.02, y + 0.03)] for x, y in corners]
    check_polygon(scene(*(piece(*wall) for wall in walls)), walls, Point(0.5, 0.5), 3)


def test_a_spot_that_sees_far_is_right_after_a_neighbour_that_does_not():
    walls = [[(0, 0), (2, 0)], [(2, 0), (2, 2)], [(2, 2), (0, 2)], [(0, 2), (0, 0)]]
    walls.append([(45, -30), (45, 30)])
    terrain = scene(*(piece(*wall) for wall in walls))
    for origin in (Point(1, 1), Point(3, 1), Point(1.5, 1)):
        check_polygon(terrain, walls, origin, 60)
