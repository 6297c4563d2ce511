"""What stands on the battlefield. In metres, with y pointing down; facing 0 is +x, 90 is +y."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from desktop_app.core.body import ARMS, LEGS, LIMBS, Location
from desktop_app.core.frozen import Frozen


class Point(NamedTuple):
    x: float
    y: float


class Height(StrEnum):
    LOW = "low"
    HALF = "half"
    FULL = "full"


class Light(StrEnum):
    DARKNESS = "darkness"
    DIM = "dim"
    DAYLIGHT = "daylight"
    BRIGHT = "bright"


class Cover(Frozen):
    material: str
    sp: int
    height: Height

    def covers(self, location: Location) -> bool:
        if self.height is Height.LOW:
            return location in LEGS or location in LIMBS
        if self.height is Height.HALF:
            return location is not Location.HEAD and location not in ARMS
        return True


class ObstacleKind(StrEnum):
    WALL = "wall"
    """Walls and cover alike: the height tells them apart."""
    DOOR = "door"
    WINDOW = "window"


@dataclass(frozen=True, slots=True)
class Obstacle:
    """One piece: a line through its points. An outline repeats its first point."""

    id: str
    points: tuple[Point, ...]
    cover: Cover
    kind: ObstacleKind = ObstacleKind.WALL
    prop: str = ""
    """How it is drawn, such as "barrel". Empty for a plain line."""


@dataclass(frozen=True, slots=True)
class Lamp:
    id: str
    at: Point
    radius: float
    color: str = "#ffd9a0"


@dataclass(frozen=True, slots=True)
class Backdrop:
    """A picture with its top left corner at 0,0."""

    picture: str
    """The picture's hash."""
    width: float
    height: float


class GridKind(StrEnum):
    SQUARE = "square"
    HEX = "hex"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Grid:
    kind: GridKind = GridKind.SQUARE
    size: float = 2.0


class Segment(NamedTuple):
    start: Point
    end: Point
    obstacle: Obstacle


@dataclass(frozen=True)
class Terrain:
    """Replaced only when it is edited, so indexes can be cached on it. Doors' states live apart."""

    obstacles: tuple[Obstacle, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    backdrop: Backdrop | None = None
    grid: Grid = field(default_factory=Grid)
