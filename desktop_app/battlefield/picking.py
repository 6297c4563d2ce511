"""Finding pieces under the pointer, and moving them."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace

from desktop_app.battlefield.cones import ahead
from desktop_app.battlefield.geometry import encloses, nearest_on_segment, segments_meet
from desktop_app.battlefield.grid import grid_point, tidy
from desktop_app.battlefield.index import index_of
from desktop_app.battlefield.terrain import Lamp, Obstacle, ObstacleKind, Point, Terrain

_WIDEST_PROP = 6.0


def piece_at(terrain: Terrain, point: Point, reach: float) -> Obstacle | Lamp | None:
    """A lamp, else a door or window, else the nearest line, else the prop that holds `point`."""
    for lamp in terrain.lamps:
        if math.dist(lamp.at, point) <= reach * 1.5:
            return lamp
    near = [
        (piece.kind is ObstacleKind.WALL, distance, piece)
        for p, q, piece in index_of(terrain).around(point, reach)
        if (distance := math.dist(point, nearest_on_segment(point, p, q))) <= reach
    ]
    if near:
        return min(near, key=lambda found: found[:2])[2]
    props = (s.obstacle for s in index_of(terrain).around(point, _WIDEST_PROP) if s.obstacle.prop)
    return next((prop for prop in props if encloses(prop.points, point)), None)


def pieces_in(terrain: Terrain, a: Point, b: Point) -> set[str]:
    """The ids of all that reaches into the box with these opposite corners."""
    (left, right), (top, bottom) = sorted((a.x, b.x)), sorted((a.y, b.y))
    diagonals = (a, b), (Point(a.x, b.y), Point(b.x, a.y))

    def inside(point: Point) -> bool:
        return left <= point.x <= right and top <= point.y <= bottom

    centre = Point((left + right) / 2, (top + bottom) / 2)
    found = {lamp.id for lamp in terrain.lamps if inside(lamp.at)}
    for p, q, piece in index_of(terrain).around(centre, max(right - left, bottom - top) / 2):
        if inside(p) or inside(q) or any(segments_meet(*line, p, q) for line in diagonals):
            found.add(piece.id)
    return found


def snap(terrain: Terrain, point: Point, reach: float, ignore: Collection[str] = ()) -> Point:
    """To a wall's corner within `reach`, so that joints are tight; else to a wall or the grid."""
    near = [
        segment
        for segment in index_of(terrain).around(point, reach)
        if segment.obstacle.id not in ignore and not segment.obstacle.prop
    ]

    def away(spot: Point) -> float:
        return math.dist(spot, point)

    corner = min((end for p, q, _ in near for end in (p, q)), key=away, default=None)
    if corner is not None and away(corner) <= reach:
        return corner
    on_grid = grid_point(terrain.grid, point)
    touched = [(p, q) for p, q, _ in near if away(nearest_on_segment(point, p, q)) <= reach]
    spots = [nearest_on_segment(on_grid, p, q) for p, q in touched]
    spot = min(spots, key=away, default=on_grid)
    return on_grid if math.dist(spot, on_grid) < 1e-9 else spot


def reshaped(piece: Obstacle, move: Callable[[Point], Point]) -> Obstacle:
    return replace(piece, points=tuple(map(move, piece.points)))


def shifted(point: Point, by: Point) -> Point:
    # Finer than the joints' tolerance, so that walls which touched still touch.
    return Point(round(point.x + by.x, 9), round(point.y + by.y, 9))


def turned(point: Point, centre: Point, degrees: float) -> Point:
    return tidy(ahead(ahead(centre, degrees, point.x - centre.x), degrees + 90, point.y - centre.y))


def without_stretch(wall: Obstacle, a: Point, b: Point) -> list[tuple[Point, ...]] | None:
    """The lines left of `wall` when a door from `a` to `b` is let into it. None if it is not."""
    points = wall.points
    for place in range(len(points) - 1):
        p, q = points[place], points[place + 1]
        if all(math.dist(end, nearest_on_segment(end, p, q)) < 1e-3 for end in (a, b)):
            near, far = sorted((a, b), key=lambda end: math.dist(end, p))
            before = (*points[: place + 1], *([near] if near != p else []))
            after = (*([far] if far != q else []), *points[place + 1 :])
            return [line for line in (before, after) if len(line) > 1]
    return None
