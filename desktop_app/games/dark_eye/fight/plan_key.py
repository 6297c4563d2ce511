"""All that `plan_attack` reads, so that a simulation can keep its plans."""

from collections.abc import Hashable

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet
from desktop_app.core.frozen import cached_on_instance
from desktop_app.encounter.movement import WALKED
from desktop_app.encounter.options import option
from desktop_app.encounter.orders import Order
from desktop_app.encounter.sight import light_on
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import State
from desktop_app.games.dark_eye.fight.checks import OPENING
from desktop_app.games.dark_eye.fight.economy import (
    ATTACKS,
    BLADE_STORM,
    ONSLAUGHT,
    OTHER_ACTIONS,
    PARRIES,
    TRADING,
    WALL_OF_BLADES,
    attacks_left,
    parries_left,
)
from desktop_app.games.dark_eye.fight.hands import LOADING
from desktop_app.games.dark_eye.fight.modifiers import COLORS_BLUR_BEYOND, ONE_EYE_HINDERS_WITHIN
from desktop_app.games.dark_eye.fight.movement import RUNS
from desktop_app.games.dark_eye.fight.situation import OPPORTUNITY_ATTACK
from desktop_app.games.dark_eye.fight.status import HOUSE, status
from desktop_app.games.dark_eye.sheet.stats import ASTRAL, ENDURANCE, KARMA
from desktop_app.games.dark_eye.sheet.weapons import BARE_HANDS, weapon_items, wield
from desktop_app.rules.plan_table import (
    Facts,
    Limits,
    marks_but,
    sight_key,
    tallies_but,
    without_idle_cones,
)
from desktop_app.rules.powers.progress import long_casting

_BETWEEN_THE_TWO = {
    *("Mighty Blow", "Feint", "Knock Down", "Lunge", "Mortal Blow", "Strike of Wrath"),
    *("Master Parry", "Counterstrike", "Windmill"),
}
"""The maneuvers that look at nobody else, and not at the map."""
_DRAWN_OUT = frozenset((BLADE_STORM.name, WALL_OF_BLADES.name, ONSLAUGHT.key))
_UNREAD = (WALKED, RUNS, ATTACKS, PARRIES, OTHER_ACTIONS)
"""Of the actions that are spent, a key has only whether one is left."""
_UNREAD_OF_THE_TARGET = (*_UNREAD, LOADING.mark)


def plan_key(state: State, order: Order, sight: Sighting) -> Hashable | None:
    attacker, target = state[order.actor], state[order.target or ""]
    if (
        not _BETWEEN_THE_TWO.issuperset(order.maneuvers)
        or (order.defence and order.defence not in _BETWEEN_THE_TWO)
        or not (_DRAWN_OUT.isdisjoint(attacker.marks) and _DRAWN_OUT.isdisjoint(target.marks))
        or option(state, TRADING)
        or (attacker.marks and not (attacks_left(attacker) or order.action == OPPORTUNITY_ATTACK))
        or long_casting(target.sheet)
    ):
        return None
    opening = OPENING.key in attacker.marks or OPENING.key in target.marks
    return (
        _facts(attacker.sheet),
        _facts(target.sheet),
        status(state, target),
        marks_but(attacker, _UNREAD),
        marks_but(target, _UNREAD_OF_THE_TARGET),
        PARRIES in attacker.marks,
        not target.marks or parries_left(target) > 0,
        sight_key(without_idle_cones(HOUSE, state, sight), _limits(attacker.sheet.basis.unhurt)),
        order.defence and sight_key(sight, _limits(target.sheet.basis.unhurt)),
        sight.distance < ONE_EYE_HINDERS_WITHIN,
        light_on(state, attacker),
        opening and state.turn.round,
    )


@cached_on_instance
def _facts(sheet: Sheet) -> Facts:
    unread = (HEALTH, ENDURANCE, ASTRAL, KARMA)
    return Facts((sheet.basis, sheet.conditions, tallies_but(sheet, unread)))


@cached_on_instance
def _limits(sheet: Sheet) -> Limits:
    weapons = [wield(sheet, item).numbers for item in (*weapon_items(sheet), BARE_HANDS)]
    ranges = (COLORS_BLUR_BEYOND, *(metres for one in weapons for metres in one.bands))
    return Limits.of((one.reach for one in weapons), ranges)
