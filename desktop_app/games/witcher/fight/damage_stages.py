"""The second half of an attack: where it lands, the critical wound, the damage and the saves.

`Blow.critical` is the wound's level, 1 to 4, until the damage is rolled.
"""

from collections.abc import Callable, Hashable

from desktop_app.core.body import ARMS, LEGS, LIMBS, Location
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.dice import D6, Dice, Formula
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State
from desktop_app.games.witcher.fight import injury, turn_hooks
from desktop_app.games.witcher.fight.attack import Memo, Strike
from desktop_app.games.witcher.fight.damage import roll_location
from desktop_app.games.witcher.fight.options import house_criticals, stats_in
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.checks import check
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.gear_fields import WeaponEffect
from desktop_app.games.witcher.sheet.stats import STAMINA
from desktop_app.games.witcher.sheet.wounds import (
    Hindered,
    describe_wound,
    fresh_wound,
    part_of,
    place_for_wound,
)
from desktop_app.games.witcher.tables import Stat, WoundKind, wound_table
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.house import critical_hits

_TWO_D6 = Dice(2, 6)
_RIGHT_UP_TO = 3
_UPPER_FROM = 5
_MOST_REROLLS = 40


def find_location(run: Run, strike: Strike, blow: Blow) -> Blow:
    aimed, victim = strike.order.lands_on or strike.aimed_at, strike.situation.victim
    if not blow.critical:
        return evolve(
            blow, location=aimed or roll_location(run, strike.attacker, victim, strike.likeness)
        )
    kinds = wound_table().level[blow.critical - 1].wound
    location, row = (
        _aimed_wound(run, strike, kinds, aimed) if aimed else _rolled_wound(run, strike, kinds)
    )
    if place := place_for_wound(victim.wounds, kinds[row], location):
        memo = evolve(blow.recall(Memo), wound_row=row, wound_at=place)
        return evolve(blow, location=aimed or place, memo=memo)
    run.note(tr("{name} already has every such wound", name=run[strike.target].name))
    return evolve(blow, location=location)


def location_key(strike: Strike, blow: Blow) -> Hashable:
    situation, aimed = strike.situation, strike.order.lands_on or strike.aimed_at
    victim, wielder = situation.victim, situation.wielder
    likenesses = [strike.likeness(one.location) for one in victim.locations]
    alike = tuple(likenesses.index(likeness) for likeness in likenesses)
    wounds = tuple(wound.condition for wound in victim.wounds)
    pin_points = strike.ranged and wielder.level(abilities.PIN_POINT_AIM) and (wielder, victim)
    return blow, aimed, victim.locations, alike, wounds, _steady_bonus(strike).total, pin_points


def deal_wound(run: Run, strike: Strike, blow: Blow) -> Blow:
    kind, place = _wound(blow), blow.recall(Memo).wound_at
    if kind and place:
        who, level = strike.target, wound_table().level[blow.critical - 1]
        before = run[who]
        if run.tells:
            facts = {"level": worded(level.name), "wound": worded(kind.name)}
            effect = describe_wound(kind.fresh)
            run.note(tr("A {level} critical wound: {wound} ({effect})", effect=effect, **facts))
        run.add_condition(who, fresh_wound(kind, place))
        # A lower maximum takes only the STA above it.
        if Hindered.STAMINA in kind.fresh.hinders:
            after = stats_in(run.state, who)
            if (most := after.max_stamina.total) < strike.situation.victim.max_stamina.total:
                stamina = stats_in(run.state, before).stamina
                run.shift(who, STAMINA, min(stamina, most) - most - after.sheet.tally(STAMINA))
        turn_hooks.schedule_stun_save(run, who, kind.name, kind.fresh.stun_save_every)
    return blow


def roll_damage(run: Run, strike: Strike, blow: Blow) -> Blow:
    location = blow.location or Location.TORSO
    raw = strike.damage_roll.roll(run, strike.attacker)
    damage, pierced, absorbed = strike.protection_at(location).soak(raw)
    memo = evolve(
        blow.recall(Memo),
        wound_row=None,
        wound_at=None,
        absorbed=absorbed,
        pierced=pierced and not strike.damage_kind.ignores_armor,
    )
    if blow.critical:
        level = wound_table().level[blow.critical - 1]
        damage = damage.plus(tr("{level} critical", level=worded(level.name)), level.bonus)
    if kind := _wound(blow):
        memo = evolve(
            memo, kills=conditions.DEAD.name in kind.fresh.causes, death_save=kind.fresh.death_save
        )
    if run.tells:
        run.note(tr("Damage") if strike.damage_kind.lethal else tr("Damage to STA"), damage)
    # Only the wound needed the level, so branches that differ in nothing else can merge.
    return Blow("", 0, min(1, blow.critical), location, damage.total, memo)


def damage_key(strike: Strike, blow: Blow) -> Hashable:
    armor = strike.protection_at(blow.location or Location.TORSO)
    return strike.damage_roll, armor, _location_matters(strike), blow


def _location_matters(strike: Strike) -> bool:
    """Once the damage is known, it does only to the house rule and to a stun."""
    return house_criticals(strike.situation.state) or strike.situation.weapon.stun is not None


def odds_projection(strike: Strike, blow: Blow) -> Blow:
    if blow.stopped:
        return blow
    memo = evolve(blow.recall(Memo), pierced=False, absorbed=0, attack=0, margin=0)
    return evolve(blow, location=blow.location if _location_matters(strike) else None, memo=memo)


def wear_armor(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, memo, effects = strike.target, blow.recall(Memo), strike.situation.weapon.effects
    injury.drain_shields(run, who, memo.absorbed, strike.damage_kind.type)
    if strike.pavise:
        injury.wear_weapon(run, who, strike.pavise, 1)
    if memo.pierced and blow.location:
        points = 1
        if WeaponEffect.ABLATING in effects:
            die = run.roll_formula(Formula(D6), Purpose.OTHER, strike.attacker, tr("Ablating"))
            points = max(1, die.total // 2)
        injury.wear_armor(
            run, who, blow.location, points * (1 + (WeaponEffect.CRUSHING_FORCE in effects))
        )
    return blow


def take_damage(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, lethal = strike.target, strike.damage_kind.lethal
    if strike.situation.victim.stunned_until_save:
        injury.end_stun(run, who)
    critical = injury.lose(run, who, blow.damage, blow.location, strike.attacker, lethal)
    if blow.recall(Memo).kills:
        run.add_condition(who, conditions.DEAD)
    return evolve(blow, critical=1) if critical else blow


def damage_bucket(state: State, strike: Strike) -> Callable[[int], int]:
    """For taking someone out, damage is none, some, or all that they have left."""
    victim, lethal = stats_in(state, strike.target), strike.damage_kind.lethal
    if injury.temporary_health(victim.sheet) or victim.level(abilities.TOUGH_AS_NAILS):
        return lambda amount: amount
    if lethal and house_criticals(state):
        least = critical_hits.damage_bucket(strike.situation.game, state, strike.target)
        return lambda amount: least(amount) if amount > victim.health else min(amount, 1)
    left = max(1, victim.health if lethal else victim.stamina)
    return lambda amount: left if amount >= left else min(amount, 1)


def make_saves(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, victim, now = strike.target, strike.situation.victim, stats_in(run.state, strike.target)
    if now.dead:
        return blow
    stun, house = strike.situation.weapon.stun, house_criticals(strike.situation.state)
    stuns = (
        stun is not None and blow.location in (Location.HEAD, Location.TORSO) and strike.can_wound
    )
    if (stuns or (blow.critical and not house)) and not now.stunned_until_save:
        limit = victim.stun.plus(worded(strike.weapon_name), (stun or 0) * stuns)
        injury.stun_save(run, who, limit, tr("The blow may stun."))
    injured = blow.damage > 0 and strike.damage_kind.lethal
    if injured and now.health <= 0:
        injury.try_to_fight_on(run, who)
        now = stats_in(run.state, who)
    if (now.dying and injured) or blow.recall(Memo).death_save:
        injury.death_save(run, who, victim.unmodified_stun, counts=now.dying)
    return blow


def _steady_bonus(strike: Strike) -> Breakdown:
    situation = strike.situation
    balanced = (1 if strike.aimed_at else 2) * (WeaponEffect.BALANCED in situation.weapon.effects)
    effects = situation.attacker.sheet.terms(Bonus.CRITICAL_ROLL)
    return Breakdown().plus(tr("balanced"), balanced).including(effects)


def _wound_bonus(run: Run, strike: Strike) -> int:
    """What is added to the roll for the wound."""
    situation, skill, bonus = strike.situation, abilities.PIN_POINT_AIM, _steady_bonus(strike)
    if strike.ranged and (level := situation.wielder.level(skill)):
        dc = 3 * situation.victim.stat(Stat.DEX).total
        rolled = check(
            run.answers, situation.wielder.test_base(skill), worded(skill), dc, strike.attacker
        )
        run.notes.append(rolled.note)
        bonus = bonus.plus(worded(skill), level * rolled.passed)
    if bonus.terms:
        run.note(tr("Added to the roll for the wound"), bonus)
    return bonus.total


def _wound(blow: Blow) -> WoundKind | None:
    row = blow.recall(Memo).wound_row if blow.critical else None
    return None if row is None else wound_table().level[blow.critical - 1].wound[row]


def _rolled_wound(run: Run, strike: Strike, kinds: tuple[WoundKind, ...]) -> tuple[Location, int]:
    table, victim = wound_table(), strike.situation.victim

    def places(row: int) -> tuple[Location, ...]:
        part = table.rows[row].part
        if part in ("head", "torso"):
            return (Location(part),)
        return LIMBS if victim.hit_location(LIMBS[0]) else ARMS if part == "arm" else LEGS

    bonus = _wound_bonus(run, strike)

    def new_row(total: int) -> int | None:
        row = table.row_for(max(2, total + bonus))
        taken = victim.wounds and not place_for_wound(victim.wounds, kinds[row], places(row)[0])
        return None if taken else row

    for _ in range(_MOST_REROLLS):
        total = _roll(run, strike, _TWO_D6, tr("Critical wound"), new_row)
        if new_row(total) is not None:
            break
        run.note(tr("A wound does not add up, so it is rolled again"))
    row = table.row_for(max(2, total + bonus))
    if len(sides := places(row)) == 1:
        return sides[0], row
    label = tr("Side, right on 1 to {most}", most=_RIGHT_UP_TO)
    die = _roll(run, strike, D6, label, lambda die: strike.likeness(sides[die > _RIGHT_UP_TO]))
    return sides[die > _RIGHT_UP_TO], row


def _aimed_wound(
    run: Run, strike: Strike, kinds: tuple[WoundKind, ...], location: Location
) -> tuple[Location, int]:
    rows = wound_table().rows_of(part_of(location))
    if len(rows) > 1:
        least = _UPPER_FROM - _wound_bonus(run, strike)
        label = tr("Critical wound, the worse from {least}", least=least)
        if _roll(run, strike, D6, label, lambda die: die >= least) < least:
            rows.reverse()
    # Rolling again until it is a new wound can only give the other of the two.
    new = (
        row for row in rows if place_for_wound(strike.situation.victim.wounds, kinds[row], location)
    )
    return location, next(new, rows[0])


def _roll(
    run: Run, strike: Strike, dice: Dice, label: str, outcome_key: Callable[[int], Hashable]
) -> int:
    rolled = run.roll(Roll(dice, Purpose.CRITICAL, strike.attacker, label, outcome_key=outcome_key))
    if run.tells:
        run.note(label, Breakdown((rolled.term(dice),)))
    return rolled.total
