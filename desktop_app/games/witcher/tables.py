"""The shapes of the tables in `resources/witcher`, and their loaders."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from typing import Literal

from desktop_app.battlefield.terrain import Light
from desktop_app.core.body import Location
from desktop_app.core.tables import load_table
from desktop_app.core.text import tr
from desktop_app.games.witcher.wording import worded


class Stat(StrEnum):
    INT = "INT"
    REF = "REF"
    DEX = "DEX"
    BODY = "BODY"
    SPD = "SPD"
    EMP = "EMP"
    CRA = "CRA"
    WILL = "WILL"
    LUCK = "LUCK"


@dataclass(frozen=True)
class Named:
    name: str


@dataclass(frozen=True)
class Race:
    stats: dict[Stat, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    abilities: tuple[str, ...] = ()
    armor: int = 0
    encumbrance: int = 0


@dataclass(frozen=True)
class Size:
    modifier: int
    extra_radius: float


@dataclass(frozen=True)
class RangeBand:
    name: str
    modifier: int
    dc: int
    share: float = 0.0
    metres: float = 0.0

    @property
    def label(self) -> str:
        return worded(self.name) if self.metres else tr("{band} range", band=worded(self.name))

    def limit(self, weapon_range: int) -> float:
        return self.metres or self.share * weapon_range


@dataclass(frozen=True)
class HitLocation:
    location: Location
    up_to: int
    penalty: int
    multiplier: float


@dataclass(frozen=True)
class Rules:
    stat: dict[Stat, Named]
    skills: dict[Stat, tuple[str, ...]]
    skill_aliases: dict[str, tuple[str, ...]]
    double_cost: frozenset[str]
    melee_bonus: tuple[tuple[int, int], ...]
    layer_bonus: tuple[tuple[int, int], ...]
    races: dict[str, Race]
    sizes: dict[str, Size]
    awareness_by_light: dict[Light, int]
    bands: tuple[RangeBand, ...]
    locations: dict[str, tuple[HitLocation, ...]]
    damage_each_turn: dict[str, int]
    creature_classes: dict[str, Literal["silver", "meteorite", ""]]
    learns: dict[str, tuple[str, ...]]
    power_prices: dict[str, int]
    printed_weapons: dict[str, tuple[str, ...]]

    @cached_property
    def stats(self) -> dict[Stat, str]:
        return {stat: full.name for stat, full in self.stat.items()}

    @cached_property
    def stat_of(self) -> dict[str, Stat]:
        return {skill: stat for stat, skills in self.skills.items() for skill in skills}

    def cost_factor(self, skill: str) -> int:
        return 2 if skill in self.double_cost else 1


@cache
def rules() -> Rules:
    return load_table("witcher/rules.toml", Rules)


def step_for(steps: tuple[tuple[int, int], ...], value: int) -> int:
    """Read a table of (up to, result). The last row also serves for anything beyond it."""
    return next((result for up_to, result in steps if value <= up_to), steps[-1][1])


@dataclass(frozen=True)
class GearRow:
    name: str
    numbers: dict[str, object]
    """Checked against the fields of the row's kind of gear."""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class GearTable:
    weapon: tuple[GearRow, ...]
    armor: tuple[GearRow, ...]
    shield: tuple[GearRow, ...]
    arrow: tuple[GearRow, ...]


@cache
def gear_table() -> GearTable:
    return load_table("witcher/gear.toml", GearTable)


@dataclass(frozen=True)
class Start:
    """What the guided start suggests."""

    stats: dict[Stat, int] = field(default_factory=dict)
    first_skills: tuple[str, ...] = ()
    other_skills: tuple[str, ...] = ()
    weapon: str = ""
    spare: str = ""
    shield: str = ""
    armor: tuple[str, ...] = ()


@dataclass(frozen=True)
class TreePath:
    name: str
    abilities: tuple[str, ...]


@dataclass(frozen=True)
class Profession:
    name: str
    defining_skill: str
    skills: tuple[str, ...]
    paths: tuple[TreePath, ...]
    choose_from: tuple[str, ...] = ()
    """These make up the eleven."""
    aliases: tuple[str, ...] = ()
    vigor: int = 0
    magic: str = ""
    """A key of `Rules.learns`."""
    races: tuple[str, ...] = ()
    starting_magic: dict[str, int] = field(default_factory=dict)
    powers: tuple[str, ...] = ()
    start: Start = field(default_factory=Start)


@cache
def professions() -> dict[str, Profession]:
    listed = load_table("witcher/professions.toml", dict[str, tuple[Profession, ...]])
    return {profession.name: profession for profession in listed["profession"]}


@cache
def ability_summaries() -> dict[str, str]:
    listed = load_table("witcher/tree_abilities.toml", dict[str, dict[Literal["summary"], str]])
    return {name: entry["summary"] for name, entry in listed.items()}


Part = Literal["head", "torso", "arm", "leg"]


@dataclass(frozen=True)
class WoundEffect:
    add: dict[str, int] = field(default_factory=dict)
    divide: dict[str, int] = field(default_factory=dict)
    causes: tuple[str, ...] = ()
    damage: int = 0
    stun_save_every: str = ""
    death_save: bool = False
    head_multiplier: int = 0
    arm: Literal["", "useless", "can only hold"] = ""
    prosthetic: bool = False

    @cached_property
    def adds(self) -> dict[str, int]:
        return wound_table().without_groups(self.add)

    @cached_property
    def divides(self) -> dict[str, int]:
        return wound_table().without_groups(self.divide)

    @cached_property
    def hinders(self) -> frozenset[str]:
        return frozenset((*self.adds, *self.divides))


@dataclass(frozen=True)
class WoundKind:
    name: str
    fresh: WoundEffect
    stabilised: WoundEffect
    treated: WoundEffect


@dataclass(frozen=True)
class WoundLevel:
    name: str
    margin: int
    bonus: int
    dc: int
    wound: tuple[WoundKind, ...]
    days: int | None = None
    """None never heals."""


@dataclass(frozen=True)
class WoundRow:
    at_least: int
    part: Part


@dataclass(frozen=True)
class WoundTable:
    rows: tuple[WoundRow, ...]
    groups: dict[str, tuple[str, ...]]
    level: tuple[WoundLevel, ...]

    @cached_property
    def by_name(self) -> dict[str, tuple[WoundLevel, WoundKind]]:
        return {kind.name: (level, kind) for level in self.level for kind in level.wound}

    @cached_property
    def severity_by_margin(self) -> tuple[int, ...]:
        """0 for no critical, then 1 to 4. The last entry serves every wider margin."""
        margins = range(self.level[-1].margin + 1)
        return tuple(sum(margin >= level.margin for level in self.level) for margin in margins)

    def row_for(self, total: int) -> int:
        for place, row in enumerate(self.rows):
            if total >= row.at_least:
                return place
        return len(self.rows) - 1

    def rows_of(self, part: Part) -> list[int]:
        """The upper one first."""
        return [place for place, row in enumerate(self.rows) if row.part == part]

    def without_groups(self, amounts: dict[str, int]) -> dict[str, int]:
        return {one: by for what, by in amounts.items() for one in self.groups.get(what, (what,))}


@cache
def wound_table() -> WoundTable:
    return load_table("witcher/wounds.toml", WoundTable)
