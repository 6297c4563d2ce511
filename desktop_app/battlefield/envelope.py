"""The nearest segment in every direction from 0,0.

The segments' ends cut the circle into wedges. A line is n·p = 1, so along the unit ray u its
nearness (1 / distance) is n·u. One that is nearest along both edges of a wedge is nearest in all
of it; where none is, walls cross inside the wedge, and it is cut again at the crossing.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rows = NDArray[np.intp]

_SAME_ANGLE = 1e-10
_EDGE_ON = 1e-9
_ALMOST = 1 - 1e-9
_GRAZING = 2e-5


class Fan(NamedTuple):
    angles: Floats
    """Where each wedge begins, rising."""
    rows: Rows
    """The segment that closes it."""
    walls: Floats
    """That segment's n."""
    grazed: bool
    """Some segment's line passes through 0,0, or nearly."""


def envelope(segments: Floats) -> Fan:
    """`segments` has rows of x0, y0, x1, y1, and must surround 0,0."""
    x0, y0, x1, y1 = segments.T
    area = x0 * y1 - x1 * y0
    dx, dy = x1 - x0, y1 - y0
    size = np.abs(area)
    grazed = bool((size <= _GRAZING * np.hypot(dx, dy)).any())
    kept = (size > _EDGE_ON * np.abs(x0 * x1 + y0 * y1)).nonzero()[0]
    area = area[kept]
    nx, ny = dy[kept] / area, -dx[kept] / area

    turns = np.arctan2(segments[kept, 1::2], segments[kept, ::2])
    turns[turns > math.pi - _SAME_ANGLE] = -math.pi
    edges = np.sort(turns, axis=None)
    distinct = np.ones(len(edges), dtype=bool)
    distinct[1:] = edges[1:] - edges[:-1] > _SAME_ANGLE
    edges = edges[distinct]
    count = len(edges)
    a, b = (edges.searchsorted(turns, "right") - 1).T
    first = np.where(area > 0, a, b)
    spans = (a + b - 2 * first) % count

    # One pair for each wedge that each segment spans.
    owner = np.arange(len(kept)).repeat(spans)
    wedge = (np.arange(len(owner)) + (first + spans - spans.cumsum())[owner]) % count
    closed = np.append(edges, edges[0] + math.tau)
    cos, sin = np.cos(closed), np.sin(closed)
    px, py = nx[owner], ny[owner]
    at_start = px * cos[wedge] + py * sin[wedge]
    at_end = px * cos[1:][wedge] + py * sin[1:][wedge]
    best_start, best_end = np.zeros(count), np.zeros(count)
    np.maximum.at(best_start, wedge, at_start)
    np.maximum.at(best_end, wedge, at_end)
    leads = at_start >= (best_start * _ALMOST)[wedge]
    wins = leads & (at_end >= (best_end * _ALMOST)[wedge])
    winner = np.full(count, -1)
    winner[wedge[wins]] = owner[wins]

    if winner.min() < 0:
        open_pairs = (winner[wedge] < 0).nonzero()[0]
        rivals: dict[int, list[tuple[float, float, int]]] = {}
        columns = (column[open_pairs].tolist() for column in (wedge, at_start, at_end, owner))
        for place, start, end, row in zip(*columns, strict=True):
            rivals.setdefault(place, []).append((start, end, row))
        edges, winner = _cut_at_crossings(closed, winner, rivals)
    changes = np.ones(len(winner), dtype=bool)
    changes[1:] = winner[1:] != winner[:-1]
    winner = winner[changes]
    return Fan(edges[changes], kept[winner], np.array([nx[winner], ny[winner]]).T, grazed)


def _cut_at_crossings(
    closed: Floats, winner: Rows, rivals: dict[int, list[tuple[float, float, int]]]
) -> tuple[Floats, Rows]:
    """Across a wedge's chord every nearness is linear, so follow the uppermost line."""
    places, angles, rows = [], [], []
    for place in sorted(rivals):
        lines, edge = rivals[place], float(closed[place])
        width = float(closed[place + 1]) - edge
        start, end, winner[place] = max(lines)
        along = 0.0
        while lines := [line for line in lines if line[1] * _ALMOST > end]:
            crossing, (start, end, row) = min(
                (max(0.0, start - line[0]) / (max(0.0, start - line[0]) + line[1] - end), line)
                for line in lines
            )
            along = max(along, crossing)
            turn = math.atan2(along * math.sin(width), 1 - along + along * math.cos(width))
            places.append(place + 1)
            angles.append(edge + turn)
            rows.append(row)
    return np.insert(closed[:-1], places, angles), np.insert(winner, places, rows)
