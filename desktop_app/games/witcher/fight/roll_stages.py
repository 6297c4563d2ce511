"""The first half of an attack: its costs, the two rolls, and what each of them brings about.

The attack die waits in `Blow.roll` until the defence has met it. The defence die then takes its
place, but only for as long as a fumble may be read from it.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache

from desktop_app.core.breakdown import Note
from desktop_app.core.conditions import Moment
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose, Roll, Rolled
from desktop_app.core.roll_notes import called_note
from desktop_app.core.text import tr
from desktop_app.encounter.changes import ItemCounted
from desktop_app.encounter.orders import ATTACK
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.games.witcher.fight import economy, fumbles, injury
from desktop_app.games.witcher.fight.attack import Memo, Strike
from desktop_app.games.witcher.fight.defences import DefenceKind
from desktop_app.games.witcher.fight.hands import LOADING
from desktop_app.games.witcher.fight.options import house_criticals
from desktop_app.games.witcher.fight.self_help import spend_adrenaline
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.checks import OPEN_D10, result_of
from desktop_app.games.witcher.sheet.gear_fields import WeaponEffect
from desktop_app.games.witcher.sheet.weapons import Style
from desktop_app.games.witcher.tables import wound_table
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.actions import ACTION, FREE, FULL

_MISS = -1
_WIDEST_MARGIN = 20
_AVERAGE_DIE = 5
_EXPLOSIONS_WORTH_TELLING = 90
"""Two open dice add up to this about once in a hundred million."""
_STOPPED = {
    DefenceKind.DODGE: tr("who dodges"),
    DefenceKind.REPOSITION: tr("who leaps clear"),
    DefenceKind.BLOCK: tr("who blocks"),
    DefenceKind.PARRY: tr("who parries"),
    DefenceKind.RESIST: tr("who resists"),
    DefenceKind.SHIFT: tr("who fades away"),
    DefenceKind.PARRY_ARROWS: tr("who turns the missile aside"),
    DefenceKind.NONE: tr("and misses"),
}


def pay_for_attack(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, weapon, action = strike.attacker, strike.situation.weapon, strike.order.action
    if action == economy.EXTRA_ATTACK:
        economy.pay_for_extra_attack(run, who)
    elif economy.FREE_BLOW in run[who].marks:
        run.unmark(who, economy.FREE_BLOW)
    else:
        if economy.action_taken(run[who]) != economy.RUN:
            name = strike.takes or (
                economy.SHOT if action == ATTACK and weapon.shoots_once else action
            )
            economy.take_action(run, who, name, FULL if action == economy.CHARGE else ACTION)
        if weapon.rate_of_fire:
            economy.RATE_OF_FIRE.put(run, who, weapon.key, weapon.rate_of_fire)
        run.count(who, economy.BLOWS, Moment.TURN_START)
    run.unmark(who, economy.AIM)
    run.unmark(who, economy.FEINTED.key)
    run.remove_condition(who, abilities.INVISIBILITY)
    run.remove_condition(who, conditions.CAREFUL_AIM)
    if strike.arrow:
        run.emit(ItemCounted(who, strike.arrow.id, -1))
    spend_adrenaline(run, who, strike.adrenaline)
    economy.spend_luck(run, who, strike.luck)
    if run.state.turn.round <= 1:
        economy.ATTACKED_BY.of(who).put(run, strike.target, None)
    if weapon.item:
        LOADING.shoot(run, who, weapon.item, ACTION if weapon.style is Style.CROSSBOW else FREE)
    return blow


def pay_for_defence(run: Run, strike: Strike, blow: Blow) -> Blow:
    if strike.met_by.rolls:
        economy.pay_for_defence(run, strike.target)
        economy.spend_luck(run, strike.target, strike.defence_luck)
    return blow


@lru_cache(maxsize=1024)
def _attack_die(who: str, weapon: str, base: int, defence: int, rolls: bool) -> Roll:
    mark = defence + (_AVERAGE_DIE if rolls else 0)
    label = tr("Attack, {weapon}", weapon=worded(weapon))
    if not rolls:
        label = tr("Attack, {weapon}, to beat {dc}", weapon=worded(weapon), dc=mark)
    deadly = defence + wound_table().level[-1].margin
    # Totals above this differ only when both dice explode beyond all likelihood.
    decisive = (base + deadly + _EXPLOSIONS_WORTH_TELLING) // 2 if rolls else deadly
    return Roll(
        OPEN_D10,
        Purpose.ATTACK,
        who,
        label,
        base,
        passes=lambda die: max(0, base + die) > mark,
        outcome_key=lambda die: min(max(0, base + die), decisive),
    )


def roll_attack(run: Run, strike: Strike, blow: Blow) -> Blow:
    who, rolls = strike.attacker, strike.met_by.rolls
    roll = _attack_die(who, strike.weapon_name, strike.total, strike.defence_total, rolls)
    rolled = run.roll(evolve(roll, fallback=_fallback(strike)) if strike.is_struggle else roll)
    if run.tells:
        run.notes.append(_attack_note(strike, rolled))
    if rolled.called is None:
        return Blow(roll=rolled.total)
    # An outcome given in words settles the exchange, and is never a critical.
    return Blow(roll=rolled.total, memo=Memo(called=0 if rolled.called else _MISS))


def _attack_note(strike: Strike, rolled: Rolled) -> Note:
    test = tr("Attack of {name}", name=strike.situation.attacker.name)
    if rolled.called is None:
        return Note(test, result_of(strike.value, rolled))
    return called_note(test, rolled.called)


def attack_key(strike: Strike, blow: Blow) -> Hashable:
    return strike.total, strike.defence_total, strike.met_by.rolls


def _fallback(strike: Strike) -> Purpose | None:
    """A file may give a struggle's two dice as `test`."""
    return Purpose.TEST if strike.is_struggle else None


def fumble_attack(run: Run, strike: Strike, blow: Blow) -> Blow:
    weapon = strike.situation.weapon
    if blow.roll < 0 and (fumble := fumbles.attack_fumble(weapon, blow.roll)):
        for mishap in (fumble.mishap, fumble.harm):
            fumbles.suffer(run, strike.attacker, weapon, mishap)
        fumbles.save_after(run, strike.attacker, fumble)
    return blow


@lru_cache(maxsize=1024)
def _judge(
    attack: int, base: int, wounds: bool, armed: bool, margins: bool
) -> tuple[Callable[[int], int], Callable[[int], Hashable]]:
    """From a defence die: a miss or the critical's level; and that with a perilous fumble."""
    severities = wound_table().severity_by_margin if wounds else (0,)
    widest, perilous = len(severities) - 1, fumbles.perilous_amounts(armed)

    def severity(die: int) -> int:
        margin = attack - (base + die if base + die > 0 else 0)
        return _MISS if margin <= 0 else severities[margin if margin < widest else widest]

    def outcome_key(die: int) -> Hashable:
        amount = -die if -die < fumbles.WORST else fumbles.WORST
        margin = min(_WIDEST_MARGIN, max(0, attack - max(0, base + die))) if margins else 0
        return severity(die), margin, amount if amount in perilous else 0

    return severity, outcome_key


def roll_defence(run: Run, strike: Strike, blow: Blow) -> Blow:
    attack, base, answer = max(0, strike.total + blow.roll), strike.defence_total, strike.met_by
    wounds = strike.can_wound and not house_criticals(strike.situation.state)
    severity, outcome_key = _judge(
        attack, base, wounds, answer.item is not None, strike.keeps_margin
    )
    rolled, outcome = Rolled(0), blow.recall(Memo).called
    if outcome is None:
        if answer.rolls:
            label = answer.label
            if run.tells:
                label = tr("{defence}, against {attack}", defence=label, attack=attack)
            roll = Roll(
                OPEN_D10,
                Purpose.DEFENCE,
                strike.target,
                label,
                base,
                lambda die: severity(die) == _MISS,
                outcome_key,
                fallback=_fallback(strike),
            )
            rolled = run.roll(roll)
        outcome = severity(rolled.total) if rolled.called is None else _MISS * rolled.called
        if run.tells:
            run.notes += _defence_notes(strike, rolled, attack, outcome)
    fumbled = max(rolled.total, -fumbles.WORST) if rolled.total <= -fumbles.MILDEST else 0
    if outcome == _MISS:
        return Blow(stopped=_STOPPED[answer.kind], roll=fumbled)
    if not strike.keeps_margin:
        return Blow(critical=outcome, roll=fumbled)
    margin = min(_WIDEST_MARGIN, max(1, attack - max(0, base + rolled.total)))
    return Blow(critical=outcome, roll=fumbled, memo=Memo(attack=attack, margin=margin))


def _defence_notes(strike: Strike, rolled: Rolled, attack: int, outcome: int) -> tuple[Note, ...]:
    answer, value = strike.met_by, strike.defence_value
    if not answer.rolls:
        return Note(tr("To beat"), value), _verdict(attack, value.total, outcome)
    test = tr("{defence} of {name}", defence=answer.label, name=strike.situation.target.name)
    if rolled.called is not None:
        return (called_note(test, rolled.called),)
    result = result_of(value, rolled)
    return Note(test, result), _verdict(attack, result.total, outcome)


def defence_key(strike: Strike, blow: Blow) -> Hashable:
    answer, wounds = strike.met_by, strike.can_wound and not house_criticals(strike.situation.state)
    manner = answer.kind, answer.rolls, answer.item is not None
    attack = max(0, strike.total + blow.roll)
    return attack, strike.defence_total, manner, wounds, strike.keeps_margin, blow.memo


def _verdict(attack: int, defence: int, outcome: int) -> Note:
    names = {"attack": attack, "defence": defence}
    if outcome == _MISS:
        return Note(tr("{attack} against {defence}: a miss", **names), passed=False)
    if not outcome:
        return Note(tr("{attack} against {defence}: a hit", **names), passed=True)
    level = worded(wound_table().level[outcome - 1].name)
    return Note(
        tr("{attack} against {defence}: a {level} critical", level=level, **names), passed=True
    )


def reward_defence(run: Run, strike: Strike, blow: Blow) -> Blow:
    answer, who = strike.met_by, strike.target
    if not blow.stopped or answer.kind is DefenceKind.DODGE:
        return blow
    if answer.kind is DefenceKind.PARRY:
        run.add_condition(strike.attacker, conditions.STAGGERED)
    elif answer.kind is DefenceKind.BLOCK and answer.item:
        crushing = WeaponEffect.CRUSHING_FORCE in strike.situation.weapon.effects
        injury.wear_weapon(run, who, answer.item, 1 + crushing)
    elif answer.kind is DefenceKind.SHIFT:
        run.add_condition(who, conditions.SHIFTED)
    elif answer.kind is DefenceKind.PARRY_ARROWS:
        run.note(
            tr(
                "It may be turned on someone within 10 m, "
                "who must defend against that roll or be staggered"
            )
        )
    elif answer.kind is DefenceKind.REPOSITION and (
        metres := strike.situation.victim.speed.total // 2
    ):
        run.mark(who, economy.REPOSITION, metres, Moment.TURN_START)
        run.note(tr("{name} may move {metres} m", name=run[who].name, metres=metres))
    return blow


def fumble_defence(run: Run, strike: Strike, blow: Blow) -> Blow:
    if blow.roll and (fumble := fumbles.defence_fumble(strike.met_by.item, blow.roll)):
        fumbles.suffer(run, strike.target, strike.met_by.item, fumble.mishap)
    return blow


def harm_from_fumble(run: Run, strike: Strike, blow: Blow) -> Blow:
    """Leaves in the blow the location whose armour is due to wear."""
    if not blow.roll:
        return blow
    item = strike.met_by.item
    fumble = fumbles.defence_fumble(item, blow.roll)
    pierced = fumbles.suffer_without_wear(run, strike.target, item, fumble.harm) if fumble else ()
    return evolve(blow, location=pierced[0][1]) if pierced else blow


def wear_from_fumble(run: Run, strike: Strike, blow: Blow) -> Blow:
    if blow.location:
        injury.wear_armor(run, strike.target, blow.location)
    return blow


def save_after_fumble(run: Run, strike: Strike, blow: Blow) -> Blow:
    if not blow.roll:
        return blow
    if fumble := fumbles.defence_fumble(strike.met_by.item, blow.roll):
        fumbles.save_after(run, strike.target, fumble)
    return evolve(blow, roll=0, location=None)
