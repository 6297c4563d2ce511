"""The effects of spells and traits that data cannot say."""

from dataclasses import replace

from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Moment
from desktop_app.core.frozen import evolve
from desktop_app.core.names import find
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Harm, say_harm
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.checks import Check
from desktop_app.encounter.movement import WALKED
from desktop_app.encounter.run import Run
from desktop_app.games.warhammer.fight.conditions import IN_A_CIRCLE
from desktop_app.games.warhammer.fight.damage import BURNT
from desktop_app.games.warhammer.fight.economy import PAID_FOR
from desktop_app.games.warhammer.fight.hands import HANDS
from desktop_app.games.warhammer.fight.insanity import gain_insanity
from desktop_app.games.warhammer.sheet.powers import BOOK, POISON, is_spell, magic
from desktop_app.games.warhammer.sheet.skills import CHANNELLING
from desktop_app.games.warhammer.sheet.stats import Stat, current_stats, wounds_lost
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.dropping import drop_and_say
from desktop_app.rules.house import critical_hits
from desktop_app.rules.powers.casting import Cast, Special
from desktop_app.rules.powers.effects import heal
from desktop_app.rules.powers.power import Effect
from desktop_app.rules.powers.triggers import immunities

_PER_POINT_OF_MAGIC = -10
_RESISTANCE = 10
_SKYWALK_FACTOR = 3


def _drop(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    for item in HANDS.held(run[who].sheet):
        drop_and_say(run, who, item)


def _dispel(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    """The latest spell on the target."""
    fighter = run[who]
    traces = (c.ongoing for c in reversed(fighter.sheet.conditions) if c.ongoing)
    spell = next(
        (t for t in traces if (p := BOOK.find(fighter.sheet, t.power)) and is_spell(p)), None
    )
    if spell is None:
        run.note(tr("No spell is running on {name}", name=fighter.name))
        return
    rival = run.state.combatants.get(spell.by)
    terms = (
        (Term(tr("the other caster's Magic"), _PER_POINT_OF_MAGIC * magic(rival.sheet)),)
        if rival
        else ()
    )
    if not run.game.roll_check(run, Check(cast.order.actor, CHANNELLING, terms)).passed:
        run.say(tr("{spell} holds.", spell=worded(spell.power)))
        return
    for condition in fighter.sheet.conditions:
        if condition.ongoing and condition.ongoing.power == spell.power:
            run.emit(ConditionChanged(who, condition, None))
    run.say(tr("{spell} ends.", spell=worded(spell.power)))


def _skywalk(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    metres = _SKYWALK_FACTOR * current_stats(run[who].sheet).movement.total
    run.mark(who, PAID_FOR, run[who].marked(WALKED) + metres * 100, Moment.TURN_START)
    run.note(tr("{name} may cross {metres} m through the air", name=run[who].name, metres=metres))


def rounds_held(power: str) -> str:
    """The mark that counts the turns for which a conjured weapon has lasted."""
    return f"rounds held:{power}"


def _keep_by_will(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    name = cast.power.name
    run.count(who, rounds_held(name), None)
    free = run[who].marked(rounds_held(name)) <= magic(run[who].sheet)
    if not free and not run.game.roll_check(run, Check(who, Stat.WP)).passed:
        run.remove_condition(who, name)
        run.say(tr("{spell} ends.", spell=worded(name)), who)


def _draw_circle(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    if run.game.roll_check(run, Check(who, CHANNELLING)).passed:
        run.add_condition(who, IN_A_CIRCLE)
    else:
        run.say(tr("The circle is flawed."))


def _regenerate(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    fighter, label = run[who], worded(cast.power.name)
    if (most := wounds_lost(fighter.sheet) - fighter.marked(BURNT)) > 0:
        rolled = run.roll_formula(cast.scale("amount"), Purpose.HEALING, who, label)
        heal(run, who, rolled.at_most(most), label)


def _poison(run: Run, cast: Cast, effect: Effect, who: str) -> None:
    victim, name = run[who], cast.power.name
    if POISON in immunities(run.game, run.state, victim) or run.game.status(run.state, victim).dead:
        return
    hardy = Term(
        worded(Talent.RESISTANCE_TO_POISON),
        _RESISTANCE * victim.sheet.knows(Talent.RESISTANCE_TO_POISON),
    )
    if run.game.roll_check(
        run, Check(who, Stat.T, (Term(worded(name), cast.scale("modifier").bonus), hardy))
    ).passed:
        return
    detail = next((one.detail for one in cast.caster.sheet.abilities if one.name == name), "")
    condition = find(detail, {known.name: known for known in run.game.conditions})
    purpose = Purpose.DURATION if condition else Purpose.DAMAGE
    amount: Breakdown = run.roll_formula(
        cast.scale("amount"), purpose, cast.order.actor, worded(name)
    )
    run.say(tr("The poison takes hold."))
    if condition:
        run.add_condition(who, replace(condition, rounds=max(1, amount.total)))
    else:
        opening, blow = (
            len(run.sentences),
            run.game.hurt(run, Harm(who, amount, damage_type=POISON)),
        )
        say_harm(run, who, [evolve(blow, location=None)], at=opening)


SPECIALS: dict[str, Special] = {
    "drop": _drop,
    "treat": lambda run, cast, effect, who: critical_hits.treat(run, who),
    "dispel": _dispel,
    "skywalk": _skywalk,
    "insanity": lambda run, cast, effect, who: gain_insanity(run, who),
    "keep by will": _keep_by_will,
    "draw circle": _draw_circle,
    "regenerate": _regenerate,
    "poison": _poison,
}
