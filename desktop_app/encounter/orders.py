"""What a combatant is told to do, and the menus that it is chosen from."""

from dataclasses import dataclass
from enum import StrEnum, auto

from desktop_app.battlefield.terrain import Cover, Point
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.fields import Field, Values
from desktop_app.core.frozen import Frozen, FrozenMap

ATTACK = "attack"
"""Every game's plain attack."""
NO_DEFENCE = "none"


class Order(Frozen, cache_hash=True, gc=False):
    actor: str
    action: str = ATTACK
    target: str | None = None
    weapon: str | None = None
    """The key of a weapon on the menu. None is what is in hand."""
    location: Location | None = None
    maneuvers: FrozenMap[str, int] = FrozenMap()
    """Name to called number."""
    switched: FrozenMap[str, bool] = FrozenMap()
    """Modifiers that the GM turned on or off, by key."""
    extra: tuple[Term, ...] = ()
    """The GM's own modifiers to the attack."""
    defence_extra: tuple[Term, ...] = ()
    cover: tuple[Cover, ...] | None = None
    """None takes what the map finds; an empty tuple is no cover."""
    through_cover: bool = False
    defence: str | None = None
    """None is the best legal one."""
    defence_number: int = 0
    other_defences: FrozenMap[str, str] = FrozenMap()
    """What further targets chose, by their id. The rest make their best."""
    lands_on: Location | None = None
    """Where the GM corrected a hit to. Unlike `location`, it was not aimed at."""
    others: tuple[str, ...] = ()
    """Further targets, where a maneuver takes several and they are not left to the rules."""
    to: Point | None = None
    """Where an action that moves (a charge, a run) ends."""
    values: Values = FrozenMap()
    """Answers to the action's own fields."""
    turn_to_target: bool = False
    answered_later: bool = False
    """A free attack that this provokes comes as an order of its own, and is not made at once."""
    power: str | None = None
    """The name of a spell, an ability or a consumable."""
    spend: int | None = None
    """For a power whose cost the caster picks. None is the least."""
    at: Point | None = None
    """The centre of a power's circle, or a spot that its cone or line points at."""


class ActionRole(StrEnum):
    """What an action is for. Tactics and the window ask for this, never for an action's name."""

    ATTACK = auto()
    """Any way to attack on one's own turn that has no role of its own."""
    EXTRA_ATTACK = auto()
    FREE_ATTACK = auto()
    CHARGE = auto()
    TRICK = auto()
    """A contest that hinders a foe without harm, such as a trip or a feint."""
    ESCAPE = auto()
    AIM = auto()
    DEFEND = auto()
    MOVE = auto()
    RUN = auto()
    DISENGAGE = auto()
    STAND = auto()
    DRAW = auto()
    PUT_AWAY = auto()
    RELOAD = auto()
    RECOVER = auto()
    AID = auto()
    CHECK = auto()
    AMBUSH = auto()
    HOLD = auto()
    STEP_IN = auto()
    SPEAK = auto()
    ARGUE = auto()
    """A move of verbal combat."""
    FLEE = auto()
    SURRENDER = auto()
    USE_POWER = auto()
    USE_ITEM = auto()
    OTHER = auto()


class Action(Frozen):
    name: str
    """Lower case, as files name it."""
    hint: str = ""
    attacks: bool = False
    """Resolved through `Game.plan_attack`, not `Game.perform`."""
    needs_target: bool = False
    any_time: bool = False
    """Can be taken outside the actor's turn."""
    moves: bool = False
    """`Order.to`, if given, is walked after a plain action and before an attack."""
    fields: tuple[Field, ...] = ()
    reasons: tuple[str, ...] = ()
    """Why it cannot be taken now. These are checked for the game, which need not repeat them."""
    aliases: tuple[str, ...] = ()
    may_target: bool = False
    """It can be aimed at someone, but need not be."""
    may_move: bool = False
    """It finds its own way, but ends at `Order.to` if that is given. The game does the walking."""
    helps: bool = False
    """Its target is usually a hurt ally."""
    role: ActionRole = ActionRole.OTHER


@dataclass(frozen=True)
class Option:
    """A weapon, a location, a maneuver or a defence on the attack panel."""

    key: str
    label: str
    hint: str = ""
    value: Breakdown | None = None
    reasons: tuple[str, ...] = ()
    """Why it cannot be picked now."""
    called_at_most: int = 0
    """Above 0 if it takes a called number."""
    takes_others: bool = False
    """A maneuver that strikes `Order.others` too."""
    aliases: tuple[str, ...] = ()
    """What else a file may call a weapon that is no item, such as bare hands."""
    damage: str = ""
    """A weapon's, with its bearer's bonus: "2d6+4"."""


@dataclass(frozen=True)
class AttackMenu:
    weapons: tuple[Option, ...]
    defences: tuple[Option, ...]
    locations: tuple[Option, ...] = ()
    maneuvers: tuple[Option, ...] = ()
    fields: tuple[Field, ...] = ()
    """Further choices, answered in `Order.values`: Luck, a damage type."""
    defender_fields: tuple[str, ...] = ()
    """The keys of those fields that are the defender's to answer."""
