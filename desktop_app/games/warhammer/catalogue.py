"""The gear, skills, talents and races that ship with the game."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from desktop_app.characters.layout import Listing
from desktop_app.core.fields import Field, read_fields
from desktop_app.core.tables import load_table
from desktop_app.games.warhammer.gear_fields import ARMOR_FIELDS, WEAPON_FIELDS

_USUAL_BASE = 20


@dataclass(frozen=True)
class Lore:
    basic: dict[str, str]
    """Each skill's characteristic."""
    advanced: dict[str, str]
    talents: dict[str, str]
    """Each talent's summary."""
    named_talents: dict[str, str]


@dataclass(frozen=True)
class Race:
    name: str
    wounds: int
    movement: int
    bases: dict[str, int] = field(default_factory=dict)

    def base(self, characteristic: str) -> int:
        return self.bases.get(characteristic, _USUAL_BASE)


@dataclass(frozen=True)
class Gear:
    weapons: tuple[Listing, ...]
    armor: tuple[Listing, ...]


@cache
def lore() -> Lore:
    return load_table("warhammer/skills.toml", Lore)


@cache
def races() -> dict[str, Race]:
    table = load_table("warhammer/races.toml", dict[str, list[Race]])
    return {race.name: race for race in table["races"]}


@cache
def gear() -> Gear:
    table = load_table("warhammer/gear.toml", dict[str, list[dict[str, Any]]])
    return Gear(
        tuple(_listing(WEAPON_FIELDS, **row) for row in table["weapons"]),
        tuple(_listing(ARMOR_FIELDS, **row) for row in table["armor"]),
    )


def _listing(fields: tuple[Field, ...], name: str, **row: Any) -> Listing:
    aliases = tuple(row.pop("aliases", ()))
    return Listing(name, read_fields(fields, row), aliases)
