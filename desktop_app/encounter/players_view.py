"""What the players may know. Their screen is drawn from this and from nothing else."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile

from desktop_app.battlefield.cones import in_cone
from desktop_app.battlefield.explored import Viewpoint
from desktop_app.battlefield.geometry import midpoint
from desktop_app.battlefield.index import blocks_sight, met_by, pieces_by_id
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Light, Point, Terrain
from desktop_app.characters.pools import health
from desktop_app.encounter.game import Game
from desktop_app.encounter.log import Entry
from desktop_app.encounter.sighting import cone_width
from desktop_app.encounter.state import HEROES, Combatant, Presence, State
from desktop_app.encounter.turns import turn_order

LINES_KEPT = 40
ON_THE_FIELD = (Presence.PRESENT, Presence.SURRENDERED)


@dataclass(frozen=True, slots=True)
class Figure:
    """A combatant as anyone at the table could describe them."""

    id: str
    name: str
    side: str
    portrait: str | None
    at: Point | None
    facing: float
    extra_radius: float
    active: bool
    down: bool
    conditions: tuple[str, ...] = ()
    health: tuple[int, int] | None = None
    """Current and maximum."""


@dataclass(frozen=True)
class PlayersView:
    round: int
    order: tuple[Figure, ...]
    """The heroes, and the foes whom they have met. One out of sight has no place on the map."""
    log: tuple[str, ...]
    terrain: Terrain | None
    """None without a map. It may be drawn only where `seeing` or `explored` reach."""
    open_doors: tuple[str, ...]
    """As last seen."""
    light: Light
    cone_radius: float
    seeing: tuple[Viewpoint, ...]
    explored: tuple[Viewpoint, ...]


@dataclass
class Memory:
    """What the heroes have seen, gathered along the log. So undo takes it back with the step."""

    state: State = field(default_factory=State)
    explored: dict[Viewpoint, None] = field(default_factory=dict)
    met: set[str] = field(default_factory=set)
    open_doors: frozenset[str] = frozenset()
    lines: deque[Entry] = field(default_factory=lambda: deque(maxlen=LINES_KEPT))

    def copy(self) -> "Memory":
        return replace(
            self, explored=dict(self.explored), met=set(self.met), lines=self.lines.copy()
        )

    def forget_ground(self, game: Game) -> None:
        """All but what is in sight now, as after setting the scene."""
        self.explored, self.met = {}, set()
        self._look_round(game)

    def witness(self, game: Game, entry: Entry) -> None:
        before, self.state = self.state, entry.apply(self.state)
        if before.terrain.backdrop != self.state.terrain.backdrop:
            self.explored, self.met = {}, set()
        if self.state.turn.round and not before.turn.round:
            # While the scene was being set, foes stood in places where they will not be found.
            self.met = set()
        self._look_round(game)
        if entry.public and self._witnessed(game, entry, before):
            self.met.update(entry.involves if _heroes_in(entry, self.state) else ())
            self.lines.append(entry)

    def _look_round(self, game: Game) -> None:
        state = self.state
        eyes = viewpoints(game, state)
        self.explored.update(dict.fromkeys(eyes))
        self.met.update(
            fighter.id
            for fighter in state.combatants.values()
            if fighter.id not in self.met and _in_sight(state, eyes, fighter)
        )
        if changed := self.open_doors.symmetric_difference(state.open_doors):
            self.open_doors ^= _doors_in_sight(state, eyes, changed)

    def _witnessed(self, game: Game, entry: Entry, before: State) -> bool:
        """A stranger may be named only by a deed that touches a hero, never by their turn."""
        strangers = [
            who
            for who in entry.involves
            if not any(
                who in state.combatants and _in_sight(state, viewpoints(game, state), state[who])
                for state in (self.state, before)
            )
        ]
        if not strangers:
            return True
        return before.turn == self.state.turn and _heroes_in(entry, self.state)


def viewpoints(game: Game, state: State) -> tuple[Viewpoint, ...]:
    """The cones of the heroes who are here and awake."""
    return tuple(
        Viewpoint(hero.at, hero.facing, cone_width(game, state, hero), state.open_doors)
        for hero in state.combatants.values()
        if hero.side == HEROES
        and hero.at is not None
        and hero.presence in ON_THE_FIELD
        and game.status(state, hero).takes_turns
    )


def figure_of(game: Game, state: State, fighter: Combatant) -> Figure:
    """Everything that a token shows to the GM."""
    status, pool = game.status(state, fighter), health(game.sheets, fighter.sheet)
    return Figure(
        fighter.id,
        fighter.name,
        fighter.side,
        fighter.portrait,
        fighter.at,
        fighter.facing,
        game.build(fighter).extra_radius,
        active=state.turn.active == fighter.id,
        down=not status.takes_turns or fighter.presence is Presence.SURRENDERED,
        conditions=status.conditions,
        health=(pool.current, pool.maximum) if pool.maximum else None,
    )


def players_view(game: Game, memory: Memory) -> PlayersView:
    state = memory.state
    eyes = viewpoints(game, state)
    order = []
    for fighter in turn_order(game, state):
        if fighter.presence not in ON_THE_FIELD or _concealed(fighter):
            continue
        figure = figure_of(game, state, fighter)
        if fighter.side == HEROES:
            order.append(figure)
        elif _in_sight(state, eyes, fighter):
            order.append(replace(figure, health=None, conditions=_evident(game, figure)))
        elif fighter.id in memory.met:
            down = figure.down
            order.append(
                Figure(
                    figure.id,
                    figure.name,
                    figure.side,
                    figure.portrait,
                    None,
                    0,
                    0,
                    figure.active,
                    down,
                )
            )
    hidden = {fighter.id for fighter in state.combatants.values() if _concealed(fighter)}
    return PlayersView(
        state.turn.round,
        tuple(order),
        tuple(entry.title for entry in memory.lines if hidden.isdisjoint(entry.involves)),
        state.terrain if state.settings.mapped else None,
        tuple(sorted(memory.open_doors)),
        state.settings.light,
        state.settings.cone_radius,
        eyes,
        tuple(memory.explored),
    )


def _evident(game: Game, figure: Figure) -> tuple[str, ...]:
    """The game's own conditions. An effect that the GM named may be a secret, or hold a number."""
    known = {"dead", *(condition.name for condition in game.conditions)}
    return tuple(name for name in figure.conditions if name in known)


def _concealed(fighter: Combatant) -> bool:
    return fighter.hidden and fighter.side != HEROES


def _heroes_in(entry: Entry, state: State) -> bool:
    return any(who in state.combatants and state[who].side == HEROES for who in entry.involves)


def _faces(state: State, eye: Viewpoint, point: Point) -> bool:
    near = math.dist(eye.at, point) <= state.settings.cone_radius
    return near and in_cone(eye.at, eye.facing, eye.width, point)


def _in_sight(state: State, eyes: tuple[Viewpoint, ...], fighter: Combatant) -> bool:
    if fighter.side == HEROES:
        return True
    if fighter.hidden or fighter.presence not in ON_THE_FIELD:
        return False
    if not state.settings.mapped:
        return True
    at = fighter.at
    return at is not None and any(
        _faces(state, eye, at) and look(state.terrain, state.open_doors, eye.at, at).clear
        for eye in eyes
    )


def _doors_in_sight(state: State, eyes: tuple[Viewpoint, ...], doors: frozenset[str]) -> set[str]:
    pieces = pieces_by_id(state.terrain)
    seen = {door for door in doors if door not in pieces}
    for door in doors - seen:
        middle = midpoint(pieces[door].points[0], pieces[door].points[-1])
        for eye in eyes:
            if _faces(state, eye, middle):
                between = (s.obstacle for s in met_by(state.terrain, eye.at, middle))
                if not any(p.id != door and blocks_sight(p, state.open_doors) for p in between):
                    seen.add(door)
    return seen


def scene_setting_steps(entries: Iterable[Entry]) -> int:
    """How many steps came before round 1. The players were not watching those."""
    return sum(1 for _ in takewhile(lambda entry: not entry.round, entries))
