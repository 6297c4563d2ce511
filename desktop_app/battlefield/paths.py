"""The shortest way round the walls."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise

from desktop_app.battlefield.geometry import segments_meet
from desktop_app.battlefield.index import blocks_way, footing, index_of
from desktop_app.battlefield.terrain import Point, Terrain

CLEARANCE = 0.3


def route(
    terrain: Terrain, open_doors: Collection[str], a: Point, b: Point
) -> tuple[Point, ...] | None:
    """The way from `a` to `b`, both included, or None if there is none."""
    index = index_of(terrain)

    def free(p: Point, q: Point) -> bool:
        return not any(
            blocks_way(s.obstacle, open_doors) and segments_meet(p, q, s.start, s.end)
            for s in index.along(p, q)
        )

    if free(a, b):
        return a, b
    start, goal = footing(terrain, open_doors, a), footing(terrain, open_doors, b)
    arms: dict[Point, list[float]] = defaultdict(list)
    for p, q, obstacle in index.around(a, math.dist(a, b) + 30):
        if p != q and blocks_way(obstacle, open_doors):
            arms[p].append(math.atan2(q[1] - p[1], q[0] - p[0]))
            arms[q].append(math.atan2(p[1] - q[1], p[0] - q[0]))
    unvisited = {goal, *(w for corner, angles in arms.items() for w in _round(corner, angles))}
    unvisited.add(start)
    queue: list[tuple[float, float, tuple[Point, ...]]] = [(0.0, 0.0, (start,))]
    while queue:
        _, length, path = heapq.heappop(queue)
        here = path[-1]
        if here not in unvisited or (len(path) > 1 and not free(path[-2], here)):
            continue
        if here == goal:
            return (a, *path[1:-1], b)
        unvisited.remove(here)
        for there in unvisited:
            further = length + math.dist(here, there)
            heapq.heappush(queue, (further + math.dist(there, goal), further, (*path, there)))
    return None


def _round(corner: Point, angles: list[float]) -> Iterator[Point]:
    angles.sort()
    for first, last in pairwise([*angles, angles[0] + math.tau]):
        gap = last - first
        if gap > math.pi + 1e-6:
            for part in (0.375, 0.625) if gap > 1.6 * math.pi else (0.5,):
                angle = first + gap * part
                yield Point(
                    corner[0] + CLEARANCE * math.cos(angle), corner[1] + CLEARANCE * math.sin(angle)
                )
