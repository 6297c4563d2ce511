"""Terrains for tests and benchmarks."""

import math
from itertools import count
from random import Random

from desktop_app.battlefield.materials import cover_of
from desktop_app.battlefield.terrain import Height, Obstacle, ObstacleKind, Point, Terrain

_numbers = count(1)
ROOM = 8.0


def piece(*points, material="stone wall", height="full", kind="wall", id=None):
    return Obstacle(
        id or f"piece {next(_numbers)}",
        tuple(Point(float(x), float(y)) for x, y in points),
        cover_of(material, Height(height)),
        ObstacleKind(kind),
    )


def scene(*pieces, **rest):
    return Terrain(tuple(pieces), **rest)


def box(left, top, right, bottom):
    """Four separate walls that share their ends."""
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return [piece(corners[i], corners[(i + 1) % 4]) for i in range(4)]


def rooms_a_side(segments):
    return round(math.sqrt(segments / 3.4))


def dungeon(segments, seed=1):
    """A grid of 8 m rooms. Seven inner walls in ten have a 2 m doorway at a random place."""
    random, side, walls = Random(seed), rooms_a_side(segments), []
    for line in range(side + 1):
        for cell in range(side):
            for upright in (False, True):
                spans = [(0.0, ROOM)]
                if 0 < line < side and random.random() < 0.7:
                    gap = random.uniform(1, ROOM - 3)
                    spans = [(0.0, gap), (gap + 2, ROOM)]
                for span in spans:
                    ends = [(cell * ROOM + along, line * ROOM) for along in span]
                    walls.append(piece(*(end[::-1] if upright else end for end in ends)))
    return scene(*walls)


def open_field(side=300.0, trees=450, walls=200, seed=1):
    """Eight-sided trunks, and slanted walls that may cross them and each other."""
    random, pieces = Random(seed), []
    for _ in range(trees):
        x, y, r = random.uniform(0, side), random.uniform(0, side), random.uniform(0.4, 1)
        ring = [
            (x + r * math.cos(k * math.pi / 4), y + r * math.sin(k * math.pi / 4)) for k in range(8)
        ]
        pieces.append(piece(*ring, ring[0], material="large tree"))
    for _ in range(walls):
        x, y, turn = random.uniform(0, side), random.uniform(0, side), random.uniform(0, math.tau)
        long = random.uniform(3, 14)
        pieces.append(piece((x, y), (x + long * math.cos(turn), y + long * math.sin(turn))))
    return scene(*pieces)


def far_clutter():
    """Enough distant segments to bring in the tree index and the polygon-based router."""
    return piece(*((5000 + i, 5000 + i % 2) for i in range(700)))
