"""The events of a log. Applying one runs no rule, so a corrected rule never rewrites an old fight.

They are stored by `kind`. A kind's meaning is fixed for good: a new meaning takes a new kind.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Discriminator

from desktop_app.battlefield.terrain import Backdrop, Grid, Lamp, Obstacle, Point
from desktop_app.characters.sheet import Sheet, Slot
from desktop_app.core.conditions import Condition
from desktop_app.core.frozen import Frozen, evolve
from desktop_app.encounter.state import (
    Combatant,
    Habit,
    Mark,
    Presence,
    Settings,
    Stance,
    State,
    Turn,
    Zone,
    pair_key,
)


def _with(state: State, fighter: Combatant) -> State:
    return evolve(state, combatants=state.combatants.put(fighter.id, fighter))


def _edited(state: State, who: str, **fields: Any) -> State:
    return _with(state, evolve(state[who], **fields))


@dataclass(frozen=True, slots=True)
class Joined:
    combatant: Combatant
    kind: Literal["joined"] = "joined"

    def apply(self, state: State) -> State:
        return _with(state, self.combatant)


@dataclass(frozen=True, slots=True)
class Left:
    who: str
    kind: Literal["left"] = "left"

    def apply(self, state: State) -> State:
        return evolve(state, combatants=state.combatants.without(self.who))


@dataclass(frozen=True, slots=True)
class Described:
    who: str
    name: str
    side: str
    presence: Presence
    hidden: bool
    minor: bool
    own_dice: bool
    notes: str
    kind: Literal["described"] = "described"

    @classmethod
    def like(cls, c: Combatant) -> "Described":
        return cls(c.id, c.name, c.side, c.presence, c.hidden, c.minor, c.own_dice, c.notes)

    def apply(self, state: State) -> State:
        names = ("name", "side", "presence", "hidden", "minor", "own_dice", "notes")
        return _edited(state, self.who, **{name: getattr(self, name) for name in names})


class Placed(Frozen):
    who: str
    at: Point | None
    facing: float
    kind: Literal["placed"] = "placed"

    def apply(self, state: State) -> State:
        return _with(state, evolve(state[self.who], at=self.at, facing=self.facing))


class Shifted(Frozen, gc=False):
    """A pool, or any other tally of the sheet, moves."""

    who: str
    tally: str
    by: int
    kind: Literal["shifted"] = "shifted"

    def apply(self, state: State) -> State:
        fighter = state[self.who]
        return _with(state, evolve(fighter, sheet=fighter.sheet.shifted(self.tally, self.by)))


class ConditionChanged(Frozen):
    """A condition begins (no `old`), ends (no `new`) or becomes another."""

    who: str
    old: Condition | None
    new: Condition | None
    kind: Literal["condition"] = "condition"

    def apply(self, state: State) -> State:
        fighter = state[self.who]
        old, new = fighter.sheet.conditions, (self.new,) if self.new else ()
        place = old.index(self.old) if self.old in old else len(old)
        sheet = fighter.sheet.with_conditions(old[:place] + new + old[place + 1 :])
        return _with(state, evolve(fighter, sheet=sheet))


@dataclass(frozen=True, slots=True)
class ItemMoved:
    who: str
    item: str
    slot: Slot
    kind: Literal["item moved"] = "item moved"

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet.with_item_in(self.item, self.slot)
        return _edited(state, self.who, sheet=sheet)


@dataclass(frozen=True, slots=True)
class SheetReplaced:
    who: str
    sheet: Sheet
    origin: Sheet | None
    kind: Literal["sheet"] = "sheet"

    def apply(self, state: State) -> State:
        return _edited(state, self.who, sheet=self.sheet, origin=self.origin)


class Marked(Frozen, gc=False):
    who: str
    key: str
    mark: Mark | None
    kind: Literal["marked"] = "marked"

    def apply(self, state: State) -> State:
        # The commonest change by far, so it is spelled out.
        who, key, everyone = self.who, self.key, state.combatants
        fighter = everyone.get(who) or state[who]
        marks = fighter.marks.put(key, self.mark) if self.mark else fighter.marks.without(key)
        return evolve(state, combatants=everyone.put(who, evolve(fighter, marks=marks)))


class HabitFormed(Frozen, gc=False):
    who: str
    habit: Habit
    kind: Literal["habit"] = "habit"

    def apply(self, state: State) -> State:
        return _with(state, evolve(state[self.who], habit=self.habit))


class InitiativeSet(Frozen):
    who: str
    initiative: int | None
    tiebreak: float
    kind: Literal["initiative"] = "initiative"

    def apply(self, state: State) -> State:
        return _edited(state, self.who, initiative=self.initiative, tiebreak=self.tiebreak)


class TurnSet(Frozen, gc=False):
    turn: Turn
    kind: Literal["turn"] = "turn"

    def apply(self, state: State) -> State:
        return evolve(state, turn=self.turn)


@dataclass(frozen=True, slots=True)
class SettingsSet:
    settings: Settings
    kind: Literal["settings"] = "settings"

    def apply(self, state: State) -> State:
        return evolve(state, settings=self.settings)


@dataclass(frozen=True, slots=True)
class StanceSet:
    attacker: str
    target: str
    stance: Stance
    kind: Literal["stance"] = "stance"

    def apply(self, state: State) -> State:
        key = pair_key(self.attacker, self.target)
        return evolve(state, stances=state.stances.put(key, self.stance))


@dataclass(frozen=True, slots=True)
class TerrainEdited:
    """Pieces go, then pieces come. One that comes with a known id replaces it."""

    removed: tuple[str, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    kind: Literal["terrain"] = "terrain"

    def apply(self, state: State) -> State:
        gone, terrain = set(self.removed), state.terrain
        obstacles = {o.id: o for o in terrain.obstacles if o.id not in gone}
        lamps = {lamp.id: lamp for lamp in terrain.lamps if lamp.id not in gone}
        obstacles |= {obstacle.id: obstacle for obstacle in self.obstacles}
        lamps |= {lamp.id: lamp for lamp in self.lamps}
        return evolve(
            state,
            terrain=replace(
                terrain, obstacles=tuple(obstacles.values()), lamps=tuple(lamps.values())
            ),
            open_doors=tuple(door for door in state.open_doors if door not in gone),
        )


@dataclass(frozen=True, slots=True)
class GroundSet:
    backdrop: Backdrop | None
    grid: Grid
    kind: Literal["ground"] = "ground"

    def apply(self, state: State) -> State:
        return evolve(state, terrain=replace(state.terrain, backdrop=self.backdrop, grid=self.grid))


@dataclass(frozen=True, slots=True)
class DoorSet:
    door: str
    open: bool
    kind: Literal["door"] = "door"

    def apply(self, state: State) -> State:
        others = tuple(door for door in state.open_doors if door != self.door)
        return evolve(state, open_doors=(*others, self.door) if self.open else others)


@dataclass(frozen=True, slots=True)
class ItemCounted:
    """A dose is used up, or given back."""

    who: str
    item: str
    by: int
    kind: Literal["item counted"] = "item counted"

    def apply(self, state: State) -> State:
        sheet = state[self.who].sheet
        if item := sheet.item(self.item):
            sheet = sheet.with_item_changed(replace(item, quantity=max(0, item.quantity + self.by)))
        return _edited(state, self.who, sheet=sheet)


@dataclass(frozen=True, slots=True)
class ZoneSet:
    """With no `zone`, it ends."""

    id: str
    zone: Zone | None
    kind: Literal["zone"] = "zone"

    def apply(self, state: State) -> State:
        zones = state.zones.put(self.id, self.zone) if self.zone else state.zones.without(self.id)
        return evolve(state, zones=zones)


Change = Annotated[
    Joined
    | Left
    | Described
    | Placed
    | Shifted
    | ConditionChanged
    | ItemMoved
    | SheetReplaced
    | Marked
    | HabitFormed
    | InitiativeSet
    | TurnSet
    | SettingsSet
    | StanceSet
    | TerrainEdited
    | GroundSet
    | DoorSet
    | ItemCounted
    | ZoneSet,
    Discriminator("kind"),
]
