"""All that `plan_attack` reads, so that a simulation can keep its plans."""

from collections.abc import Hashable

from desktop_app.characters.display import HEALTH
from desktop_app.core.frozen import cached_on_instance
from desktop_app.encounter.movement import WALKED
from desktop_app.encounter.orders import ATTACK, Order
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import State
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.defences import is_cornered
from desktop_app.games.witcher.fight.hands import LOADING
from desktop_app.games.witcher.fight.injury import DEATH_SAVES
from desktop_app.games.witcher.fight.modifiers import is_a_moving_target, is_ambushed
from desktop_app.games.witcher.fight.options import stats_in
from desktop_app.games.witcher.fight.turn_hooks import STUN_SAVE_IN
from desktop_app.games.witcher.sheet import skills
from desktop_app.games.witcher.sheet.armor import ARMOR_WEAR
from desktop_app.games.witcher.sheet.stats import STAMINA, CurrentStats
from desktop_app.games.witcher.sheet.weapons import RELIABILITY, weapons_of
from desktop_app.games.witcher.sheet.wielding import attack_weapons, defence_base
from desktop_app.games.witcher.tables import rules
from desktop_app.rules.plan_table import Facts, Limits, marks_but, sight_key, tallies_but

_PLAIN = (ATTACK, economy.STRONG_STRIKE, economy.EXTRA_ATTACK)
_READ_BY_THE_STAGES = (HEALTH, STAMINA, ARMOR_WEAR, RELIABILITY)
_UNREAD = (
    *(WALKED, economy.BLOWS, economy.DEFENCES, economy.EXTRA_ATTACK, economy.STAND),
    *(economy.REPOSITION, economy.ATTACKED_BY.key, DEATH_SAVES, STUN_SAVE_IN.key),
)
_UNREAD_OF_THE_TARGET = (*_UNREAD, economy.ACTED.key, LOADING.mark)


def plan_key(state: State, order: Order, sight: Sighting) -> Hashable | None:
    if order.action not in _PLAIN or order.maneuvers or order.values or order.switched:
        return None
    attacker, target = state[order.actor], state[order.target or ""]
    wielder, victim = stats_in(state, attacker), stats_in(state, target)
    may_leap = order.defence or _leaps_better(victim.alike)
    return (
        _facts(wielder),
        _facts(victim),
        marks_but(attacker, _UNREAD),
        marks_but(target, _UNREAD_OF_THE_TARGET),
        sight_key(sight, _limits(wielder.alike)),
        is_a_moving_target(target, victim),
        is_ambushed(state, attacker, target),
        may_leap and is_cornered(state, attacker, target),
    )


@cached_on_instance
def _facts(stats: CurrentStats) -> Facts:
    sheet = stats.sheet
    broken = tuple([one.key for one in weapons_of(sheet) if one.is_broken(sheet)])
    return Facts((stats.alike, broken, tallies_but(sheet, _READ_BY_THE_STAGES)))


@cached_on_instance
def _leaps_better(stats: CurrentStats) -> bool:
    """If not, nobody repositions unasked, and it does not matter whether there is room."""
    return defence_base(stats, skills.ATHLETICS).total > defence_base(stats, skills.DODGE).total


@cached_on_instance
def _limits(stats: CurrentStats) -> Limits:
    owned = attack_weapons(stats)
    ranges = (band.limit(one.range) for one in owned if one.ranged for band in rules().bands)
    return Limits.of((one.reach for one in owned), ranges)
