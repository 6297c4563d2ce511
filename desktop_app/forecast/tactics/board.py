"""A fight as the tactics see it: who stands where, and what follows from that.

Most commands move nobody and fell nobody, so what was worked out is kept until one does.
"""

import math
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar

from desktop_app.battlefield.sight import look
from desktop_app.characters.display import HEALTH
from desktop_app.characters.temper import Temper
from desktop_app.core.frozen import evolve
from desktop_app.encounter.game import Status
from desktop_app.encounter.options import FACING, in_force
from desktop_app.encounter.sighting import MELEE_REACH, ROUNDING
from desktop_app.encounter.state import PRESENT, Combatant, State
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.rules.house.critical_conditions import BLEEDING

K = TypeVar("K")
T = TypeVar("T")

DYING = "dying"
_A_FEW_ROUNDS = 3


def is_dying(status: Status, fighter: Combatant) -> bool:
    if not status.conditions or status.dead:
        return False
    return DYING in status.conditions or BLEEDING in fighter.sheet.conditions


def _is_soon_back(judge: Judge, state: State, fighter: Combatant) -> bool:
    """To lose a round by a fumble is not to lose the fight."""
    now = fighter.sheet.conditions
    later = tuple([one for one in now if one.rounds is None or one.rounds > _A_FEW_ROUNDS])
    if len(later) == len(now):
        return False
    rested = evolve(fighter, sheet=fighter.sheet.with_conditions(later))
    return judge.game.status(state, rested).takes_turns


@remembered
def _breaking_point(kit: Kit, minor: bool) -> float:
    if kit.temper is Temper.TIMID:
        return kit.max_health / 2
    return kit.max_health / 3 if minor and kit.temper is not Temper.TO_THE_DEATH else -math.inf


class Piece:
    """One combatant. It stays the same object as the fight goes on."""

    def __init__(self, judge: Judge, state: State, fighter: Combatant) -> None:
        self.id, self.name, self.side = fighter.id, fighter.name, fighter.side
        self.kit = judge.kit(fighter.sheet)
        self.armed_kit = self.kit
        """The last with a weapon. Foes reckon with it, as a dropped one is soon picked up."""
        self._read(judge, state, fighter)

    def _read(self, judge: Judge, state: State, fighter: Combatant) -> None:
        self.fighter, self.sheet, self.at = fighter, fighter.sheet, fighter.at
        status = judge.game.status(state, fighter)
        self.health = self.kit.max_health + fighter.sheet.tallies.get(HEALTH, 0)
        self.is_present = fighter.presence is PRESENT
        self.can_act = status.can_act
        self.stands = self.is_present and (
            status.takes_turns or (not status.dead and _is_soon_back(judge, state, fighter))
        )
        """They are still in the fight."""
        self.is_dying = is_dying(status, fighter)
        self.is_beaten = self.health <= _breaking_point(self.kit, fighter.minor)
        """Hurt so badly that they will give up."""
        self.threatens = status.can_act and not self.is_beaten

    def follow(self, judge: Judge, state: State, fighter: Combatant) -> bool:
        """True if the board is no longer as it was."""
        old = self.fighter
        in_place = (
            fighter.at is old.at
            and fighter.presence is old.presence
            and fighter.hidden is old.hidden
        )
        if in_place and fighter.sheet is old.sheet:
            self.fighter = fighter
            return False
        before = self.kit, self.can_act, self.stands, self.is_dying, self.is_beaten
        if fighter.sheet.basis is not old.sheet.basis:
            self.kit = judge.kit(fighter.sheet)
            self.armed_kit = self.kit if self.kit.is_armed else self.armed_kit
        self._read(judge, state, fighter)
        return not in_place or before != (
            self.kit,
            self.can_act,
            self.stands,
            self.is_dying,
            self.is_beaten,
        )


def kept_on_board(work_out: Callable[["Board", K], T]) -> Callable[["Board", K], T]:
    """For what reads only places, doors, kits, and who can act, stands or is dying."""

    @wraps(work_out)
    def recall(board: "Board", key: K) -> T:
        found: T | None = board.known.get((work_out, key))
        if found is None:
            found = board.known[work_out, key] = work_out(board, key)
        return found

    return recall


class Board:
    def __init__(self, judge: Judge, state: State, simulated: bool) -> None:
        self.judge, self.state = judge, state
        self.simulated = simulated
        """If so, the hidden are found, and defences and free attacks are chosen too."""
        settings = state.settings
        self.minds_facing = settings.mapped and (
            not simulated or in_force(judge.game, state, FACING) or settings.sun is not None
        )
        """At the table it is seen, even where no rule reads it."""
        self.known: dict[Hashable, Any] = {}
        self.pieces = {who: Piece(judge, state, one) for who, one in state.combatants.items()}

    def move_on(self, state: State) -> None:
        before, pieces = self.state, self.pieces
        self.state = state
        stirred = state.open_doors is not before.open_doors or state.stances is not before.stances
        if state.combatants is before.combatants and not stirred:
            return
        if len(pieces) != len(state.combatants):
            self.pieces = pieces = {
                who: pieces.get(who) or Piece(self.judge, state, fighter)
                for who, fighter in state.combatants.items()
            }
            stirred = True
        for who, fighter in state.combatants.items():
            piece = pieces[who]
            if piece.fighter is not fighter and piece.follow(self.judge, state, fighter):
                stirred = True
        if stirred:
            self.known = {}

    def gap(self, one: Piece, other: Piece) -> float:
        """The distance, less what their size adds to reach."""
        bulk = one.kit.extra_radius + other.kit.extra_radius
        # `distance_between`, spelled out: a fight asks it hundreds of times.
        if one.at and other.at and self.state.settings.mapped:
            return math.dist(one.at, other.at) - bulk - ROUNDING
        return self.state.stance(one.id, other.id).distance - bulk - ROUNDING

    def sees(self, one: Piece, other: Piece) -> bool:
        state = self.state
        if not (one.at and other.at and state.settings.mapped):
            return True
        return look(state.terrain, state.open_doors, one.at, other.at).clear

    @kept_on_board
    def foes_of(self, side: str) -> list[Piece]:
        """Those who still take turns."""
        return [
            one
            for one in self.pieces.values()
            if one.stands and one.side != side and (self.simulated or not one.fighter.hidden)
        ]

    @kept_on_board
    def members_of(self, side: str) -> list[Piece]:
        """All who are here, standing or not."""
        return [one for one in self.pieces.values() if one.side == side and one.is_present]

    @kept_on_board
    def pressing(self, piece: Piece) -> list[Piece]:
        """The foes in melee reach who can strike."""
        foes = self.foes_of(piece.side)
        return [foe for foe in foes if foe.can_act and self.gap(piece, foe) <= MELEE_REACH]

    def is_kept_busy(self, foe: Piece, besides: Piece) -> bool:
        """Whether a friend of `besides` who can strike stands in melee with them."""
        for one in self.members_of(besides.side):
            if one.can_act and one is not besides and self.gap(one, foe) <= MELEE_REACH:
                return True
        return False
