"""What can be seen from a point, as a polygon. Rules never use it: they test one line."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from desktop_app.battlefield.envelope import Floats, Points, envelope
from desktop_app.battlefield.index import blocks_sight, footing
from desktop_app.battlefield.surroundings import BOX_SIDES, Blocks, ring, surroundings
from desktop_app.battlefield.terrain import Point, Terrain

_EITHER_SIDE = np.array([-1e-7, 1e-7])
_HORIZON = ring(np.exp(1j * np.linspace(0, math.tau, 72, endpoint=False)))
_OPEN_GROUND = envelope(_HORIZON)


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
    around, (x, y) = surroundings(terrain, open_doors, blocks), origin
    nearby = around.near(x, y, radius)
    while len(nearby.segments):
        segments = nearby.segments - complex(x, y)
        fan = envelope(segments if nearby.boxed else np.concatenate((_HORIZON * radius, segments)))
        if fan.grazed and (aside := footing(terrain, open_doors, origin)) != origin:
            return view_from(terrain, open_doors, aside, radius, blocks)
        if not nearby.boxed or np.minimum.reduce(fan.rows) >= BOX_SIDES:
            return View(origin, fan.angles, fan.walls)
        nearby = around.wider(x, y, radius, than=nearby)
    return View(origin, _OPEN_GROUND.angles, _OPEN_GROUND.walls / radius)
