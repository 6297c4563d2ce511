"""Closing in, opening doors, getting behind a foe, backing off and finding cover."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import pairwise

from desktop_app.battlefield.cones import ahead, bearing, in_cone
from desktop_app.battlefield.geometry import nearest_on_segment
from desktop_app.battlefield.index import blocks_way, index_of, met_by
from desktop_app.battlefield.paths import Way, cut_short, length, route
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Obstacle, ObstacleKind, Point, Terrain
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr
from desktop_app.encounter.acting import Act
from desktop_app.encounter.commands.moving import CloseIn, Face, Move
from desktop_app.encounter.commands.scenery import SetDoor
from desktop_app.encounter.movement import walked
from desktop_app.encounter.options import FACING, in_force
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.sight import cone_width, facing_towards
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.targets import is_in_a_friends_melee
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn, Why

_ARMS_LENGTH = 1.8
_ELBOW_ROOM = 1.3
_SHORTEST_STEP = 0.15
_AT_THE_DOOR = 0.7
_WORTH_A_DOOR = 4
_BEHIND_COVER = 0.9
_COVER_SOUGHT_WITHIN = 6
_MOST_SPOTS_TRIED = 8
_COMPASS = range(0, 360, 45)


def _is_mapped(turn: Turn, other: Piece) -> bool:
    return turn.state.settings.mapped and turn.me.at is not None and other.at is not None


def _is_free(turn: Turn, spot: Point) -> bool:
    me, dist = turn.me, math.dist
    for other in turn.board.pieces.values():
        if other.at and dist(spot, other.at) < _ELBOW_ROOM and other.is_present and other is not me:
            return False
    return True


def _walk(turn: Turn, to: Point, why: Why | None, facing: float | None = None) -> Steps:
    """Whoever is left behind may get a free attack."""
    left_behind = turn.pressing if turn.board.simulated else ()
    if not (yield Decision(Move(turn.who, to, facing, turn_along=True), why)):
        return False
    for foe in left_behind:
        for action in turn.judge.roles[ActionRole.FREE_ATTACK]:
            if turn.gap(foe) > MELEE_REACH:
                yield Decision(Act(Order(foe.id, action.name, turn.who)))
    return True


@cached_on_instance
def _doors(terrain: Terrain) -> tuple[str, ...]:
    return tuple(one.id for one in terrain.obstacles if one.kind is ObstacleKind.DOOR)


def _way_to(turn: Turn, start: Point, goal: Point) -> tuple[Way | None, Obstacle | None]:
    """If a shut door is on the best way, the way ends in front of that door."""
    terrain, opened = turn.state.terrain, turn.state.open_doors
    way = route(terrain, opened, start, goal)
    if (way and len(way) == 2) or len(_doors(terrain)) <= len(opened):
        return way, None
    through = route(terrain, _doors(terrain), start, goal)
    if through is None or (way and length(way) < length(through) + _WORTH_A_DOOR):
        return way, None
    so_far = 0.0
    for a, b in pairwise(through):
        shut = (
            s
            for s in met_by(terrain, a, b)
            if s.obstacle.kind is ObstacleKind.DOOR and blocks_way(s.obstacle, opened)
        )
        if crossings := [(_distance_to_crossing(a, b, p, q), door) for p, q, door in shut]:
            metres, door = min(crossings, key=lambda crossing: crossing[0])
            return cut_short(through, max(0.0, so_far + metres - _AT_THE_DOOR)), door
        so_far += math.dist(a, b)
    return way, None


def _distance_to_crossing(a: Point, b: Point, p: Point, q: Point) -> float:
    across = (b.x - a.x) * (q.y - p.y) - (b.y - a.y) * (q.x - p.x)
    share = ((p.x - a.x) * (q.y - p.y) - (p.y - a.y) * (q.x - p.x)) / across if across else 0.0
    return share * math.dist(a, b)


def _metres_to_a_view(turn: Turn, way: Way, goal: Point, within: float, most: float) -> float:
    """How far along the way the goal first is in sight and in range."""
    state = turn.state
    for metres in range(1, int(most) + 1):
        spot = cut_short(way, metres)[-1]
        if (
            math.dist(spot, goal) <= within
            and look(state.terrain, state.open_doors, spot, goal).clear
        ):
            return metres
    return most


def close_in(
    turn: Turn, other: Piece, why: Why | None, may_run: bool = True, within: float = 0.0
) -> Steps:
    """Walk towards them, and end in reach if the turn allows. A shooter stops `within` range."""
    start, goal, left = turn.me.at, other.at, turn.metres_left()
    bulk = turn.me.kit.extra_radius + other.kit.extra_radius
    way, door = None, None
    if start is None or goal is None or not turn.state.settings.mapped:
        gap = turn.gap(other) - _ARMS_LENGTH
    else:
        way, door = _way_to(turn, start, goal)
        if way is None:
            return False
        # Stop short of them, but not before the last corner.
        short = (
            _ARMS_LENGTH + bulk
            if len(way) == 2
            else min(_ARMS_LENGTH + bulk, math.dist(*way[-2:]) / 1.2)
        )
        gap = length(way) - (0 if door else short)
    if within > MELEE_REACH and turn.board.sees(turn.me, other):
        gap = min(gap, turn.gap(other) + bulk - within + _SHORTEST_STEP)
    elif within > MELEE_REACH and way and goal:
        gap = _metres_to_a_view(turn, way, goal, within, gap)
    far = gap > left + MELEE_REACH - _ARMS_LENGTH
    if (
        far
        and may_run
        and left > 0
        and not walked(turn.me.fighter)
        and (yield from turn.act(ActionRole.RUN, why))
    ):
        left = turn.metres_left()
    moved, metres = False, min(gap, left)
    if metres >= _SHORTEST_STEP and way is None:
        moved = yield Decision(CloseIn(turn.who, other.id, metres), why)
    elif metres >= _SHORTEST_STEP and way:
        end = cut_short(way, metres)[-1]
        arrives = not (door or within) and gap <= left + MELEE_REACH - _ARMS_LENGTH
        for spot in _spots_round(turn, other, end, left) if arrives else _beside(turn, end):
            if moved := (
                yield from _walk(turn, spot, why, _bearing(spot, other) if arrives else None)
            ):
                break
    if (
        door
        and way
        and turn.me.at
        and math.dist(turn.me.at, way[-1]) <= MELEE_REACH
        and turn.me.can_act
    ):
        yield Decision(
            SetDoor(door.id, True),
            lambda: tr("The way to {foe} is through this door.", foe=other.name),
        )
        return (yield from close_in(turn, other, why, False, within)) or True
    return moved


def _bearing(spot: Point, other: Piece) -> float:
    assert other.at is not None
    return bearing(spot, other.at)


def _beside(turn: Turn, end: Point) -> Iterator[Point]:
    """`end`, or a free spot next to it that is no farther from the start."""
    start = turn.me.at or end
    if not _is_free(turn, end):
        ring = (ahead(end, angle, _ELBOW_ROOM + 0.1) for angle in _COMPASS)
        nearer = [
            spot for spot in ring if _ELBOW_ROOM <= math.dist(start, spot) <= math.dist(start, end)
        ]
        yield from (
            s for s in sorted(nearer, key=lambda s: -math.dist(start, s)) if _is_free(turn, s)
        )
    yield end


def _is_behind(turn: Turn, foe: Piece, spot: Point) -> bool:
    assert foe.at is not None
    return not in_cone(
        foe.at, foe.fighter.facing, cone_width(turn.game, turn.state, foe.fighter), spot
    )


def _flanks(turn: Turn, foe: Piece) -> bool:
    """Someone who is free to turn round is not worth circling."""
    return (
        foe.side != turn.me.side
        and in_force(turn.game, turn.state, FACING)
        and is_in_a_friends_melee(turn.board, turn.me, foe)
    )


def _ring(turn: Turn, other: Piece, metres: float) -> Iterator[Point]:
    """The free spots within reach of them and so far from here, nearest first."""
    state, start, centre = turn.state, turn.me.at, other.at
    assert start is not None and centre is not None
    radius = _ARMS_LENGTH + turn.me.kit.extra_radius + other.kit.extra_radius
    for far, spot in sorted(
        (math.dist(start, s), s) for s in (ahead(centre, a, radius) for a in _COMPASS)
    ):
        if (
            far <= metres
            and _is_free(turn, spot)
            and look(state.terrain, state.open_doors, spot, centre).clear
        ):
            yield spot


def _spots_round(turn: Turn, other: Piece, end: Point, left: float) -> Iterator[Point]:
    if _flanks(turn, other):
        yield from (spot for spot in _ring(turn, other, left) if _is_behind(turn, other, spot))
    if not _is_free(turn, end):
        yield from _ring(turn, other, left)
    yield end


def may_get_behind(turn: Turn, foe: Piece) -> bool:
    if (
        not turn.board.minds_facing
        or foe.fighter.habit.target == turn.who
        or len(turn.pressing) > 1
    ):
        return False
    at = turn.me.at
    return bool(
        at and _is_mapped(turn, foe) and _flanks(turn, foe) and not _is_behind(turn, foe, at)
    )


def get_behind(turn: Turn, foe: Piece) -> Steps:
    def why() -> str:
        return tr("{foe} is busy with a friend, and cannot see behind.", foe=foe.name)

    for spot in _ring(turn, foe, turn.metres_left()):
        if _is_behind(turn, foe, spot):
            return (yield from _walk(turn, spot, why, _bearing(spot, foe)))
    return False


def back_off(turn: Turn, foe: Piece, why: Why, most: float = math.inf) -> Steps:
    state, at, metres = turn.state, turn.me.at, min(turn.metres_left(), most)
    if at is None or not _is_mapped(turn, foe) or metres < 1:
        return False
    away = facing_towards(foe.fighter, at)
    for swerve in (0, 45, -45, 90, -90):
        spot = ahead(at, away + swerve, metres - 0.01)
        if _is_free(turn, spot) and route(state.terrain, state.open_doors, at, spot) == (at, spot):
            return (yield from _walk(turn, spot, why, _bearing(spot, foe)))
    return False


@cached_on_instance
def _known_cover(terrain: Terrain) -> Callable[[Point, Point], list[tuple[float, Point]]]:
    @lru_cache(maxsize=512)
    def spots_of_cover(at: Point, eye: Point) -> list[tuple[float, Point]]:
        """Behind what is near and can be climbed, the nearest first, each with its distance."""
        near = index_of(terrain).around(at, _COVER_SOUGHT_WITHIN)
        middles = (nearest_on_segment(at, p, q) for p, q, one in near if not blocks_way(one, ()))
        spots = {ahead(point, bearing(eye, point), _BEHIND_COVER) for point in middles}
        nearest = sorted((math.dist(at, spot), spot) for spot in spots)[:_MOST_SPOTS_TRIED]
        return [one for one in nearest if _SHORTEST_STEP < one[0] <= _COVER_SOUGHT_WITHIN]

    return spots_of_cover


def take_cover(turn: Turn, shooter: Piece) -> Steps:
    """Behind something that still leaves a view of the shooter."""
    state, at, eye = turn.state, turn.me.at, shooter.at
    if at is None or eye is None or not state.settings.mapped or not state.terrain.obstacles:
        return False
    if look(state.terrain, state.open_doors, eye, at).cover or not turn.board.sees(
        turn.me, shooter
    ):
        return False
    spots = _known_cover(state.terrain)(at, eye)
    most = min(turn.metres_left(), _COVER_SOUGHT_WITHIN) if spots else 0
    for far, spot in spots:
        line = look(state.terrain, state.open_doors, eye, spot) if far <= most else None
        if line and line.clear and line.cover and _is_free(turn, spot):
            why = partial(_why_cover, shooter.name)
            return (yield from _walk(turn, spot, why, _bearing(spot, shooter)))
    return False


def face(turn: Turn, foe: Piece) -> Decision | None:
    me = turn.me.fighter
    facing = facing_towards(me, foe.at)
    askew = abs((facing - me.facing + 180) % 360 - 180) > 45
    return Decision(Face(me.id, facing)) if askew else None


def can_charge(turn: Turn, foe: Piece) -> bool:
    """A charge runs straight in, so it needs a clear line and a free spot at its end."""
    if not turn.judge.roles[ActionRole.CHARGE] or turn.has_acted:
        return False
    if turn.me.at is None or foe.at is None or not turn.state.settings.mapped:
        return True
    return turn.board.sees(turn.me, foe) and _is_free(
        turn, ahead(foe.at, bearing(foe.at, turn.me.at), 1.5)
    )


def _why_cover(shooter: str) -> str:
    return tr("{foe} has a clear shot, and cover is near.", foe=shooter)
