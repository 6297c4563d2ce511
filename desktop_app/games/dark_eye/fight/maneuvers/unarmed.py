"""Unarmed attacks. Each is harder by its called number, and says what that number buys."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.dice import D6, Dice, Formula
from desktop_app.core.frozen import evolve
from desktop_app.core.names import fold
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Switch, switch
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.games.dark_eye.fight import damage
from desktop_app.games.dark_eye.fight.advantages import LEAPT
from desktop_app.games.dark_eye.fight.attack import Stages, Strike, memo
from desktop_app.games.dark_eye.fight.checks import keeps_feet
from desktop_app.games.dark_eye.fight.maneuvers.assaults import knocking_out
from desktop_app.games.dark_eye.fight.maneuvers.base import (
    AttackManeuver,
    adding,
    striking_again,
    why_not_bare_handed,
)
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.fight.stages import HIT_POINTS, change_hit_points
from desktop_app.games.dark_eye.sheet.abilities import has
from desktop_app.games.dark_eye.sheet.armor import wears_metal_helmet
from desktop_app.games.dark_eye.sheet.stats import AG, traits, wound_thresholds
from desktop_app.games.dark_eye.sheet.weapons import BARE_HANDS, WRESTLING, Weapon, wield
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.actions import Reasons
from desktop_app.rules.conditions import PRONE
from desktop_app.rules.house.critical_conditions import HELPLESS

_TWO_D6 = Dice(2, 6)


class Unarmed(AttackManeuver):
    calls = True
    surcharge = 0
    wrestles = False

    def is_offered(self, situation: Situation, fighter: Combatant) -> bool:
        return not (self.why_untrained(fighter) or self.why_unsuited(situation.weapon))

    def why_unsuited(self, weapon: Weapon) -> Reasons:
        return why_not_bare_handed(self.name, weapon)

    def attack_value(self, situation: Situation, n: int, value: Breakdown) -> Breakdown:
        return wield(situation.attacker.sheet, WRESTLING).attack if self.wrestles else value

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield self.harder(self.surcharge + n)


class Punch(Unarmed):
    """The called number adds to the damage."""

    def __init__(self, name: str) -> None:
        self.name = name

    def bonus(self, situation: Situation) -> int:
        return 0

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        return adding(stages, self.name, n + self.bonus(situation))


class Kick(Punch):
    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        if has(situation.attacker.sheet, "Hruruzat"):
            stages = stages.replacing(HIT_POINTS, Stage(HIT_POINTS, _hruruzat_kick))
        return super().rework(stages, situation, n)


def _hruruzat_kick(run: Run, strike: Strike, blow: Blow) -> Blow:
    die = Roll(D6, Purpose.DAMAGE, strike.attacker, tr("Hruruzat kick"))
    first, second = run.roll(die).total, run.roll(die).total
    value = Breakdown.of(tr("2d6 [{first}, {second}]", first=first, second=second), first + second)
    if first == second:
        value = value.plus(tr("double"), run.roll(evolve(die, dice=_TWO_D6)).total)
    value = value.plus(tr("Strength"), strike.situation.weapon.strength_bonus).at_least(0)
    run.note(tr("Hit Points"), value)
    return evolve(blow, damage=value.total)


class FlyingKick(Kick):
    surcharge = 4

    def bonus(self, situation: Situation) -> int:
        return 2

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield from super().switches(situation, n)
        if eased := situation.attacker.marked(LEAPT):
            yield switch(LEAPT, eased, label=tr("Leap"))

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        def come_down(run: Run, strike: Strike, blow: Blow) -> Blow:
            if memo(blow).missed and not keeps_feet(run, strike.attacker, AG):
                run.add_condition(strike.attacker, PRONE)
            return blow

        landing = Stage("come down", come_down, always=True, skip_in_odds=True)
        return super().rework(stages, situation, n).then(landing)


class HeadButt(Punch):
    def bonus(self, situation: Situation) -> int:
        return 2 * wears_metal_helmet(situation.attacker.sheet)


class Bite(Punch):
    def why_untrained(self, fighter: Combatant) -> Reasons:
        return () if has(fighter.sheet, "Natural Weapons") else super().why_untrained(fighter)

    def bonus(self, situation: Situation) -> int:
        sheet = situation.attacker.sheet
        return int(
            has(sheet, "Natural Weapons") and fold(traits(sheet).race).startswith(("ork", "orc"))
        )


class Knee(Punch):
    """A sheet does not say who is a man, so the GM ticks it."""

    _MAN = "against a man"

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield from super().switches(situation, n)
        yield switch(self._MAN, 0, False, label=tr("Knee against a man"))

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        def add(run: Run, strike: Strike, blow: Blow) -> Blow:
            return change_hit_points(
                run, blow, self.name, blow.damage + n + 2 * strike.is_on(self._MAN)
            )

        def double_over(run: Run, strike: Strike, blow: Blow) -> Blow:
            if (
                strike.is_on(self._MAN)
                and blow.damage > wound_thresholds(situation.target.sheet)[0].total
            ):
                roll = Roll(
                    Dice(1, 3),
                    Purpose.DURATION,
                    strike.attacker,
                    tr("Rounds helpless"),
                    incidental=True,
                )
                run.add_condition(strike.target, replace(HELPLESS, rounds=run.roll(roll).total))
            return blow

        return stages.after(HIT_POINTS, Stage(self.name, add)).after(
            damage.ARMOR, Stage("double over", double_over)
        )


class PommelStrike(Unarmed):
    name = "Pommel Strike"

    def why_unsuited(self, weapon: Weapon) -> Reasons:
        return () if weapon.armed else (tr("Pommel Strike needs a weapon in hand."),)

    def attack_value(self, situation: Situation, n: int, value: Breakdown) -> Breakdown:
        return wield(situation.attacker.sheet, BARE_HANDS).attack

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        return doing(stages, self.name, Formula(D6, 2 + n))


class Swing(Unarmed):
    name = "Swing"

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield self.harder(n)
        yield switch("swung at", -n, label=tr("the foe's Swing"), defence=True)


class Haymaker(Punch):
    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        return knocking_out(super().rework(stages, situation, n))


class DoublePunch(Unarmed):
    name = "Double Punch"
    calls = False
    surcharge = 4

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        return striking_again(stages, situation, situation.weapon)


def doing(stages: Stages, label: str, formula: Formula) -> Stages:
    """These Hit Points, in place of the weapon's."""

    def roll(run: Run, strike: Strike, blow: Blow) -> Blow:
        value = run.roll_formula(formula, Purpose.DAMAGE, strike.attacker, worded(label))
        run.note(tr("Hit Points"), value)
        return evolve(blow, damage=value.total)

    return stages.replacing(HIT_POINTS, Stage(HIT_POINTS, roll))


BLOWS = (
    *map(Punch, ("Jab", "Chop")),
    *map(Kick, ("Kick", "High Kick")),
    FlyingKick("Flying Kick"),
    HeadButt("Head Butt"),
    Bite("Bite"),
    Knee("Knee"),
    Haymaker("Haymaker"),
    PommelStrike(),
    Swing(),
    DoublePunch(),
)
