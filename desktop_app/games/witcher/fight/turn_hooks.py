"""What happens by itself when a turn starts or ends."""

from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Bar
from desktop_app.core.dice import read_formula
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr
from desktop_app.encounter.checks import Check
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.run import Run
from desktop_app.games.witcher.fight import economy, injury
from desktop_app.games.witcher.fight.damage import DamageKind
from desktop_app.games.witcher.fight.injury import DEATH_SAVES
from desktop_app.games.witcher.fight.options import stats_in
from desktop_app.games.witcher.sheet import conditions, skills
from desktop_app.games.witcher.sheet.checks import save
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.gear_fields import FIRE
from desktop_app.games.witcher.sheet.stats import STAMINA, CurrentStats
from desktop_app.games.witcher.sheet.wounds import Hindered
from desktop_app.games.witcher.tables import Stat, rules
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.actions import FULL

_INWARD = (
    conditions.BLEEDING.name,
    conditions.POISONED.name,
    conditions.SUFFOCATING.name,
    conditions.SILVER_IN_THE_WOUND.name,
)
STUN_SAVE_IN = MarkKind("stun save in", str)
"""For each wound: the rounds left, about the interval that they were rolled from."""


def start_turn(run: Run, who: str) -> None:
    stats = stats_in(run.state, who)
    if stats.dead:
        return
    if not stats.dying:
        run.unmark(who, DEATH_SAVES)
    if not (stats.sheet.conditions or stats.health <= 0):
        return
    _drain(run, who, stats)
    _burn(run, who, stats)
    # One save serves for the round and for whatever was just lost.
    injury.death_save_if_dying(run, who, hurt=stats_in(run.state, who).health < stats.health)
    _sicken(run, who, stats)
    _recurring_stun_saves(run, who)
    if stats_in(run.state, who).dead:
        run.say(tr("{name} dies.", name=run[who].name), who)


def end_turn(run: Run, who: str) -> None:
    """The stunned have just one thing to do with a turn, so nobody needs to order it."""
    stats = stats_in(run.state, who)
    if not stats.stunned or is_out(stats) or economy.has_begun(run[who]):
        return
    if stats.stunned_until_save:
        shake_off_stun(run, who)
    else:
        catch_breath(run, who)


def is_out(stats: CurrentStats) -> bool:
    """Unable to act, with nothing to be done about it."""
    barring = (c for c in stats.sheet.conditions if Bar.ACTING in c.bars)
    return stats.dead or not all(map(conditions.is_own_stun, barring))


def shake_off_stun(run: Run, who: str) -> None:
    if injury.passes_stun_save(run, who, stats_in(run.state, who).stun):
        injury.end_stun(run, who)
        run.say(tr("{name} shakes off the stun.", name=run[who].name), who)
    else:
        run.say(tr("{name} stays stunned.", name=run[who].name), who)


def catch_breath(run: Run, who: str) -> None:
    stats = stats_in(run.state, who)
    most = stats.max_stamina.total
    # Even a REC of 0 must not leave someone stunned for good.
    regained = stats.recovery.including(stats.sheet.terms(Bonus.RECOVERY)).at_least(
        int(stats.exhausted)
    )
    regained = regained.becoming(tr("not needed"), min(regained.total, most - stats.stamina))
    run.shift(who, STAMINA, stats.stamina + regained.total - most - stats.sheet.tally(STAMINA))
    run.note(tr("STA regained by {name}", name=run[who].name), regained)
    run.say(tr("{name} recovers.", name=run[who].name), who)


def schedule_stun_save(run: Run, who: str, wound: str, every: str) -> None:
    if every:
        label = tr("Rounds until the next Stun save ({wound})", wound=worded(wound))
        rounds = run.roll_formula(read_formula(every), Purpose.DURATION, who, label)
        run.note(label, rounds)
        STUN_SAVE_IN.of(wound).put(run, who, every, rounds.total)


def _recurring_stun_saves(run: Run, who: str) -> None:
    wounds = stats_in(run.state, who).wounds
    due = {w.kind.name: w.effect.stun_save_every for w in wounds if w.effect.stun_save_every}
    for wound, every in due.items():
        countdown = STUN_SAVE_IN.of(wound)
        if countdown.about(run[who]) != every:
            schedule_stun_save(run, who, wound, every)
        if (left := countdown.value(run[who]) - 1) > 0:
            countdown.put(run, who, every, left)
            continue
        stats = stats_in(run.state, who)
        if not stats.dead and not stats.stunned_until_save:
            injury.stun_save(run, who, stats.stun)
            if stats_in(run.state, who).stunned_until_save:
                run.say(
                    tr(
                        "{name} is stunned by the {wound}.", name=run[who].name, wound=worded(wound)
                    ),
                    who,
                )
        schedule_stun_save(run, who, wound, every)


def _drain(run: Run, who: str, stats: CurrentStats) -> None:
    has, traits = stats.sheet.has_condition, stats.traits
    terms: list[Term] = []
    for name in (name for name in _INWARD if name in stats.ailments):
        loss = Breakdown.of(worded(name), rules().damage_each_turn[name])
        if name == conditions.BLEEDING.name:
            loss = (
                Breakdown()
                if has(conditions.CLOTTING_POWDER)
                else loss.including(stats.wound_terms(Hindered.BLEEDING))
            )
        elif name == conditions.POISONED.name:
            loss = loss.including(stats.sheet.terms(Bonus.POISON_DAMAGE))
        if name in traits.resists:
            loss = loss.plus(tr("resistant"), loss.total // 2 - loss.total)
        terms += loss.plus(tr("vulnerable"), loss.total * (name in traits.vulnerable)).terms
    if not has(conditions.BASE_POWDER):
        terms += (
            Term(worded(w.kind.name), w.effect.damage) for w in stats.wounds if w.effect.damage
        )
    if terms:
        loss, name, causes = (
            Breakdown(tuple(terms)),
            run[who].name,
            ", ".join(t.label for t in terms),
        )
        run.note(tr("HP lost by {name}", name=name), loss)
        run.say(
            tr("{name} loses {loss} HP ({causes}).", name=name, loss=loss.total, causes=causes), who
        )
        injury.lose(run, who, loss.total, Location.TORSO)


def _burn(run: Run, who: str, stats: CurrentStats) -> None:
    name = conditions.BURNING.name
    alight = {c.location for c in stats.sheet.conditions if c.name == name}
    if places := [one.location for one in stats.locations if alight & {None, one.location}]:
        flames = Breakdown.of(worded(name), rules().damage_each_turn[name])
        lost = 0
        for place in places:
            lost += injury.take_hit_without_wear(
                run, who, flames, place, DamageKind(FIRE, meets_shields=False)
            )[0].damage
            injury.wear_armor(run, who, place)
        run.say(tr("{name} burns for {damage} damage.", name=run[who].name, damage=lost), who)


def _sicken(run: Run, who: str, stats: CurrentStats) -> None:
    name, nausea = run[who].name, conditions.NAUSEATED.name
    if nausea in stats.ailments and run.state.turn.round % 3 == 0:
        saved = save(run.answers, stats.stat(Stat.BODY), tr("Nausea of {name}", name=name), who)
        run.notes.append(saved.note)
        if not saved.passed:
            economy.take_action(run, who, nausea, FULL)
            run.say(tr("{name} retches, and loses the turn.", name=name), who)
    touch = next((c for c in stats.sheet.conditions if c.name == conditions.DIMERITIUM.name), None)
    endured = touch.ongoing.result if touch and touch.ongoing else None
    if endured in (10, 11):
        injury.stun_save(run, who, stats.stun)
    due = endured in (14, 15) and run.state.turn.round % 3 == 0
    if due and not run.game.roll_check(run, Check(who, skills.ENDURANCE, dc=15)).passed:
        run.add_condition(who, conditions.STAGGERED)
