"""From an order to an attack that is ready to roll."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.battlefield.paths import length, route
from desktop_app.characters.sheet import Item, Sheet
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.errors import BadInput
from desktop_app.core.fields import get_int, get_text, with_defaults
from desktop_app.core.frozen import evolve
from desktop_app.core.names import fold
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Plan, Switch
from desktop_app.encounter.game import Band, Game
from desktop_app.encounter.orders import ATTACK, NO_DEFENCE, Order
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.witcher.fight import charge, economy, modifiers
from desktop_app.games.witcher.fight.arrows import with_arrow_stages
from desktop_app.games.witcher.fight.attack import Strike, new_strike
from desktop_app.games.witcher.fight.attack_types import STRUGGLES, Struggle, struggle_base
from desktop_app.games.witcher.fight.checks import MODIFIER_FIELD, OPPOSED_BY
from desktop_app.games.witcher.fight.damage import DamageKind, Factor, is_immune
from desktop_app.games.witcher.fight.defences import (
    DEFENCE_ALIASES,
    Defence,
    defences,
    no_defence,
    resistance,
)
from desktop_app.games.witcher.fight.hands import LOADING
from desktop_app.games.witcher.fight.maneuvers import ordered_maneuvers
from desktop_app.games.witcher.fight.options import ADRENALINE, stats_in
from desktop_app.games.witcher.fight.self_help import why_no_adrenaline
from desktop_app.games.witcher.fight.situation import Situation
from desktop_app.games.witcher.fight.stages import STAGES
from desktop_app.games.witcher.sheet import abilities
from desktop_app.games.witcher.sheet.checks import chance_to_beat
from desktop_app.games.witcher.sheet.gear_fields import ARROW, WeaponEffect
from desktop_app.games.witcher.sheet.stats import LUCK, CurrentStats, stats_of
from desktop_app.games.witcher.sheet.weapons import PUNCH, Style, Weapon, weapons_of, with_arrow
from desktop_app.games.witcher.sheet.wielding import attack_base, attack_weapons, why_unusable
from desktop_app.games.witcher.tables import rules
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.attack_menu import best_defence, defence_named, weapon_named
from desktop_app.rules.conditions import holder_of
from desktop_app.rules.targeting import melee_bands, why_out_of_range, why_out_of_reach

DEFENCE_LUCK = "defence_luck"
DAMAGE_TYPE = "damage_type"
_DOUBLED = Factor(tr("strong strike ×2"), 2)


def plan_attack(game: Game, state: State, order: Order, sight: Sighting) -> Plan[Strike]:
    attacker, target = state[order.actor], state[order.target or ""]
    wielder, victim = stats_in(state, attacker), stats_in(state, target)
    if struggle := STRUGGLES.get(order.action):
        order = evolve(
            order, values=with_defaults(struggle.action.fields, order.values), location=None
        )
        skill = get_text(order.values, "skill")
        hold = evolve(
            PUNCH, key=order.action, name=skill, skill=skill, reach=_grappling_reach(wielder)
        )
        return _plan_struggle(
            Situation(game, state, order, sight, attacker, target, wielder, victim, hold), struggle
        )
    weapon, arrow = chosen_weapon(wielder, order.weapon), None
    if weapon.style in (Style.BOW, Style.CROSSBOW):
        arrow = arrows_of(attacker.sheet).get(get_text(order.values, ARROW))
        weapon = with_arrow(weapon, arrow) if arrow else weapon
    rush = charge.plan_rush(game, state, order, sight) if order.action == economy.CHARGE else None
    sight = rush.sight if rush else sight
    bounced = (
        _round_the_wall(state, attacker, target, sight)
        if weapon.ranged and modifiers.is_ricochet(order)
        else None
    )
    situation = Situation(
        game, state, order, bounced or sight, attacker, target, wielder, victim, weapon
    )
    strike = _strike(situation, attack_base(wielder, weapon), defences(situation), order.defence)
    strike = evolve(strike, arrow=arrow, adrenaline=get_int(order.values, ADRENALINE.key))
    refusals = (
        *why_not_with(situation, weapon),
        *_refusals(strike),
        *why_no_adrenaline(attacker, strike.adrenaline),
    )
    plan = with_arrow_stages(Plan(strike, STAGES, refusals, needs_sight=bounced is None))
    plan = charge.with_rush(plan, rush) if rush else plan
    for maneuver in ordered_maneuvers(order)[0]:
        plan = maneuver.change(
            evolve(plan, refusals=(*plan.refusals, *maneuver.reasons(situation)))
        )
    return plan


def chosen_weapon(wielder: CurrentStats, name: str | None) -> Weapon:
    offered = attack_weapons(wielder)
    return weapon_named(name, offered, next(w for w in offered if w.style is Style.UNARMED))


def arrows_of(sheet: Sheet) -> dict[str, Item]:
    return {item.name: item for item in sheet.gear if item.kind == ARROW and item.quantity > 0}


def _grappling_reach(wielder: CurrentStats) -> int:
    held = (weapon for weapon in weapons_of(wielder.sheet) if weapon.in_hand)
    return max((w.reach for w in held if WeaponEffect.GRAPPLING in w.effects), default=0)


def bands(fighter: Combatant, weapon: str | None) -> tuple[Band, ...]:
    wielded = chosen_weapon(stats_of(fighter.sheet), None if weapon in STRUGGLES else weapon)
    if not wielded.ranged:
        return melee_bands(wielded.reach)
    return tuple(Band(worded(band.name), band.limit(wielded.range)) for band in rules().bands)


def struggle_defences(situation: Situation) -> list[Defence]:
    return [
        resistance(situation, get_text(situation.order.values, OPPOSED_BY)),
        no_defence(situation),
    ]


def _plan_struggle(situation: Situation, struggle: Struggle) -> Plan[Strike]:
    order, offered = situation.order, struggle_defences(situation)
    base = struggle_base(situation.wielder, situation.weapon.skill)
    base = base.plus(tr("modifier"), get_int(order.values, MODIFIER_FIELD.key))
    base = base.plus(tr("target's size"), situation.victim.size.modifier)
    # The opposing skill is the defence, whichever one a file or a habit names.
    stands = offered[0].reasons or fold(order.defence or "") in (NO_DEFENCE, fold("no defence"))
    strike = _strike(situation, base, offered, offered[bool(stands)].key)
    refusals = list(_refusals(strike))
    if struggle.needs_hold and situation.attacker.id not in map(
        holder_of, situation.target.sheet.conditions
    ):
        refusals.append(
            tr(
                "{name} must first grab or pin {target}.",
                name=situation.attacker.name,
                target=situation.target.name,
            )
        )
    return Plan(evolve(strike, is_struggle=True, can_wound=False), struggle.stages, tuple(refusals))


def _strike(
    situation: Situation, base: Breakdown, offered: list[Defence], defence: str | None
) -> Strike:
    order, weapon = situation.order, situation.weapon
    luck = get_int(order.values, LUCK) + ordered_maneuvers(order)[1]
    if luck < 0:
        raise BadInput(tr("Luck cannot be negative ({points}).", points=luck))
    base, of_attack = base.plus(tr("Luck"), luck), modifiers.attack_switches(situation)
    their_luck, wanted = get_int(order.values, DEFENCE_LUCK), get_text(order.values, DAMAGE_TYPE)

    known: dict[tuple[bool, bool], tuple[Switch, ...]] = {}

    def switches_with(answer: Defence) -> tuple[Switch, ...]:
        manner = answer.rolls, answer.nimble
        if manner not in known:
            known[manner] = modifiers.switches(situation, of_attack, answer)
        return known[manner]

    def chance_to_stop(answer: Defence) -> float:
        try:
            on = [s for s in switches_with(answer) if s.on]
        except BadInput:
            # The order names a modifier that only another defence has.
            return -1
        attack = base.including(order.extra).total + sum(s.value for s in on if not s.defence)
        theirs = sum(t.value for t in order.defence_extra) + sum(s.value for s in on if s.defence)
        return 1 - chance_to_beat(
            attack, answer.value.total + theirs + their_luck * answer.rolls, answer.rolls
        )

    answer = (
        defence_named(defence, offered, DEFENCE_ALIASES)
        if defence
        else best_defence(offered, chance_to_stop)
    )
    strike = new_strike(situation, base, answer, switches_with(answer))
    kind = DamageKind.of(weapon, wanted if wanted in weapon.types else "")
    return evolve(
        strike,
        defence_base=answer.value.plus(tr("Luck"), their_luck * answer.rolls),
        damage_kind=kind,
        damage_factors=(_DOUBLED,)
        if order.action in (economy.STRONG_STRIKE, economy.CHARGE)
        else (),
        aimed_at=order.location
        if order.location and situation.victim.hit_location(order.location)
        else None,
        luck=luck,
        defence_luck=their_luck * answer.rolls,
        can_wound=not is_immune(situation.victim, kind),
        keeps_margin=bool(situation.victim.level(abilities.SHRUG_IT_OFF)),
    )


def _round_the_wall(
    state: State, attacker: Combatant, target: Combatant, sight: Sighting
) -> Sighting | None:
    """A ricochet's way to someone out of sight: as long as the walk, and past the wall's cover."""
    if sight.line_of_sight or sight.through_cover or attacker.at is None or target.at is None:
        return None
    way = route(state.terrain, state.open_doors, attacker.at, target.at)
    return replace(sight, distance=length(way), cover=()) if way else None


def why_not_with(situation: Situation, weapon: Weapon) -> Iterator[str]:
    attacker, action = situation.attacker, situation.order.action
    taken = economy.action_taken(attacker)
    yield from why_unusable(situation.wielder, weapon)
    if weapon.item:
        yield from LOADING.why_cannot_shoot(attacker, weapon.item)
    if weapon.style is Style.CROSSBOW and action == economy.STRONG_STRIKE:
        yield tr("A crossbow cannot make a strong strike.")
    if weapon.rate_of_fire and action == economy.STRONG_STRIKE:
        yield tr(
            "{weapon} has a rate of fire, and makes no strong strike.", weapon=worded(weapon.name)
        )
    if action == taken == ATTACK and economy.FREE_BLOW not in attacker.marks:
        begun = economy.RATE_OF_FIRE.about(attacker)
        if (begun or weapon.rate_of_fire) and begun != weapon.key:
            yield tr(
                "{weapon} has an action to itself, and this turn's went on another attack.",
                weapon=worded(weapon.name),
            )
        if economy.TWO_WEAPONS.about(attacker) == weapon.key:
            yield tr(
                "The {weapon} has struck: the second of two weapons is the other one.",
                weapon=worded(weapon.name),
            )
    if action == economy.CHARGE and weapon.ranged:
        yield tr(
            "A charge ends in a melee blow, not with the {weapon}.", weapon=worded(weapon.name)
        )
    if action == ATTACK and weapon.shoots_once and taken == ATTACK:
        yield tr("The {weapon} cannot be part of a fast strike.", weapon=worded(weapon.name))
    if action == ATTACK and taken == economy.RUN and not weapon.ranged:
        yield from economy.why_action_is_spent(attacker)


def _refusals(strike: Strike) -> Iterator[str]:
    situation, wanted = strike.situation, strike.order.location
    weapon, target = situation.weapon, situation.target
    if weapon.ranged:
        yield from why_out_of_range(target, situation.sight, weapon.name, _farthest(situation))
    else:
        yield from why_out_of_reach(target, situation.sight, weapon.reach)
    if wanted and not strike.aimed_at:
        places = ", ".join(worded(one.location) for one in situation.victim.locations)
        yield tr(
            "{name} has no {location} to aim at. The locations are: {locations}.",
            name=target.name,
            location=wanted,
            locations=places,
        )
    if wanted:
        yield from why_cannot_aim(strike)
    yield from strike.met_by.reasons
    yield from economy.why_no_luck(situation.attacker, strike.luck)
    yield from economy.why_no_luck(target, strike.defence_luck)


def why_cannot_aim(strike: Strike) -> Iterator[str]:
    if modifiers.cannot_aim(strike.switches):
        yield tr(
            "{target} is outside the vision cone of {attacker}, "
            "so there is no aiming at a location.",
            target=strike.situation.target.name,
            attacker=strike.situation.attacker.name,
        )


def _farthest(situation: Situation) -> float:
    stretched = any(
        one.key == abilities.EXTREME_RANGE for one in ordered_maneuvers(situation.order)[0]
    )
    return (
        3 * situation.weapon.range if stretched else rules().bands[-1].limit(situation.weapon.range)
    )
