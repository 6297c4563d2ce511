"""Initiative, turns and rounds, and the durations that run out with them."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Moment
from desktop_app.core.dice import D10
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.changes import ConditionChanged, InitiativeSet, Marked, TurnSet
from desktop_app.encounter.game import Game
from desktop_app.encounter.run import Run, fresh_key
from desktop_app.encounter.state import PRESENT, Combatant, Presence, State, Turn

_TIE_ROLLS = 6
_PLACE_IN_GROUP = 1e-9


def turn_order(game: Game, state: State) -> list[Combatant]:
    """Everyone, highest initiative first; those who have none come last, as they joined."""
    return sorted(state.combatants.values(), key=partial(_rank, game))


def _rank(game: Game, fighter: Combatant) -> tuple[bool, int, float]:
    if (total := fighter.initiative) is None:
        return True, 0, 0.0
    for term in game.initiative_terms(fighter):
        total += term.value
    return False, -total, -fighter.tiebreak


def roll_initiative(run: Run, group: Iterable[str]) -> None:
    """One roll for the whole group; each adds their own base."""
    fighters = [run[who] for who in group]
    first = run.game.initiative_roll(fighters[0])
    label = tr("Initiative of {fighters}", fighters=fighters[0].name)
    shared = run.roll(Roll(first.dice, Purpose.INITIATIVE, fighters[0].id, label, first.base.total))
    for fighter in fighters:
        own, rolled = run.game.initiative_roll(fighter), shared
        if own.dice != first.dice:
            label = tr("Initiative of {fighter}", fighter=fighter.name)
            rolled = run.roll(Roll(own.dice, Purpose.INITIATIVE, fighter.id, label, own.base.total))
        set_initiative(run, fighter.id, own.base.including([rolled.term(own.dice)]))
    line_up(run, [fighter.id for fighter in fighters])


def line_up(run: Run, group: Sequence[str]) -> None:
    """A group breaks ties with others by one roll, and acts in its own order."""
    if len(group) < 2:
        return
    die = run.roll(Roll(D10, Purpose.OTHER, label=tr("Initiative tie"))).total
    for place, member in enumerate(group):
        fighter = run[member]
        tiebreak = fighter.tiebreak + (die - 1) / 10 + (len(group) - place) * _PLACE_IN_GROUP
        run.emit(InitiativeSet(fighter.id, fighter.initiative, tiebreak))


def roll_missing_initiative(run: Run) -> None:
    for fighter in run.state.combatants.values():
        if fighter.initiative is None and fighter.presence is Presence.PRESENT:
            roll_initiative(run, [fighter.id])
    break_ties(run)


def set_initiative(run: Run, who: str, value: Breakdown) -> None:
    fighter = run[who]
    run.emit(InitiativeSet(who, value.total, run.game.initiative_roll(fighter).tiebreak))
    run.note(tr("Initiative of {fighter}", fighter=fighter.name), value)


def break_ties(run: Run) -> None:
    """Those still level roll for their order; the dice become decimals of the tiebreak."""
    for digit in range(1, _TIE_ROLLS + 1):
        rolled = [c for c in turn_order(run.game, run.state) if c.initiative is not None]
        ranks = {c.id: _rank(run.game, c) for c in rolled}
        groups = [list(group) for _, group in groupby(rolled, key=lambda c: ranks[c.id])]
        tied = [fighter for group in groups if len(group) > 1 for fighter in group]
        if not tied:
            return
        for fighter in tied:
            die = run.roll(Roll(D10, Purpose.OTHER, label=tr("Initiative tie"))).total
            run.note(tr("{fighter} rolls {die} to break a tie", fighter=fighter.name, die=die))
            tiebreak = fighter.tiebreak + (die - 1) / 10**digit
            run.emit(InitiativeSet(fighter.id, fighter.initiative, tiebreak))


def pass_turn(run: Run) -> None:
    """End the active turn, if there is one, and begin the next that anyone can take."""
    turn = run.state.turn
    if turn.active is not None:
        _finish(run, turn.active)
    _resume_or_advance(run)


def hold_turn(run: Run) -> None:
    """Put off the rest of the active turn until its owner steps in or the round ends."""
    turn = run.state.turn
    if turn.active is not None:
        run.emit(TurnSet(evolve(turn, active=None, holding=(*turn.holding, turn.active))))
        _resume_or_advance(run)


def step_in(run: Run, who: str) -> None:
    turn = run.state.turn
    waiting = tuple(other for other in (*turn.interrupted, turn.active) if other and other != who)
    holding = tuple(other for other in turn.holding if other != who)
    run.emit(TurnSet(evolve(turn, active=who, holding=holding, interrupted=waiting)))


def cut_in(run: Run, who: str) -> None:
    """Begin the turn of someone who has overtaken whoever is up."""
    step_in(run, who)
    _expire(run, who, Moment.TURN_START)
    run.game.start_turn(run, who)


def forget(run: Run, leaving: tuple[str, ...]) -> None:
    """Take those who left the fight out of the turn, and move on if it was one of theirs."""
    turn = run.state.turn
    begun = [who for who in (turn.active, *turn.holding, *turn.interrupted) if who in leaving]
    if not begun:
        return
    without = evolve(
        turn,
        active=None if turn.active in leaving else turn.active,
        done=(*turn.done, *filter(None, begun)),
        holding=tuple(who for who in turn.holding if who not in leaving),
        interrupted=tuple(who for who in turn.interrupted if who not in leaving),
    )
    run.emit(TurnSet(without))
    if turn.active in leaving:
        _resume_or_advance(run)


def say_who_is_up(run: Run, round_before: int) -> None:
    if not run.tells:
        return
    turn = run.state.turn
    if turn.round != round_before:
        run.say(tr("Round {round} begins.", round=turn.round), routine=True)
    if turn.active is None:
        run.say(tr("Nobody can act."))
    else:
        run.say(tr("{active} is up.", active=run[turn.active].name), turn.active, routine=True)


def _resume_or_advance(run: Run) -> None:
    while run.state.turn.interrupted:
        turn = run.state.turn
        *waiting, who = turn.interrupted
        run.emit(TurnSet(evolve(turn, active=who, interrupted=tuple(waiting))))
        if run.game.status(run.state, run[who]).takes_turns:
            return
        _finish(run, who)
    # At most one new round: when nobody can act, each call lets just one round go by.
    if not _begin_next(run):
        _end_round(run)
        _begin_next(run)


def _begin_next(run: Run) -> bool:
    while (fighter := _next_up(run)) is not None:
        run.emit(TurnSet(evolve(run.state.turn, active=fighter.id)))
        _expire(run, fighter.id, Moment.TURN_START)
        run.game.start_turn(run, fighter.id)
        if run.game.status(run.state, run[fighter.id]).takes_turns:
            return True
        _finish(run, fighter.id)
    return False


def _next_up(run: Run) -> Combatant | None:
    game, state = run.game, run.state
    past = state.turn.done + state.turn.holding
    first, lowest = None, None
    for who, fighter in state.combatants.items():
        if who in past or fighter.initiative is None or fighter.presence is not PRESENT:
            continue
        rank = _rank(game, fighter)
        if (lowest is None or rank < lowest) and not game.status(state, fighter).dead:
            first, lowest = fighter, rank
    return first


def _finish(run: Run, who: str) -> None:
    run.game.finish_turn(run, who)
    _expire(run, who, Moment.TURN_END)
    turn = run.state.turn
    run.emit(TurnSet(evolve(turn, active=None, done=(*turn.done, who))))


def _end_round(run: Run) -> None:
    for who in run.state.turn.holding:
        _finish(run, who)
    for who, fighter in run.state.combatants.items():
        if fighter.marks or fighter.sheet.conditions:
            _expire(run, who, Moment.ROUND_END)
    run.emit(TurnSet(Turn(round=run.state.turn.round + 1)))


def _expire(run: Run, who: str, moment: Moment) -> None:
    fighter = run[who]
    for key, mark in fighter.marks.items():
        if mark.until is moment:
            run.emit(Marked(who, key, None))
    for condition in fighter.sheet.conditions:
        if condition.rounds is None or condition.ends is not moment:
            continue
        if moment is Moment.TURN_END and fighter.marked(fresh_key(condition)):
            continue
        if condition.rounds > 1:
            shorter = evolve(condition, rounds=condition.rounds - 1)
            run.emit(ConditionChanged(who, condition, shorter))
        else:
            run.emit(ConditionChanged(who, condition, None))
            run.note(
                tr(
                    "{fighter}: {condition} ends",
                    fighter=fighter.name,
                    condition=tr_name(condition.name, run.game.key),
                )
            )
