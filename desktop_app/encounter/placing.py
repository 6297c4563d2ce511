"""Free spots on the map for those who join."""

import math
from collections.abc import Iterator, Sequence
from itertools import count

from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Point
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
            for ring, spot in _spiral(centre)
            if all(math.dist(spot, other) >= _ELBOW_ROOM for other in taken)
            and (
                ring > _RINGS_IN_SIGHT or look(state.terrain, state.open_doors, centre, spot).clear
            )
        )
        taken.append(spot)
        spots.append(spot)
    return spots


def _rallying_point(state: State, side: str) -> Point:
    friends = (c.at for c in state.combatants.values() if c.side == side and c.at)
    return next(friends, None) or Point(5.0 if side == HEROES else 15.0, 9.0)


def _spiral(centre: Point) -> Iterator[tuple[int, Point]]:
    for ring in count():
        span = range(-ring, ring + 1)
        cells = [(x, y) for x in span for y in span if max(abs(x), abs(y)) == ring]
        for x, y in sorted(cells, key=lambda cell: (math.hypot(*cell), abs(cell[0]))):
            yield ring, Point(centre.x + x * _SPACING, centre.y + y * _SPACING)
