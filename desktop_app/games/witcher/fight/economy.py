"""What a turn allows: one move and one action, paid in marks, STA and Luck."""

from desktop_app.core.conditions import Bar, Moment
from desktop_app.core.fields import Field
from desktop_app.core.text import tr, translatable, trn
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.movement import walked
from desktop_app.encounter.orders import ATTACK
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.witcher.fight.options import extra_attack_stamina, stats_in
from desktop_app.games.witcher.sheet.powers import describe_time
from desktop_app.games.witcher.sheet.stats import LUCK, STAMINA, stats_of
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.actions import ACTION, FULL, Actor, Economy, Reasons

STRONG_STRIKE = "strong strike"
EXTRA_ATTACK = "extra attack"
RUN = "run"
AIM = "aim"
ACTIVE_DODGE = "actively dodge"
RECOVER = "recover"
STUN_SAVE = "stun save"
STAND = "stand"
SHOT = translatable("shot")
FAST_DRAW = "fast draw"
REPOSITION = "reposition"
WHOLE_TURN = (RUN, AIM, ACTIVE_DODGE, RECOVER, STUN_SAVE)

ACTED = MarkKind("acted", str, Moment.TURN_START)
"""About the action that the turn went on."""
AMBUSHED_BY = MarkKind("ambushed by", str)
"""On the victim. Its value is the round for which it counts."""
ATTACKED_BY = MarkKind("attacked by", str, Moment.ROUND_END)
MOVE_SPENT = MarkKind("move spent", str, Moment.TURN_START)
RATE_OF_FIRE = MarkKind("rate of fire", str, Moment.TURN_START)
"""The blows that this turn's action holds, about the attack that makes them."""
FEINTED = MarkKind("feinted", str, Moment.TURN_START)
TWO_WEAPONS = MarkKind("two weapons", str, Moment.TURN_START)
"""About the weapon that struck first."""
BUSY_ITEM = MarkKind("met two weapons with", str, Moment.TURN_START)
"""On the attacker, about the item that blocked or parried the first of the two."""
CROUCHING = MarkKind("crouching behind", str)
FREE_BLOW = "free blow"
ADRENALINE_DICE = "adrenaline"
CHARGE = "charge"
BLOWS = "blows"
DEFENCES = "defences"
_FAST_STRIKE_BLOWS = 2

LUCK_FIELD = Field(
    LUCK, tr("Luck"), default=0, minimum=0, maximum=40, hint=tr("Added to the roll.")
)


def action_taken(fighter: Combatant) -> str:
    return ACTED.about(fighter) or ""


def took_whole_turn(fighter: Combatant) -> bool:
    return action_taken(fighter) in WHOLE_TURN or ACTED.value(fighter) >= FULL


def has_begun(fighter: Combatant) -> bool:
    return bool(walked(fighter)) or any(
        m in fighter.marks for m in (ACTED.key, EXTRA_ATTACK, STAND)
    )


def take_action(run: Run, who: str, name: str, cost: int = ACTION) -> None:
    ACTED.put(run, who, name, ACTION if name in WHOLE_TURN else cost)
    if name != AIM:
        run.unmark(who, AIM)


def why_action_is_spent(fighter: Combatant) -> Reasons:
    if not (taken := action_taken(fighter)):
        return ()
    if took_whole_turn(fighter):
        return (
            tr(
                '"{action}" takes the whole turn of {name}.',
                action=worded(taken),
                name=fighter.name,
            ),
        )
    return (
        tr(
            'A turn holds 1 action, and {name} has used it ("{action}").',
            name=fighter.name,
            action=worded(taken),
        ),
    )


def why_half_a_turn(fighter: Combatant) -> Reasons:
    if not (cause := fighter.sheet.barred_by(Bar.FULL_ACTIONS)):
        return ()
    return (
        tr("{name} has only half a turn ({cause}).", name=fighter.name, cause=worded(cause.name)),
    )


def why_cannot_pay(fighter: Combatant, name: str, cost: int) -> Reasons:
    if cost < FULL:
        return why_action_is_spent(fighter) if cost else ()
    if reasons := why_action_is_spent(fighter) or why_half_a_turn(fighter):
        return reasons
    # Metres already walked simply count towards a run.
    if (
        (walked(fighter) and name not in (RUN, CHARGE))
        or STAND in fighter.marks
        or EXTRA_ATTACK in fighter.marks
    ):
        return (
            tr(
                '"{action}" takes the whole turn, and {name} has already moved or acted.',
                action=worded(name),
                name=fighter.name,
            ),
        )
    return ()


ECONOMY = Economy(
    check=why_cannot_pay,
    pay=lambda run, who, name, cost: take_action(run, who, name, cost) if cost else None,
    instalment=lambda fighter, needed: min(needed, FULL),
    describe=describe_time,
)


def blows_allowed(fighter: Combatant) -> int:
    if fighter.sheet.barred_by(Bar.FULL_ACTIONS):
        return 1
    return (
        RATE_OF_FIRE.value(fighter) or stats_of(fighter.sheet).printed.attacks or _FAST_STRIKE_BLOWS
    )


def why_no_blow(actor: Actor) -> Reasons:
    """For the plain attack. A runner keeps one, which must be a shot."""
    fighter = actor.fighter
    taken, blows, most = action_taken(fighter), fighter.marked(BLOWS), blows_allowed(fighter)
    if FREE_BLOW in fighter.marks:
        return ()
    if (
        taken == ATTACK
        and blows >= most
        and (weapon := fighter.sheet.item(RATE_OF_FIRE.about(fighter) or ""))
    ):
        return (
            tr(
                "{weapon} has a rate of fire of {most}, and {name} has used it.",
                weapon=worded(weapon.name),
                most=most,
                name=actor.name,
            ),
        )
    if taken == ATTACK and blows >= most:
        used = trn(
            "A fast strike is {count} attack, and {name} has used this turn's action.",
            "A fast strike is {count} attacks, and {name} has used this turn's action.",
            most,
            name=actor.name,
        )
        return (used,) if EXTRA_ATTACK in fighter.marks else (used, tr('Try an "extra attack".'))
    if taken == SHOT:
        return (
            tr(
                "{name} has shot: a bow or crossbow attacks once a round (1 attack).",
                name=actor.name,
            ),
        )
    return () if taken == ATTACK or (taken == RUN and not blows) else why_action_is_spent(fighter)


def why_no_extra_attack(state: State, fighter: Combatant) -> Reasons:
    if EXTRA_ATTACK in fighter.marks:
        return (tr("A turn holds only 1 extra attack, and {name} has made it.", name=fighter.name),)
    if took_whole_turn(fighter):
        return why_action_is_spent(fighter)
    return why_no_stamina(fighter, extra_attack_stamina(state)) or why_half_a_turn(fighter)


def why_no_stamina(fighter: Combatant, cost: int) -> Reasons:
    if cost <= (left := stats_of(fighter.sheet).stamina):
        return ()
    return (
        tr(
            "That costs {cost} STA, and {name} has {left}.", cost=cost, name=fighter.name, left=left
        ),
    )


def why_no_luck(fighter: Combatant, points: int) -> Reasons:
    if not points or points <= (left := stats_of(fighter.sheet).luck):
        return ()
    return (
        tr(
            "{name} has {left} Luck left, not {points}.",
            name=fighter.name,
            left=left,
            points=points,
        ),
    )


def spend_luck(run: Run, who: str, points: int) -> None:
    if points:
        run.shift(who, LUCK, -min(points, stats_in(run.state, who).luck))


def spend_stamina(run: Run, who: str, points: int, purpose: str) -> None:
    if points and not (stats := stats_of(run[who].sheet)).construct:
        if run.tells:
            facts = {"name": run[who].name, "points": points, "purpose": purpose}
            run.note(tr("{name} pays {points} STA ({purpose})", **facts))
        run.shift(who, STAMINA, -min(points, stats.stamina))


def defence_costs_stamina(fighter: Combatant) -> bool:
    return DEFENCES in fighter.marks and ACTIVE_DODGE not in fighter.marks


def pay_for_defence(run: Run, who: str) -> None:
    if defence_costs_stamina(run[who]):
        spend_stamina(run, who, 1, tr("a further defence"))
    run.count(who, DEFENCES, Moment.ROUND_END)


def pay_for_extra_attack(run: Run, who: str) -> None:
    run.mark(who, EXTRA_ATTACK, until=Moment.TURN_START)
    spend_stamina(run, who, extra_attack_stamina(run.state), tr("an extra attack"))
