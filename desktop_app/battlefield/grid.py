"""Snapping to the grid. Hexes stand on a point, and `size` is the step between their centres."""

import math
from collections.abc import Iterator

from desktop_app.battlefield.cones import ahead
from desktop_app.battlefield.terrain import Backdrop, Grid, GridKind, Point

_ROW = math.sqrt(3) / 2


def tidy(point: Point) -> Point:
    """To the millimetre, so that stored points are short and equal where they look equal."""
    return Point(round(point[0], 3) + 0.0, round(point[1], 3) + 0.0)


def cell_centre(grid: Grid, point: Point) -> Point:
    size = grid.size
    if grid.kind is GridKind.SQUARE:
        return tidy(Point((point.x // size + 0.5) * size, (point.y // size + 0.5) * size))
    if grid.kind is GridKind.HEX:
        near = hex_centres(size, point.x, point.y, point.x, point.y)
        return tidy(min(near, key=lambda centre: math.dist(centre, point)))
    return tidy(point)


def cells_round(grid: Grid, point: Point, rings: int) -> list[Point]:
    """The middles of the cells up to about `rings` cells away, the nearest first."""
    span, size = range(-rings, rings + 1), grid.size
    if grid.kind is GridKind.HEX:
        (x, y), far = point, rings * size
        cells = [tidy(cell) for cell in hex_centres(size, x - far, y - far, x + far, y + far)]
    else:
        x, y = cell_centre(grid, point)
        cells = [tidy(Point(x + i * size, y + j * size)) for i in span for j in span]
    return sorted(cells, key=lambda cell: math.dist(cell, point))


def on_picture(picture: Backdrop, point: Point) -> bool:
    return 0 <= point.x <= picture.width and 0 <= point.y <= picture.height


def grid_point(grid: Grid, point: Point) -> Point:
    """The nearest corner or middle of a cell, or middle of a square's side."""
    if grid.kind is GridKind.SQUARE:
        step = grid.size / 2
        return tidy(Point(round(point.x / step) * step, round(point.y / step) * step))
    if grid.kind is GridKind.HEX:
        centre = cell_centre(grid, point)
        spots = (centre, *hex_corners(grid.size, centre))
        return tidy(min(spots, key=lambda spot: math.dist(spot, point)))
    return tidy(point)


def hex_centres(
    size: float, left: float, top: float, right: float, bottom: float
) -> Iterator[Point]:
    """At least those of the hexes that reach into the box."""
    step = size * _ROW
    for row in range(math.floor(top / step) - 1, math.ceil(bottom / step) + 1):
        for column in range(math.floor(left / size) - 1, math.ceil(right / size) + 1):
            yield Point((column + (0.0 if row % 2 else 0.5)) * size, (row + 2 / 3) * step)


def hex_corners(size: float, centre: Point) -> list[Point]:
    return [ahead(centre, 30 + 60 * corner, size / math.sqrt(3)) for corner in range(6)]


def step_towards(grid: Grid, start: Point, way: Point) -> Point:
    """One cell's step along an axis. Hexes have no neighbour straight up, so they zigzag."""
    if grid.kind is GridKind.HEX and way.y:
        odd_row = round(start.y / (grid.size * _ROW) - 2 / 3) % 2
        return Point(grid.size * (0.5 if odd_row else -0.5), way.y * grid.size * _ROW)
    return Point(way.x * grid.size, way.y * grid.size)
