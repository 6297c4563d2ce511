"""Who can act, who still takes turns, and what to remind the table of."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeVar

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Term
from desktop_app.core.conditions import Aspect, Bar
from desktop_app.core.frozen import slot_of
from desktop_app.core.text import tr_name
from desktop_app.encounter.ending import DEAD
from desktop_app.encounter.game import Status
from desktop_app.encounter.options import CRITICAL_HITS
from desktop_app.encounter.state import Combatant, State

T = TypeVar("T")


def status_of(
    sheet: Sheet, derived: Iterable[str] = (), stopped_by: str = "", keeps_turns: bool = False
) -> Status:
    """From the sheet's conditions, and those that the game `derived` from its numbers.

    `stopped_by` is a reason of the game's own not to act. Someone who cannot act keeps their
    turns only with `keeps_turns`: the stunned, who may save or count down.
    """
    names = tuple(dict.fromkeys((*(c.name for c in sheet.conditions), *filter(None, derived))))
    if DEAD in names:
        return Status(tuple(dict.fromkeys((DEAD, *names))), False, False, dead=True, cause=DEAD)
    barring = sheet.barred_by(Bar.ACTING)
    cause = stopped_by or (barring.name if barring else "")
    return Status(names, not cause, not cause or keeps_turns, cause=cause)


def ability_reminders(sheet: Sheet, automated: Collection[str]) -> Iterator[str]:
    """The abilities that the table must apply by hand."""
    for ability in sheet.abilities:
        if ability.name not in automated and not ability.modifiers:
            name = tr_name(ability.name)
            yield f"{name} ({tr_name(ability.detail)})" if ability.detail else name


def cached_on_sheet(compute: Callable[[Sheet], T]) -> Callable[[Combatant], T]:
    """A function of a sheet as one of a fighter, in one call: every turn asks it of everyone."""
    slot = slot_of(compute)

    def recall(fighter: Combatant) -> T:
        store: dict[str, T] = fighter.sheet.__dict__
        if slot not in store:
            store[slot] = compute(fighter.sheet)
        return store[slot]

    return recall


def status_by_sheet(
    plain: Callable[[Sheet], Status], under_critical_hits: Callable[[Sheet], Status]
) -> Callable[[State, Combatant], Status]:
    """A game's `status`, cached in the same way. The house rule changes what low health does."""
    slots = slot_of(plain), slot_of(under_critical_hits)

    def status(state: State, fighter: Combatant) -> Status:
        store: dict[str, Status] = fighter.sheet.__dict__
        slot = slots[1] if state.settings.options.get(CRITICAL_HITS) else slots[0]
        if slot not in store:
            store[slot] = (plain if slot is slots[0] else under_critical_hits)(fighter.sheet)
        return store[slot]

    return status


@cached_on_sheet
def initiative_effects(sheet: Sheet) -> tuple[Term, ...]:
    return sheet.terms(Aspect.INITIATIVE)
