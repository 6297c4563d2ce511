"""Conditions that every game knows, and the ending of those whose cause is gone."""

from dataclasses import replace

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.conditions import Condition
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import sight_between
from desktop_app.encounter.state import Combatant, Presence

PRONE = Condition("prone")
_HELD_BY = "held by:"


def why_prone(fighter: Combatant) -> tuple[str, ...]:
    if not fighter.sheet.has_condition(PRONE.name):
        return ()
    return (tr("{name} is prone, and must stand up first.", name=fighter.name),)


def held_by(condition: Condition, holder: str) -> Condition:
    """The condition, lasting only while its holder stays within reach and can act."""
    return replace(condition, source=_HELD_BY + holder)


def holder_of(condition: Condition) -> str | None:
    source = condition.source
    return source.removeprefix(_HELD_BY) if source.startswith(_HELD_BY) else None


@cached_across_tallies
def is_held(sheet: Sheet) -> bool:
    return any(map(holder_of, sheet.conditions))


@cached_across_tallies
def _names(sheet: Sheet) -> frozenset[str]:
    return frozenset([condition.name for condition in sheet.conditions])


def end_lapsed(run: Run, efforts: frozenset[str]) -> None:
    """End holds that nobody keeps up, and the `efforts` of whoever can no longer act.

    An effort is the name of a mark or a condition that takes some doing: a stance, an aim.
    """
    earlier = run.before.combatants if run.before.settings is run.state.settings else {}
    for who, fighter in run.state.combatants.items():
        if fighter.sheet.conditions and is_held(fighter.sheet):
            _end_holds(run, fighter)
        if fighter is earlier.get(who):
            continue
        striving = not efforts.isdisjoint(fighter.marks) or (
            fighter.sheet.conditions and not efforts.isdisjoint(_names(fighter.sheet))
        )
        if striving and not _can_act(run, fighter):
            _end_efforts(run, fighter, efforts)


def _end_holds(run: Run, fighter: Combatant) -> None:
    for condition in fighter.sheet.conditions:
        holder = holder_of(condition)
        if holder is not None and not _still_holds(run, holder, fighter):
            end_and_note(run, fighter, condition)


def _end_efforts(run: Run, fighter: Combatant, efforts: frozenset[str]) -> None:
    for condition in fighter.sheet.conditions:
        if condition.name in efforts:
            end_and_note(run, fighter, condition)
    for key in fighter.marks:
        if key in efforts:
            run.unmark(fighter.id, key)


def end_and_note(run: Run, fighter: Combatant, condition: Condition) -> None:
    run.emit(ConditionChanged(fighter.id, condition, None))
    effect = tr_name(condition.name, run.game.key)
    run.note(tr("{name}: {effect} ends", name=fighter.name, effect=effect))


def _can_act(run: Run, fighter: Combatant) -> bool:
    return run.game.status(run.state, fighter).can_act


def _still_holds(run: Run, who: str, held: Combatant) -> bool:
    holder = run.state.combatants.get(who)
    if holder is None or holder.presence is not Presence.PRESENT or not _can_act(run, holder):
        return False
    return sight_between(run.game, run.state, holder, held).within_reach()
