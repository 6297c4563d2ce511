"""From rolled damage to Wounds lost: Toughness, armour and the critical hit."""

from collections.abc import Iterable
from functools import cache

from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import HUMANOID, Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.dice import D100
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Harm
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.games.warhammer.fight.insanity import gain_insanity
from desktop_app.games.warhammer.sheet.armor import armor
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.gear import Weapon
from desktop_app.games.warhammer.sheet.gear_fields import Quality
from desktop_app.games.warhammer.sheet.powers import DIRECT, FIRE, POISON
from desktop_app.games.warhammer.sheet.recovery import TENDED
from desktop_app.games.warhammer.sheet.stats import current_stats, wounds_lost
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.house import critical_hits
from desktop_app.rules.powers.absorbing import absorb
from desktop_app.rules.powers.triggers import immunities

BURNT = "burnt"
"""The mark that counts the Wounds lost to fire, which do not regenerate."""
_AURA = 2
_LOCATIONS = (
    (15, Location.HEAD),
    (35, Location.RIGHT_ARM),
    (55, Location.LEFT_ARM),
    (80, Location.TORSO),
    (90, Location.RIGHT_LEG),
    (100, Location.LEFT_LEG),
)
_AS_HUMANOID = {Location.RIGHT_LIMB: Location.RIGHT_LEG, Location.LEFT_LIMB: Location.LEFT_LEG}


def swapped(d100: int) -> int:
    return d100 % 10 * 10 + d100 // 10 if d100 < 100 else 100


@cache
def location_hit(attack_roll: int) -> Location:
    return _location_for(swapped(attack_roll))


def _location_for(number: int) -> Location:
    return next(location for up_to, location in _LOCATIONS if number <= up_to)


def roll_location(run: Run, who: str) -> Location:
    """Where no attack die gives one: a d100, read straight."""
    rolled = run.roll(
        Roll(D100, Purpose.LOCATION, who, tr("Hit location"), outcome_key=_location_for)
    )
    location = _location_for(rolled.total)
    run.note(tr("Location, {location}", location=location), Breakdown((rolled.term(D100),)))
    return location


def on_the_body(location: Location | None) -> Location:
    """Every creature here has the same six locations."""
    if location is None:
        return Location.TORSO
    return location if location in HUMANOID else _AS_HUMANOID.get(location, Location.TORSO)


def armor_against(
    sheet: Sheet, location: Location, weapon: Weapon, cover: Iterable[Term], sure_shot: bool = False
) -> Breakdown:
    points = armor(sheet)[location].including(Term(t.label, -t.value) for t in cover)
    if weapon.unarmed:
        points = points.plus(tr("double against bare hands"), points.total)
    if weapon.has(Quality.ARMOR_PIERCING) and points.total:
        points = points.plus(worded(Quality.ARMOR_PIERCING), -1)
    if sure_shot and points.total:
        points = points.plus(worded(Talent.SURE_SHOT), -1)
    return points


def if_mundane(target: Sheet, rolled: Breakdown) -> Breakdown:
    """What is left of the damage of a weapon that is not magical."""
    if target.knows(Trait.ETHEREAL):
        return rolled.becoming(worded(Trait.ETHEREAL), 0)
    return rolled.plus(worded(Trait.DAEMONIC_AURA), -_AURA * target.knows(Trait.DAEMONIC_AURA))


def past_protection(
    run: Run, target: str, rolled: Breakdown, points: Breakdown, damage_type: str = ""
) -> int:
    fighter = run[target]
    if damage_type and damage_type in immunities(run.game, run.state, fighter):
        rolled = rolled.becoming(tr("immune"), 0)
    elif damage_type not in (DIRECT, POISON):
        if points.terms:
            run.note(tr("Armour"), points)
        toughness = current_stats(fighter.sheet).toughness_bonus.total
        rolled = rolled.plus(tr("TB"), -toughness).plus(tr("armour"), -points.total)
    damage = absorb(run, target, rolled.at_least(0), (damage_type,))
    run.note(tr("Damage"), damage)
    return damage.total


def wound(run: Run, target: str, blow: Blow, by: str = "", bonus: int = 0) -> Blow:
    fighter = run[target]
    if blow.damage and not fighter.marked(TENDED):
        # New Wounds in a new fight can be tended anew.
        run.shift(target, TENDED, -fighter.sheet.tally(TENDED))
    landed = critical_hits.suffer(run, target, blow.damage, blow.location, by=by, bonus=bonus)
    return evolve(blow, critical=int(landed))


def after_wounding(run: Run, target: str, blow: Blow, damage_type: str = "") -> None:
    if damage_type == FIRE and blow.damage:
        fighter = run[target]
        run.mark(
            target, BURNT, min(wounds_lost(fighter.sheet), fighter.marked(BURNT) + blow.damage)
        )
    if blow.critical:
        gain_insanity(run, target)


def hurt(run: Run, harm: Harm, points: Breakdown | None = None) -> Blow:
    """`points` is the armour that counts, if it is not what the target wears there."""
    location = on_the_body(harm.location)
    if points is None:
        points = Breakdown() if harm.ignore_armor else armor(run[harm.target].sheet)[location]
    damage = past_protection(run, harm.target, harm.amount, points, harm.damage_type)
    blow = wound(run, harm.target, Blow(location=location, damage=damage), harm.source)
    after_wounding(run, harm.target, blow, harm.damage_type)
    return blow
