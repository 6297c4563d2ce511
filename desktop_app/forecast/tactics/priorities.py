"""A whole turn: what comes first, and what is done with the rest of it."""

from desktop_app.characters.temper import Temper
from desktop_app.core.text import tr
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.sighting import MELEE_REACH
from desktop_app.forecast.tactics import movement, powers
from desktop_app.forecast.tactics.aid import dying_of, save_a_friend
from desktop_app.forecast.tactics.attacking import attack, is_in_reach
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.exchanges import plain_damage
from desktop_app.forecast.tactics.morale import get_away, give_up
from desktop_app.forecast.tactics.power_worth import uses
from desktop_app.forecast.tactics.targets import Choice, choose_target, why_this_target
from desktop_app.forecast.tactics.turn import Decision, Steps, Turn
from desktop_app.forecast.tactics.weapons import Arm, choose_arm, draw, usable_weapons, usual_arm

_TOO_CLOSE = 6
_SHORTEST_CHARGE = 4


def play_turn(turn: Turn) -> Steps:
    me = turn.me
    if turn.is_over:
        return False
    if turn.me.sheet.conditions and (yield from _shake_off(turn)):
        return True
    if turn.is_over or not turn.me.can_act:
        return False
    if (yield from give_up(turn)):
        return True
    helped = (uses(turn.judge, me.kit) and (yield from powers.heal(turn))) or (
        dying_of(turn.board, me.side) and (yield from save_a_friend(turn))
    )
    if not helped:
        yield from _fight(turn)
    if not turn.is_over and turn.state.settings.mapped and (pressing := turn.pressing()):
        last = next(
            (foe for foe in pressing if foe.id == turn.me.fighter.habit.target), pressing[0]
        )
        yield from movement.face(turn, last)
    return True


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
    judge, kit, pressing = turn.judge, turn.me.kit, turn.pressing()
    arm = usual_arm(judge, kit)
    choice = choose_target(turn, arm)
    gap = turn.gap(choice.foe)
    if kit.temper is Temper.WARY and (yield from _keep_away(turn)):
        if turn.is_over:
            return True
        pressing, gap = turn.pressing(), turn.gap(choice.foe)
    distant = gap > MELEE_REACH and gap > MELEE_REACH + turn.metres_left()
    best = choose_arm(turn, choice.foe, bool(pressing), distant)
    if uses(judge, kit) and (yield from _use_a_power(turn, best, choice.foe, distant)):
        return (yield from _take_cover(turn))
    if best.draw is None:
        arm = best
    elif (yield from draw(turn, best, choice.foe)):
        arm = usual_arm(judge, turn.me.kit)
    if not pressing and powers.is_winded(turn) and (yield from _catch_breath(turn)):
        return True
    if not is_in_reach(turn, arm, choice.foe):
        if (yield from _approach(turn, arm, choice, distant)):
            return True
    elif not arm.ranged:
        yield from movement.get_behind(turn, choice.foe)
    if turn.is_over or not is_in_reach(turn, arm, choice.foe):
        return False
    return (yield from (_shoot if arm.ranged else _strike)(turn, arm, choice))


def _use_a_power(turn: Turn, arm: Arm, foe: Piece, distant: bool) -> Steps:
    usual = arm.blows * plain_damage(turn.judge, arm.kit, foe.kit, arm.weapon)
    forgone = usual / 3 if distant and not arm.ranged else usual
    return (yield from powers.strike_with_a_power(turn, foe, forgone)) or (
        yield from powers.boost(turn, foe, forgone)
    )


def _catch_breath(turn: Turn) -> Steps:
    return (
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
    if turn.pressing() and nearest.fighter.habit.target == turn.who:
        return False

    def why() -> str:
        return tr("{name} keeps away from {foe}.", name=turn.me.name, foe=nearest.name)

    return (yield from movement.back_off(turn, nearest, why, _TOO_CLOSE))


def _approach(turn: Turn, arm: Arm, choice: Choice, distant: bool) -> Steps:
    """True if it ended in an attack."""
    foe = choice.foe

    def why() -> str:
        return why_this_target(turn, choice, arm) or tr("{foe} is out of reach.", foe=foe.name)

    may_charge = (
        not arm.ranged and turn.gap(foe) >= _SHORTEST_CHARGE and movement.can_charge(turn, foe)
    )
    if may_charge and (
        yield from turn.act(
            ActionRole.CHARGE, why, target=foe.id, weapon=arm.weapon, turn_to_target=True
        )
    ):
        return True
    yield from movement.close_in(turn, foe, why, may_run=not arm.ranged)
    return False


def _strike(turn: Turn, arm: Arm, choice: Choice) -> Steps:
    fresh = not turn.has_acted
    if (yield from attack(turn, arm, choice)):
        return True
    return fresh and (yield from _with_anything(turn, choice.foe))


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


def _shoot(turn: Turn, arm: Arm, choice: Choice) -> Steps:
    def why() -> str:
        return tr("{name} must load to shoot.", name=turn.me.name)

    def closer() -> str:
        return tr("{foe} is at the very limit of range.", foe=choice.foe.name)

    fresh = not turn.has_acted
    loaded = yield from turn.act(ActionRole.RELOAD, why)
    shot = yield from attack(turn, arm, choice)
    if fresh and not (shot or loaded) and (yield from _with_anything(turn, choice.foe)):
        return True
    if turn.is_over:
        return True
    if turn.gap(choice.foe) > arm.good_range:
        return (yield from movement.close_in(turn, choice.foe, closer, may_run=False))
    return (yield from _take_cover(turn)) or (yield from turn.act(ActionRole.RELOAD, why))


def _take_cover(turn: Turn) -> Steps:
    if turn.is_over or not turn.state.settings.mapped or not turn.me.can_act:
        return True
    for foe in turn.foes:
        if usual_arm(turn.judge, foe.kit).ranged and not turn.pressing():
            return (yield from movement.take_cover(turn, foe))
    return False
