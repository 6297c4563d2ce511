"""A whole turn: what comes first, and what is done with the rest of it."""

from desktop_app.characters.temper import Temper
from desktop_app.core.conditions import Condition
from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.forecast.dry_run import ATTACKER
from desktop_app.forecast.tactics import movement, powers
from desktop_app.forecast.tactics.aid import dying_of, save_a_friend
from desktop_app.forecast.tactics.attacking import attack, is_in_reach
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.exchanges import plain_damage
from desktop_app.forecast.tactics.judge import Judge, remembered
from desktop_app.forecast.tactics.morale import get_away, give_up, has_had_enough
from desktop_app.forecast.tactics.power_worth import uses
from desktop_app.forecast.tactics.targets import choose_target, why_this_target
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn, Why
from desktop_app.forecast.tactics.weapons import (
    Arm,
    choose_arm,
    draw,
    is_distant,
    usable_weapons,
    usual_arm,
)
from desktop_app.rules.conditions import holder_of

_TOO_CLOSE = 6
_SHORTEST_CHARGE = 4


def play_turn(turn: Turn) -> Steps:
    me = turn.me
    if turn.is_over:
        return False
    if me.sheet.conditions and _is_hampered(turn) and (yield from _shake_off(turn)):
        return True
    if turn.is_over or not turn.me.can_act:
        return False
    if has_had_enough(turn.board, me) and (yield from give_up(turn)):
        return True
    helped = (uses(turn.judge, me.kit) and (yield from powers.heal(turn))) or (
        dying_of(turn.board, me.side) and (yield from save_a_friend(turn))
    )
    if not helped:
        yield from _fight(turn)
    if not turn.is_over and (pressing := turn.pressing) and turn.board.minds_facing:
        last = turn.board.pieces.get(me.fighter.habit.target or "")
        if turning := movement.face(turn, last if last in pressing else pressing[0]):
            yield turning
    return True


def _is_hampered(turn: Turn) -> bool:
    for condition in turn.me.sheet.conditions:
        if condition.ongoing or _hampers(turn.judge, condition):
            return True
    return False


@remembered
def _hampers(judge: Judge, condition: Condition) -> bool:
    """Whether it is something to get free or up from, or leaves no attack."""
    state = judge.duel(judge.dummy, judge.dummy)
    bearer = evolve(state[ATTACKER], sheet=judge.dummy.sheet.with_conditions((condition,)))
    state = evolve(state, combatants=state.combatants.put(ATTACKER, bearer))

    def is_open(*roles: ActionRole) -> bool:
        listed = (action.name for role in roles for action in judge.roles[role])
        return any(not judge.game.action(state, bearer, name).reasons for name in listed)

    held = holder_of(condition) is not None
    return held or is_open(ActionRole.ESCAPE, ActionRole.STAND) or not is_open(ActionRole.ATTACK)


def _shake_off(turn: Turn) -> Steps:
    """Get free and get up. True if the turn goes on running away."""
    name, holder = turn.me.name, turn.nearest_foe()
    yield from turn.act(
        ActionRole.ESCAPE, lambda: tr("{name} must get free first.", name=name), target=holder.id
    )
    if turn.is_over or not turn.me.can_act:
        return False
    yield from turn.act(ActionRole.STAND, lambda: tr("{name} must get up first.", name=name))
    if turn.has_acted or any(turn.is_open(one.name) for one in turn.judge.roles[ActionRole.ATTACK]):
        return False
    return (yield from get_away(turn, lambda: tr("{name} can do nothing but run.", name=name)))


def _fight(turn: Turn) -> Steps:
    judge, kit, pressing = turn.judge, turn.me.kit, turn.pressing
    arm = usual_arm(judge, kit)
    foe = choose_target(turn)
    if kit.temper is Temper.WARY and (yield from _keep_away(turn)):
        if turn.is_over:
            return True
        pressing = turn.pressing
    best = choose_arm(turn, foe, bool(pressing) and _is_engaged(turn))
    if uses(judge, kit) and (yield from _use_a_power(turn, best, foe)):
        return (yield from _take_cover(turn))
    if best.draw is None:
        arm = best
    elif (yield from draw(turn, best, foe)):
        arm = usual_arm(judge, turn.me.kit)
    if not pressing and powers.is_winded(turn) and (yield from _catch_breath(turn, foe)):
        return True
    if not is_in_reach(turn, arm, foe):
        if (yield from _approach(turn, arm, foe)):
            return True
        if turn.is_over or not is_in_reach(turn, arm, foe):
            return False
    elif not arm.ranged and movement.may_get_behind(turn, foe):
        yield from movement.get_behind(turn, foe)
        if turn.is_over:
            return False
    if arm.ranged:
        return (yield from _shoot(turn, arm, foe))
    fresh = not turn.has_acted
    return (yield from attack(turn, arm, foe)) or (fresh and (yield from _with_anything(turn, foe)))


def _is_engaged(turn: Turn) -> bool:
    """Without a map all start at arm's length, so only a foe who has struck at them counts."""
    return turn.state.settings.mapped or any(
        foe.fighter.habit.target == turn.who and not usual_arm(turn.judge, foe.kit).ranged
        for foe in turn.pressing
    )


def _use_a_power(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    usual = arm.blows * plain_damage(turn.judge, arm.kit, foe.armed_kit, arm.weapon)
    forgone = usual / 3 if not arm.ranged and is_distant(turn, foe) else usual
    return (yield from powers.strike_with_a_power(turn, foe, forgone)) or (
        yield from powers.boost(turn, foe, forgone)
    )


def _catch_breath(turn: Turn, foe: Piece) -> Steps:
    """Not beside a stunned foe, who will not stay so."""
    return turn.gap(foe) > MELEE_REACH and (
        yield from turn.act(
            ActionRole.RECOVER,
            lambda: tr("{name} is winded, and nobody is near.", name=turn.me.name),
        )
    )


def _keep_away(turn: Turn) -> Steps:
    nearest = turn.nearest_foe()
    if turn.gap(nearest) > _TOO_CLOSE or not nearest.can_act:
        return False
    # Whoever has been caught again after backing off stands and fights.
    if turn.pressing and nearest.fighter.habit.target == turn.who:
        return False

    def why() -> str:
        return tr("{name} keeps away from {foe}.", name=turn.me.name, foe=nearest.name)

    return (yield from movement.back_off(turn, nearest, why, _TOO_CLOSE))


def _has_a_bolder_friend(turn: Turn) -> bool:
    """The wary stay out of a melee for as long as one stands."""
    return any(
        one.threatens and one.kit.temper is not Temper.WARY
        for one in turn.board.members_of(turn.me.side)
    )


def _come_into_casting_range(turn: Turn, foe: Piece, why: Why) -> Steps:
    if turn.has_acted or (within := powers.casting_range(turn)) <= MELEE_REACH:
        return False
    far = turn.gap(foe) > within + turn.metres_left()
    if not (yield from movement.close_in(turn, foe, why, far, within)):
        return False
    if not turn.is_over:
        yield from powers.strike_with_a_power(turn, foe, 0.0)
    return True


def _load(turn: Turn) -> Steps:
    return turn.act(ActionRole.RELOAD, lambda: tr("{name} must load to shoot.", name=turn.me.name))


def _approach(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    """True if that is the end of the turn."""

    def why() -> str:
        return why_this_target(turn, foe, arm) or tr("{foe} is out of reach.", foe=foe.name)

    if arm.ranged:
        yield from _load(turn)
    elif turn.me.kit.temper is Temper.WARY and (
        (yield from _come_into_casting_range(turn, foe, why)) or _has_a_bolder_friend(turn)
    ):
        return True
    may_charge = (
        not arm.ranged and turn.gap(foe) >= _SHORTEST_CHARGE and movement.can_charge(turn, foe)
    )
    if may_charge and (
        yield from turn.act(
            ActionRole.CHARGE, why, target=foe.id, weapon=arm.weapon, turn_to_target=True
        )
    ):
        return True
    yield from movement.close_in(turn, foe, why, not arm.ranged, arm.good_range * arm.ranged)
    return False


def _with_anything(turn: Turn, foe: Piece) -> Steps:
    """The chosen weapon is broken, lost or empty."""
    if not turn.is_open(turn.judge.roles[ActionRole.ATTACK][0].name):
        return False
    yield from turn.act(ActionRole.DRAW, lambda: tr("{name} needs a weapon.", name=turn.me.name))
    for weapon in usable_weapons(turn, foe):
        if (
            yield Decision(Act(Order(turn.who, target=foe.id, weapon=weapon, turn_to_target=True)))
        ):
            return True
    return (yield from movement.close_in(turn, foe, None, may_run=False))


def _shoot(turn: Turn, arm: Arm, foe: Piece) -> Steps:
    def closer() -> str:
        return tr("{foe} is at the very limit of range.", foe=foe.name)

    fresh = not turn.has_acted
    loaded = yield from _load(turn)
    shot = yield from attack(turn, arm, foe)
    if fresh and not (shot or loaded) and (yield from _with_anything(turn, foe)):
        return True
    if turn.is_over:
        return True
    if turn.gap(foe) > arm.good_range:
        return (yield from movement.close_in(turn, foe, closer, False, arm.good_range))
    return (yield from _take_cover(turn)) or (shot and (yield from _load(turn)))


def _take_cover(turn: Turn) -> Steps:
    if turn.is_over or not turn.state.settings.mapped or not turn.me.can_act:
        return True
    for foe in () if turn.pressing else turn.foes:
        if usual_arm(turn.judge, foe.kit).ranged:
            return (yield from movement.take_cover(turn, foe))
    return False
