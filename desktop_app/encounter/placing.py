"""Free spots on the map for those who join."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from desktop_app.battlefield.grid import cells_round, on_picture
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Grid, GridKind, Point
from desktop_app.encounter.state import HEROES, Combatant, State

_SPACING = 2.0
_ELBOW_ROOM = 1.2
_RINGS_IN_SIGHT = 6


def free_spots(state: State, arrivals: Sequence[Combatant], near: Point | None) -> list[Point]:
    """Round `near`, or beside their own side, and on the same side of any wall if there is room."""
    taken = [fighter.at for fighter in state.combatants.values() if fighter.at]
    spots = []
    for fighter in arrivals:
        centre = near or _rallying_point(state, fighter.side)
        spot = next(
            spot
            for ring, spot in _spiral(state.terrain.grid, centre)
            if all(math.dist(spot, other) >= _ELBOW_ROOM for other in taken)
            and (ring > _RINGS_IN_SIGHT or _in_view(state, centre, spot))
        )
        taken.append(spot)
        spots.append(spot)
    return spots


def _rallying_point(state: State, side: str) -> Point:
    friends = (c.at for c in state.combatants.values() if c.side == side and c.at)
    return next(friends, None) or Point(5.0 if side == HEROES else 15.0, 9.0)


def _in_view(state: State, centre: Point, spot: Point) -> bool:
    picture = state.terrain.backdrop
    if picture and on_picture(picture, centre) and not on_picture(picture, spot):
        return False
    return look(state.terrain, state.open_doors, centre, spot).clear


def _spiral(grid: Grid, centre: Point) -> Iterator[tuple[int, Point]]:
    if grid.kind is GridKind.HEX:
        yield from ((0, cell) for cell in cells_round(grid, centre, _RINGS_IN_SIGHT))
    for ring in count():
        span = range(-ring, ring + 1)
        cells = [(x, y) for x in span for y in span if max(abs(x), abs(y)) == ring]
        for x, y in sorted(cells, key=lambda cell: (math.hypot(*cell), abs(cell[0]))):
            yield ring, Point(centre.x + x * _SPACING, centre.y + y * _SPACING)
