"""Opposed rolls that are no attack: an ambush, a feint, and breaking free."""

from collections.abc import Iterator

from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect, Bar, Moment
from desktop_app.core.fields import Field, Kind, get_list, get_text
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose
from desktop_app.core.text import join_names, tr
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.checks import Check, CheckResult
from desktop_app.encounter.orders import ATTACK, Action, ActionRole, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, Presence, State
from desktop_app.encounter.targets import distance_between, in_the_fight
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.attack_types import struggle_base, struggle_fields
from desktop_app.games.witcher.fight.checks import (
    MODIFIER_FIELD,
    OPPOSED_BY,
    light_terms,
    own_terms,
    resists,
    roll_check,
)
from desktop_app.games.witcher.fight.defences import UNDEFENDED_DC
from desktop_app.games.witcher.fight.options import stats_in
from desktop_app.games.witcher.sheet import abilities, conditions, skills
from desktop_app.games.witcher.sheet.checks import check
from desktop_app.games.witcher.sheet.stats import stats_of
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.actions import ACTION, FREE, ActionRule, Actor
from desktop_app.rules.checks import ordered_terms
from desktop_app.rules.conditions import holder_of
from desktop_app.rules.targeting import require_opponent

_PARANOIA_METRES = 10
_HOLDS = (conditions.PINNED.name, conditions.GRAPPLED.name)
_TRIED_AMBUSH = "ambush"
_ALLIES = "with"


def _unwary_foes(state: State, sneak: Combatant) -> list[Combatant]:
    return [
        foe
        for foe in state.combatants.values()
        if foe.side != sneak.side
        and foe.presence is Presence.PRESENT
        and not stats_in(state, foe).dead
        and not economy.ATTACKED_BY.of(foe.id).value(sneak)
        and foe.habit.target != sneak.id
    ]


def _noticing(run: Run, foe: Combatant, sneak: Combatant) -> str:
    stats, wary = stats_of(foe.sheet), abilities.PRACTICED_PARANOIA
    near = stats.level(wary) and distance_between(run.state, foe, sneak) <= _PARANOIA_METRES
    better = stats.test_base(wary).total >= stats.test_base(skills.AWARENESS).total
    return wary if near and better else skills.AWARENESS


def _feint(run: Run, order: Order) -> None:
    target, _ = require_opponent(run, order)
    who, names = order.actor, {"name": run[order.actor].name, "target": target.name}
    economy.take_action(run, who, ATTACK)
    run.count(who, economy.BLOWS, Moment.TURN_START)
    deceit = roll_check(
        run, Check(who, skills.DECEIT, own_terms(run, order), purpose=Purpose.ATTACK)
    )
    if resists(run, target.id, skills.AWARENESS, deceit, run[who]):
        run.say(tr("{name} feints, but {target} is not fooled.", **names))
    else:
        economy.FEINTED.put(run, who, target.id)
        run.say(tr("{name} feints, and {target} falls for it.", **names))


def _ambush(run: Run, order: Order) -> None:
    sneak = run[order.actor]
    stealth = roll_check(
        run, Check(sneak.id, skills.STEALTH, own_terms(run, order), purpose=Purpose.ATTACK)
    )
    foes = _unwary_foes(run.state, sneak)
    surprised = [
        foe for foe in foes if not resists(run, foe.id, _noticing(run, foe, sneak), stealth, sneak)
    ]
    _spring(run, sneak, surprised)


def _spring(run: Run, sneak: Combatant, surprised: list[Combatant]) -> None:
    for foe in surprised:
        economy.AMBUSHED_BY.of(sneak.id).put(run, foe.id, None, max(1, run.state.turn.round))
    run.mark(sneak.id, _TRIED_AMBUSH)
    if surprised:
        names = join_names(foe.name for foe in surprised)
        run.say(
            tr("{name} sneaks up on {foes}.", name=sneak.name, foes=names),
            *(foe.id for foe in surprised),
            sneak.id,
        )
    else:
        run.say(tr("{name} sneaks up on nobody.", name=sneak.name), sneak.id)


def _group_ambush(run: Run, order: Order) -> None:
    """Each foe makes one Awareness roll, which meets each ambusher's Stealth in their own light."""
    named = get_list(order.values, _ALLIES)
    allies = _ready_allies(Actor(run.game, run.state, run[order.actor]))
    sneaks = [run[order.actor], *(ally for ally in allies if ally.name in named)]
    stealth = {}
    for sneak in sneaks:
        terms = own_terms(run, order) if sneak.id == order.actor else ordered_terms(order)
        test = Check(sneak.id, skills.STEALTH, terms, purpose=Purpose.ATTACK)
        stealth[sneak.id] = roll_check(run, test).margin
    unwary = {sneak.id: _unwary_foes(run.state, sneak) for sneak in sneaks}
    alertness: dict[str, tuple[str, int]] = {}
    for sneak in sneaks:
        for foe in (foe for foe in unwary[sneak.id] if foe.id not in alertness):
            skill = _noticing(run, foe, sneak)
            rolled = roll_check(run, Check(foe.id, skill, purpose=Purpose.DEFENCE))
            alertness[foe.id] = skill, rolled.margin

    def notices(foe: Combatant, sneak: Combatant) -> bool:
        skill, total = alertness[foe.id]
        light = Breakdown().including(light_terms(run.state, skill, foe, sneak))
        if light.terms:
            run.note(tr("For {foe} to notice {name}", foe=foe.name, name=sneak.name), light)
        return total + light.total >= stealth[sneak.id]

    for sneak in sneaks:
        _spring(run, sneak, [foe for foe in unwary[sneak.id] if not notices(foe, sneak)])


def _ready_allies(actor: Actor) -> list[Combatant]:
    return [
        ally
        for ally in in_the_fight(actor.game, actor.state)
        if ally.side == actor.fighter.side
        and ally.id != actor.fighter.id
        and actor.game.status(actor.state, ally).can_act
        and not any(_why_no_ambush(evolve(actor, fighter=ally)))
    ]


def _group_fields(actor: Actor) -> tuple[Field, ...]:
    allies = () if any(_why_no_ambush(actor)) else _ready_allies(actor)
    names = tuple(dict.fromkeys(ally.name for ally in allies))
    return Field(_ALLIES, tr("With"), Kind.CHOICES, names, options=names), *AMBUSH.action.fields


def _why_no_group_ambush(actor: Actor) -> Iterator[str]:
    if reasons := tuple(_why_no_ambush(actor)):
        yield from reasons
    elif not _ready_allies(actor):
        yield tr("No ally of {name} can still lay an ambush.", name=actor.name)


def _why_no_ambush(actor: Actor) -> Iterator[str]:
    fighter = actor.fighter
    if _TRIED_AMBUSH in fighter.marks:
        yield tr("{name} has already tried an ambush.", name=actor.name)
    elif actor.state.turn.round > 1 or economy.BLOWS in fighter.marks or fighter.habit.target:
        yield tr("An ambush is laid before the ambusher's first attack, by round 1.")
    elif not _unwary_foes(actor.state, fighter):
        yield tr(
            "There is nobody to ambush: every foe is already fighting {name}.", name=actor.name
        )


def _escape(run: Run, order: Order) -> None:
    holder, _ = require_opponent(run, order)
    theirs, name = stats_in(run.state, holder), run[order.actor].name
    terms = (*own_terms(run, order), Term(tr("target's size"), theirs.size.modifier))
    dc = UNDEFENDED_DC if theirs.stopped_by(Bar.DEFENDING) else None
    skill, opposed = get_text(order.values, "skill"), get_text(order.values, OPPOSED_BY)
    base = struggle_base(stats_in(run.state, order.actor), skill).including(terms)
    base = base.including(run[order.actor].sheet.terms(Aspect.TESTS, Aspect.AGILITY))
    own = check(
        run.answers,
        base,
        tr("{skill} of {name}", skill=worded(skill), name=name),
        dc,
        order.actor,
        Purpose.ATTACK,
    )
    run.notes.append(own.note)
    if own.passed and (
        dc or not resists(run, holder.id, opposed, CheckResult(True, own.total), run[order.actor])
    ):
        run.say(tr("{name} breaks free.", name=name))
        for condition in run[order.actor].sheet.conditions:
            if condition.name in _HOLDS or holder_of(condition):
                run.emit(ConditionChanged(order.actor, condition, None))
    else:
        run.say(tr("{name} fails to break free.", name=name))


def _why_not_held(actor: Actor) -> Iterator[str]:
    if not any(map(actor.sheet.has_condition, _HOLDS)):
        yield tr("{name} is not pinned or grappled.", name=actor.name)


AMBUSH = ActionRule(
    Action(
        "ambush",
        tr("Stealth against each foe's Awareness: +5 against those beaten, in the first round."),
        any_time=True,
        fields=(MODIFIER_FIELD, economy.LUCK_FIELD),
        aliases=("sneak", "sneak up"),
        role=ActionRole.AMBUSH,
    ),
    FREE,
    _ambush,
    _why_no_ambush,
)
GROUP_AMBUSH = ActionRule(
    Action(
        "group ambush",
        tr("Several sneak up at once, and each foe rolls Awareness just once."),
        any_time=True,
        aliases=("ambush together",),
        role=ActionRole.AMBUSH,
    ),
    FREE,
    _group_ambush,
    _why_no_group_ambush,
    _group_fields,
)
ESCAPE = ActionRule(
    Action(
        "escape",
        tr("Against whoever holds you."),
        needs_target=True,
        fields=struggle_fields(skills.DODGE, skills.BRAWLING),
        aliases=("break free",),
        role=ActionRole.ESCAPE,
    ),
    ACTION,
    _escape,
    _why_not_held,
)
FEINT = ActionRule(
    Action(
        "feint",
        tr("Deceit against Awareness in place of the first blow: +3 on the second."),
        needs_target=True,
        fields=(MODIFIER_FIELD, economy.LUCK_FIELD),
        role=ActionRole.TRICK,
    ),
    None,
    _feint,
    lambda actor: economy.why_action_is_spent(actor.fighter),
)
