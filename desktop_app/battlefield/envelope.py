"""The nearest segment in every direction from 0,0.

The segments' ends cut the circle into wedges. A line is n·p = 1, so along the unit ray u its
nearness (1 / distance) is n·u. One that is nearest along both edges of a wedge is nearest in all
of it; where none is, walls cross inside the wedge, and it is cut again at the crossing.

The arrays are short, so the cost is in the number of numpy calls. Points are complex numbers,
which halves it.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Points = NDArray[np.complex128]
Rows = NDArray[np.intp]

_SAME_ANGLE = 1e-10
_EDGE_ON = 1e-9
_ALMOST = 1 - 1e-9
_SLIVER = 1e-3


class Fan(NamedTuple):
    angles: Floats
    """Where each wedge begins, rising, and then where the last one ends."""
    rows: Rows
    """The segment that closes each wedge."""
    walls: Points
    """That segment's n, conjugated: the real part of its product with u is n·u."""
    grazed: bool
    """Some segment's line passes through 0,0, or nearly."""


def envelope(segments: Points) -> Fan:
    """`segments` has a row of two ends for each, and must surround 0,0."""
    mirrored = segments.conj()
    product = mirrored[:, 0] * segments[:, 1]
    area = product.imag
    grazed = bool(np.minimum.reduce(np.abs(area)) < _SLIVER)
    if grazed:
        kept = (np.abs(area) > _EDGE_ON * np.abs(product.real)).nonzero()[0]
        segments, mirrored, area = segments[kept], mirrored[kept], area[kept]
    walls = (mirrored[:, 1] - mirrored[:, 0]) * (1j / area)

    turns = np.arctan2(segments.imag, segments.real)
    turns[turns > math.pi - _SAME_ANGLE] = -math.pi
    edges = np.empty(turns.size + 1)
    edges[:-1], edges[-1] = turns.ravel(), math.inf
    edges.sort()
    # Of ends at one angle the last is kept, and the search below finds it for all of them.
    distinct = np.empty(len(edges), bool)
    np.greater(edges[1:] - edges[:-1], _SAME_ANGLE, distinct[:-1])
    distinct[-1] = True
    edges = edges[distinct]
    edges[-1] = edges[0] + math.tau
    count = len(edges) - 1
    places = edges.searchsorted(turns)
    a, b = places[:, 0], places[:, 1]
    last = np.where(area < 0, a, b)
    spans = (last + last - a - b) % count

    # One pair for each wedge that each segment spans. Negative wedges count from the end.
    owner = np.arange(len(spans)).repeat(spans)
    wedge = np.arange(len(owner)) + (last - spans.cumsum()).repeat(spans)
    rays, wall = np.exp(edges * 1j), walls.repeat(spans)
    at_start, at_end = (wall * rays[:-1][wedge]).real, (wall * rays[1:][wedge]).real
    best_start, best_end = np.zeros(count), np.zeros(count)
    np.maximum.at(best_start, wedge, at_start)
    np.maximum.at(best_end, wedge, at_end)
    wins = (at_start + at_end >= ((best_start + best_end) * _ALMOST)[wedge]).nonzero()[0]
    winner = np.empty(count + 1, np.intp)
    winner.fill(-1)
    winner[:-1][wedge[wins]] = owner[wins]

    if np.minimum.reduce(winner[:-1]) < 0:
        open_pairs = (winner[:-1][wedge] < 0).nonzero()[0]
        rivals: dict[int, list[tuple[float, float, int]]] = {}
        columns = (column[open_pairs].tolist() for column in (wedge, at_start, at_end, owner))
        for place, start, end, row in zip(*columns, strict=True):
            rivals.setdefault(place % count, []).append((start, end, row))
        edges, winner = _cut_at_crossings(edges, winner, rivals)
    changes = np.empty(len(winner), bool)
    changes[0] = True
    np.not_equal(winner[1:], winner[:-1], changes[1:])
    winner = winner[changes][:-1]
    return Fan(edges[changes], kept[winner] if grazed else winner, walls[winner], grazed)


def _cut_at_crossings(
    edges: Floats, winner: Rows, rivals: dict[int, list[tuple[float, float, int]]]
) -> tuple[Floats, Rows]:
    """Across a wedge's chord every nearness is linear, so follow the uppermost line."""
    places, angles, rows = [], [], []
    for place in sorted(rivals):
        lines, edge = rivals[place], float(edges[place])
        width = float(edges[place + 1]) - edge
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
    return np.insert(edges, places, angles), np.insert(winner, places, rows)
