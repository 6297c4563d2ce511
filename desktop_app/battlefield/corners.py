"""The spots beside corners where a walk may bend, and which of them lie in plain reach."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, compress, pairwise, product
from typing import NamedTuple

from desktop_app.battlefield.cones import ahead
from desktop_app.battlefield.index import blocks_way, index_of, met_by, segment_count
from desktop_app.battlefield.terrain import Point, Segment, Terrain

CLEARANCE = 0.3
"""How far from a corner a walk passes."""
_FEW_SEGMENTS = 250
_TILE = 16.0
_LONGEST_STRIDE = 64.0
_REMEMBERED_LINES = 2048
_REMEMBERED_SPOTS = 4096


class Bend(NamedTuple):
    at: Point
    first_wall: Point
    last_wall: Point
    """The directions of the outermost walls that leave the corner."""

    def leads_on_from(self, point: Point) -> bool:
        """False if a walk from `point` meets the corner head on, which no shortest way does."""
        (x, y), (ux, uy), (vx, vy) = self
        dx, dy = x - point[0], y - point[1]
        return ux * dy - uy * dx <= CLEARANCE or dx * vy - dy * vx <= CLEARANCE


def _bends(segments: Iterable[Segment]) -> Iterator[tuple[Point, Bend]]:
    arms: dict[Point, list[float]] = defaultdict(list)
    for p, q, _ in segments:
        if p != q:
            arms[p].append(math.degrees(math.atan2(q[1] - p[1], q[0] - p[0])))
            arms[q].append(math.degrees(math.atan2(p[1] - q[1], p[0] - q[0])))
    centre = Point(0, 0)
    for corner, angles in arms.items():
        angles.sort()
        for start, end in pairwise([*angles, angles[0] + 360]):
            gap = end - start
            if gap > 180.001:
                walls = ahead(centre, end, 1), ahead(centre, start, 1)
                for part in (0.375, 0.625) if gap > 290 else (0.5,):
                    yield corner, Bend(ahead(corner, start + gap * part, CLEARANCE), *walls)


def _tiles_across(values: list[float]) -> range:
    low, high = min(values) - CLEARANCE, max(values) + CLEARANCE
    return range(int(low // _TILE), int(high // _TILE) + 1)


class Corners:
    """The walls that bar the way on one terrain, with its doors as they stand."""

    def __init__(self, terrain: Terrain, open_doors: tuple[str, ...]) -> None:
        self.terrain, self.open_doors = terrain, open_doors
        self._index = index_of(terrain)
        self._few = segment_count(terrain) <= _FEW_SEGMENTS
        self._all: list[Bend] | None = None
        self._tiles: dict[tuple[int, ...], list[Bend]] = {}
        self.free = lru_cache(maxsize=_REMEMBERED_LINES)(self._is_free)
        """Simulated fights walk the same lines again and again."""
        self._strides: dict[Point, dict[Point, float]] = {}

    def _is_free(self, a: Point, b: Point) -> bool:
        for _, _, obstacle in met_by(self.terrain, a, b):
            if blocks_way(obstacle, self.open_doors):
                return False
        return True

    def candidates(self, point: Point) -> Iterable[Point]:
        """The `strides` from `point` and perhaps more, whichever is quicker to tell."""
        if not self._few:
            return self.strides(point)
        if self._all is None:
            self._all = [bend for _, bend in _bends(self._barriers(point, math.inf))]
        return [bend.at for bend in self._all if bend.leads_on_from(point)]

    def strides(self, point: Point) -> dict[Point, float]:
        """The bends worth walking to in a straight line from `point`, with their distances."""
        found = self._strides.get(point)
        if found is None:
            if len(self._strides) >= _REMEMBERED_SPOTS:
                self._strides.clear()
            spots = self._by_trying_all(point) if self._few else self._by_looking(point)
            found = self._strides[point] = {at: math.dist(point, at) for at in spots}
        return found

    def _barriers(self, centre: Point, reach: float) -> list[Segment]:
        near = self._index.around(centre, reach)
        return [segment for segment in near if blocks_way(segment.obstacle, self.open_doors)]

    def _by_trying_all(self, point: Point) -> list[Point]:
        return [at for at in self.candidates(point) if self.free(point, at)]

    def _by_looking(self, point: Point) -> list[Point]:
        import numpy as np

        from desktop_app.battlefield.visibility import view_from

        reach = _LONGEST_STRIDE
        while True:
            view = view_from(self.terrain, self.open_doors, point, reach, blocks_way)
            # Far from every wall, the first stride has to be a long one.
            if np.abs(view.walls).max() * reach > 2 or reach > 16 * _LONGEST_STRIDE:
                break
            reach *= 2
        tiles = product(*map(_tiles_across, view.outline().T.tolist()))
        bends = [bend for tile in tiles for bend in self._tile(tile)]
        spots = np.fromiter(chain.from_iterable([bend.at for bend in bends]), np.float64)
        shown = compress(bends, view.shows(spots.reshape(-1, 2)).tolist())
        return [bend.at for bend in shown if bend.leads_on_from(point)]

    def _tile(self, tile: tuple[int, ...]) -> list[Bend]:
        if tile not in self._tiles:
            centre = Point((tile[0] + 0.5) * _TILE, (tile[1] + 0.5) * _TILE)
            bends = _bends(self._barriers(centre, _TILE / 2))
            self._tiles[tile] = [b for (x, y), b in bends if (x // _TILE, y // _TILE) == tile]
        return self._tiles[tile]
