"""From Hit Points to wounds and lost Vitality. Attacks, fumbles and falls all end here."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.frozen import Frozen, evolve
from desktop_app.core.names import fold
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr, trn
from desktop_app.encounter.attack import Harm
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.game import Game
from desktop_app.encounter.options import CRITICAL_HITS, in_force
from desktop_app.encounter.pipeline import Blow, Pipeline, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.dark_eye.fight.status import ASLEEP, felling_damage
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import has, subjects
from desktop_app.games.dark_eye.sheet.armor import armor_rating
from desktop_app.games.dark_eye.sheet.powers import BOOK
from desktop_app.games.dark_eye.sheet.stats import (
    ENDURANCE,
    WOUNDS,
    Influence,
    max_endurance,
    traits,
    wound_thresholds,
)
from desktop_app.games.dark_eye.sheet.weapons import Weapon
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.conditions import holder_of
from desktop_app.rules.house import cover, critical_hits
from desktop_app.rules.house.locations import roll_location
from desktop_app.rules.powers.absorbing import absorb, shields

_WOUNDLESS = ("force", "poison")
LATCHED = "latched on"
LOCATION, ARMOR, WOUNDING, VITALITY = "location", "armour", "wounds", "vitality"


class Hit(Frozen):
    target: str
    by: str = ""
    sight: Sighting | None = None
    location: Location | None = None
    ignores_armor: bool = False
    thresholds_lower: int = 0
    more_wounds: int = 0
    stamina: bool = False
    """It comes off Endurance, and half as much off Vitality."""
    wounds: bool = True
    types: tuple[str, ...] = ()
    """What resistances may name: "fire", "weapons", "mundane"."""


@lru_cache(maxsize=256)
def _besides_the_dice(weapon: str, bonus: int, strength: int) -> tuple[str, Breakdown]:
    fixed = Breakdown().plus(worded(weapon), bonus).plus(tr("Strength"), strength)
    return tr("Hit Points, {weapon}", weapon=worded(weapon)), fixed


def roll_hit_points(run: Run, who: str, weapon: Weapon, strength: bool = True) -> Breakdown:
    dice, bonus = weapon.damage.dice, weapon.damage.bonus
    label, fixed = _besides_the_dice(weapon.name, bonus, weapon.strength_bonus * strength)
    fixed = fixed.including(run[who].sheet.terms(Aspect.DAMAGE))
    if dice is None:
        return fixed
    rolled = run.roll(Roll(dice, Purpose.DAMAGE, who, label, fixed.total))
    return Breakdown((run.term(dice, rolled), *fixed.terms))


def locate(run: Run, hit: Hit, blow: Blow) -> Blow:
    if blow.damage <= 0:
        return blow
    return evolve(blow, location=hit.location or roll_location(run, hit.by))


def _armor_terms(sheet: Sheet, location: Location | None) -> tuple[Term, ...]:
    rating = armor_rating(sheet)
    if sheet.conditions:
        rating = rating.including(critical_hits.armor_terms(sheet, location))
    return tuple([Term(t.label, -t.value) for t in rating.at_least(0).terms if t.value])


def armor(run: Run, hit: Hit, blow: Blow) -> Blow:
    if blow.damage <= 0:
        return blow
    sheet, value = run[hit.target].sheet, Breakdown.of(tr("Hit Points"), blow.damage)
    if not hit.ignores_armor:
        value = Breakdown(value.terms + _armor_terms(sheet, blow.location))
    # Cover counts as armour, but no thrust finds a gap in a wall.
    if hit.sight and hit.sight.cover and (hit.sight.through_cover or not hit.ignores_armor):
        value = value.including(cover.cover_terms(run.game, run.state, hit.sight, blow.location))
    value = value.at_least(0)
    if run.tells:
        ignoring = hit.ignores_armor
        run.note(tr("Damage Points, ignoring armour") if ignoring else tr("Damage Points"), value)
    return evolve(blow, damage=value.total)


@cached_across_tallies
def kinds_of(sheet: Sheet) -> set[str]:
    return {*map(fold, traits(sheet).kinds), *(["animal"] * has(sheet, "Animal"))}


@cached_across_tallies
def resistances(sheet: Sheet) -> set[str]:
    return {*map(fold, traits(sheet).resists), *subjects(sheet, "Resistant")} - {""}


@cached_across_tallies
def immunities_of(sheet: Sheet) -> set[str]:
    running = (BOOK.find(sheet, c.name) for c in sheet.conditions if c.ongoing)
    granted = (kind for power in running if power for kind in power.immune)
    return {*map(fold, (*traits(sheet).immune, *granted)), *subjects(sheet, "Immune")} - {""}


def _share_taken(sheet: Sheet, types: tuple[str, ...]) -> Term | None:
    """In halves, where it is not the whole."""
    weak = set(map(fold, traits(sheet).vulnerable))
    if not (weak or immunities_of(sheet) or resistances(sheet)):
        return None
    for kinds, label, halves in (
        (immunities_of(sheet), tr("immune"), 0),
        (resistances(sheet), tr("resisted: halved"), 1),
        (weak, tr("vulnerable: doubled"), 4),
    ):
        if not kinds.isdisjoint(map(fold, types)):
            return Term(label, halves)
    return None


def protect(run: Run, hit: Hit, blow: Blow) -> Blow:
    """Resistances, and then shields that absorb."""
    value = Breakdown.of(tr("so far"), blow.damage)
    if share := _share_taken(run[hit.target].sheet, hit.types):
        value = value.becoming(share.label, divided(value.total * share.value, 2))
    value = absorb(run, hit.target, value, hit.types)
    if value.total != blow.damage:
        run.note(tr("Hit Points"), value)
    return evolve(blow, damage=value.total)


def lose_endurance(run: Run, who: str, amount: Breakdown) -> None:
    sheet = run[who].sheet
    run.shift(
        who,
        ENDURANCE,
        -max(0, min(amount.total, max_endurance(sheet).total + sheet.tally(ENDURANCE))),
    )
    run.note(tr("Endurance lost by {name}", name=run[who].name), amount)


def tire(run: Run, hit: Hit, blow: Blow) -> Blow:
    if blow.damage <= 0:
        return blow
    value = Breakdown.of(tr("stamina damage"), blow.damage)
    lose_endurance(run, hit.target, value)
    value = value.becoming(tr("halved"), divided(blow.damage, 2))
    run.note(tr("Vitality lost"), value)
    return evolve(blow, damage=value.total)


@cached_across_tallies
def _wound_limits(sheet: Sheet) -> tuple[int, ...]:
    times = 1 + has(sheet, "Resists Wounds")
    return tuple(times * limit.total for limit in wound_thresholds(sheet))


def wound(run: Run, hit: Hit, blow: Blow) -> Blow:
    target = run[hit.target]
    for condition in target.sheet.conditions if blow.damage > 0 else ():
        if condition.name == ASLEEP.name or any(
            m.aspect == Influence.AGONY for m in condition.modifiers
        ):
            run.emit(ConditionChanged(target.id, condition, None))
    if blow.damage <= 0 or not hit.wounds or has(target.sheet, "No Wounds"):
        return blow
    limits = [limit - hit.thresholds_lower for limit in _wound_limits(target.sheet)]
    if blow.damage <= limits[0] and not hit.more_wounds:
        return blow
    passed = [Term(tr("above {limit}", limit=limit), 1) for limit in limits if blow.damage > limit]
    wounds = Breakdown(tuple(passed)).plus(tr("maneuver"), hit.more_wounds)
    if count := wounds.total:
        run.shift(hit.target, WOUNDS, count)
        if run.tells:
            _tell_wounds(run, target, wounds)
        _let_go(run, target.id)
    return blow


def _tell_wounds(run: Run, target: Combatant, wounds: Breakdown) -> None:
    run.note(tr("Wounds"), wounds)
    count, name = wounds.total, target.name
    run.say(
        trn("{name} takes a wound.", "{name} takes {count} wounds.", count, name=name), target.id
    )


def _let_go(run: Run, who: str) -> None:
    for victim in run.state.combatants.values():
        for hold in victim.sheet.conditions:
            if hold.state == LATCHED and holder_of(hold) == who:
                run.emit(ConditionChanged(victim.id, hold, None))


def lose_vitality(run: Run, hit: Hit, blow: Blow) -> Blow:
    run.shift(hit.target, HEALTH, -max(0, blow.damage))
    return blow


def suffer_critical(run: Run, hit: Hit, blow: Blow) -> Blow:
    landed = critical_hits.suffer(run, hit.target, max(0, blow.damage), blow.location, by=hit.by)
    return evolve(blow, critical=1) if landed else blow


def _damage_bucket(state: State, hit: Hit) -> Callable[[int], int]:
    enough = max(0, felling_damage(state[hit.target].sheet))
    return lambda amount: min(amount, enough)


_PLAIN = Pipeline(
    (
        Stage(ARMOR, armor),
        Stage(WOUNDING, wound, skip_in_odds=True),
        Stage(VITALITY, lose_vitality, damage_bucket=_damage_bucket),
    )
)


def damage_stages(game: Game, state: State, hit: Hit) -> Pipeline[Hit]:
    """The game has no hit locations; one is rolled only where a house rule reads it."""
    stages = _PLAIN
    covered = hit.sight is not None and cover.stops_damage(game, state, hit.sight)
    if hit.location or covered or critical_hits.needs_repair(state[hit.target].sheet):
        stages = stages.before(ARMOR, Stage(LOCATION, locate))
    sheet = state[hit.target].sheet
    if shields(sheet, hit.types) or _share_taken(sheet, hit.types):
        stages = stages.before(ARMOR, Stage("protection", protect))
    if hit.stamina:
        stages = stages.after(ARMOR, Stage("stamina", tire))
    if in_force(game, state, CRITICAL_HITS):

        def damage_bucket(now: State, landing: Hit) -> Callable[[int], int]:
            return critical_hits.damage_bucket(game, now, landing.target)

        stages = stages.replacing(
            VITALITY, Stage(VITALITY, suffer_critical, damage_bucket=damage_bucket)
        )
    return stages


def land(run: Run, hit: Hit, hit_points: Breakdown) -> Blow:
    """Damage that no attack roll brought."""
    hit_points = hit_points.at_least(0)
    run.note(tr("Hit Points against {target}", target=run[hit.target].name), hit_points)
    stages = damage_stages(run.game, run.state, hit)
    return stages.resolve(run, hit, Blow(damage=hit_points.total))


def hurt(run: Run, harm: Harm) -> Blow:
    hit = Hit(harm.target, harm.source, location=harm.location, ignores_armor=harm.ignore_armor)
    return land(
        run,
        replace(hit, types=(harm.damage_type,), wounds=harm.damage_type not in _WOUNDLESS),
        harm.amount,
    )
