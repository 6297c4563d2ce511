"""What powers do by themselves: as a turn starts or ends, and after every command."""

from dataclasses import replace

from desktop_app.characters.display import HEALTH
from desktop_app.core.conditions import Condition
from desktop_app.core.dice import read_formula
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.attack import Harm, say_harm
from desktop_app.encounter.changes import ConditionChanged, ZoneSet
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, Zone
from desktop_app.rules.conditions import end_and_note
from desktop_app.rules.powers import progress
from desktop_app.rules.powers.casting import casting_of
from desktop_app.rules.powers.effects import heal
from desktop_app.rules.powers.escaping import escapable, try_to_escape
from desktop_app.rules.powers.planning import caught_in, costs_of, why_too_dear
from desktop_app.rules.powers.power import Event
from desktop_app.rules.powers.resolving import pay
from desktop_app.rules.powers.triggers import fire, immunities, is_under_a_power

_IN_ZONE = "zone:"


def start_turn(run: Run, who: str) -> None:
    if is_under_a_power(run.game, run[who].sheet):
        _work_on(run, who)
    for zone in run.state.zones.values():
        _count_down(run, who, zone)


def _work_on(run: Run, who: str) -> None:
    _keep_up(run, who)
    for condition in run[who].sheet.conditions:
        if condition.ongoing and not run.game.status(run.state, run[who]).dead:
            _hurt_or_heal(run, who, condition)
    for condition in escapable(run[who].sheet, automatic=True):
        try_to_escape(run, who, condition)
    fire(run, Event.TURN_START, who)
    _go_on_casting(run, who)


def end_turn(run: Run, who: str) -> None:
    fire(run, Event.TURN_END, who)


def settle(run: Run) -> None:
    for old, fighter in run.changed_sheets():
        _answer_changes(run, old, fighter)
    _end_the_unmaintained(run)
    if run.state.zones or run.before.zones:
        _update_zones(run)


def _answer_changes(run: Run, before: Combatant, fighter: Combatant) -> None:
    who, game = fighter.id, run.game
    if not is_under_a_power(game, fighter.sheet):
        return
    if before.sheet.conditions != fighter.sheet.conditions:
        immune = immunities(game, run.state, fighter)
        for name in [c.name for c in fighter.sheet.conditions if c.name in immune]:
            run.remove_condition(who, name)
            run.note(
                tr(
                    "{name} is immune: not {effect}",
                    name=fighter.name,
                    effect=tr_name(name, run.game.key),
                )
            )
    status = game.status(run.state, run[who])
    if not status.takes_turns and game.status(run.before, before).takes_turns:
        fire(run, Event.FALLING, who)
    if progress.long_casting(before.sheet) and progress.long_casting(run[who].sheet):
        lost = before.sheet.tally(HEALTH) - fighter.sheet.tally(HEALTH)
        shaken = lost > 0 and status.can_act and not casting_of(game).keeps_casting(run, who, lost)
        if shaken or not status.can_act:
            progress.give_up_casting(run, who)


def _keep_up(run: Run, who: str) -> None:
    for condition in list(progress.maintained(run[who].sheet)):
        assert condition.ongoing is not None
        cast = progress.cast_behind(run.game, run.state, run[who], condition.ongoing)
        if cast is None or not cast.power.upkeep:
            continue
        costs = costs_of(cast, cast.power.upkeep)
        if any(why_too_dear(cast, costs)):
            run.emit(ConditionChanged(who, condition, None))
            run.say(
                tr(
                    "{name} cannot keep up {power}.",
                    name=run[who].name,
                    power=tr_name(cast.power.name, run.game.key),
                ),
                who,
            )
        else:
            pay(run, cast, costs)
            casting_of(run.game).kept_up(run, cast, costs)
    _end_the_unmaintained(run)


def _hurt_or_heal(run: Run, who: str, condition: Condition) -> None:
    ongoing, name = condition.ongoing, tr_name(condition.name, run.game.key)
    assert ongoing is not None
    if ongoing.heals and casting_of(run.game).heals_now(run[who], condition):
        amount = run.roll_formula(read_formula(ongoing.heals), Purpose.HEALING, who, name)
        heal(run, who, amount, tr("Healing by {power}", power=name))
    if ongoing.hurts:
        amount = run.roll_formula(read_formula(ongoing.hurts), Purpose.DAMAGE, who, name)
        opening, harm = len(run.sentences), Harm(who, amount, None, True, ongoing.damage_type)
        say_harm(run, who, [run.game.hurt(run, harm)], at=opening)


def _go_on_casting(run: Run, who: str) -> None:
    """All but the last stretch goes by itself. That one is ordered, and picks the targets."""
    begun, fighter = progress.long_casting(run[who].sheet), run[who]
    if begun is None or begun.ongoing is None or not run.game.status(run.state, fighter).can_act:
        return
    economy, left = casting_of(run.game).economy, begun.ongoing.actions_left
    step = economy.instalment(fighter, left)
    cast = progress.cast_behind(run.game, run.state, fighter, begun.ongoing)
    if cast and step < left and not economy.check(fighter, progress.CAST, step):
        progress.record_progress(run, cast, economy.work(run, who, progress.CAST, left))


def _count_down(run: Run, who: str, zone: Zone) -> None:
    """With its maker's turns; once they take none, with those of whoever opens the round."""
    maker = run.state.combatants.get(zone.by)
    gone = maker is None or not maker.is_present or run.game.status(run.state, maker).dead
    if zone.rounds is None or not (not run.state.turn.done if gone else who == zone.by):
        return
    if zone.rounds > 1:
        run.emit(ZoneSet(zone.id, replace(zone, rounds=zone.rounds - 1)))
    else:
        _end_zone(run, zone)


def _end_zone(run: Run, zone: Zone) -> None:
    run.emit(ZoneSet(zone.id, None))
    run.note(tr("{power} ends", power=tr_name(zone.name, run.game.key)))


def _end_the_unmaintained(run: Run) -> None:
    for zone in run.state.zones.values():
        if _has_lapsed(run, zone.condition):
            _end_zone(run, zone)
    for fighter in run.state.combatants.values():
        for condition in fighter.sheet.conditions:
            if condition.ongoing and _has_lapsed(run, condition):
                end_and_note(run, fighter, condition)


def _has_lapsed(run: Run, condition: Condition) -> bool:
    ongoing = condition.ongoing
    if ongoing is None or not ongoing.maintained:
        return False
    caster = run.state.combatants.get(ongoing.by)
    kept = progress.maintained(caster.sheet) if caster and caster.is_present else ()
    return all(upkeep.detail != ongoing.power for upkeep in kept)


def _update_zones(run: Run) -> None:
    """Whoever is inside a zone bears its condition, and loses it on leaving."""
    state = run.state
    due: dict[str, list[Condition]] = {who: [] for who in state.combatants}
    for zone in state.zones.values():
        inside = [c.id for c in caught_in(run.game, state, zone.area)] if zone.area else zone.inside
        for who in inside:
            if who in due and who != zone.spares:
                due[who].append(replace(zone.condition, source=_IN_ZONE + zone.id))
    for who, wanted in due.items():
        borne = [c for c in state[who].sheet.conditions if c.source.startswith(_IN_ZONE)]
        for condition in borne:
            if condition not in wanted:
                run.emit(ConditionChanged(who, condition, None))
        for condition in wanted:
            if condition not in borne:
                run.emit(ConditionChanged(who, None, condition))
