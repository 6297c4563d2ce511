"""What a game's rules read off a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Note
from desktop_app.core.fields import Field
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr, tr_name

HEALTH = "health"


@dataclass(frozen=True)
class Value:
    key: str
    label: str
    value: Breakdown
    group: str = tr("Derived values")
    in_fight: bool = False
    """A player looks at it in a fight, so it leads the sheet."""


@dataclass(frozen=True)
class ProfileRow:
    """A row of figures above the present stats, such as the starting profile."""

    label: str
    cells: Mapping[str, str]
    """By the stat's key. One that is left out shows as a dash."""


class Pool(Frozen):
    """Something spent and regained. Its key names a tally of the sheet."""

    key: str
    label: str
    current: int
    maximum: int | None = None
    floor: int | None = 0
    injuries: bool = False
    """It counts up what ails them, such as wounds or toxicity, rather than what is left."""
    short_label: str = ""
    """Given to a pool that runs down in a fight, so that the turn order shows it: "STA"."""
    in_place_of_health: bool = False
    """For now it is what the fight wears down, as Resolve is in an argument."""
    aliases: tuple[str, ...] = ()
    """Further keys that it has in JSON."""

    @property
    def counts_wounds(self) -> bool:
        """They outlast a fight. What only rises towards a limit, as toxicity does, is no wound."""
        return self.injuries and self.maximum is None


@dataclass(frozen=True)
class BodyPart:
    location: Location
    label: str
    armor: Breakdown


@dataclass(frozen=True)
class Remark:
    """The figures beside one skill or piece of gear, such as a weapon's AT and PA."""

    values: tuple[Note, ...] = ()
    summary: str = ""
    incomplete: bool = False
    """Gear whose numbers the user has yet to fill in."""


@dataclass(frozen=True)
class PowerCard:
    """A spell, an ability or a consumable, in words. What does not apply is empty."""

    name: str
    kind: str
    level: int
    cost: str
    time: str
    test: str
    defences: tuple[str, ...]
    reach: str
    duration: str
    effect: str
    item: str = ""
    """The id of the gear that it is."""
    passive: bool = False
    incomplete: bool = False
    short_cost: str = ""
    """For a chip: without the upkeep. Where nothing is paid, what must be rolled."""
    only_text: bool = False
    """The GM judges all of its effect."""
    aliases: tuple[str, ...] = ()

    @property
    def facts(self) -> tuple[tuple[str, str], ...]:
        """The figures that apply, each with its label."""
        labelled = (
            (tr("Cost"), self.cost),
            (tr("Time"), self.time),
            (tr("Test"), self.test),
            (tr("Defence"), ", ".join(map(tr_name, self.defences))),
            (tr("Reach"), self.reach),
            (tr("Lasts"), self.duration),
        )
        return tuple((label, text) for label, text in labelled if text)


@dataclass(frozen=True)
class Budget:
    label: str
    spent: int
    limit: int


@dataclass(frozen=True)
class CreationPage:
    title: str
    fields: tuple[Field, ...]
    hint: str = ""
    budgets: tuple[Budget, ...] = ()
    faults: tuple[str, ...] = ()


@dataclass(frozen=True)
class Task:
    """Something done from the sheet, outside a fight: a test, first aid, a repair."""

    key: str
    label: str
    fields: tuple[Field, ...] = ()
    hint: str = ""
