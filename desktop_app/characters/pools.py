"""Every pool of a sheet: the game's own, ammunition and the user's counters."""

from desktop_app.characters.display import Pool
from desktop_app.characters.layout import AMMUNITION
from desktop_app.characters.rules import SheetRules
from desktop_app.characters.sheet import Counter, Item, Sheet
from desktop_app.core.fields import get_int
from desktop_app.core.text import tr, tr_name

MONEY = "money"


def ammunition_key(weapon: Item) -> str:
    return f"{AMMUNITION}:{weapon.id}"


def shots_left(sheet: Sheet, weapon: Item) -> int | None:
    """None where shots are not counted."""
    if AMMUNITION not in weapon.numbers:
        return None
    return get_int(weapon.numbers, AMMUNITION) + sheet.tally(ammunition_key(weapon))


def ammunition(sheet: Sheet, weapon: Item) -> Pool | None:
    if (left := shots_left(sheet, weapon)) is None:
        return None
    return Pool(ammunition_key(weapon), tr("{weapon} shots", weapon=tr_name(weapon.name)), left)


def is_out_of_ammunition(sheet: Sheet, weapon: Item) -> bool:
    left = shots_left(sheet, weapon)
    return left is not None and left <= 0


def counter_key(counter: Counter) -> str:
    return f"counter:{counter.name}"


def all_pools(rules: SheetRules, sheet: Sheet) -> tuple[Pool, ...]:
    shots = (ammunition(sheet, item) for item in sheet.gear)
    counters = (
        Pool(counter_key(c), c.name, (c.maximum or 0) + sheet.tally(counter_key(c)), c.maximum)
        for c in sheet.counters
    )
    coin = rules.layout.money_name
    money = Pool(MONEY, coin[:1].upper() + coin[1:] or tr("Money"), sheet.tally(MONEY), floor=None)
    return (*rules.pools(sheet), *filter(None, shots), money, *counters)


def pool_at_stake(rules: SheetRules, sheet: Sheet) -> Pool:
    """Health, or what stands in its place for now, as Resolve does in an argument."""
    pools = rules.pools(sheet)
    return next((pool for pool in pools if pool.in_place_of_health), pools[0])


def health(rules: SheetRules, sheet: Sheet) -> Pool:
    return rules.pools(sheet)[0]
