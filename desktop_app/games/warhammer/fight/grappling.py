"""Holding someone fast, hurting them, and getting free of a hold or a snare."""

from collections.abc import Iterator

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Term
from desktop_app.core.dice import D10, Formula
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr
from desktop_app.encounter.checks import Check
from desktop_app.encounter.orders import Action, ActionRole, Order
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.warhammer.fight import damage
from desktop_app.games.warhammer.fight.attack import Strike
from desktop_app.games.warhammer.fight.conditions import (
    BREAK_FREE,
    GRAPPLED,
    GRAPPLING,
    restraint_of,
)
from desktop_app.games.warhammer.sheet.skills import skill_value
from desktop_app.games.warhammer.sheet.stats import Stat
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.sheet.weapons import BARE_HANDS, damage_bonus
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.actions import FREE, FULL, ActionRule, Actor
from desktop_app.rules.checks import wins_opposed
from desktop_app.rules.conditions import held_by, holder_of

_WRESTLING = 10


def wrestling_terms(sheet: Sheet) -> tuple[Term, ...]:
    return (Term(worded(Talent.WRESTLING), _WRESTLING),) if sheet.knows(Talent.WRESTLING) else ()


def seize(run: Run, attack: Strike, blow: Blow) -> Blow:
    holder, held = run[attack.attacker], run[attack.target]
    if not attack.is_sure and run.game.roll_check(run, Check(held.id, Stat.AG)).passed:
        run.say(tr("{name} twists out of the grip.", name=held.name))
    else:
        run.add_condition(held.id, held_by(GRAPPLED, holder.id))
        run.add_condition(holder.id, GRAPPLING)
        run.say(tr("{name} is held fast.", name=held.name))
    return blow


def _victim(state: State, holder: str) -> Combatant | None:
    grip = held_by(GRAPPLED, holder)
    return next((one for one in state.combatants.values() if grip in one.sheet.conditions), None)


def end_empty_grips(run: Run) -> None:
    """The holder is grappling for just as long as someone living is held."""
    for holder in run.state.combatants.values():
        if holder.sheet.conditions and holder.sheet.has_condition(GRAPPLING.name):
            held = _victim(run.state, holder.id)
            if held and run.game.status(run.state, held).dead:
                run.remove_condition(held.id, GRAPPLED.name)
            if _victim(run.state, holder.id) is None:
                run.remove_condition(holder.id, GRAPPLING.name)


def _overpowers(run: Run, who: str, other: str) -> bool:
    own, theirs = (Check(one, Stat.S, wrestling_terms(run[one].sheet)) for one in (who, other))
    return wins_opposed(run, own, theirs)


def _why_not_held(actor: Actor) -> Iterator[str]:
    if restraint_of(actor.sheet) is None:
        yield tr("{name} is neither grappled nor entangled.", name=actor.name)


def _break_free(run: Run, order: Order) -> None:
    fighter, freed = run[order.actor], True
    if restraint := restraint_of(fighter.sheet):
        if (holder := holder_of(restraint)) and holder in run.state.combatants:
            freed = _overpowers(run, fighter.id, holder)
        else:
            stat = max(Stat.S, Stat.AG, key=lambda stat: skill_value(fighter.sheet, stat).total)
            freed = run.game.roll_check(run, Check(fighter.id, stat, order.extra)).passed
    if not freed:
        run.say(tr("{name} struggles in vain.", name=fighter.name))
        return
    if restraint:
        run.remove_condition(fighter.id, restraint.name)
    run.say(tr("{name} breaks free.", name=fighter.name))


def _why_not_holding(actor: Actor) -> Iterator[str]:
    if _victim(actor.state, actor.fighter.id) is None:
        yield tr("{name} holds nobody in a grapple.", name=actor.name)


def _crush(run: Run, order: Order) -> None:
    holder, held = run[order.actor], _victim(run.state, order.actor)
    if held is None or not _overpowers(run, holder.id, held.id):
        run.say(tr("{name} strains in vain.", name=holder.name))
        return
    location, opening = damage.roll_location(run, holder.id), len(run.sentences)
    rolled = run.roll_formula(Formula(D10), Purpose.DAMAGE, holder.id, tr("Damage die"))
    rolled = rolled.including(damage_bonus(holder.sheet, BARE_HANDS).terms)
    points = damage.armor_against(held.sheet, location, BARE_HANDS, ())
    amount = damage.past_protection(run, held.id, rolled, points)
    blow = damage.wound(run, held.id, Blow(location=location, damage=amount), holder.id)
    damage.after_wounding(run, held.id, blow)
    facts = {"name": holder.name, "foe": held.name, "damage": amount}
    run.say(tr("{name} crushes {foe} for {damage} damage.", **facts), held.id, at=opening)


def _release(run: Run, order: Order) -> None:
    if held := _victim(run.state, order.actor):
        run.remove_condition(held.id, GRAPPLED.name)
    run.say(tr("{name} lets go.", name=run[order.actor].name))


GRAPPLING_ACTIONS = (
    ActionRule(
        Action(
            BREAK_FREE,
            tr("Full action: opposed S against a grapple, S or Ag against a snare."),
            aliases=("escape",),
            role=ActionRole.ESCAPE,
        ),
        FULL,
        _break_free,
        _why_not_held,
    ),
    ActionRule(
        Action("crush", tr("Full action, opposed S: bare-hand damage to whoever is held.")),
        FULL,
        _crush,
        _why_not_holding,
    ),
    ActionRule(Action("release", tr("Free: end a grapple.")), FREE, _release, _why_not_holding),
)
