"""What can be seen from a point, as a polygon. Rules never use it: they test one line."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.battlefield.envelope import Floats, Points, envelope
from desktop_app.battlefield.index import blocks_sight, footing
from desktop_app.battlefield.segment_tree import tree_of
from desktop_app.battlefield.terrain import Obstacle, Point, Terrain

Blocks = Callable[[Obstacle, tuple[str, ...]], bool]

_FIRST_REACH = 28.0
_CROWDED = 600
_EITHER_SIDE = np.array([-1e-7, 1e-7])


def _ring(corners: Points) -> Points:
    return np.column_stack([corners, np.roll(corners, -1)])


_BOX = _ring(np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j]))
_HORIZON = _ring(np.exp(1j * np.linspace(0, math.tau, 72, endpoint=False)))


class View(NamedTuple):
    """All round one spot: a fan of wedges, each closed by one wall or by the horizon."""

    origin: Point
    angles: Floats
    walls: Points
    """These two as in a `Fan`."""

    def outline(self) -> Floats:
        """Rows of x and y."""
        return self._corners(self.angles, self.walls)

    def cone(self, facing: float, width: float) -> Floats:
        """The outline of the part within a cone, in degrees, from the origin on."""
        if width >= 360:
            return self.outline()
        zero = float(self.angles[0])
        start = zero + (math.radians(facing - width / 2) - zero) % math.tau
        end = start + math.radians(width)
        twice = np.concatenate((self.angles[:-1], self.angles + math.tau))
        first, last = twice.searchsorted(start, "right") - 1, twice.searchsorted(end)
        edges = twice[first : last + 1]
        edges[0], edges[-1] = start, end
        walls = np.concatenate((self.walls, self.walls))[first:last]
        return np.concatenate(((self.origin,), self._corners(edges, walls)))

    def shows(self, points: Floats) -> NDArray[np.bool_]:
        """A point on the very edge of a shadow is in it."""
        offsets = points.view(np.complex128) - complex(*self.origin)
        turns = np.arctan2(offsets.imag, offsets.real) + _EITHER_SIDE
        turns = (turns - self.angles[0]) % math.tau + self.angles[0]
        walls = self.walls[self.angles[1:-1].searchsorted(turns)]
        return np.asarray(((walls * offsets).real < 1).all(axis=1))

    def _corners(self, edges: Floats, walls: Points) -> Floats:
        rays = np.exp(edges * 1j).repeat(2)[1:-1]
        corners: Points = rays / (rays * walls.repeat(2)).real + complex(*self.origin)
        return corners.view(np.float64).reshape(-1, 2)


def view_from(
    terrain: Terrain,
    open_doors: tuple[str, ...],
    origin: Point,
    radius: float,
    blocks: Blocks = blocks_sight,
) -> View:
    """Look in a box first, and in a larger one only while the walls leave it open."""
    tree = tree_of(terrain)
    solid = tree.rows_where(blocks, open_doors)
    (x, y), reach, may_shrink = origin, _FIRST_REACH, True
    while True:
        whole = reach * math.sqrt(2) >= radius
        rim = _HORIZON * radius if whole else _BOX * reach
        reach = radius if whole else reach
        rows = tree.rows_in(x - reach, y - reach, x + reach, y + reach)
        if may_shrink and len(rows) > _CROWDED and reach > 1:
            reach /= 2.5
            continue
        may_shrink = False
        near = tree.points.take(rows[solid[rows]], axis=0) - complex(x, y)
        fan = envelope(np.concatenate((rim, near)))
        if fan.grazed and (aside := footing(terrain, open_doors, origin)) != origin:
            return view_from(terrain, open_doors, aside, radius, blocks)
        if whole or np.minimum.reduce(fan.rows) >= len(rim):
            return View(origin, fan.angles, fan.walls)
        reach *= 2.5
