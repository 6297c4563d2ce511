"""All that `plan_attack` reads, so that a simulation can keep its plans."""

from collections.abc import Hashable

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.conditions import Condition
from desktop_app.core.frozen import cached_on_instance, evolve
from desktop_app.encounter.movement import WALKED
from desktop_app.encounter.orders import Order
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import State
from desktop_app.games.warhammer.fight.attack_types import CHARGE
from desktop_app.games.warhammer.fight.defences import DODGE, PARRY
from desktop_app.games.warhammer.fight.economy import ATTACKED, PAID_FOR, SPENT
from desktop_app.games.warhammer.fight.hands import LOADING
from desktop_app.games.warhammer.fight.movement import ENGAGED
from desktop_app.games.warhammer.fight.status import HOUSE
from desktop_app.games.warhammer.sheet.stats import INSANITY
from desktop_app.games.warhammer.sheet.weapons import weapons
from desktop_app.rules.house.critical_conditions import SOURCE
from desktop_app.rules.plan_table import (
    Facts,
    Limits,
    marks_but,
    sight_key,
    tallies_but,
    without_idle_cones,
)

_UNREAD = (WALKED, PAID_FOR, SPENT, ATTACKED, ENGAGED.key)
_UNREAD_OF_THE_ATTACKER = (*_UNREAD, PARRY, DODGE)
_UNREAD_OF_THE_TARGET = (*_UNREAD, LOADING.mark)


def plan_key(state: State, order: Order, sight: Sighting) -> Hashable | None:
    if order.action == CHARGE.name:
        return None
    attacker, target = state[order.actor], state[order.target or order.actor]
    return (
        _facts(attacker.sheet),
        _facts(target.sheet),
        marks_but(attacker, _UNREAD_OF_THE_ATTACKER),
        marks_but(target, _UNREAD_OF_THE_TARGET),
        sight_key(without_idle_cones(HOUSE, state, sight), _limits(attacker.sheet)),
        attacker.hidden,
        state.turn.round <= 1,
    )


@cached_on_instance
def _facts(sheet: Sheet) -> Facts:
    conditions = tuple(evolve(c, rounds=None) for c in sheet.conditions if _hinders(c))
    return Facts((sheet.basis, conditions, tallies_but(sheet, (HEALTH, INSANITY))))


def _hinders(condition: Condition) -> bool:
    """Bleeding, a dent or the risk of losing a limb do not."""
    return condition.source != SOURCE or bool(condition.modifiers or condition.bars)


@cached_across_tallies
def _limits(sheet: Sheet) -> Limits:
    owned = weapons(sheet)
    ranges = (metres for one in owned if one.ranged for metres in one.ranges)
    return Limits.of((one.reach for one in owned), ranges)
