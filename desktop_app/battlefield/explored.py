"""The ground that a growing list of cones has covered."""

from collections import deque
from typing import NamedTuple

import shapely

from desktop_app.battlefield.envelope import Floats
from desktop_app.battlefield.terrain import Point, Terrain
from desktop_app.battlefield.visibility import view_from

_DETAIL = 0.01
_STEPS_KEPT = 40


class Viewpoint(NamedTuple):
    at: Point
    facing: float
    width: float
    open_doors: tuple[str, ...]

    def outline(self, terrain: Terrain, radius: float) -> Floats:
        return view_from(terrain, self.open_doors, self.at, radius).cone(self.facing, self.width)


class Explored:
    """Only new viewpoints cost anything, until the walls change. Recent ones can be taken back."""

    def __init__(self) -> None:
        self._terrain: Terrain | None = None
        self._radius = 0.0
        self._steps: deque[tuple[tuple[Viewpoint, ...], shapely.Geometry]] = deque(
            maxlen=_STEPS_KEPT
        )

    def rings(self, terrain: Terrain, radius: float, eyes: tuple[Viewpoint, ...]) -> list[Floats]:
        """Outlines and holes alike, to be filled by the even-odd rule."""
        steps = self._steps
        if terrain is not self._terrain or radius != self._radius:
            self._terrain, self._radius = terrain, radius
            steps.clear()
        while steps and steps[-1][0] != eyes[: len(steps[-1][0])]:
            steps.pop()
        counted, area = steps[-1] if steps else ((), shapely.Polygon())
        if new := eyes[len(counted) :]:
            cones = [shapely.Polygon(eye.outline(terrain, radius)) for eye in new]
            valid = shapely.make_valid(cones, method="structure", keep_collapsed=False)
            area = shapely.simplify(shapely.union_all([area, *valid], grid_size=_DETAIL), _DETAIL)
            steps.append((eyes, area))
        return [
            shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(area))
        ]
