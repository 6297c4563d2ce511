"""Who sees whom, in what light, and who stands within whose reach."""

import math
from dataclasses import replace

from desktop_app.battlefield.cones import bearing, in_cone
from desktop_app.battlefield.lighting import light_at
from desktop_app.battlefield.sight import look
from desktop_app.battlefield.terrain import Height, Light, Point
from desktop_app.battlefield.viewpoint import Fog
from desktop_app.encounter.engagement import outnumbering, outnumbering_without_a_map
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.sighting import MELEE_REACH, ROUNDING, Sighting
from desktop_app.encounter.state import PRESENT, Combatant, Settings, State
from desktop_app.encounter.torches import carried_lamps, light_radius

FULL_CONE = 180.0
_DAZZLED_WITHIN = 45.0
_LIT = (Light.DAYLIGHT, Light.BRIGHT)


def cone_width(game: Game, state: State, fighter: Combatant) -> float:
    return state.settings.narrow_cone if game.build(fighter).restricted_vision else FULL_CONE


def light_on(state: State, fighter: Combatant) -> Light:
    """The light where they stand, lamps and torches included. Every rule about light asks here."""
    ambient = state.settings.light
    if ambient in _LIT:
        return ambient
    if state.settings.mapped and fighter.at is not None:
        torches = carried_lamps(state.combatants.values())
        return light_at(state.terrain, state.open_doors, fighter.at, ambient, torches)
    # Without a map there are no distances, so any torch lights the whole fight.
    return Light.DAYLIGHT if any(map(light_radius, state.combatants.values())) else ambient


def is_obscured(state: State, one: Point, other: Point) -> bool:
    """Whether a fog round either spot keeps it from being seen from the other."""
    return any(
        math.dist(one, other) > fog.sight
        and any(fog.area.catches(state.terrain, state.open_doors, spot) for spot in (one, other))
        for fog in fogs_in(state)
    )


def fogs_in(state: State) -> tuple[Fog, ...]:
    return tuple(
        Fog(zone.area, zone.sight) for zone in state.zones.values() if zone.area and zone.sight
    )


def sight_between(game: Game, state: State, attacker: Combatant, target: Combatant) -> Sighting:
    settings = state.settings
    bulk = game.build(attacker).extra_radius + game.build(target).extra_radius
    if not settings.mapped or attacker.at is None or target.at is None:
        stance = state.stance(attacker.id, target.id)
        return Sighting(
            stance.distance,
            target_sees_attacker=not stance.from_behind,
            cover=(stance.cover,) if stance.cover else (),
            light=light_on(state, target),
            outnumbering=outnumbering_without_a_map(game, state, attacker, target),
            bulk=bulk,
            mapped=False,
        )

    start, end, sunny = attacker.at, target.at, settings.sun is not None
    line = look(state.terrain, state.open_doors, start, end)
    allies = foes_in_reach(game, state, target, besides=attacker.id) if game.counts_allies else ()
    # Without allies there is nobody to outnumber with.
    helpers = foes_in_reach(game, state, attacker, besides=target.id) if allies else ()
    return Sighting(
        line.distance,
        line_of_sight=line.clear and not (state.zones and is_obscured(state, start, end)),
        attacker_sees_target=in_cone(
            start, attacker.facing, cone_width(game, state, attacker), end
        ),
        target_sees_attacker=in_cone(end, target.facing, cone_width(game, state, target), start),
        cover=line.cover,
        light=light_on(state, target),
        attacker_faces_sun=sunny and _faces_sun(settings, attacker),
        target_faces_sun=sunny and _faces_sun(settings, target),
        outnumbering=outnumbering(len(allies), len(helpers)) if allies else 1,
        target_in_melee=bool(allies),
        bulk=bulk,
    )


def _faces_sun(settings: Settings, viewer: Combatant) -> bool:
    if settings.sun is None or settings.light is not Light.BRIGHT:
        return False
    return abs((settings.sun - viewer.facing + 180) % 360 - 180) <= _DAZZLED_WITHIN + ROUNDING


def sight_for(game: Game, state: State, order: Order, target: str) -> Sighting:
    """What the map finds, with the GM's word on cover."""
    sighting = sight_between(game, state, state[order.actor], state[target])
    if order.cover is not None:
        sighting = replace(sighting, cover=order.cover)
    if order.through_cover and (
        not sighting.line_of_sight or sighting.highest_cover is Height.FULL
    ):
        return replace(sighting, through_cover=True)
    return sighting


def foes_in_reach(
    game: Game, state: State, fighter: Combatant, besides: str = ""
) -> list[Combatant]:
    """Those of other sides who can act and stand in melee with `fighter`. None without a map."""
    found: list[Combatant] = []
    if not state.settings.mapped or (at := fighter.at) is None:
        return found
    reach, side = MELEE_REACH + game.build(fighter).extra_radius + ROUNDING, fighter.side
    for other in state.combatants.values():
        if (
            other.side != side
            and other.id != besides
            and other.at is not None
            and other.presence is PRESENT
            and math.dist(other.at, at) <= reach + game.build(other).extra_radius
            and game.status(state, other).can_act
            and look(state.terrain, state.open_doors, other.at, at).clear
        ):
            found.append(other)
    return found


def facing_towards(fighter: Combatant, point: Point | None) -> float:
    if fighter.at is None or point is None or point == fighter.at:
        return fighter.facing
    return bearing(fighter.at, point)
