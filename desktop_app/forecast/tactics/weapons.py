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
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.encounter.state import State
from desktop_app.forecast.dry_run import ATTACKER, MIDDLING, TARGET, after_striking, attempt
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
_SLOWEST_SHOT = 6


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
    turns_a_shot: int = 1
    """Loading included."""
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
        _turns_a_shot(judge, state, weapon) if len(bands) > 1 else 1,
    )


def _turns_a_shot(judge: Judge, state: State, weapon: str | None) -> int:
    game, shot = judge.game, Order(ATTACKER, target=TARGET, weapon=weapon)
    loading = [Act(Order(ATTACKER, action.name)) for action in judge.roles[ActionRole.RELOAD]]
    state = after_striking(game, state, shot) or state
    for turns in range(1, _SLOWEST_SHOT):
        state = _next_turn(state)
        for command in loading:
            state = attempt(game, state, command, MIDDLING) or state
        if after_striking(game, state, shot):
            return turns
    return _SLOWEST_SHOT


def _next_turn(state: State) -> State:
    fighter = state[ATTACKER]
    lasting = FrozenMap(pair for pair in fighter.marks.items() if pair[1].until is None)
    return evolve(state, combatants=state.combatants.put(ATTACKER, evolve(fighter, marks=lasting)))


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
        state = _next_turn(after)
    return None


@remembered
def _ranked_arms(
    judge: Judge, kit: Kit, foe: Kit, engaged: bool, distant: bool, unloaded: bool
) -> list[Arm]:
    arms = _arms(judge, kit)
    usual = arms[0]
    keeps_shooting = usual.ranged and not unloaded

    def merit(arm: Arm) -> float:
        dealt = arm.blows * plain_damage(judge, arm.kit, foe, arm.weapon)
        if unloaded or arm is not usual:
            # A shot that is ready is worth taking, however long the next would take.
            dealt /= arm.turns_a_shot
        if arm.ranged and engaged:
            dealt *= _SHOOTING_IN_MELEE
        elif not (arm.ranged or engaged) and (kit.temper is Temper.WARY or keeps_shooting):
            # A shooter who is left in peace goes on shooting, unless loading takes too long.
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


def is_distant(turn: Turn, foe: Piece) -> bool:
    """No blow would reach them this turn."""
    gap = turn.gap(foe)
    return gap > MELEE_REACH and gap > MELEE_REACH + turn.metres_left()


def choose_arm(turn: Turn, foe: Piece, engaged: bool) -> Arm:
    judge, me = turn.judge, turn.me
    arms = _arms(judge, me.kit)
    if len(arms) == 1:
        return arms[0]
    # Only to someone who would walk does the distance matter.
    distant = (not arms[0].ranged or arms[0].turns_a_shot > 2) and is_distant(turn, foe)
    unloaded = arms[0].turns_a_shot > 2 and any(
        turn.is_open(action.name) for action in judge.roles[ActionRole.RELOAD]
    )
    for arm in _ranked_arms(judge, me.kit, foe.armed_kit, engaged, distant, unloaded):
        if not (arm.ranged and arm.item and why_no_ammunition(me.sheet, arm.item)):
            return arm
    return arms[0]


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
