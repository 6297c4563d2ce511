"""What running spells and creatures' abilities do to an attack."""

from collections.abc import Iterable, Iterator

from desktop_app.characters.layout import NATURAL_ATTACK
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect, modifier_terms
from desktop_app.core.dice import D6, Dice, Formula
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Switch, switch
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.run import Run
from desktop_app.games.dark_eye.fight import damage
from desktop_app.games.dark_eye.fight.attack import Stages, Strike, memo
from desktop_app.games.dark_eye.fight.checks import boon_terms, keeps_feet, make_test
from desktop_app.games.dark_eye.fight.damage import kinds_of, lose_endurance
from desktop_app.games.dark_eye.fight.defences import DODGE, flies
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.fight.stages import (
    PAY,
    PAY_DEFENCE,
    change_hit_points,
    lose_initiative,
)
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import all_training, has
from desktop_app.games.dark_eye.sheet.armor import armor_rating, encumbrance
from desktop_app.games.dark_eye.sheet.powers import inborn_number
from desktop_app.games.dark_eye.sheet.stats import CO, ST, Influence, influence
from desktop_app.games.dark_eye.wording import in_english, worded
from desktop_app.rules.conditions import PRONE


def power_switches(situation: Situation) -> Iterator[Switch]:
    for defence, terms in ((False, _attack_terms(situation)), (True, _defence_terms(situation))):
        merged: dict[str, int] = {}
        for term in terms:
            merged[term.label] = merged.get(term.label, 0) + term.value
        for label, value in merged.items():
            if value:
                yield switch(
                    in_english(label).lower() + (" (defence)" if defence else ""),
                    value,
                    label=label,
                    defence=defence,
                )


def _against(terms: Iterable[Term]) -> Iterator[Term]:
    return (Term(term.label, -term.value) for term in terms)


def _attack_terms(situation: Situation) -> Iterator[Term]:
    own, foe, far = situation.attacker.sheet, situation.target.sheet, situation.weapon.missile
    yield from own.terms_against(kinds_of(foe), situation.weapon.key, Aspect.ATTACK)
    yield from _against(foe.terms(Influence.HARD_TO_SHOOT if far else Influence.HARD_TO_HIT))
    yield from own.terms(Influence.NEXT_SHOT) if far else ()
    yield from boon_terms(situation.attacker, "AT")
    yield from (
        Term(t.label, -t.value if far else -(t.value // 2)) for t in own.terms(Influence.DARKNESS)
    )
    yield from (Term(worded(name), -inborn_number(foe, name)) for name in ("Tiny", "Very Small"))
    yield from all_training(foe, {"Flying Attack": -2})


def _defence_terms(situation: Situation) -> Iterator[Term]:
    foe, own = situation.attacker.sheet, situation.target.sheet
    yield from own.terms_against(kinds_of(foe), situation.targets_weapon.key, Aspect.DEFENCE)
    yield from _against(foe.terms(Influence.HARD_TO_PARRY))
    yield from boon_terms(situation.target, "PA")
    yield from (Term(term.label, -divided(term.value, 2)) for term in own.terms(Influence.DARKNESS))
    yield Term(worded("Very Small"), -inborn_number(foe, "Very Small", "parry"))
    yield Term(worded("Flying Attack"), -4 * flies(situation))


def with_powers(stages: Stages, situation: Situation) -> Stages:
    own, foe = situation.attacker.sheet, situation.target.sheet
    if _daunting(situation):
        stages = stages.after(PAY, Stage("courage", _find_courage))
    if influence(foe, Influence.DOUBLES):
        stages = stages.before(PAY_DEFENCE, Stage("doubles", _pick_a_double))
    if has(own, "Aimed Attack"):
        stages = stages.before(damage.ARMOR, Stage("aimed attack", _through_a_gap))
    if own.conditions or foe.conditions:
        stages = stages.then(Stage("wear and tear", _afterwards, always=True, skip_in_odds=True))
    if not situation.weapon.missile and _bowls_over_with(situation):
        stages = stages.then(Stage("bowl over", _bowl_over, always=True, skip_in_odds=True))
    return stages


def _daunting(situation: Situation) -> list[Term]:
    caused = (
        c
        for c in situation.attacker.sheet.conditions
        if c.ongoing and c.ongoing.by == situation.target.id
    )
    dread = (term for c in caused for term in modifier_terms(c.name, c.modifiers, Influence.DREAD))
    return list(_against((*dread, *situation.target.sheet.terms(Influence.AWE))))


def _find_courage(run: Run, strike: Strike, blow: Blow) -> Blow:
    dares = make_test(run, strike.attacker, CO, *_daunting(strike.situation)).passed
    return blow if dares else evolve(blow, stopped=tr("but loses heart"))


def _pick_a_double(run: Run, strike: Strike, blow: Blow) -> Blow:
    die = Dice(1, 1 + influence(strike.situation.target.sheet, Influence.DOUBLES))
    label = tr("Which double: the real one is 1")
    rolled = run.roll(Roll(die, Purpose.OTHER, strike.attacker, label))
    run.note(label, Breakdown((rolled.term(die),)))
    return (
        blow if rolled.total == 1 else evolve(blow, stopped=tr("and strikes a double"), critical=0)
    )


def _through_a_gap(run: Run, strike: Strike, blow: Blow) -> Blow:
    """The armour that is taken off next is given here first."""
    passed = armor_rating(strike.situation.target.sheet).total * memo(blow).rolled_1
    return change_hit_points(run, blow, tr("Aimed Attack passes the armour"), blow.damage + passed)


def _afterwards(run: Run, strike: Strike, blow: Blow) -> Blow:
    for condition in run[strike.attacker].sheet.conditions if strike.ranged else ():
        if any(change.aspect == Influence.NEXT_SHOT for change in condition.modifiers):
            run.emit(ConditionChanged(strike.attacker, condition, None))
    parried = memo(blow).defended or memo(blow).defence_failed
    for who in (strike.attacker, strike.target) if parried else (strike.attacker,):
        for term in run[who].sheet.terms(Influence.EXERTION):
            lose_endurance(run, who, run.roll_formula(Formula(D6), Purpose.OTHER, who, term.label))
    return blow


def _bowls_over_with(situation: Situation) -> str:
    """The ability that does it. A creature's Knock Down is this, and not the maneuver."""
    sheet = situation.attacker.sheet
    names = ["Overrun"] * ("Overrun" in situation.called) + ["Bowl Over", "Pounce"]
    if situation.weapon.item.kind == NATURAL_ATTACK and "Knock Down" not in situation.called:
        names += ["Knock Down"] * (not situation.weapon.talent)
    return next((name for name in names if has(sheet, name)), "")


def _bowl_over(run: Run, strike: Strike, blow: Blow) -> Blow:
    """A parry stops the damage, but only a dodge the fall."""
    foe, name = run[strike.target], _bowls_over_with(strike.situation)
    reached = not blow.stopped or (memo(blow).defended and strike.defence != DODGE)
    if (
        reached
        and run.game.status(run.state, foe).can_act
        and not foe.sheet.has_condition(PRONE.name)
    ):
        harder = Term(worded(name), -inborn_number(strike.situation.attacker.sheet, name))
        if not keeps_feet(run, foe.id, ST, harder, Term(tr("EC"), -encumbrance(foe.sheet).total)):
            lose_initiative(run, foe.id, strike.attacker, name, Dice(2, 6))
            run.add_condition(foe.id, PRONE)
    return blow
