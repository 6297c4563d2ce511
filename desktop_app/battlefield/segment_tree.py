"""A terrain's segments as arrays, with a spatial tree over them."""

from collections.abc import Callable
from functools import cached_property
from itertools import chain

import numpy as np
import shapely
from numpy.typing import NDArray

from desktop_app.battlefield.geometry import TOUCH
from desktop_app.battlefield.index import Segment
from desktop_app.battlefield.terrain import Obstacle, ObstacleKind, Point, Terrain
from desktop_app.core.frozen import remembered


class SegmentTree:
    def __init__(self, terrain: Terrain) -> None:
        self.obstacles = terrain.obstacles
        counts = np.array([len(obstacle.points) for obstacle in self.obstacles], dtype=np.intp)
        flat = chain.from_iterable(chain.from_iterable(o.points for o in self.obstacles))
        points = np.fromiter(flat, dtype=np.float64).reshape(-1, 2)
        owners = np.repeat(np.arange(len(counts)), counts)
        joined = owners[:-1] == owners[1:]
        self.ends: NDArray[np.float64] = np.hstack([points[:-1], points[1:]])[joined]
        """A row for each segment: x0, y0, x1, y1."""
        self.owners: NDArray[np.intp] = owners[:-1][joined]
        self.tree = shapely.STRtree(np.asarray(shapely.linestrings(self.ends.reshape(-1, 2, 2))))
        self._masks: dict[object, tuple[tuple[str, ...], NDArray[np.bool_]]] = {}
        self._with_doors_shut: dict[object, NDArray[np.bool_]] = {}

    def rows_where(
        self, test: Callable[[Obstacle, tuple[str, ...]], bool], open_doors: tuple[str, ...]
    ) -> NDArray[np.bool_]:
        """For each segment, whether its obstacle passes. The latest answer is kept."""
        known = self._masks.get(test)
        if known is None or known[0] != open_doors:
            if test not in self._with_doors_shut:
                shut = [test(obstacle, ()) for obstacle in self.obstacles]
                self._with_doors_shut[test] = np.array(shut, dtype=bool)
            passes = self._with_doors_shut[test].copy()
            for door in self._doors.keys() & open_doors:
                passes[self._doors[door]] = test(self.obstacles[self._doors[door]], (door,))
            known = self._masks[test] = open_doors, passes[self.owners]
        return known[1]

    @cached_property
    def _doors(self) -> dict[str, int]:
        return {o.id: i for i, o in enumerate(self.obstacles) if o.kind is ObstacleKind.DOOR}

    def rows_in(self, left: float, top: float, right: float, bottom: float) -> NDArray[np.intp]:
        return self.tree.query(shapely.linestrings([[left, top], [right, bottom]]))

    def along(self, a: Point, b: Point) -> list[Segment]:
        line = shapely.points(a) if a == b else shapely.linestrings([a, b])
        return self._segments(self.tree.query(line, predicate="dwithin", distance=4 * TOUCH))

    def around(self, centre: Point, reach: float) -> list[Segment]:
        x, y = centre
        return self._segments(self.rows_in(x - reach, y - reach, x + reach, y + reach))

    def _segments(self, rows: NDArray[np.intp]) -> list[Segment]:
        rows.sort()
        found = zip(self.ends[rows].tolist(), self.owners[rows].tolist(), strict=True)
        return [
            Segment(Point(x0, y0), Point(x1, y1), self.obstacles[owner])
            for (x0, y0, x1, y1), owner in found
        ]


@remembered
def tree_of(terrain: Terrain) -> SegmentTree:
    return SegmentTree(terrain)
