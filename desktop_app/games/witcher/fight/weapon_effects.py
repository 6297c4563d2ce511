"""What a hit brings besides damage and wounds: conditions, adrenaline and a tree's abilities."""

from dataclasses import replace

from desktop_app.core.conditions import Condition, Ongoing
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Choice
from desktop_app.core.text import tr
from desktop_app.encounter.checks import Check
from desktop_app.encounter.options import option
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.attack import Memo, Strike
from desktop_app.games.witcher.fight.checks import roll_check
from desktop_app.games.witcher.fight.options import ADRENALINE, stats_in
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.gear_fields import PIERCING, SLASHING, WeaponEffect
from desktop_app.games.witcher.sheet.limits import SHRUGS
from desktop_app.games.witcher.sheet.weapons import Style
from desktop_app.games.witcher.tables import Stat
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.powers.effects import roll_chance

_BURROWER_DC = 16
_BLEEDING_WOUND_DC = 15
_SHRUG_STAMINA = 10


def shrug_it_off(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, skill, attack = strike.target, abilities.SHRUG_IT_OFF, blow.recall(Memo).attack
    if not (blow.critical and attack):
        return blow
    stats = stats_in(run.state, who)
    if not stats.level(skill) or stats.stamina < _SHRUG_STAMINA:
        return blow
    if stats.sheet.tally(SHRUGS) >= stats.natural(Stat.BODY).total:
        return blow
    question = tr("{name} takes a critical. Try to shrug it off, for 10 STA?", name=run[who].name)
    if run.choose(Choice("shrug it off", who, question, ("yes", "no"))) == "no":
        return blow
    economy.spend_stamina(run, who, _SHRUG_STAMINA, worded(skill))
    run.shift(who, SHRUGS, 1)
    return (
        evolve(blow, critical=0) if roll_check(run, Check(who, skill, dc=attack)).passed else blow
    )


def after_damage(run: Run, strike: Strike, blow: Blow) -> Blow:
    situation, who = strike.situation, strike.target
    if blow.critical and option(situation.state, ADRENALINE):
        dice = (
            run[strike.attacker].marked(economy.ADRENALINE_DICE)
            + 1
            + situation.wielder.bonus(Bonus.ADRENALINE)
        )
        run.mark(
            strike.attacker,
            economy.ADRENALINE_DICE,
            min(dice, situation.wielder.natural(Stat.BODY).total),
        )
    if situation.victim.bonus(Bonus.WHIRLING):
        run.remove_condition(who, "Whirl")
    if blow.damage <= 0 or stats_in(run.state, who).dead:
        return blow
    for condition, percent in situation.weapon.chances:
        if condition is conditions.BURNING:
            percent += situation.victim.bonus(Bonus.BURNING_CHANCE)
            condition = replace(condition, location=blow.location)
        elif (
            condition is conditions.BLEEDING and WeaponEffect.BURROWING in situation.weapon.effects
        ):
            condition = replace(
                condition, detail=conditions.BURROWER, ongoing=Ongoing(result=_BURROWER_DC)
            )
        if roll_chance(run, strike.attacker, condition.name, percent):
            run.add_condition(who, condition)
    cuts = strike.damage_kind.type in (SLASHING, PIERCING) and situation.weapon.style is Style.MELEE
    if cuts and situation.wielder.level(abilities.BLEEDING_WOUND):
        _open_a_vein(run, strike)
    return blow


def _open_a_vein(run: Run, strike: Strike) -> None:
    skill = abilities.BLEEDING_WOUND
    rolled = roll_check(run, Check(strike.attacker, skill, dc=_BLEEDING_WOUND_DC))
    if (loss := (rolled.margin - _BLEEDING_WOUND_DC) // 2) > 0:
        ongoing = Ongoing(hurts=str(loss), result=rolled.margin)
        run.add_condition(
            strike.target, Condition(conditions.CUT_DEEP, source=skill, ongoing=ongoing)
        )
