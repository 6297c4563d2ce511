"""An attack, stage by stage."""

from collections.abc import Callable, Hashable
from itertools import takewhile

from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Moment
from desktop_app.core.dice import D10, D100, Dice, Reading
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Choice, Purpose, Roll
from desktop_app.core.text import tr
from desktop_app.encounter.checks import Check
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.orders import NO_DEFENCE, Order
from desktop_app.encounter.pipeline import Blow, Pipeline, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State
from desktop_app.games.warhammer.fight import attack_types, damage, fumbles, movement
from desktop_app.games.warhammer.fight.attack import Memo, Strike
from desktop_app.games.warhammer.fight.checks import fortune_on_offer, roll_percentile
from desktop_app.games.warhammer.fight.defences import PARRY, defences, roll_defence
from desktop_app.games.warhammer.fight.economy import BLOWS_LEFT
from desktop_app.games.warhammer.fight.hands import shoot
from desktop_app.games.warhammer.fight.modifiers import FIRST_ROUND, parry_terms
from desktop_app.games.warhammer.sheet.checks import Percentile
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.gear_fields import Quality
from desktop_app.games.warhammer.sheet.powers import FIRE
from desktop_app.games.warhammer.sheet.stats import FORTUNE, Stat
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.attack_menu import Defence
from desktop_app.rules.house import critical_hits
from desktop_app.rules.house.cover import cover_terms
from desktop_app.rules.house.critical_tables import part_of

DREW_BLOOD, WOUNDED_IN_MELEE = "drew blood", "wounded in melee"
"""Marks for a daemon's Instability."""
WARDED_OFF = MarkKind("warded off", str, Moment.TURN_END)
_AGAINST_A_WARD = 10
_BETTER_OF_TWO = Dice(2, 10, Reading.HIGHEST)
_OPEN_ENDED = Dice(1, 10, Reading.EXPLODING)


def _declare(run: Run, attack: Strike, blow: Blow) -> Blow:
    who = attack.attacker
    attack_types.begin(run, who, attack.kind, attack.gear.rate_of_fire)
    if attack.kind is attack_types.SWIFT:
        run.count(who, BLOWS_LEFT, Moment.TURN_START, -1)
    if attack.trades_a_blow:
        attack_types.trade_blow(run, who)
    if attack.charge:
        movement.rush(run, who, attack.target, attack.charge)
    if attack.ranged:
        shoot(run, who, attack.gear)
    return blow


def _armor(run: Run, attack: Strike, location: Location) -> Breakdown:
    sheet = run[attack.target].sheet
    cover = cover_terms(run.game, run.state, attack.sighting, location)
    sure_shot = attack.ranged and run[attack.attacker].sheet.knows(Talent.SURE_SHOT)
    return damage.armor_against(sheet, location, attack.gear, cover, sure_shot)


def _lands_on(attack: Strike, d100: int) -> Location:
    called = attack.order.lands_on or attack.order.location
    return damage.on_the_body(called) if called else damage.location_hit(d100)


def _likeness_of_locations(run: Run, attack: Strike) -> Callable[[int], Hashable]:
    """Left and right are as one to the odds wherever their armour is the same."""
    known: dict[Location, Hashable] = {}

    def likeness(d100: int) -> Hashable:
        if (place := _lands_on(attack, d100)) not in known:
            known[place] = part_of(place), _armor(run, attack, place).total
        return known[place]

    return likeness


def _attack_roll(run: Run, attack: Strike, blow: Blow) -> Blow:
    needed, who, where = attack.total, attack.attacker, _likeness_of_locations(run, attack)

    def outcome(d100: int) -> Hashable:
        return fumbles.misfire_on(attack.gear, d100) or (d100 <= needed and where(d100))

    if attack.is_sure:
        label = tr("Attack, for the location")
        rolled = run.roll(Roll(D100, Purpose.ATTACK, who, label, outcome_key=where))
        run.note(tr("The target is helpless, so the attack hits"))
    else:
        test = Percentile(attack.test_label, attack.value, Purpose.ATTACK, who, outcome)
        result = roll_percentile(run, test)
        rolled = result.rolled
        if rolled.called is None and (fault := fumbles.misfire_on(attack.gear, rolled.total)):
            return fumbles.misfire(run, who, attack.gear, fault)
        if not result.passed:
            return Blow(tr("and misses"))
        if rolled.called and not (attack.order.lands_on or attack.order.location):
            # The location is read from the roll, which nobody has given.
            rolled = run.roll(Roll(D100, Purpose.LOCATION, who, tr("Location, read backwards")))
    location = _lands_on(attack, rolled.total)
    if run.tells:
        run.note(_why_there(attack.order, location, rolled.total))
    return Blow(location=location)


def _why_there(order: Order, location: Location, d100: int) -> str:
    if order.lands_on:
        return tr("It lands on the {location}, by the GM's word", location=location)
    if order.location:
        return tr("It lands on the {location}, as called", location=location)
    return tr(
        "Read backwards the roll is {number:02d}: the {location}",
        number=damage.swapped(d100),
        location=location,
    )


def _bought_defence(run: Run, attack: Strike) -> Defence | None:
    """A Fortune Point buys a defence that was already made this round."""
    target = run[attack.target]
    if not attack.defensible or not (fortune := fortune_on_offer(run, target.id)):
        return None
    spent = {
        d.key: d
        for d in defences(target, again=True, parry_terms=parry_terms(run[attack.attacker].sheet))
        if target.marked(d.key) and not d.reasons
    }
    question = tr(
        "{name} is hit. Defend again with a Fortune Point ({left} left)?",
        name=target.name,
        left=fortune,
    )
    answer = (
        run.choose(Choice("extra defence", target.id, question, ("no", *spent))) if spent else ""
    )
    if answer in spent:
        run.shift(target.id, FORTUNE, -1)
        run.note(tr("A Fortune Point buys an extra {defence}", defence=worded(answer)))
    return spent.get(answer)


def _defence(run: Run, attack: Strike, blow: Blow) -> Blow:
    key, value = attack.defence, attack.defence_value
    if key == NO_DEFENCE:
        if (bought := _bought_defence(run, attack)) is None:
            return blow
        key, value = bought.key, bought.value.including(value.terms)
    if roll_defence(run, attack.target, key, value):
        return Blow(tr("who parries") if key == PARRY else tr("who dodges"))
    return blow


def _roll_damage(run: Run, attack: Strike, blow: Blow, dice: Dice, label: str) -> Blow:
    bonus = 0 if blow.damage else attack.damage_bonus.total
    rolled = run.roll(Roll(dice, Purpose.DAMAGE, attack.attacker, label, bonus))
    if run.tells:
        run.note(label, Breakdown((rolled.term(dice),)))
    memo = Memo(fury=True) if rolled.total == dice.sides else blow.memo
    return evolve(blow, damage=blow.damage + rolled.total, memo=memo)


def _weapon_die(run: Run, attack: Strike, blow: Blow) -> Blow:
    weapon = attack.gear
    if weapon.has(Quality.IMPACT) and (not weapon.has(Quality.TIRING) or attack.is_on(FIRST_ROUND)):
        return _roll_damage(
            run, attack, blow, _BETTER_OF_TWO, tr("Damage dice, the higher (Impact)")
        )
    return _roll_damage(run, attack, blow, D10, tr("Damage die"))


def _helpless_die(run: Run, attack: Strike, blow: Blow) -> Blow:
    return _roll_damage(run, attack, blow, D10, tr("Extra die against the helpless"))


def _ulrics_fury(run: Run, attack: Strike, blow: Blow) -> Blow:
    if not blow.recall(Memo).fury:
        return blow
    run.note(tr("A 10 on the damage die may bring Ulric's Fury"))
    test = Percentile(tr("Ulric's Fury"), attack.value, Purpose.CONFIRM, attack.attacker)
    if roll_percentile(run, test).passed:
        run.say(tr("Ulric's Fury!"))
        blow = _roll_damage(run, attack, blow, _OPEN_ENDED, tr("Damage of Ulric's Fury"))
    return evolve(blow, memo=())


def _protection(run: Run, attack: Strike, blow: Blow) -> Blow:
    rolled = Breakdown.of(tr("dice"), blow.damage).including(attack.damage_bonus.terms)
    points = _armor(run, attack, damage.on_the_body(blow.location))
    aura = run[attack.attacker].sheet.knows(Trait.DAEMONIC_AURA)
    if not (aura or attack.gear.has(Quality.MAGICAL)):
        rolled = damage.if_mundane(run[attack.target].sheet, rolled)
    amount = damage.past_protection(run, attack.target, rolled, points, _damage_type(attack))
    return evolve(blow, damage=amount)


def _damage_type(attack: Strike) -> str:
    return FIRE if attack.gear.has(Quality.FLAMING) else ""


def _wounds(run: Run, attack: Strike, blow: Blow) -> Blow:
    return damage.wound(run, attack.target, blow, attack.attacker, attack.critical_bonus)


def _aftermath(run: Run, attack: Strike, blow: Blow) -> Blow:
    damage.after_wounding(run, attack.target, blow, _damage_type(attack))
    if blow.damage and run[attack.attacker].sheet.knows(Trait.INSTABILITY):
        run.mark(attack.attacker, DREW_BLOOD, until=Moment.TURN_END)
    if blow.damage and not attack.ranged and run[attack.target].sheet.knows(Trait.INSTABILITY):
        run.mark(attack.target, WOUNDED_IN_MELEE, until=Moment.TURN_END)
    return blow


def _ward(run: Run, attack: Strike, blow: Blow) -> Blow:
    """Whoever fails has spent nothing, and may do something else."""
    check = Check(attack.attacker, Stat.WP, (Term(tr("against a protection"), _AGAINST_A_WARD),))
    if run.game.roll_check(run, check).passed:
        return blow
    WARDED_OFF.put(run, attack.attacker, attack.target)
    return Blow(tr("but cannot find the will to strike"))


def _damage_bucket(state: State, attack: Strike) -> Callable[[int], int]:
    return critical_hits.damage_bucket(attack.game, state, attack.target)


STAGES: Pipeline[Strike] = Pipeline(
    (
        Stage("declare", _declare),
        Stage("attack roll", _attack_roll),
        Stage("explosion", fumbles.explode, always=True, skip_in_odds=True),
        Stage("defence", _defence),
        Stage("damage", _weapon_die),
        Stage("Ulric's Fury", _ulrics_fury),
        Stage("protection", _protection),
        Stage("wounds", _wounds, damage_bucket=_damage_bucket),
        Stage("aftermath", _aftermath, skip_in_odds=True),
    )
)
WARD = Stage("ward", _ward)
AGAINST_THE_HELPLESS = STAGES.after("damage", Stage("helpless", _helpless_die))


def without_damage(stages: Pipeline[Strike]) -> Pipeline[Strike]:
    return Pipeline(tuple(takewhile(lambda stage: stage.name != "damage", stages)))
