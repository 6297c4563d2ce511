"""Who can act, who still takes turns, and what to remind the table of."""

from collections.abc import Collection, Iterable, Iterator

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Term
from desktop_app.core.conditions import Aspect, Bar
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr_name
from desktop_app.encounter.ending import DEAD
from desktop_app.encounter.game import Status
from desktop_app.encounter.state import Combatant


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


def initiative_effects(fighter: Combatant) -> tuple[Term, ...]:
    return _initiative_effects(fighter.sheet)


@cached_on_instance
def _initiative_effects(sheet: Sheet) -> tuple[Term, ...]:
    return tuple(sheet.terms(Aspect.INITIATIVE))
