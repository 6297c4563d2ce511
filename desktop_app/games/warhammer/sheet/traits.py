"""Race, career and build, read once from the sheet's traits."""

from dataclasses import dataclass

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.fields import get_list, get_text
from desktop_app.games.warhammer.sheet.stats import MAIN, Stat

RACE = "race"
CAREER = "career"
PAST_CAREERS = "past_careers"
SIZE = "size"
RESTRICTED_VISION = "restricted_vision"
KINDS = "kind"
MASTERY_BY_CAREERS = "mastery_by_careers"
WEAPON_GROUPS = "weapon_groups"
TWO_HANDS = "two_hands"
RESTRICTIONS = (MASTERY_BY_CAREERS, WEAPON_GROUPS, TWO_HANDS)
"""Optional rules: off unless a file asks for them, and on for a hero who is newly made."""
ADVANCE_ROWS = {"main_advances": MAIN, "secondary_advances": (Stat.A, Stat.W, Stat.M, Stat.MAG)}
ADVANCING = tuple(stat for row in ADVANCE_ROWS.values() for stat in row)
EXTRA_RADIUS = {"small": 0.0, "medium": 0.0, "large": 1.0, "huge": 2.0}


@dataclass(frozen=True)
class Traits:
    race: str
    career: str
    past_careers: tuple[str, ...]
    advances: dict[Stat, int]
    extra_radius: float
    restricted_vision: bool
    kinds: tuple[str, ...]
    mastery_by_careers: bool
    weapon_groups: bool
    two_hands: bool


@cached_across_tallies
def traits(sheet: Sheet) -> Traits:
    given, advances = sheet.traits, dict.fromkeys(ADVANCING, 0)
    for key, row in ADVANCE_ROWS.items():
        advances |= zip(row, map(int, get_list(given, key)), strict=False)
    return Traits(
        get_text(given, RACE),
        get_text(given, CAREER),
        get_list(given, PAST_CAREERS),
        advances,
        EXTRA_RADIUS.get(get_text(given, SIZE), 0.0),
        given.get(RESTRICTED_VISION) is True,
        get_list(given, KINDS),
        *(given.get(key) is True for key in RESTRICTIONS),
    )
