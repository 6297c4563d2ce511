"""What the hands hold: readying, putting away, reloading and clearing a jam."""

from dataclasses import replace

from desktop_app.characters.layout import ARMOR, NATURAL_ATTACK, WEAPON
from desktop_app.characters.sheet import Item, Sheet, cached_across_tallies
from desktop_app.core.conditions import Moment
from desktop_app.core.text import tr
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.orders import Action, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.games.warhammer.fight.economy import ECONOMY, HALF
from desktop_app.games.warhammer.fight.fumbles import JAMMED, why_faulty
from desktop_app.games.warhammer.sheet.gear import Weapon, as_weapon
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.sheet.traits import traits
from desktop_app.games.warhammer.sheet.weapons import (
    chosen_weapon,
    fault_of,
    is_at_hand,
    reload_time,
    weapons,
)
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.actions import FREE, FULL, Actor, Reasons
from desktop_app.rules.hands import Grip, Hands
from desktop_app.rules.loading import Loading


def _grip(sheet: Sheet, item: Item) -> Grip:
    if item.kind not in (WEAPON, NATURAL_ATTACK):
        return Grip.NONE if item.kind == ARMOR else Grip.LOOSE
    weapon = as_weapon(item)
    if weapon.two_handed and traits(sheet).two_hands:
        return Grip.TWO_HANDS
    return Grip.NONE if weapon.natural else Grip.OFF_HAND if weapon.is_shield else Grip.ONE_HAND


def _cost_to_ready(fighter: Combatant, item: Item | None) -> int:
    quick = fighter.sheet.knows(Talent.QUICK_DRAW) and not fighter.marked(Talent.QUICK_DRAW)
    return FREE if quick else HALF


def _count_quick_draw(run: Run, who: str, cost: int) -> None:
    if cost == FREE:
        run.mark(who, Talent.QUICK_DRAW.value, until=Moment.TURN_START)


def _why_useless(sheet: Sheet, item: Item) -> Reasons:
    """A jammed weapon is taken in hand to clear it."""
    return () if _is_jammed(sheet, item) else why_faulty(sheet, item)


@cached_across_tallies
def _at_hand(sheet: Sheet) -> list[Item]:
    return [weapon.item for weapon in weapons(sheet) if is_at_hand(sheet, weapon)]


def _is_jammed(sheet: Sheet, item: Item) -> bool:
    fault = fault_of(sheet, item)
    return fault is not None and fault.name == JAMMED


HANDS = Hands(ECONOMY, _grip, _cost_to_ready, _why_useless, drawn=_count_quick_draw)
LOADING = Loading(ECONOMY, _at_hand, mark="reload")
_LOAD = LOADING.reload(
    Action("reload", tr("As long as the weapon says. Clears a jam first."), aliases=("clear jam",))
)


def shoot(run: Run, who: str, weapon: Weapon) -> None:
    """A repeater needs loading only after the last shot of its magazine."""
    key = f"shots fired:{weapon.key}"
    if more := (fired := run[who].marked(key) + 1) < weapon.magazine:
        run.mark(who, key, fired)
    else:
        run.unmark(who, key)
    LOADING.shoot(run, who, weapon.item, 0 if more else reload_time(run[who].sheet, weapon))


def _jammed(sheet: Sheet, named: str | None = None) -> Item | None:
    items = [chosen_weapon(sheet, named).item] if named else _at_hand(sheet)
    return next((item for item in items if _is_jammed(sheet, item)), None)


def _why_not_reload(actor: Actor) -> Reasons:
    assert _LOAD.reasons
    reasons = tuple(_LOAD.reasons(actor))
    jammed = reasons and actor.sheet.conditions and _jammed(actor.sheet)
    return ECONOMY.check(actor.fighter, _LOAD.action.name, FULL) if jammed else reasons


def _clear_or_load(run: Run, order: Order) -> None:
    assert _LOAD.perform
    fighter = run[order.actor]
    if (item := _jammed(fighter.sheet, order.weapon)) is None:
        _LOAD.perform(run, order)
        return
    ECONOMY.spend(run, fighter.id, order.action, FULL)
    run.emit(ConditionChanged(fighter.id, fault_of(fighter.sheet, item), None))
    run.say(tr("{name} clears the jammed {weapon}.", name=fighter.name, weapon=worded(item.name)))


_READY = Action(
    "ready",
    tr("Half action: draw a weapon or pick one up."),
    aliases=("draw", "draw weapon", "ready weapon", "pick up"),
)
HAND_ACTIONS = (
    HANDS.draw(_READY),
    replace(_LOAD, perform=_clear_or_load, reasons=_why_not_reload),
    HANDS.put_away(Action("put away", tr("Half action: free a hand."), aliases=("sheathe",)), HALF),
    HANDS.drop(),
)
