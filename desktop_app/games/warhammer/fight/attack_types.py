"""The kinds of attack, and what each costs."""

from dataclasses import dataclass

from desktop_app.core.conditions import Condition, Moment
from desktop_app.core.text import tr
from desktop_app.encounter.orders import ATTACK, Action, ActionRole, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.games.warhammer.fight.conditions import ALL_OUT, GUARDED
from desktop_app.games.warhammer.fight.contests import FEINTED
from desktop_app.games.warhammer.fight.economy import ATTACKED, BLOWS_LEFT, ECONOMY, HALF
from desktop_app.games.warhammer.fight.movement import FREE_ATTACK
from desktop_app.games.warhammer.sheet.stats import current_stats
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.sheet.weapons import weapons
from desktop_app.rules.actions import FREE, FULL, ActionRule, Actor, Reasons
from desktop_app.rules.conditions import why_prone

_TRADED = "blows traded"


@dataclass(frozen=True, eq=False)
class AttackType:
    name: str
    hint: str
    aliases: tuple[str, ...]
    cost: int = FULL
    modifier: int = 0
    leaves: Condition | None = None
    role: ActionRole = ActionRole.ATTACK

    @property
    def melee_only(self) -> bool:
        return self not in (STANDARD, SWIFT)

    def rule(self) -> ActionRule:
        action = Action(
            self.name,
            self.hint,
            attacks=True,
            needs_target=True,
            any_time=self is FREE_BLOW,
            aliases=self.aliases,
            may_move=self is CHARGE,
            role=self.role,
        )
        return ActionRule(action, reasons=lambda actor: _why_not(actor, self))


STANDARD = AttackType(ATTACK, tr("Half action: one attack."), ("standard attack", "shoot"), HALF)
SWIFT = AttackType(
    "swift attack", tr("Full action: as many blows as Attacks, struck one at a time."), ("swift",)
)
CHARGE = AttackType(
    "charge",
    tr("Full action: rush from 4 m up to twice Movement in squares, and attack at +10."),
    ("charge attack",),
    modifier=10,
    role=ActionRole.CHARGE,
)
ALL_OUT_ATTACK = AttackType(
    "all-out attack",
    tr("Full action: +20, but you cannot defend yourself before your next turn."),
    ("all-out", "allout attack"),
    modifier=20,
    leaves=ALL_OUT,
)
GUARDED_ATTACK = AttackType(
    "guarded attack",
    tr("Full action: −10, but your defences gain +10 until your next turn."),
    ("guarded",),
    modifier=-10,
    leaves=GUARDED,
)
FREE_BLOW = AttackType(
    "free attack",
    tr("At a foe who leaves the melee without disengaging."),
    ("opportunity attack", "attack of opportunity"),
    FREE,
    role=ActionRole.FREE_ATTACK,
)
ATTACK_TYPES = {
    one.name: one for one in (STANDARD, SWIFT, CHARGE, ALL_OUT_ATTACK, GUARDED_ATTACK, FREE_BLOW)
}


def blows_to_strike(fighter: Combatant) -> int:
    return fighter.marked(BLOWS_LEFT) - fighter.marked(_TRADED)


def type_of(fighter: Combatant, action: str) -> AttackType:
    """Once a swift attack has begun, a plain attack is its next blow."""
    return SWIFT if action == ATTACK and blows_to_strike(fighter) > 0 else ATTACK_TYPES[action]


def _why_not(actor: Actor, kind: AttackType) -> Reasons:
    fighter, name, state = actor.fighter, actor.name, actor.state
    if kind is FREE_BLOW:
        # Without a map nobody is seen to leave, so it is the GM's to say, on anyone else's turn.
        unseen = not state.settings.mapped and state.turn.active not in (None, fighter.id)
        if FREE_ATTACK.value(fighter) or unseen:
            return ()
        return (tr("{name} gets a free attack only on a foe who leaves the melee.", name=name),)
    if kind in (STANDARD, SWIFT) and blows_to_strike(fighter) > 0:
        return ()
    if (kind is SWIFT or BLOWS_LEFT in fighter.marks) and (
        reasons := _why_not_swift(fighter, kind)
    ):
        return reasons
    if fighter.marked(ATTACKED):
        return (
            tr("A turn holds at most one attack action, and {name} has made that 1.", name=name),
        )
    reasons = ECONOMY.check(fighter, kind.name, kind.cost)
    return reasons or (why_prone(fighter) if kind is CHARGE else ())


def _why_not_swift(fighter: Combatant, kind: AttackType) -> Reasons:
    attacks = current_stats(fighter.sheet).attacks.total
    facts = {"name": fighter.name, "attacks": attacks}
    if kind is SWIFT and max(attacks, *(w.rate_of_fire or 0 for w in weapons(fighter.sheet))) < 2:
        return (tr("A swift attack needs 2 or more Attacks, and {name} has {attacks}.", **facts),)
    if BLOWS_LEFT in fighter.marks:
        return (tr("{name} has used all {attacks} Attacks of the swift attack.", **facts),)
    return ()


def begin(run: Run, who: str, kind: AttackType, blows: int | None = None) -> None:
    """Pay for the action, unless it is a swift attack that is under way."""
    fighter = run[who]
    if kind is SWIFT and blows_to_strike(fighter) > 0:
        return
    if kind is FREE_BLOW:
        FREE_ATTACK.clear(run, who)
        return
    ECONOMY.pay(run, who, kind.name, kind.cost)
    run.mark(who, ATTACKED, until=Moment.TURN_START)
    FEINTED.clear(run, who)
    if kind is SWIFT:
        run.mark(
            who, BLOWS_LEFT, blows or current_stats(fighter.sheet).attacks.total, Moment.TURN_START
        )
    if kind.leaves:
        run.add_condition(who, kind.leaves)


def why_no_trade(fighter: Combatant, blows_needed: int) -> Reasons:
    """What speaks against giving up a blow of a swift attack for a parry."""
    if not fighter.sheet.knows(Talent.LIGHTNING_PARRY):
        return (tr("{name} lacks the talent Lightning Parry.", name=fighter.name),)
    begun = BLOWS_LEFT in fighter.marks
    blows = blows_to_strike(fighter) if begun else current_stats(fighter.sheet).attacks.total
    if blows < blows_needed:
        return (tr("Lightning Parry needs a blow of a swift attack to give up."),)
    return ()


def trade_blow(run: Run, who: str) -> None:
    run.mark(who, _TRADED, until=Moment.TURN_START)


def _hold_back(run: Run, order: Order) -> None:
    begin(run, order.actor, SWIFT)
    trade_blow(run, order.actor)
    run.say(tr("{name} holds a blow back to parry.", name=run[order.actor].name))


LIGHTNING_PARRY = ActionRule(
    Action(
        "lightning parry",
        tr("Give up one blow of a swift attack for a parry."),
        role=ActionRole.DEFEND,
    ),
    perform=_hold_back,
    reasons=lambda actor: why_no_trade(actor.fighter, 1) or _why_not(actor, SWIFT),
)
