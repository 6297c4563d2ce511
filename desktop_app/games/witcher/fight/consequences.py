"""What follows from any command: immunities, overdoses, falls, bursting shields and traps."""

from dataclasses import replace

from desktop_app.core.text import tr
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.games.witcher.fight import zones
from desktop_app.games.witcher.fight.options import stats_in
from desktop_app.games.witcher.fight.specials import bring_down
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.limits import toxicity, toxicity_limit
from desktop_app.games.witcher.sheet.stats import BODILY_AILMENTS, stats_of
from desktop_app.games.witcher.sheet.wounds import place_for_wound, wounds_of
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.powers.effects import end_conditions
from desktop_app.rules.powers.planning import aimed
from desktop_app.rules.powers.progress import maintained


def settle(run: Run) -> None:
    for before, fighter in run.changed_sheets():
        if before.sheet.conditions != fighter.sheet.conditions:
            _shed(run, fighter.id)
            _place_new_wound(run, before)
            _weigh_toxicity(run, before)
            _burst_shield(run, before)
    if run.state.zones:
        zones.spring_traps(run)


def _shed(run: Run, who: str) -> None:
    stats = stats_in(run.state, who)
    for name in (*stats.traits.immune, *(BODILY_AILMENTS if stats.incorporeal else ())):
        if stats.sheet.has_condition(name):
            run.remove_condition(who, name)
            run.note(tr("{name} is immune: not {effect}", name=run[who].name, effect=worded(name)))
    stats = stats_in(run.state, who)
    for condition in stats.sheet.conditions:
        # Axii and Web of Lies last only as long as their stun.
        of_a_stun = condition.ongoing and [m.aspect for m in condition.modifiers] == [
            Bonus.STUN_SAVE
        ]
        if (of_a_stun and not stats.stunned) or (
            condition.name == abilities.INVISIBILITY and stats.revealed
        ):
            run.emit(ConditionChanged(who, condition, None))
    if stats.stunned and stats.sheet.has_condition(abilities.FLIGHT):
        bring_down(run, who)


def _place_new_wound(run: Run, before: Combatant) -> None:
    """One that the GM gives adds up no more than one that a blow deals."""
    wounds = wounds_of(run[before.id].sheet)
    if len(wounds) <= len(wounds_of(before.sheet)):
        return
    *earlier, (new, _, kind) = wounds
    if new.location and (place := place_for_wound(earlier, kind, new.location)) != new.location:
        run.emit(ConditionChanged(before.id, new, replace(new, location=place) if place else None))
        run.note(
            tr("The wound goes to the {location}", location=place)
            if place
            else tr("{name} already has every such wound", name=before.name)
        )


def _weigh_toxicity(run: Run, before: Combatant) -> None:
    who, name = before.id, conditions.OVERDOSE.name
    stats = stats_in(run.state, who)
    if not (level := toxicity(stats)) or level <= toxicity_limit(stats).total:
        run.remove_condition(who, name)
    elif before.sheet.has_condition(name) and not stats.sheet.has_condition(name):
        # It was thrown off, which ends the latest potion too.
        toxic = [
            c
            for c in stats.sheet.conditions
            if any(m.aspect == Bonus.TOXICITY for m in c.modifiers)
        ]
        end_conditions(run, who, [condition.name for condition in toxic[-1:]])
    elif toxicity(stats) > toxicity(stats_of(before.sheet)):
        run.add_condition(who, conditions.OVERDOSE)


def _burst_shield(run: Run, before: Combatant) -> None:
    who, name = before.id, conditions.ACTIVE_SHIELD
    ended = next((c for c in before.sheet.conditions if c.name == name), None)
    if ended is None or run[who].sheet.has_condition(name):
        return
    for upkeep in maintained(run[who].sheet):
        if upkeep.detail == name:
            run.emit(ConditionChanged(who, upkeep, None))
    if blast := zones.blast_behind(run, ended.ongoing, run[who]):
        run.say(tr("The shield of {name} bursts.", name=before.name), who)
        zones.unleash(run, aimed(blast, None))
