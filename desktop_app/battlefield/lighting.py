"""How well lit a spot is."""

import math
from collections.abc import Collection

from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Light, Point, Terrain

WELL_LIT = 0.5
"""The part of a lamp's radius that is as good as daylight. The rest is dim."""


def light_at(terrain: Terrain, open_doors: Collection[str], point: Point, ambient: Light) -> Light:
    """The best of the ambient light and every lamp that shines on `point`."""
    if ambient is Light.DAYLIGHT or ambient is Light.BRIGHT:
        return ambient
    level: Light = ambient
    for lamp in terrain.lamps:
        distance = math.dist(lamp.at, point)
        if distance <= lamp.radius and look(terrain, open_doors, lamp.at, point).clear:
            if distance <= lamp.radius * WELL_LIT:
                return Light.DAYLIGHT
            level = Light.DIM
    return level
