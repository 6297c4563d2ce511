"""Closing the hairline gaps that map makers leave between walls and doors."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from desktop_app.battlefield.envelope import Floats, Points
from desktop_app.battlefield.geometry import TOUCH
from desktop_app.battlefield.segment_tree import SegmentTree
from desktop_app.battlefield.terrain import Obstacle, Point, Terrain

_ENDS_AT_ONCE = 256
_SHORTEST_LOOP = 5


def sealed(obstacles: Sequence[Obstacle], gap: float) -> tuple[Obstacle, ...]:
    """Lengthen each loose end to whatever it misses by at most `gap`. No point moves."""
    closed = [_closed(obstacle, gap) for obstacle in obstacles]
    loose = [place for place, piece in enumerate(closed) if piece.points[0] != piece.points[-1]]
    if not loose:
        return tuple(closed)
    tree = SegmentTree(Terrain(tuple(closed)))
    lengths = np.abs(tree.points[:, 1] - tree.points[:, 0])
    run_before = lengths.cumsum() - lengths
    ends = np.array([complex(*closed[place].points[end]) for place in loose for end in (0, -1)])
    owners = np.repeat(loose, 2)
    first_rows = tree.owners.searchsorted(loose)
    last_rows = tree.owners.searchsorted(loose, "right") - 1
    runs = np.column_stack((run_before[first_rows], (run_before + lengths)[last_rows])).ravel()
    # Of the ends that share a spot one is enough, and asking for all would pair each with all.
    distinct = np.sort(np.unique(ends, return_index=True)[1])
    for offset in range(0, len(distinct), _ENDS_AT_ONCE):
        batch = distinct[offset : offset + _ENDS_AT_ONCE]
        spots = np.asarray(shapely.points(ends[batch].real, ends[batch].imag))
        asked, rows = tree.tree.query(spots, "dwithin", gap)
        asked = batch[asked]
        nearest, along = _nearest(ends[asked], tree.points[rows])
        away, met = np.abs(nearest - ends[asked]), tree.owners[rows]
        pairs = asked * len(closed) + met
        strange = ~np.isin(pairs, pairs[away <= TOUCH / 10])
        # A line may also come back to its own middle, like a 6.
        run = np.abs(run_before[rows] + along * lengths[rows] - runs[asked])
        looped = (met == owners[asked]) & (run > _SHORTEST_LOOP * gap) & (away > TOUCH / 10)
        missed = (strange | looped).nonzero()[0]
        missed = missed[away[missed].argsort(kind="stable")]
        numbers, best = np.unique(asked[missed], return_index=True)
        for number, spot in zip(numbers.tolist(), nearest[missed[best]].tolist(), strict=True):
            piece, joint = closed[owners[number]], Point(spot.real, spot.imag)
            points = (*piece.points, joint) if number % 2 else (joint, *piece.points)
            closed[owners[number]] = replace(piece, points=points)
    return tuple(closed)


def _nearest(points: Points, segments: Points) -> tuple[Points, Floats]:
    """For each pair, the nearest spot on the segment, and what part of the way along it that is."""
    start, way = segments[:, 0], segments[:, 1] - segments[:, 0]
    along = np.clip(((points - start) / way).real, 0, 1)
    return start + along * way, along


def _closed(obstacle: Obstacle, gap: float) -> Obstacle:
    points = obstacle.points
    if len(points) > 2 and 0 < math.dist(points[0], points[-1]) <= gap:
        return replace(obstacle, points=(*points, points[0]))
    return obstacle
