"""Whom a combatant would attack, for offering a target before the GM picks one."""

import math

from desktop_app.characters.pools import health
from desktop_app.encounter.game import Game
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.encounter.state import Combatant, Presence, State


def distance_between(state: State, attacker: Combatant, target: Combatant) -> float:
    if state.settings.mapped and attacker.at is not None and target.at is not None:
        return math.dist(attacker.at, target.at)
    return state.stance(attacker.id, target.id).distance


def in_the_fight(game: Game, state: State) -> list[Combatant]:
    """Those who are here and still take turns, as they joined."""
    present = (c for c in state.combatants.values() if c.presence is Presence.PRESENT)
    return [fighter for fighter in present if game.status(state, fighter).takes_turns]


def standing_foes(game: Game, state: State, fighter: Combatant) -> list[Combatant]:
    return [other for other in in_the_fight(game, state) if other.side != fighter.side]


def likely_patient(game: Game, state: State, healer: Combatant) -> str:
    """A hurt ally, the healer included: one within reach first, and of those the worst off."""

    def urgency(ally: Combatant) -> tuple[bool, bool, int]:
        pool = health(game.sheets, ally.sheet)
        unhurt = pool.current == pool.maximum and not ally.sheet.conditions
        far = ally is not healer and distance_between(state, healer, ally) > MELEE_REACH
        return unhurt, far, pool.current

    allies = (
        other
        for other in state.combatants.values()
        if other.side == healer.side
        and other.presence is Presence.PRESENT
        and not game.status(state, other).dead
    )
    return min(allies, key=urgency, default=healer).id


def likely_target(game: Game, state: State, fighter: Combatant) -> str | None:
    """The last target while they stand, else the nearest foe, one in plain view first."""
    foes = standing_foes(game, state, fighter)
    if any(foe.id == fighter.habit.target for foe in foes):
        return fighter.habit.target
    ranked = sorted(foes, key=lambda foe: (foe.hidden, distance_between(state, fighter, foe)))
    return ranked[0].id if ranked else None
