"""From an order to an attack that is ready to roll."""

from collections.abc import Iterator

from desktop_app.core.text import tr
from desktop_app.encounter.attack import Plan
from desktop_app.encounter.game import Band, Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.dark_eye.fight import modifiers
from desktop_app.games.dark_eye.fight.attack import Defence, Stages, Strike, memo
from desktop_app.games.dark_eye.fight.attack_menu import (
    defence_for,
    situation_of,
    switches_for,
    weapon_for,
)
from desktop_app.games.dark_eye.fight.checks import fail_maneuver
from desktop_app.games.dark_eye.fight.defences import is_with_steel
from desktop_app.games.dark_eye.fight.hands import HANDS, is_drawn_in_passing, why_unready
from desktop_app.games.dark_eye.fight.holds import GRIPPED, break_grip, entangle, why_clinched
from desktop_app.games.dark_eye.fight.maneuvers import parries, repertoire
from desktop_app.games.dark_eye.fight.maneuvers.base import harmless, on_hit
from desktop_app.games.dark_eye.fight.modifiers import (
    BANDS,
)
from desktop_app.games.dark_eye.fight.power_effects import with_powers
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.fight.stages import ATTACK_ROLL, PAY, hit_of, plain_stages
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.targeting import melee_bands, why_out_of_range, why_out_of_reach


def plan_attack(game: Game, state: State, order: Order, sight: Sighting) -> Plan[Strike]:
    situation = situation_of(game, state, order, sight)
    defence, base = defence_for(situation), situation.weapon.attack
    for name, n in situation.called.items():
        base = repertoire.ATTACKS[name].attack_value(situation, n, base)
    switches = switches_for(situation, defence)
    strike = Strike(
        order=situation.order,
        attacker=situation.attacker.id,
        target=situation.target.id,
        sighting=situation.sight,
        weapon=situation.weapon.item.id,
        weapon_name=situation.weapon.name,
        ranged=situation.weapon.missile is not None,
        base=base,
        switches=switches,
        defence=defence.key,
        defence_base=defence.value,
        situation=situation,
        met_by=defence,
        band_damage=modifiers.band_damage(situation, switches),
    )
    refusals = (
        *why_unready(situation),
        *why_clinched(situation),
        *_why_out_of_reach(situation),
        *repertoire.refusals(situation),
        *(f"{defence.label}: {reason}" for reason in defence.reasons if defence.rolls),
    )
    return Plan(strike, _stages(situation, defence), refusals)


def _stages(situation: Situation, defence: Defence) -> Stages:
    hit = hit_of(situation)
    for name in situation.called:
        hit = repertoire.ATTACKS[name].alter_hit(hit)
    stages = with_powers(plain_stages(situation, hit, is_with_steel(situation, defence)), situation)
    if situation.weapon.numbers.entangles:
        stages = on_hit(harmless(stages), "entangle", entangle)
    if situation.attacker.sheet.has_condition(GRIPPED.name):
        stages = on_hit(stages, "break the grip", break_grip)
    if is_drawn_in_passing(situation.attacker, situation.weapon.item):
        stages = stages.before(PAY, Stage("quick draw", _draw, skip_in_odds=True))
    if answer := repertoire.DEFENCES.get(defence.key):
        stages = answer.rework(stages, situation, defence.called)
    if not situation.called:
        return stages
    for name, n in situation.called.items():
        stages = repertoire.ATTACKS[name].rework(stages, situation, n)
    settle = Stage("called numbers", _settle_maneuvers, always=True, skip_in_odds=True)
    return parries.shaking_off_windmill(stages, situation).after(ATTACK_ROLL, settle)


def _draw(run: Run, strike: Strike, blow: Blow) -> Blow:
    HANDS.take(run, strike.attacker, strike.situation.weapon.item)
    return blow


def _settle_maneuvers(run: Run, strike: Strike, blow: Blow) -> Blow:
    if run.tells:
        called = strike.situation.called.items()
        names = ", ".join(f"{worded(name)} {n}" if n else worded(name) for name, n in called)
        run.say(tr("Called: {maneuvers}.", maneuvers=names))
    if memo(blow).missed:
        fail_maneuver(run, strike.attacker, repertoire.stake(strike.situation))
    return blow


def _why_out_of_reach(situation: Situation) -> Iterator[str]:
    weapon, sight, target = situation.weapon, situation.sight, situation.target
    if not weapon.missile:
        yield from why_out_of_reach(target, sight, weapon.numbers.reach)
        return
    if situation.opportunity:
        yield tr(
            "An opportunity attack cannot be made with the {weapon}.", weapon=worded(weapon.name)
        )
    if weapon.numbers.bands:
        yield from why_out_of_range(target, sight, weapon.name, max(weapon.numbers.bands))


def bands(fighter: Combatant, weapon: str | None) -> tuple[Band, ...]:
    wielded = weapon_for(fighter.sheet, weapon)
    if wielded.missile:
        return tuple(band for band in map(Band, BANDS, wielded.numbers.bands) if band.metres)
    return melee_bands(wielded.numbers.reach)
