"""Which weapon to fight with, and whether it is worth the time to draw it or a shield."""

from dataclasses import dataclass, replace

from desktop_app.characters.layout import CONSUMABLE, NATURAL_ATTACK
from desktop_app.characters.sheet import Item, Slot
from desktop_app.characters.temper import Temper
from desktop_app.core.fields import Kind
from desktop_app.core.frozen import FrozenMap, evolve
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ATTACK, ActionRole, Order
from desktop_app.encounter.preview import attack_menu
from desktop_app.forecast.dry_run import ATTACKER, MIDDLING, attempt
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.exchanges import blows_a_turn, plain_damage
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn
from desktop_app.rules.dropping import is_dropped
from desktop_app.rules.loading import why_no_ammunition

_TURNS_AHEAD = 4
_CLEARLY_BETTER = 1.2
_CAUTION = 0.6
_OUT_OF_PLACE = 0.3
_SHOOTING_IN_MELEE = 0.05
_LONGEST_DRAW = 3


@dataclass(frozen=True, eq=False)
class Arm:
    """A weapon that is at hand, or that could be."""

    kit: Kit
    """With it in hand."""
    weapon: str | None
    """None is the kit's usual one."""
    item: Item | None
    ranged: bool
    reach: float
    good_range: float
    blows: int
    draw: Order | None = None
    turns_lost: int = 0


def _arm(judge: Judge, kit: Kit, weapon: str | None) -> Arm:
    state = judge.duel(kit, kit, weapon)
    bands = judge.game.bands(state[ATTACKER], weapon)
    item = kit.sheet.item(weapon) if weapon else kit.sheet.held(Slot.HAND)
    good = bands[-2 if len(bands) > 2 else -1].metres
    return Arm(
        kit,
        weapon,
        item,
        len(bands) > 1,
        bands[-1].metres,
        good,
        blows_a_turn(judge, kit, weapon, ATTACK),
    )


@remembered
def usual_arm(judge: Judge, kit: Kit) -> Arm:
    return _arm(judge, kit, None)


@remembered
def _arms(judge: Judge, kit: Kit) -> list[Arm]:
    """The usual one first, then a creature's other attacks, then what could be drawn."""
    game, state = judge.game, judge.duel(kit, kit)
    printed = [item.id for item in kit.sheet.gear if item.kind == NATURAL_ATTACK]
    arms, seen = [usual_arm(judge, kit), *(_arm(judge, kit, key) for key in printed[1:])], {kit}
    for listed in judge.roles[ActionRole.DRAW]:
        action = game.action(state, state[ATTACKER], listed.name)
        which = next((field for field in action.fields if field.kind is Kind.CHOICE), None)
        for name in which.options if which and not action.reasons else ():
            arm = _drawn(judge, kit, Order(ATTACKER, action.name, weapon=name))
            if arm and arm.kit not in seen:
                arms.append(arm)
                seen.add(arm.kit)
    return arms


def _drawn(judge: Judge, kit: Kit, order: Order) -> Arm | None:
    game, state = judge.game, judge.duel(kit, kit)
    for turns in range(_LONGEST_DRAW):
        if (after := attempt(game, state, Act(order), MIDDLING)) is None:
            return None
        fighter = after[ATTACKER]
        if (held := judge.kit(fighter.sheet)) is not kit:
            carried = {item.id for item in kit.sheet.gear if item.slot is Slot.CARRIED}
            taken = [i for i in held.sheet.gear if i.id in carried and i.slot is not Slot.CARRIED]
            if not taken or not taken[0].numbers or taken[0].kind == CONSUMABLE:
                return None
            lost = turns + bool(game.action(after, fighter, ATTACK).reasons)
            return replace(usual_arm(judge, held), draw=order, turns_lost=lost, item=taken[0])
        lasting = FrozenMap(pair for pair in fighter.marks.items() if pair[1].until is None)
        state = evolve(
            state, combatants=state.combatants.put(ATTACKER, evolve(fighter, marks=lasting))
        )
    return None


@remembered
def _ranked_arms(judge: Judge, kit: Kit, foe: Kit, engaged: bool, distant: bool) -> list[Arm]:
    """`distant` is a foe whom no blow would reach this turn."""
    arms = _arms(judge, kit)
    if len(arms) == 1:
        return arms
    usual = arms[0]

    def merit(arm: Arm) -> float:
        dealt = arm.blows * plain_damage(judge, arm.kit, foe, arm.weapon)
        if arm.ranged and engaged:
            dealt *= _SHOOTING_IN_MELEE
        elif not (arm.ranged or engaged) and (kit.temper is Temper.WARY or usual.ranged):
            # A shooter who is left in peace goes on shooting.
            dealt *= _OUT_OF_PLACE
        elif arm.ranged and not usual.ranged and kit.temper is not Temper.WARY:
            dealt *= 1 if distant else _OUT_OF_PLACE
        if arm.draw is None:
            return dealt * _TURNS_AHEAD
        off_hand = arm.kit.sheet.held(Slot.OFF_HAND) != kit.sheet.held(Slot.OFF_HAND)
        saved = (
            plain_damage(judge, foe, kit, None) - plain_damage(judge, foe, arm.kit, None)
            if off_hand
            else 0
        )
        turns = _TURNS_AHEAD - arm.turns_lost * (not distant or arm.ranged)
        if arm.kit.sheet.held(Slot.HAND) != kit.sheet.held(Slot.HAND):
            dealt /= _CLEARLY_BETTER
        return dealt * turns + _CAUTION * saved * _TURNS_AHEAD - 1e-6

    return sorted(arms, key=merit, reverse=True)


def choose_arm(turn: Turn, foe: Piece, engaged: bool, distant: bool) -> Arm:
    me, kit = turn.me, turn.me.kit
    for arm in _ranked_arms(turn.judge, kit, foe.kit, engaged, distant):
        item = arm.item
        if item is None or not (arm.ranged and why_no_ammunition(me.sheet, item)):
            return arm
    return usual_arm(turn.judge, kit)


def draw(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    if arm.draw is None or arm.item is None:
        return False
    names = {"item": tr_name(arm.item.name, turn.game.key), "foe": foe.name}

    def why() -> str:
        if arm.item and is_dropped(turn.me.fighter, arm.item):
            return tr("The {item} is worth picking up.", **names)
        return tr("The {item} serves better against {foe}.", **names)

    return (yield Decision(Act(replace(arm.draw, actor=turn.who)), why))


def usable_weapons(turn: Turn, foe: Piece) -> list[str]:
    """By the rules as they stand now, for when the chosen one is broken or lost."""
    menu = attack_menu(turn.game, turn.state, Order(turn.who, target=foe.id))
    return [option.key for option in menu.weapons if not option.reasons]
