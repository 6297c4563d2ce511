"""What is passive: abilities and running powers that answer a turn, a hit or a fall."""

from collections.abc import Iterator

from desktop_app.battlefield.areas import Area, Shape
from desktop_app.characters.pools import health
from desktop_app.characters.sheet import Basis, Sheet
from desktop_app.core.conditions import Condition
from desktop_app.core.frozen import cached_on_first, evolve
from desktop_app.encounter.attack import Attack
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, Presence, State
from desktop_app.encounter.targets import distance_between
from desktop_app.rules.powers.amounts import fixed
from desktop_app.rules.powers.casting import Cast, casting_of
from desktop_app.rules.powers.effects import SharedRolls, apply_effects, make_last
from desktop_app.rules.powers.planning import caught_in
from desktop_app.rules.powers.power import Event, Trigger
from desktop_app.rules.powers.progress import CAST, cast_behind


def is_under_a_power(game: Game, sheet: Sheet) -> bool:
    """Most fighters are not, and all hooks pass them by."""
    for condition in sheet.conditions:
        if condition.ongoing:
            return True
    return _has_passives(sheet.basis, game)


@cached_on_first
def _has_passives(basis: Basis, game: Game) -> bool:
    return bool(casting_of(game).book.passives(basis.unhurt))


def in_effect(
    game: Game, state: State, fighter: Combatant
) -> Iterator[tuple[Cast, Condition | None]]:
    """Their passive abilities, and the powers running on them, each with its condition."""
    for owned in casting_of(game).book.passives(fighter.sheet):
        yield Cast(game, state, Order(fighter.id, CAST), owned), None
    for condition in fighter.sheet.conditions:
        ongoing = condition.ongoing
        own = ongoing and ongoing.power == condition.name
        cast = cast_behind(game, state, fighter, ongoing) if ongoing and own else None
        # What a passive ability leaves on its victim does not pass the ability on.
        if cast and not cast.power.passive:
            yield cast, condition


def immunities(game: Game, state: State, fighter: Combatant) -> set[str]:
    return {name for cast, _ in in_effect(game, state, fighter) for name in cast.power.immune}


def fire(
    run: Run, event: Event, who: str, other: str | None = None, weapon: str = "", damage: int = 0
) -> None:
    if not is_under_a_power(run.game, run[who].sheet):
        return
    for cast, condition in list(in_effect(run.game, run.state, run[who])):
        coated = condition.ongoing.weapon if condition and condition.ongoing else ""
        for trigger in cast.power.triggers:
            if (
                trigger.when is event
                and coated in ("", weapon)
                and _is_due(run, cast, trigger, who)
            ):
                _carry_out(run, evolve(cast, damage=damage), trigger, who, other)
                if trigger.once and condition in run[who].sheet.conditions:
                    run.emit(ConditionChanged(who, condition, None))


def after_a_hit(run: Run, attack: Attack, blow: Blow) -> Blow:
    """The last stage of every attack."""
    attacker, target, damage = attack.attacker, attack.target, max(0, blow.damage)
    game = run.game
    if not (
        is_under_a_power(game, run[attacker].sheet) or is_under_a_power(game, run[target].sheet)
    ):
        return blow
    events = [Event.HITTING, *([Event.WOUNDING] if damage else [])]
    stood = run.game.status(run.before, run.before.combatants.get(target, run[target])).takes_turns
    if stood and not run.game.status(run.state, run[target]).takes_turns:
        events.append(Event.KILLING)
    for event in events:
        fire(run, event, attacker, target, attack.weapon, damage)
    fire(run, Event.BEING_HIT, target, attacker, damage=damage)
    return blow


def _is_due(run: Run, cast: Cast, trigger: Trigger, who: str) -> bool:
    fighter = run[who]
    if any(map(fighter.sheet.has_condition, trigger.unless)):
        return False
    if trigger.when is not Event.FALLING and run.game.status(run.state, fighter).dead:
        return False
    limit = fixed(trigger.below_health, cast.scale) if trigger.below_health else None
    return limit is None or health(run.game.sheets, fighter.sheet).current < limit


def _carry_out(run: Run, cast: Cast, trigger: Trigger, who: str, other: str | None) -> None:
    rolls = SharedRolls()
    targets = _within(run, run[who], fixed(trigger.radius, cast.scale)) if trigger.radius else None
    for on, affected in (
        ("target", [other or who] if targets is None else targets),
        ("self", [who]),
    ):
        effects = [effect for effect in trigger.effects if effect.on == on]
        for target in affected:
            if lasting := apply_effects(run, cast, effects, target, rolls):
                make_last(run, cast, lasting, target, rolls)


def _within(run: Run, centre: Combatant, metres: int) -> list[str]:
    state = run.state
    if state.settings.mapped and centre.at is not None:
        near = caught_in(run.game, state, Area(Shape.CIRCLE, centre.at, metres))
    else:
        foes = (c for c in state.combatants.values() if c.side != centre.side)
        here = (c for c in foes if c.presence is Presence.PRESENT)
        near = [c for c in here if distance_between(state, c, centre) <= metres]
    return [fighter.id for fighter in near if fighter.id != centre.id]
