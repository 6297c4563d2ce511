"""The ground that a growing list of cones has covered."""

from collections.abc import Sequence
from typing import NamedTuple

import shapely

from desktop_app.battlefield.envelope import Floats
from desktop_app.battlefield.terrain import Point, Terrain
from desktop_app.battlefield.visibility import view_from

_DETAIL = 0.01


class Viewpoint(NamedTuple):
    at: Point
    facing: float
    width: float
    open_doors: tuple[str, ...]

    def outline(self, terrain: Terrain, radius: float) -> Floats:
        return view_from(terrain, self.open_doors, self.at, radius).cone(self.facing, self.width)


class Explored:
    """Only new viewpoints cost anything, until the walls change or one is taken back."""

    def __init__(self) -> None:
        self._terrain: Terrain | None = None
        self._radius = 0.0
        self._counted: set[Viewpoint] = set()
        self._area: shapely.Geometry = shapely.Polygon()

    def rings(self, terrain: Terrain, radius: float, eyes: Sequence[Viewpoint]) -> list[Floats]:
        """Outlines and holes alike, to be filled by the even-odd rule."""
        if terrain is not self._terrain or radius != self._radius or self._counted.difference(eyes):
            self._terrain, self._radius = terrain, radius
            self._counted, self._area = set(), shapely.Polygon()
        if new := [eye for eye in eyes if eye not in self._counted]:
            cones = [shapely.Polygon(eye.outline(terrain, radius)) for eye in new]
            valid = shapely.make_valid(cones, method="structure", keep_collapsed=False)
            joined = shapely.union_all([self._area, *valid], grid_size=_DETAIL)
            self._area = shapely.simplify(joined, _DETAIL)
            self._counted.update(new)
        rings = shapely.get_rings(shapely.get_parts(self._area))
        return [shapely.get_coordinates(ring) for ring in rings]
