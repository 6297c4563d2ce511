"""A character: a sheet, and the ledger that paid for it."""

from dataclasses import dataclass
from enum import StrEnum

from desktop_app.characters.sheet import Sheet


class Role(StrEnum):
    HERO = "hero"
    CREATURE = "creature"


@dataclass(frozen=True)
class LedgerEntry:
    id: str
    label: str
    points: int
    """An award is positive. A purchase is the price paid, negative."""
    bought: str = ""
    """The offer's key. Empty for an award."""
    detail: str = ""
    teacher: bool = False
    price_typed: bool = False
    date: str = ""
    """ISO 8601."""


@dataclass(frozen=True)
class Character:
    id: str
    game: str
    name: str
    sheet: Sheet
    role: Role = Role.HERO
    ledger: tuple[LedgerEntry, ...] = ()
    portrait: str | None = None
    """The picture's hash."""
    notes: str = ""
    campaign: str = ""
    party: str = ""
    goal: str = ""
    """The key of the offer being saved for."""
    free_editing: bool = True
    """Whether the sheet's numbers can be typed over, rather than bought."""
    imported_as: str = ""
    """What another program calls this character, to know it when it is imported again."""

    @property
    def points(self) -> int:
        return sum(entry.points for entry in self.ledger)
