"""A fight at one moment. It is only ever the fold of its log's changes."""

from dataclasses import dataclass
from enum import StrEnum

from desktop_app.battlefield.areas import Area
from desktop_app.battlefield.terrain import Cover, Light, Point, Terrain
from desktop_app.characters.sheet import Sheet
from desktop_app.core.conditions import Condition, Moment
from desktop_app.core.errors import BadInput
from desktop_app.core.fields import Values
from desktop_app.core.frozen import Frozen, FrozenMap
from desktop_app.core.text import tr, translatable

HEROES = translatable("heroes")
FOES = translatable("foes")


class Presence(StrEnum):
    PRESENT = "present"
    RESERVE = "in reserve"
    FLED = "fled"
    SURRENDERED = "surrendered"
    ABSENT = "absent"


PRESENT = Presence.PRESENT
"""For loops over everyone: Python 3.11 is slow to find an enum's member."""
ON_THE_FIELD = (Presence.PRESENT, Presence.SURRENDERED)


class Mark(Frozen, gc=False):
    """A game's bookkeeping: parries made, turns spent aiming, a penalty on the next roll."""

    value: int = 1
    until: Moment | None = None
    """The bearer's next such moment wipes it."""
    about: str = ""
    """Whom or what it concerns."""


class Habit(Frozen, gc=False):
    """What a combatant did last, offered first the next time."""

    action: str | None = None
    weapon: str | None = None
    target: str | None = None
    defence: str | None = None
    power: str | None = None
    spend: int | None = None


class Combatant(Frozen, dict=True):
    id: str
    name: str
    side: str
    sheet: Sheet
    character: str | None = None
    """The library character that this fight's results go back to. Copies of creatures have none."""
    origin: Sheet | None = None
    """That character's sheet when last seen, so that both sides' changes can be merged."""
    portrait: str | None = None
    at: Point | None = None
    facing: float = 0.0
    initiative: int | None = None
    tiebreak: float = 0.0
    marks: FrozenMap[str, Mark] = FrozenMap()
    presence: Presence = Presence.PRESENT
    hidden: bool = False
    minor: bool = False
    own_dice: bool = False
    habit: Habit = Habit()
    notes: str = ""

    @property
    def is_present(self) -> bool:
        return self.presence is PRESENT

    def marked(self, key: str) -> int:
        mark = self.marks.get(key)
        return mark.value if mark else 0


class Turn(Frozen, gc=False):
    round: int = 0
    """0 until initiative is rolled."""
    active: str | None = None
    done: tuple[str, ...] = ()
    """Who has had this round's turn, so that nobody gets two when the order changes."""
    holding: tuple[str, ...] = ()
    interrupted: tuple[str, ...] = ()
    """Whose turns resume, last first, once a holder has stepped in."""
    over: bool = False


class Stance(Frozen):
    """How an attacker stands to a target, picked by hand where there is no map."""

    distance: float = 1.5
    from_behind: bool = False
    outnumbering: int = 1
    cover: Cover | None = None


class Settings(Frozen, cache_hash=True):
    mapped: bool = True
    light: Light = Light.DAYLIGHT
    sun: float | None = None
    """The direction in which the sun lies, in degrees."""
    options: Values = FrozenMap()
    """House rules and the game's options, where they differ from its defaults."""
    cone_radius: float = 60.0
    narrow_cone: float = 90.0
    note: str = ""


@dataclass(frozen=True, slots=True)
class Zone:
    """Ground that a power holds for a while, such as a fog."""

    id: str
    condition: Condition
    """Whoever is inside bears it."""
    area: Area | None
    """None without a map."""
    rounds: int | None = None
    inside: tuple[str, ...] = ()
    """Without a map."""
    spares: str = ""
    sight: float | None = None
    """How many metres one sees into it, out of it and within it."""

    @property
    def name(self) -> str:
        return self.condition.name

    @property
    def by(self) -> str:
        return self.condition.ongoing.by if self.condition.ongoing else ""


class State(Frozen, dict=True):
    combatants: FrozenMap[str, Combatant] = FrozenMap()
    turn: Turn = Turn()
    settings: Settings = Settings()
    terrain: Terrain = Terrain()
    open_doors: tuple[str, ...] = ()
    stances: FrozenMap[str, Stance] = FrozenMap()
    zones: FrozenMap[str, Zone] = FrozenMap()

    def __getitem__(self, who: str) -> Combatant:
        try:
            return self.combatants[who]
        except KeyError:
            raise BadInput(tr("That combatant is no longer in the encounter.")) from None

    def stance(self, attacker: str, target: str) -> Stance:
        return self.stances.get(pair_key(attacker, target)) or Stance()


def pair_key(attacker: str, target: str) -> str:
    return f"{attacker}>{target}"
