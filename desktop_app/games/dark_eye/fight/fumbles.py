"""What a confirmed 20 does to whoever rolled it."""

from dataclasses import dataclass
from enum import Enum, auto

from desktop_app.characters.sheet import Item, Slot
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.dice import Dice
from desktop_app.core.requests import Purpose, Roll
from desktop_app.encounter.changes import ItemMoved
from desktop_app.encounter.run import Run
from desktop_app.games.dark_eye.fight.damage import Hit, land, roll_hit_points
from desktop_app.games.dark_eye.fight.status import PRONE, felling_damage
from desktop_app.games.dark_eye.sheet.armor import armor_rating
from desktop_app.games.dark_eye.sheet.weapons import Weapon, broken_key

_TWO_D6 = Dice(2, 6)


class Mishap(Enum):
    BREAKS = auto()
    FALLS = auto()
    STUMBLES = auto()
    DROPS = auto()
    HITS_SELF = auto()


@dataclass(frozen=True)
class Fumble:
    up_to: int
    mishap: Mishap
    initiative: int
    damage_times: int = 0


TABLE = (
    Fumble(2, Mishap.BREAKS, -4),
    Fumble(5, Mishap.FALLS, -2),
    Fumble(8, Mishap.STUMBLES, -2),
    Fumble(10, Mishap.DROPS, -2),
    Fumble(11, Mishap.HITS_SELF, -3, damage_times=1),
    Fumble(12, Mishap.HITS_SELF, -4, damage_times=2),
)


def fumble_for(total: int) -> Fumble:
    return next(row for row in TABLE if total <= row.up_to)


def _self_harm(total: int) -> int:
    return fumble_for(total).damage_times


def roll_fumble(run: Run, who: str) -> int:
    rolled = run.roll(Roll(_TWO_D6, Purpose.FUMBLE, who, "Fumble", tells=_self_harm))
    run.note(f"Fumble of {run[who].name}", Breakdown((rolled.term(_TWO_D6),)))
    return rolled.total


def hit_self(run: Run, who: str, weapon: Weapon, fumble: Fumble) -> None:
    if not fumble.damage_times:
        return
    sheet, opening = run[who].sheet, len(run.sentences)
    enough = felling_damage(sheet) + armor_rating(sheet).total

    def fells(rolled: int) -> bool:
        return rolled * fumble.damage_times >= enough

    hit_points = roll_hit_points(run, who, weapon, tells=fells)
    hit_points = hit_points.becoming("twice over", hit_points.total * fumble.damage_times)
    blow = land(run, Hit(who, who), hit_points)
    run.say(f"{run[who].name} fumbles and takes {blow.damage} damage.", who, at=opening)


def stagger(run: Run, who: str, held: Item | None, fumble: Fumble) -> None:
    """All but the damage. With nothing to break or drop, those results are a stumble."""
    name = run[who].name
    run.shift_initiative(who, fumble.initiative)
    run.note(f"Initiative lost by {name}", Breakdown.of("fumble", -fumble.initiative))
    if fumble.mishap is Mishap.FALLS:
        run.afflict(who, PRONE)
        run.say(f"{name} fumbles and falls.", who)
    elif held and fumble.mishap is Mishap.BREAKS:
        run.shift(who, broken_key(held), 1)
        run.emit(ItemMoved(who, held.id, Slot.CARRIED))
        run.say(f"{name} fumbles, and the {held.name} breaks.", who)
    elif held and fumble.mishap is Mishap.DROPS:
        drop(run, who, held)
        run.say(f"{name} fumbles and drops the {held.name}.", who)
    elif fumble.mishap is not Mishap.HITS_SELF:
        run.say(f"{name} fumbles and stumbles.", who)


def dropped_key(item: Item) -> str:
    return f"dropped:{item.id}"


def drop(run: Run, who: str, item: Item) -> None:
    run.emit(ItemMoved(who, item.id, Slot.CARRIED))
    run.mark(who, dropped_key(item))
