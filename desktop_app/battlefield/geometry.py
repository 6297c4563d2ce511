"""Segments and points, in plain floats."""

import math
from collections.abc import Sequence
from itertools import pairwise

from desktop_app.battlefield.terrain import Point

TOUCH = 1e-7
"""Things this near each other touch, so that rounding cannot open a joint between two walls."""


def segments_meet(a: Point, b: Point, p: Point, q: Point) -> bool:
    """Whether a-b and p-q cross, touch or overlap."""
    (ax, ay), (bx, by), (px, py), (qx, qy) = a, b, p, q
    dx, dy = bx - ax, by - ay
    slack = TOUCH * (abs(dx) + abs(dy))
    side_p, side_q = dx * (py - ay) - dy * (px - ax), dx * (qy - ay) - dy * (qx - ax)
    if (side_p > slack and side_q > slack) or (side_p < -slack and side_q < -slack):
        return False
    ex, ey = qx - px, qy - py
    slack = TOUCH * (abs(ex) + abs(ey))
    side_a, side_b = ex * (ay - py) - ey * (ax - px), ex * (by - py) - ey * (bx - px)
    if (side_a > slack and side_b > slack) or (side_a < -slack and side_b < -slack):
        return False
    # Segments on one line pass both tests above, however far apart they are.
    return (
        min(ax, bx) <= max(px, qx) + TOUCH
        and min(px, qx) <= max(ax, bx) + TOUCH
        and min(ay, by) <= max(py, qy) + TOUCH
        and min(py, qy) <= max(ay, by) + TOUCH
    )


def nearest_on_segment(point: Point, p: Point, q: Point) -> Point:
    dx, dy = q[0] - p[0], q[1] - p[1]
    squared = dx * dx + dy * dy
    along = ((point[0] - p[0]) * dx + (point[1] - p[1]) * dy) / squared if squared else 0.0
    along = min(1.0, max(0.0, along))
    return Point(p[0] + along * dx, p[1] + along * dy)


def distance_to_line(point: Point, line: Sequence[Point]) -> float:
    if len(line) == 1:
        return math.dist(point, line[0])
    return min(math.dist(point, nearest_on_segment(point, p, q)) for p, q in pairwise(line))


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    crossings = sum(
        (py > y) != (qy > y) and x < px + (y - py) * (qx - px) / (qy - py)
        for (px, py), (qx, qy) in pairwise([*outline, outline[0]])
    )
    return crossings % 2 == 1


def is_outline(points: Sequence[Point]) -> bool:
    return len(points) > 3 and points[0] == points[-1]


def midpoint(a: Point, b: Point) -> Point:
    return Point((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)


def middle_of(points: Sequence[Point]) -> Point:
    corners = points[:-1] if is_outline(points) else points
    xs, ys = zip(*corners, strict=True)
    return Point(sum(xs) / len(xs), sum(ys) / len(ys))
