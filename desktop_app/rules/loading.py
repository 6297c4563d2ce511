"""Ammunition, and the time that it takes to load a weapon again."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from desktop_app.characters.pools import (
    ammunition_key,
    is_out_of_ammunition,
    shots_left,
)
from desktop_app.characters.sheet import Item, Sheet
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.orders import Action, ActionRole, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.rules.actions import ActionRule, Actor, Economy, Reasons
from desktop_app.rules.hands import item_named


def why_no_ammunition(sheet: Sheet, weapon: Item) -> Reasons:
    if not is_out_of_ammunition(sheet, weapon):
        return ()
    return (tr("The {weapon} has no ammunition left.", weapon=tr_name(weapon.name)),)


@dataclass(frozen=True)
class Loading:
    economy: Economy
    at_hand: Callable[[Sheet], Iterable[Item]]
    """The weapons that need no drawing, a creature's printed ones included."""
    mark: str = "unloaded"
    """With the weapon's id, the mark that counts the actions until it is loaded."""

    def left(self, fighter: Combatant, weapon: Item) -> int:
        return fighter.marked(self._key(weapon))

    def why_cannot_shoot(self, fighter: Combatant, weapon: Item) -> Reasons:
        reasons = why_no_ammunition(fighter.sheet, weapon)
        if reasons or not (left := self.left(fighter, weapon)):
            return reasons
        reason = tr(
            "The {weapon} is not loaded: to reload it takes {time}.",
            weapon=tr_name(weapon.name),
            time=self.economy.describe(left),
        )
        return (reason,)

    def reminders(self, fighter: Combatant) -> Iterator[str]:
        for weapon in self.at_hand(fighter.sheet):
            yield from self.why_cannot_shoot(fighter, weapon)

    def shoot(self, run: Run, who: str, weapon: Item, loading_time: int) -> None:
        if (shots_left(run[who].sheet, weapon) or 0) > 0:
            run.shift(who, ammunition_key(weapon), -1)
        if loading_time:
            run.mark(who, self._key(weapon), loading_time)

    def reload(self, action: Action) -> ActionRule:
        def reasons(actor: Actor) -> Reasons:
            fighter = actor.fighter
            weapon = self._unloaded(fighter)
            if weapon is None:
                return (tr("{name} holds nothing to reload.", name=actor.name),)
            step = self.economy.instalment(fighter, self.left(fighter, weapon))
            return self.economy.check(fighter, action.name, step)

        return ActionRule(replace(action, role=ActionRole.RELOAD), None, self._load, reasons)

    def _load(self, run: Run, order: Order) -> None:
        fighter = run[order.actor]
        named = item_named(order.weapon, fighter.sheet.gear) if order.weapon else None
        weapon = named or self._unloaded(fighter)
        if weapon is None:
            run.say(tr("{name} holds nothing to reload.", name=fighter.name))
            return
        names = {"name": fighter.name, "weapon": tr_name(weapon.name, run.game.key)}
        if left := self.economy.work(run, fighter.id, order.action, self.left(fighter, weapon)):
            run.mark(fighter.id, self._key(weapon), left)
            run.say(tr("{name} works at reloading the {weapon}.", **names))
        else:
            run.unmark(fighter.id, self._key(weapon))
            run.say(tr("{name} reloads the {weapon}.", **names))

    def _unloaded(self, fighter: Combatant) -> Item | None:
        """The one that is soonest ready."""
        soonest, least = None, 0
        for weapon in self.at_hand(fighter.sheet):
            if (left := self.left(fighter, weapon)) and (soonest is None or left < least):
                soonest, least = weapon, left
        return soonest

    def _key(self, weapon: Item) -> str:
        return f"{self.mark}:{weapon.id}"
