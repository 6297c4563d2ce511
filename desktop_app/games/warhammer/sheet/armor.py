"""Armour by location."""

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.body import HUMANOID, Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.games.warhammer.sheet.creatures import Trait, rating
from desktop_app.games.warhammer.sheet.gear import worn
from desktop_app.games.warhammer.sheet.gear_fields import COVERED
from desktop_app.games.warhammer.sheet.stats import Printed, printed_or
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.house import critical_hits

MOST_WORN = 5


@cached_across_tallies
def armor(sheet: Sheet) -> dict[Location, Breakdown]:
    return {location: _armor_at(sheet, location) for location in HUMANOID}


def _armor_at(sheet: Sheet, location: Location) -> Breakdown:
    layers = (
        Term(worded(piece.name), piece.points or 0)
        for piece in worn(sheet)
        if any(location in COVERED.get(part, ()) for part in piece.covers)
    )
    scales = rating(sheet, Trait.SCALES, "amount", 1)
    natural = Breakdown().including(layers).at_most(MOST_WORN).plus(worded(Trait.SCALES), scales)
    points = printed_or(sheet, Printed.ARMOR, natural)
    dented = points.including(critical_hits.armor_terms(sheet, location))
    return dented.including(sheet.terms(Aspect.ARMOR)).at_least(0)
