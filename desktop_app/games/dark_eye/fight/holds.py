"""Being gripped, clinched, choked or entangled, and breaking free."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Term
from desktop_app.core.conditions import Aspect, Bar, Condition, Modifier
from desktop_app.core.dice import read_formula
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr
from desktop_app.encounter.orders import Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.games.dark_eye.fight.attack import Strike
from desktop_app.games.dark_eye.fight.checks import make_test
from desktop_app.games.dark_eye.fight.damage import LATCHED, Hit, land, roll_hit_points
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.sheet.abilities import all_training
from desktop_app.games.dark_eye.sheet.checks import single_check
from desktop_app.games.dark_eye.sheet.stats import AG, CN, ST, WOUNDS, attribute
from desktop_app.games.dark_eye.sheet.weapons import WRESTLING, in_hand, wield
from desktop_app.rules.actions import Actor
from desktop_app.rules.conditions import held_by, holder_of

GRIPPED = Condition("gripped")
HELD = Condition("held", rounds=2)
CLINCHED = Condition("clinched", bars=(Bar.WALKING,))
CHOKED = Condition("choked", bars=(Bar.WALKING,))
ENTANGLED = Condition("entangled", bars=(Bar.WALKING, Bar.DODGING))
LATCHED_ON = Condition("bitten fast", bars=(Bar.WALKING,), state=LATCHED)
CONSTRICTED = Condition("constricted", bars=(Bar.WALKING,), state=LATCHED)
_TORN = "damage from the hold"
HOLD_STRENGTH = "strength of the hold"
"""How much harder it is to break free."""
_IN_A_CLINCH = {"Bite", "Head Butt", "Knee", "Headlock", "Choke"}
_CHOKING = read_formula("1d6+2")


def seize(run: Run, strike: Strike, condition: Condition, strength: int) -> None:
    run.add_condition(strike.target, held_by(condition, strike.attacker))
    run.mark(strike.target, HOLD_STRENGTH, strength)


def is_held_by(foe: Combatant, holder: str, *conditions: Condition) -> bool:
    names = {condition.name for condition in conditions}
    return any(c.name in names and holder_of(c) == holder for c in foe.sheet.conditions)


def entangle(run: Run, strike: Strike) -> None:
    run.add_condition(strike.target, ENTANGLED)


def break_grip(run: Run, strike: Strike) -> None:
    if is_held_by(run[strike.attacker], strike.target, GRIPPED):
        run.remove_condition(strike.attacker, GRIPPED.name)


def why_clinched(situation: Situation) -> Iterator[str]:
    attacker = situation.attacker
    locked = attacker.sheet.has_condition(CLINCHED.name) or is_held_by(
        situation.target, attacker.id, CLINCHED
    )
    if locked and not situation.called.keys() & _IN_A_CLINCH:
        yield tr(
            "{name} is clinched, and can only bite, butt, knee, lock or choke.", name=attacker.name
        )


def enmesh(run: Run, who: str, strength: int) -> None:
    """In a web, which hinders as much as it holds."""
    hindrance = tuple(
        Modifier(aspect.value, -strength) for aspect in (Aspect.ATTACK, Aspect.DEFENCE)
    )
    run.remove_condition(who, ENTANGLED.name)
    run.add_condition(who, replace(ENTANGLED, modifiers=hindrance))
    run.mark(who, HOLD_STRENGTH, strength)


def keep_holding(run: Run, who: str) -> None:
    """A choke and a bite that has latched on hurt again, with no roll and no defence."""
    for foe in run.state.combatants.values():
        if (
            not foe.sheet.conditions
            or not is_held_by(foe, who, CHOKED, LATCHED_ON, CONSTRICTED)
            or run.game.status(run.state, foe).dead
        ):
            continue
        chokes, opening = is_held_by(foe, who, CHOKED), len(run.sentences)
        amount = (
            run.roll_formula(_CHOKING, Purpose.DAMAGE, who, tr("Choke"))
            if chokes
            else roll_hit_points(run, who, in_hand(run[who].sheet))
        )
        taken = land(run, Hit(foe.id, who, wounds=chokes), amount).damage
        run.say(
            tr(
                "{holder} holds on, and {name} takes {damage} damage.",
                holder=run[who].name,
                name=foe.name,
                damage=taken,
            ),
            who,
            foe.id,
            at=opening,
        )
        if not chokes:
            wounds, rest = divmod(
                foe.marked(_TORN) + taken, max(1, attribute(foe.sheet, CN).total + 1)
            )
            run.shift(foe.id, WOUNDS, wounds)
            run.mark(foe.id, _TORN, rest)


def _holds_on(sheet: Sheet) -> list[Condition]:
    """Only a wound makes a creature that has latched on let go."""
    held = (c for c in sheet.conditions if holder_of(c) or c.name == ENTANGLED.name)
    return [condition for condition in held if condition.name != LATCHED_ON.name]


def why_free(actor: Actor) -> Iterator[str]:
    if not _holds_on(actor.sheet):
        yield tr("Nothing holds {name}.", name=actor.name)


def break_free(run: Run, order: Order) -> None:
    """From a wrestler with a Wrestling parry, and from a net with an AG test."""
    fighter = run[order.actor]
    holds, strength = _holds_on(fighter.sheet), Term(tr("the hold"), -fighter.marked(HOLD_STRENGTH))
    if fighter.sheet.has_condition(CONSTRICTED.name):
        result = make_test(run, fighter.id, ST, strength)
        result = make_test(run, fighter.id, AG, strength) if result.passed else result
    elif any(map(holder_of, holds)):
        value = wield(fighter.sheet, WRESTLING).parry.including(
            (strength, *all_training(fighter.sheet, {"Unauer Schule": 2}))
        )
        result = single_check(tr("Breaking free"), value, run.answers, fighter.id, Purpose.TEST)
        run.notes += result.notes
    else:
        result = make_test(run, fighter.id, AG, strength)
    if not result.passed:
        if any(c.name == ENTANGLED.name and c.modifiers for c in holds):
            enmesh(run, fighter.id, 1 - strength.value)
        run.say(tr("{name} struggles in vain.", name=fighter.name))
        return
    for condition in holds:
        run.remove_condition(fighter.id, condition.name)
    run.unmark(fighter.id, HOLD_STRENGTH)
    run.say(tr("{name} breaks free.", name=fighter.name))
