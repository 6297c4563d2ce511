"""Taking things in hand, putting them away and letting them fall."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from desktop_app.characters.layout import NATURAL_ATTACK
from desktop_app.characters.sheet import Item, Sheet, Slot
from desktop_app.core.body import Location
from desktop_app.core.conditions import Bar
from desktop_app.core.errors import Refusal
from desktop_app.core.fields import Field, Kind, get_text
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.names import find, lookup
from desktop_app.core.text import tr, tr_name, translatable
from desktop_app.encounter.changes import ItemMoved
from desktop_app.encounter.orders import Action, ActionRole, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.rules.actions import FREE, ActionRule, Actor, Economy, Reasons
from desktop_app.rules.dropping import drop_and_say, is_dropped, pick_up, why_too_far

ARM_OF = {Slot.HAND: Location.RIGHT_ARM, Slot.OFF_HAND: Location.LEFT_ARM}
EMPTY_HANDS = translatable("empty hands")
_WHICH = "weapon"
_HANDS = {translatable("main hand"): Slot.HAND, translatable("off hand"): Slot.OFF_HAND}
_HAND = Field(
    "hand", tr("Into"), Kind.CHOICE, translatable("as suits it"), options=("as suits it", *_HANDS)
)


class Grip(Enum):
    ONE_HAND = auto()
    TWO_HANDS = auto()
    OFF_HAND = auto()
    """A shield or a parrying weapon."""
    LOOSE = auto()
    """No weapon: a torch, a flask. It goes into the off hand."""
    NONE = auto()
    """Armour, teeth and claws."""


_WEAPONS = (Grip.ONE_HAND, Grip.TWO_HANDS)


def item_named(name: str, items: Iterable[Item]) -> Item:
    """By id, or the first of that name."""
    listed = tuple(items)
    by_id = next((item for item in listed if item.id == name), None)
    return by_id or lookup("weapon", name, {item.name: item for item in reversed(listed)})


def barred_arm(sheet: Sheet, slot: Slot) -> str:
    """The name of the condition that keeps this hand from holding anything, if there is one."""
    barring = (c for c in sheet.conditions if Bar.USING_LIMB in c.bars)
    arm = ARM_OF.get(slot)
    return next((c.name for c in barring if (c.location or Location.RIGHT_ARM) is arm), "")


def why_not_in_hand(weapon: str) -> str:
    return tr("The {weapon} is not in hand: draw or ready it first.", weapon=tr_name(weapon))


@dataclass(frozen=True)
class Hands:
    economy: Economy
    grip: Callable[[Sheet, Item], Grip]
    """A creature's printed sword has a weapon's grip."""
    cost: Callable[[Combatant, Item | None], int]
    """To take it in hand, or with None to free the hands. More than a turn goes on in the next."""
    why_useless: Callable[[Sheet, Item], Reasons]
    """Broken, jammed, out of ammunition."""
    useless_arm: Callable[[Sheet, Slot], str] = barred_arm
    drawn: Callable[[Run, str, int], None] = lambda run, who, cost: None
    """For a game that keeps count of free draws."""

    def draw(self, action: Action, only: Grip | None = None) -> ActionRule:
        """Drawing, readying and picking up are one action."""

        def fields(actor: Actor) -> tuple[Field, ...]:
            return _which(self.choices(actor, only)), _HAND

        def reasons(actor: Actor) -> Reasons:
            choices = self.choices(actor, only)
            if not choices:
                return (tr("{name} has nothing to draw or pick up.", name=actor.name),)
            cost = min(self._actions_left(actor.fighter, item) for item in choices.values())
            step = self.economy.instalment(actor.fighter, cost) if cost else FREE
            return self.economy.check(actor.fighter, action.name, step)

        def perform(run: Run, order: Order) -> None:
            item = self.chosen(run, order, only)
            if self._work_at(run, order, item):
                self.take(run, order.actor, item, find(get_text(order.values, "hand"), _HANDS))

        return ActionRule(replace(action, role=ActionRole.DRAW), None, perform, reasons, fields)

    def put_away(self, action: Action, cost: int) -> ActionRule:
        def let_go(run: Run, who: str, item: Item) -> None:
            run.emit(ItemMoved(who, item.id, Slot.CARRIED))
            run.say(
                tr(
                    "{name} puts the {item} away.",
                    name=run[who].name,
                    item=tr_name(item.name, run.game.key),
                )
            )

        return self._letting_go(action, cost, let_go)

    def drop(self) -> ActionRule:
        action = Action("drop weapon", tr("Free. It lies where it falls."), aliases=("let go",))
        return self._letting_go(action, FREE, drop_and_say)

    def held(self, sheet: Sheet) -> list[Item]:
        """The main hand's first."""
        items = (i for i in sheet.gear if i.slot in ARM_OF and self.grip(sheet, i) is not Grip.NONE)
        return sorted(items, key=lambda item: item.slot is not Slot.HAND)

    def choices(self, actor: Actor, only: Grip | None = None) -> dict[str, Item | None]:
        """What could be taken in hand, by name, the most useful first. None frees the hands."""
        # Every menu of actions asks several times.
        known, key = _known_choices(actor.fighter), (id(self), only, actor.state.settings.mapped)
        if key not in known:
            known[key] = self._choices(actor, only)
        return known[key]

    def _choices(self, actor: Actor, only: Grip | None) -> dict[str, Item | None]:
        sheet, fighter = actor.sheet, actor.fighter
        grips = {item: self.grip(sheet, item) for item in sheet.gear}
        wanted = [item for item, grip in grips.items() if only in (None, grip)]
        items: list[Item | None] = [i for i in wanted if self._can_take(fighter, i, grips[i])]
        weapons = [item for item in self.held(sheet) if grips[item] in _WEAPONS]
        if weapons and only is None:
            items.append(None)

        def rank(item: Item | None) -> tuple[int, bool]:
            if item is None:
                return 1 if not any(self._serves(sheet, w, w.slot) for w in weapons) else 4, False
            if not self._serves(sheet, item, self._slot_for(sheet, item)):
                return 7, False
            if why_too_far(actor.game, actor.state, actor.fighter, item):
                return 6, False
            if item.slot is self._slot_for(sheet, item):
                return 5, False
            kind = 0 if grips[item] in _WEAPONS else 2 if grips[item] is Grip.OFF_HAND else 3
            return kind, item.slot in ARM_OF

        return dict(_numbered(sorted(items, key=rank)))

    def chosen(self, run: Run, order: Order, only: Grip | None = None) -> Item | None:
        fighter = run[order.actor]
        choices = self.choices(Actor(run.game, run.state, fighter), only)
        name = order.weapon or get_text(order.values, _WHICH)
        if name in choices or name == EMPTY_HANDS:
            return choices.get(name)
        if not name:
            raise Refusal(tr("{name} has nothing to draw or pick up.", name=fighter.name))
        return item_named(name, (*filter(None, choices.values()), *fighter.sheet.gear))

    def take(self, run: Run, who: str, item: Item | None, slot: Slot | None = None) -> None:
        """Take it in hand at no cost. Whatever is in the way is put away."""
        fighter = run[who]
        sheet, name = fighter.sheet, fighter.name
        if item is None:
            self._stow(run, who, (i for i in self.held(sheet) if self.grip(sheet, i) in _WEAPONS))
            run.say(tr("{name} frees their hands.", name=name))
            return
        slot = slot or self._slot_for(sheet, item)
        run.require(self._why_not_take(Actor(run.game, run.state, fighter), item, slot))
        needed = self._hands_for(sheet, item, slot)
        others = (held for held in self.held(sheet) if held.id != item.id)
        self._stow(run, who, (i for i in others if needed & self._hands_for(sheet, i, i.slot)))
        if is_dropped(fighter, item):
            run.say(
                tr("{name} picks up the {item}.", name=name, item=tr_name(item.name, run.game.key))
            )
        elif self.grip(sheet, item) in _WEAPONS:
            run.say(
                tr("{name} draws the {item}.", name=name, item=tr_name(item.name, run.game.key))
            )
        else:
            run.say(
                tr("{name} readies the {item}.", name=name, item=tr_name(item.name, run.game.key))
            )
        run.emit(ItemMoved(who, item.id, slot))
        pick_up(run, who, item)

    def _work_at(self, run: Run, order: Order, item: Item | None) -> bool:
        """Pay, and say whether that was enough."""
        who = order.actor
        cost = self._actions_left(run[who], item)
        left = self.economy.work(run, who, order.action, cost)
        self.drawn(run, who, cost)
        if item and left:
            run.mark(who, _readying(item), left)
            run.say(
                tr(
                    "{name} works at readying the {item}.",
                    name=run[who].name,
                    item=tr_name(item.name, run.game.key),
                )
            )
        elif item:
            run.unmark(who, _readying(item))
        return not left

    def _actions_left(self, fighter: Combatant, item: Item | None) -> int:
        return (fighter.marked(_readying(item)) if item else 0) or self.cost(fighter, item)

    def _can_take(self, fighter: Combatant, item: Item, grip: Grip) -> bool:
        if grip is Grip.NONE or item.slot is Slot.WORN or item.quantity < 1:
            return False
        if item.kind == NATURAL_ATTACK:
            return is_dropped(fighter, item)
        return item.slot is Slot.CARRIED or grip is Grip.ONE_HAND

    def _why_not_take(self, actor: Actor, item: Item, slot: Slot) -> Iterator[str]:
        names = {"name": actor.name, "item": tr_name(item.name, actor.game.key)}
        yield from why_too_far(actor.game, actor.state, actor.fighter, item)
        yield from self.why_useless(actor.sheet, item)
        if item.slot is slot:
            yield tr("{name} already holds the {item}.", **names)
        for hand in sorted(self._hands_for(actor.sheet, item, slot)):
            if cause := self.useless_arm(actor.sheet, hand):
                yield tr(
                    "{name} cannot hold the {item} ({cause}).",
                    cause=tr_name(cause, actor.game.key),
                    **names,
                )

    def _slot_for(self, sheet: Sheet, item: Item) -> Slot:
        grip = self.grip(sheet, item)
        main = grip is Grip.TWO_HANDS or (
            grip is Grip.ONE_HAND and not self.useless_arm(sheet, Slot.HAND)
        )
        return Slot.HAND if main else Slot.OFF_HAND

    def _hands_for(self, sheet: Sheet, item: Item, slot: Slot) -> set[Slot]:
        return set(ARM_OF) if self.grip(sheet, item) is Grip.TWO_HANDS else {slot}

    def _serves(self, sheet: Sheet, item: Item, slot: Slot) -> bool:
        hands = self._hands_for(sheet, item, slot)
        lame = any(self.useless_arm(sheet, hand) for hand in hands)
        return not lame and not self.why_useless(sheet, item)

    def _stow(self, run: Run, who: str, items: Iterable[Item]) -> None:
        for item in list(items):
            run.emit(ItemMoved(who, item.id, Slot.CARRIED))

    def _letting_go(
        self, action: Action, cost: int, let_go: Callable[[Run, str, Item], None]
    ) -> ActionRule:
        def reasons(actor: Actor) -> Iterator[str]:
            if not self.held(actor.sheet):
                yield tr("{name} holds nothing.", name=actor.name)

        def fields(actor: Actor) -> tuple[Field, ...]:
            return (_which(dict(_numbered(self.held(actor.sheet)))),)

        def perform(run: Run, order: Order) -> None:
            fighter = run[order.actor]
            held = self.held(fighter.sheet)
            if not (name := order.weapon or get_text(order.values, _WHICH)):
                run.say(tr("{name} holds nothing.", name=fighter.name))
                return
            item = dict(_numbered(held)).get(name) or item_named(name, (*held, *fighter.sheet.gear))
            let_go(run, fighter.id, item)

        offered = replace(action, role=ActionRole.PUT_AWAY)
        return ActionRule(offered, cost, perform, reasons, fields)


@cached_on_instance
def _known_choices(fighter: Combatant) -> dict[Hashable, dict[str, Item | None]]:
    return {}


def _numbered(items: Iterable[Item | None]) -> Iterator[tuple[str, Item | None]]:
    seen: Counter[str] = Counter()
    for item in items:
        name = item.name if item else EMPTY_HANDS
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})", item


def _which(choices: Iterable[str]) -> Field:
    names = tuple(choices)
    first = names[0] if names else None
    return Field(_WHICH, tr("Which"), Kind.CHOICE, first, options=names, aliases=("item", "shield"))


def _readying(item: Item) -> str:
    return f"readying:{item.id}"
