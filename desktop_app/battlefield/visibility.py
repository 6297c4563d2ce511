"""What can be seen from a point, as a polygon. Rules never use it: they test one line."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from desktop_app.battlefield.envelope import Floats, envelope
from desktop_app.battlefield.index import blocks_sight, footing
from desktop_app.battlefield.segment_tree import tree_of
from desktop_app.battlefield.terrain import Obstacle, Point, Terrain

Blocks = Callable[[Obstacle, tuple[str, ...]], bool]

_FIRST_REACH = 12.0
_MOSTLY_OPEN = math.pi / 2
_HORIZON_SIDES = 72
_HAIR = 1e-7


def _ring(corners: Floats) -> Floats:
    return np.hstack([corners, np.roll(corners, -1, axis=0)])


_BOX = _ring(np.array([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]))
_TURNS = np.linspace(0, math.tau, _HORIZON_SIDES, endpoint=False)
_HORIZON = _ring(np.column_stack([np.cos(_TURNS), np.sin(_TURNS)]))


@dataclass(frozen=True, eq=False)
class View:
    """All round one spot: a fan of wedges, each closed by one wall or by the horizon."""

    origin: Point
    angles: Floats
    """Where each wedge begins, in radians, rising. The last wedge ends where the first begins."""
    walls: Floats
    """For each wedge the n of its wall's line n·p = 1, with p measured from the origin."""

    def outline(self) -> Floats:
        ends = np.append(self.angles[1:], self.angles[0])
        return self._corners(self.angles, ends, self.walls)

    def cone(self, facing: float, width: float) -> Floats:
        """The outline of the part within a cone, in degrees, from the origin on."""
        if width >= 360:
            return self.outline()
        first = self.angles[0] + (math.radians(facing - width / 2) - self.angles[0]) % math.tau
        last = first + math.radians(width)
        twice = np.concatenate([self.angles, self.angles + math.tau])
        wedges = np.arange(twice.searchsorted(first, "right") - 1, twice.searchsorted(last))
        starts = np.maximum(twice[wedges], first)
        walls = self.walls[wedges % len(self.angles)]
        return np.vstack([self.origin, self._corners(starts, np.append(starts[1:], last), walls)])

    def shows(self, points: Floats) -> NDArray[np.bool_]:
        """A point on the very edge of a shadow is in it."""
        x, y = (points - self.origin).T
        turns = np.arctan2(y, x)[:, None] + (-_HAIR, _HAIR)
        turns = (turns + math.pi) % math.tau - math.pi
        walls = self.walls[self.angles.searchsorted(turns, "right") - 1]
        return np.asarray((walls[..., 0].T * x + walls[..., 1].T * y < 1).all(axis=0))

    def _corners(self, starts: Floats, ends: Floats, walls: Floats) -> Floats:
        rays = np.empty((len(starts), 2, 2))
        rays[:, 0, 0], rays[:, 0, 1] = np.cos(starts), np.sin(starts)
        rays[:, 1, 0], rays[:, 1, 1] = np.cos(ends), np.sin(ends)
        rays /= rays @ walls[:, :, None]
        return rays.reshape(-1, 2) + self.origin


def view_from(
    terrain: Terrain,
    open_doors: tuple[str, ...],
    origin: Point,
    radius: float,
    blocks: Blocks = blocks_sight,
) -> View:
    """Look in a small box first, and in a larger one only while the walls leave it open."""
    tree = tree_of(terrain)
    solid = tree.rows_where(blocks, open_doors)
    x, y = origin
    reach = _FIRST_REACH
    while True:
        whole = reach * math.sqrt(2) >= radius
        rim = _HORIZON * radius if whole else _BOX * reach
        reach = radius if whole else reach
        rows = tree.rows_in(x - reach, y - reach, x + reach, y + reach)
        near = tree.ends[rows[solid[rows]]] - (x, y, x, y)
        fan = envelope(np.concatenate([rim, near]))
        if fan.grazed and (aside := footing(terrain, open_doors, origin)) != origin:
            return view_from(terrain, open_doors, aside, radius, blocks)
        unclosed = fan.rows < len(rim)
        if whole or not unclosed.any():
            return View(origin, fan.angles, fan.walls)
        widths = np.diff(fan.angles, append=fan.angles[0] + math.tau)
        reach = radius if widths[unclosed].sum() > _MOSTLY_OPEN else reach * 2.5
