"""Line of sight and cover between two points."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from desktop_app.battlefield.geometry import TOUCH, distance_to_line
from desktop_app.battlefield.index import blocks_sight, crossed, stands_open
from desktop_app.battlefield.terrain import Cover, Height, Obstacle, Point, Terrain
from desktop_app.core.frozen import cached_on_instance

OWN_COVER = 1.5
"""Low or half cover this near the attacker, and not the target, is shot over."""
_MOST_SIGHTLINES_KEPT = 4096


class Sightline(NamedTuple):
    distance: float
    clear: bool
    cover: tuple[Cover, ...]
    """Every piece in between, those that block sight included."""


def look(terrain: Terrain, open_doors: Collection[str], a: Point, b: Point) -> Sightline:
    if not terrain.obstacles:
        return Sightline(math.dist(a, b), True, ())
    known, key = _sightlines(terrain), (tuple(open_doors), a, b)
    if (line := known.get(key)) is None:
        if len(known) >= _MOST_SIGHTLINES_KEPT:
            known.clear()
        line = known[key] = _look(terrain, open_doors, a, b)
    return line


@cached_on_instance
def _sightlines(terrain: Terrain) -> dict[tuple[tuple[str, ...], Point, Point], Sightline]:
    return {}


def _look(terrain: Terrain, open_doors: Collection[str], a: Point, b: Point) -> Sightline:
    distance, pieces = math.dist(a, b), covering(terrain, open_doors, a, b)
    if not pieces:
        return Sightline(distance, True, ())
    clear = not any(blocks_sight(piece, open_doors) for piece in pieces)
    return Sightline(distance, clear, tuple(cover_from(piece) for piece in pieces))


def covering(terrain: Terrain, open_doors: Collection[str], a: Point, b: Point) -> list[Obstacle]:
    """The pieces that count as cover for `b` against `a`."""
    return [
        piece
        for piece in crossed(terrain, open_doors, a, b)
        if blocks_sight(piece, open_doors)
        or not (stands_open(piece, open_doors) or (is_beside(a, piece) and not is_beside(b, piece)))
    ]


def is_beside(point: Point, piece: Obstacle) -> bool:
    return distance_to_line(point, piece.points) <= OWN_COVER + TOUCH


def cover_from(piece: Obstacle) -> Cover:
    # What can be seen through a window is not covered, so only its sill counts.
    if piece.cover.height is Height.FULL and not blocks_sight(piece, ()):
        return replace(piece.cover, height=Height.HALF)
    return piece.cover
