"""All that `plan_attack` reads, so that a simulation can keep its plans."""

from collections.abc import Hashable

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet
from desktop_app.core.conditions import Bar
from desktop_app.core.frozen import cached_on_first, cached_on_instance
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
from desktop_app.games.witcher.fight.planning import chosen_weapon
from desktop_app.games.witcher.fight.turn_hooks import STUN_SAVE_IN
from desktop_app.games.witcher.sheet import abilities, skills
from desktop_app.games.witcher.sheet.armor import ARMOR_WEAR
from desktop_app.games.witcher.sheet.stats import STAMINA, CurrentStats
from desktop_app.games.witcher.sheet.weapons import RELIABILITY, weapons_of
from desktop_app.games.witcher.sheet.wielding import (
    attack_base,
    attack_weapons,
    defence_base,
    why_out_of_action,
)
from desktop_app.games.witcher.sheet.wounds import is_wound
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
    if (
        order.action not in _PLAIN
        or order.maneuvers
        or order.values
        or order.switched
        or order.defence
    ):
        return None
    attacker, target = state[order.actor], state[order.target or ""]
    wielder, victim = stats_in(state, attacker), stats_in(state, target)
    guard, leaps_better = _as_target(victim.alike)
    return (
        _as_attacker(wielder.alike, order.weapon),
        guard,
        _used_up(attacker.sheet),
        _used_up(target.sheet),
        marks_but(attacker, _UNREAD),
        marks_but(target, _UNREAD_OF_THE_TARGET),
        sight_key(sight, _limits(wielder.alike)),
        is_a_moving_target(target, victim),
        is_ambushed(state, attacker, target),
        # Nobody repositions unasked who dodges as well, so then the room does not matter.
        leaps_better and is_cornered(state, attacker, target),
    )


@cached_on_instance
def _used_up(sheet: Sheet) -> Hashable:
    worn = (one for one in weapons_of(sheet) if one.wear_key in sheet.tallies)
    broken = tuple([one.key for one in worn if one.is_broken(sheet)])
    return broken, tallies_but(sheet, _READ_BY_THE_STAGES)


def _apart_from_wounds(stats: CurrentStats) -> Hashable:
    """Wounds come in countless combinations, so a key has only the numbers that they lead to."""
    sheet = stats.sheet
    return sheet.basis, tuple([one for one in sheet.conditions if not is_wound(one)])


@cached_on_first
def _as_attacker(stats: CurrentStats, weapon_key: str | None) -> Facts:
    weapon = chosen_weapon(stats, weapon_key)
    numbers = attack_base(stats, weapon).total, any(why_out_of_action(stats, weapon))
    return Facts((_apart_from_wounds(stats), weapon, numbers))


@cached_on_instance
def _as_target(stats: CurrentStats) -> tuple[Facts, bool]:
    """And whether they reposition better than they dodge."""
    states = stats.dead, stats.immobile, bool(stats.stopped_by(Bar.DEFENDING))
    if states[-1]:
        return Facts((_apart_from_wounds(stats), states)), False
    held = [weapon for weapon in weapons_of(stats.sheet) if weapon.in_hand]
    dodge, leap = (defence_base(stats, skill).total for skill in (skills.DODGE, skills.ATHLETICS))
    armed = [
        (defence_base(stats, one.skill, one).total, any(why_out_of_action(stats, one)))
        for one in held
    ]
    rare = stats.sheet.knows(abilities.SHIFT) or stats.level(abilities.PARRY_ARROWS)
    numbers = dodge, max(dodge, leap), *armed, rare and stats
    return Facts((_apart_from_wounds(stats), states, numbers)), leap > dodge


@cached_on_instance
def _limits(stats: CurrentStats) -> Limits:
    owned = attack_weapons(stats)
    ranges = (band.limit(one.range) for one in owned if one.ranged for band in rules().bands)
    return Limits.of((one.reach for one in owned), ranges)
