"""The stages of a plain attack, in their order."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.dice import D6, Dice, read_formula
from desktop_app.core.frozen import cached_on_instance, evolve
from desktop_app.core.requests import Purpose, Roll, Rolled
from desktop_app.core.roll_notes import at_most_note
from desktop_app.core.text import tr
from desktop_app.encounter.orders import NO_DEFENCE
from desktop_app.encounter.pipeline import Blow, Pipeline, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State
from desktop_app.games.dark_eye.fight import economy, fumbles
from desktop_app.games.dark_eye.fight.advantages import OFF_BALANCE, spend_advantages
from desktop_app.games.dark_eye.fight.attack import Memo, Stages, Strike, memo
from desktop_app.games.dark_eye.fight.checks import spend_boon, use_up
from desktop_app.games.dark_eye.fight.damage import (
    Hit,
    damage_stages,
    kinds_of,
    land,
    roll_hit_points,
)
from desktop_app.games.dark_eye.fight.economy import OFF_HAND_ACTION, ONSLAUGHT, Payment, spend
from desktop_app.games.dark_eye.fight.hands import LOADING, loading_time, shots_key
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import has
from desktop_app.games.dark_eye.sheet.checks import LUCKY, UNLUCKY, d20, succeeds
from desktop_app.games.dark_eye.sheet.defences import off_hand
from desktop_app.games.dark_eye.sheet.stats import Influence, influence
from desktop_app.games.dark_eye.sheet.weapons import second_weapon
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.powers.progress import give_up_casting

PAY, ATTACK_ROLL, CONFIRM = "pay", "attack roll", "confirm"
PAY_DEFENCE, DEFENCE = "pay for the defence", "defence"
HIT_POINTS, LUCKY_HIT = "hit points", "lucky hit"
DEFENDERS_20 = "defender's 20"
_PARRYING_BLADE = read_formula("1d6+1")


@cached_on_instance
def _paid_with(strike: Strike) -> str:
    situation = strike.situation
    if situation.opportunity or situation.follows_up:
        return ""
    return OFF_HAND_ACTION if situation.payment is Payment.OFF_HAND else economy.ATTACKS


@cached_on_instance
def _loading(strike: Strike) -> tuple[int, bool]:
    attacker, weapon = strike.situation.attacker, strike.situation.weapon
    return loading_time(attacker, weapon), bool(weapon.numbers.magazine)


def pay(run: Run, strike: Strike, blow: Blow) -> Blow:
    situation, who = strike.situation, strike.attacker
    if paid_with := _paid_with(strike):
        spend(run, who, paid_with)
        if ONSLAUGHT.key in run[who].marks and ONSLAUGHT.about(run[who]) != strike.target:
            ONSLAUGHT.clear(run, who)
    weapon = situation.weapon
    loading, from_a_magazine = _loading(strike)
    LOADING.shoot(run, who, weapon.item, loading)
    if from_a_magazine:
        run.count(who, shots_key(weapon), None)
    spend_advantages(run, situation)
    spend_boon(run, who, "AT")
    return blow


def roll_under(run: Run, roll: Roll, label: str, value: Breakdown) -> tuple[Rolled, bool]:
    rolled = run.roll(roll)
    passed = rolled.passed(roll)
    if run.tells:
        run.notes.append(at_most_note(label, rolled, passed, value))
    return rolled, passed


@cached_on_instance
def _may_fumble(sheet: Sheet) -> tuple[int, ...]:
    if influence(sheet, Influence.FIGHTS_ON):
        return (0,)
    return (UNLUCKY - 1, UNLUCKY) if has(sheet, "Clumsy") else (UNLUCKY,)


def natural(rolled: Rolled, *faces: int) -> bool:
    return rolled.called is None and rolled.total in faces


@lru_cache(maxsize=256)
def _telling_apart(value: int, *special: int) -> Callable[[int], Hashable]:
    """Success, failure and the special faces; with none, each success from the others."""
    if not special:
        return lambda face: face if succeeds(face, value) else 0
    return lambda face: (succeeds(face, value), face in special)


@cached_on_instance
def _attack_die(strike: Strike) -> Roll:
    die = d20(tr("Attack"), strike.total, Purpose.ATTACK, strike.attacker)
    return evolve(die, outcome_key=_telling_apart(strike.total, LUCKY))


def attack_roll(run: Run, strike: Strike, blow: Blow, keeps_face: bool = False) -> Blow:
    roll = _attack_die(strike)
    if keeps_face:
        roll = evolve(roll, outcome_key=_telling_apart(strike.total))
    use_up(run, strike.attacker)
    rolled, passed = roll_under(run, roll, tr("The attack"), strike.value)
    if not passed:
        unlucky = natural(rolled, *_may_fumble(strike.situation.attacker.sheet))
        missed = evolve(memo(blow), missed=True, attacker_rolled_20=unlucky)
        return evolve(blow, stopped=tr("and misses"), memo=missed)
    lucky = natural(rolled, LUCKY)
    aimed = lucky and has(strike.situation.attacker.sheet, "Aimed Attack")
    kept = evolve(memo(blow), lucky=lucky, rolled_1=aimed)
    return evolve(blow, roll=rolled.total if keeps_face else 0, memo=kept)


def second_roll(run: Run, who: str, label: str, value: Breakdown) -> bool:
    return roll_under(run, d20(label, value.total, Purpose.CONFIRM, who), label, value)[1]


def confirm(run: Run, strike: Strike, blow: Blow) -> Blow:
    if not memo(blow).lucky:
        return blow
    lucky = second_roll(run, strike.attacker, tr("The roll to confirm the 1"), strike.value)
    return evolve(blow, critical=int(lucky), memo=evolve(memo(blow), lucky=lucky))


def pay_defence(run: Run, strike: Strike, blow: Blow) -> Blow:
    if strike.met_by.rolls:
        give_up_casting(run, strike.target)
        spend_boon(run, strike.target, "PA")
        spend(run, strike.met_by.made_by or strike.target, strike.met_by.pays)
    return blow


def _defence_value(strike: Strike, blow: Blow) -> Breakdown:
    value = strike.defence_value
    if memo(blow).lucky and value.total > 0:
        return value.becoming(tr("halved by a critical"), divided(value.total, 2))
    return value


@lru_cache(maxsize=1024)
def _defence_die(label: str, value: int, who: str, unlucky: tuple[int, ...]) -> Roll:
    die = d20(label, value, Purpose.DEFENCE, who)
    return evolve(die, outcome_key=_telling_apart(value, *unlucky))


def defend(run: Run, strike: Strike, blow: Blow) -> Blow:
    if strike.defence == NO_DEFENCE:
        run.note(" ".join(strike.met_by.reasons) or tr("No defence"))
        return blow
    value, label = _defence_value(strike, blow), strike.met_by.label
    unlucky = _may_fumble(strike.situation.target.sheet)
    roll = _defence_die(label, value.total, strike.target, unlucky)
    use_up(run, strike.target)
    run.unmark(strike.target, OFF_BALANCE)
    rolled, passed = roll_under(run, roll, label, value)
    if passed:
        held = evolve(memo(blow), defended=True)
        return evolve(blow, stopped=strike.met_by.stopped, critical=0, memo=held)
    failed = evolve(memo(blow), defence_failed=True, defender_rolled_20=natural(rolled, *unlucky))
    return evolve(blow, memo=failed)


@cached_on_instance
def _added_to_hit_points(strike: Strike) -> tuple[Term, ...]:
    sheet, kinds = strike.situation.attacker.sheet, kinds_of(strike.situation.target.sheet)
    return (
        *(() if strike.ranged else sheet.terms(Influence.MELEE_DAMAGE)),
        *sheet.terms_against(kinds, strike.weapon, Aspect.DAMAGE),
        Term(tr("range"), strike.band_damage),
    )


def hit_points(run: Run, strike: Strike, blow: Blow) -> Blow:
    strength = not memo(blow).attacker_outdone
    value = roll_hit_points(run, strike.attacker, strike.situation.weapon, strength)
    value = value.including(_added_to_hit_points(strike)).at_least(0)
    run.note(tr("Hit Points"), value)
    return evolve(blow, damage=value.total)


def change_hit_points(run: Run, blow: Blow, label: str, total: int) -> Blow:
    """Change the Hit Points, and say so."""
    if run.tells and total != blow.damage:
        run.note(
            tr("Hit Points"), Breakdown.of(tr("so far"), blow.damage).becoming(worded(label), total)
        )
    return evolve(blow, damage=total)


def lucky_hit(run: Run, strike: Strike, blow: Blow) -> Blow:
    return (
        change_hit_points(run, blow, tr("critical ×2"), 2 * blow.damage)
        if memo(blow).lucky
        else blow
    )


def defenders_20(run: Run, strike: Strike, blow: Blow) -> Blow:
    known, who = memo(blow), strike.target
    if not (known.defender_rolled_20 or known.defender_fumbles):
        return blow
    label, value = tr("The roll to avoid a fumble"), _defence_value(strike, blow)
    if not known.defender_fumbles and second_roll(run, who, label, value):
        return blow
    total, weapon = fumbles.roll_fumble(run, who), strike.situation.targets_weapon
    harm = fumbles.roll_self_harm(run, who, weapon, fumbles.fumble_for(total))
    return evolve(blow, memo=evolve(known, fumble=total, self_harm=harm))


def _only_the_self_harm(strike: Strike, blow: Blow) -> Blow:
    return Blow(blow.stopped, memo=Memo(self_harm=memo(blow).self_harm))


def defender_hits_self(run: Run, strike: Strike, blow: Blow) -> Blow:
    fumbles.hit_self(run, strike.target, memo(blow).self_harm)
    return blow


def _defender_fells_self(state: State, strike: Strike, blow: Blow) -> float:
    if harm := memo(blow).self_harm:
        return fumbles.chance_to_fell_self(strike.situation.game, state, strike.target, harm)
    return 0.0


def defender_staggers(run: Run, strike: Strike, blow: Blow) -> Blow:
    if total := memo(blow).fumble:
        sheet = strike.situation.target.sheet
        weapon, other = strike.situation.targets_weapon, off_hand(sheet) or second_weapon(sheet)
        held = weapon.item if weapon.droppable else None
        held = other.item if other and strike.met_by.with_off_hand else held
        fumbles.stagger(run, strike.target, held, fumbles.fumble_for(total))
    return blow


def attackers_20(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, weapon = strike.attacker, strike.situation.weapon
    if memo(blow).attacker_rolled_20 and not second_roll(
        run, who, tr("The roll to avoid a fumble"), strike.value
    ):
        fumble = fumbles.fumble_for(fumbles.roll_fumble(run, who))
        fumbles.hit_self(run, who, fumbles.roll_self_harm(run, who, weapon, fumble))
        fumbles.stagger(run, who, weapon.item if weapon.droppable else None, fumble)
    return blow


def fists_meet_steel(run: Run, strike: Strike, blow: Blow) -> Blow:
    if not memo(blow).defended:
        return blow
    weapon = strike.situation.targets_weapon
    formula = weapon.damage if strike.met_by.with_weapon else _PARRYING_BLADE
    value = run.roll_formula(formula, Purpose.DAMAGE, strike.target, tr("parrying blade"))
    opening = len(run.sentences)
    if not strike.situation.called.keys() & {"Head Butt", "Bite"}:
        value = value.becoming(tr("halved"), divided(value.total, 2))
    taken = land(run, Hit(strike.attacker, strike.target), value).damage
    name = run[strike.attacker].name
    run.say(tr("The parry costs {name} {damage} damage.", name=name, damage=taken), at=opening)
    return blow


def lose_initiative(run: Run, who: str, by: str, cause: str, dice: Dice = D6) -> None:
    label = tr("Initiative lost by {name} to {cause}", name=run[who].name, cause=worded(cause))
    rolled = run.roll(Roll(dice, Purpose.INITIATIVE_LOSS, by, label, incidental=True))
    run.shift_initiative(who, -rolled.total)
    run.note(label, Breakdown((rolled.term(dice),)))


def caught_off_guard(run: Run, strike: Strike, blow: Blow) -> Blow:
    lose_initiative(run, strike.target, strike.attacker, tr("the opportunity attack"))
    return blow


def hit_of(situation: Situation) -> Hit:
    numbers = situation.weapon.numbers
    location = situation.order.lands_on or situation.order.location
    hit = Hit(situation.target.id, situation.attacker.id, situation.sight, location)
    return evolve(
        hit,
        thresholds_lower=2 * numbers.wounding,
        stamina=numbers.stamina,
        types=("weapons", numbers.nature, f"{numbers.nature} weapons"),
    )


def for_strike(stage: Stage[Hit], hit: Hit) -> Stage[Strike]:
    """A damage stage as a stage of an attack."""
    step, damage_bucket = stage.step, stage.damage_bucket
    return Stage(
        stage.name,
        lambda run, strike, blow: step(run, hit, blow),
        skip_in_odds=stage.skip_in_odds,
        damage_bucket=(lambda state, strike: damage_bucket(state, hit)) if damage_bucket else None,
    )


_TO_THE_HIT: Stages = Pipeline(
    (
        Stage(PAY, pay),
        Stage(ATTACK_ROLL, attack_roll),
        Stage(CONFIRM, confirm),
        Stage(PAY_DEFENCE, pay_defence),
        Stage(DEFENCE, defend),
        Stage(HIT_POINTS, hit_points),
        Stage(LUCKY_HIT, lucky_hit),
    )
)


_FUMBLES: tuple[Stage[Strike], ...] = (
    Stage(DEFENDERS_20, defenders_20, odds_projection=_only_the_self_harm),
    Stage("defender hits self", defender_hits_self, knockout_chance=_defender_fells_self),
    Stage("defender staggers", defender_staggers, skip_in_odds=True),
    Stage("attacker's 20", attackers_20, always=True, skip_in_odds=True),
)


def plain_stages(situation: Situation, hit: Hit, parried_with_steel: bool) -> Stages:
    game, state = situation.game, situation.state
    harm = (for_strike(stage, hit) for stage in damage_stages(game, state, hit))
    stages = _TO_THE_HIT.then(*harm, *_FUMBLES)
    if situation.opportunity:
        stages = stages.then(Stage("caught off guard", caught_off_guard, skip_in_odds=True))
    if has(situation.target.sheet, "No Criticals"):
        stages = stages.replacing(LUCKY_HIT, Stage(LUCKY_HIT, lambda run, strike, blow: blow))
    animal = has(situation.attacker.sheet, "Animal") and not situation.weapon.armed
    if (situation.weapon.bare or animal) and parried_with_steel:
        stages = stages.then(Stage("cut fists", fists_meet_steel, always=True, skip_in_odds=True))
    return stages
