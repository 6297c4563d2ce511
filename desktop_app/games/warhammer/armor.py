"""Armour by location."""

from desktop_app.characters.layout import ARMOR
from desktop_app.characters.sheet import Item, Sheet, Slot
from desktop_app.core.body import HUMANOID, Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.fields import whole, words
from desktop_app.core.frozen import remembered
from desktop_app.encounter.house_rules import critical_hits
from desktop_app.games.warhammer.gear_fields import COVERED
from desktop_app.games.warhammer.profile import printed_or

MOST_WORN = 5


def covered_by(piece: Item) -> tuple[str, ...]:
    return words(piece.numbers, "covers") or ("all",)


@remembered
def armor(sheet: Sheet) -> dict[Location, Breakdown]:
    return {location: _armor_at(sheet, location) for location in HUMANOID}


def _armor_at(sheet: Sheet, location: Location) -> Breakdown:
    layers = (
        Term(piece.name, whole(piece.numbers, "points"))
        for piece in sheet.gear
        if piece.kind == ARMOR
        and piece.slot is Slot.WORN
        and any(location in COVERED.get(part, ()) for part in covered_by(piece))
    )
    worn = printed_or(sheet, "armor", Breakdown().including(layers).at_most(MOST_WORN))
    dented = worn.including(critical_hits.armor_terms(sheet, location))
    return dented.including(sheet.terms(Aspect.ARMOR)).at_least(0)
