"""Closing the hairline gaps that map makers leave between walls and doors."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from desktop_app.battlefield.geometry import TOUCH, nearest_on_segment
from desktop_app.battlefield.segment_tree import SegmentTree
from desktop_app.battlefield.terrain import Obstacle, Point, Terrain

_ENDS_AT_ONCE = 256
_NEAREST_FEW = 16


def sealed(obstacles: Sequence[Obstacle], gap: float) -> tuple[Obstacle, ...]:
    """Lengthen each loose end to whatever it misses by at most `gap`. No point moves."""
    closed = [_closed(obstacle, gap) for obstacle in obstacles]
    loose = [place for place, piece in enumerate(closed) if piece.points[0] != piece.points[-1]]
    if not loose:
        return tuple(closed)
    tree = SegmentTree(Terrain(tuple(closed)))
    ends = np.array([closed[place].points[end] for place in loose for end in (0, -1)])
    owners = np.repeat(loose, 2)
    # Where many ends share a spot they are joined already, and asking would pair each with all.
    _, group, sizes = np.unique(ends, axis=0, return_inverse=True, return_counts=True)
    lonely = (sizes[group.ravel()] == 1).nonzero()[0]
    for offset in range(0, len(lonely), _ENDS_AT_ONCE):
        batch = lonely[offset : offset + _ENDS_AT_ONCE]
        asked, rows = tree.tree.query(np.asarray(shapely.points(ends[batch])), "dwithin", gap)
        foreign = tree.owners[rows] != owners[batch[asked]]
        asked, rows = batch[asked[foreign]], rows[foreign]
        numbers, starts = np.unique(asked, return_index=True)
        for number, near in zip(numbers.tolist(), np.split(rows, starts[1:]), strict=False):
            end = Point(*ends[number].tolist())
            spots = (
                nearest_on_segment(end, Point(x0, y0), Point(x1, y1))
                for x0, y0, x1, y1 in tree.ends[near[:_NEAREST_FEW]].tolist()
            )
            spot = min(spots, key=lambda spot: math.dist(spot, end))
            if math.dist(spot, end) > TOUCH / 10:
                piece = closed[owners[number]]
                points = (*piece.points, spot) if number % 2 else (spot, *piece.points)
                closed[owners[number]] = replace(piece, points=points)
    return tuple(closed)


def _closed(obstacle: Obstacle, gap: float) -> Obstacle:
    points = obstacle.points
    if len(points) > 2 and 0 < math.dist(points[0], points[-1]) <= gap:
        return replace(obstacle, points=(*points, points[0]))
    return obstacle
