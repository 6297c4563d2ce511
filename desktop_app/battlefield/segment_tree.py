"""A terrain's segments as arrays, with a spatial tree over them."""

from itertools import chain

import numpy as np
import shapely
from numpy.typing import NDArray

from desktop_app.battlefield.geometry import TOUCH
from desktop_app.battlefield.index import Segment
from desktop_app.battlefield.terrain import Point, Terrain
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
