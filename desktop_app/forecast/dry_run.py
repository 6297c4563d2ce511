"""Trying things out where they leave no trace."""

from dataclasses import replace
from random import Random

from desktop_app.characters.sheet import Sheet
from desktop_app.core.answers import SeededDice
from desktop_app.core.errors import Refusal
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.requests import Answers, Choice, Roll, Rolled
from desktop_app.encounter.acting import Act
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.run import Command, QuietRun
from desktop_app.encounter.state import (
    FOES,
    HEROES,
    Combatant,
    Settings,
    Stance,
    State,
    Turn,
    pair_key,
)

ATTACKER, TARGET = "attacker", "target"
_MOST_BLOWS = 8


class _MiddlingDice:
    """Neither lucky nor fumbling."""

    def roll(self, roll: Roll) -> Rolled:
        return Rolled(*roll.dice.throw(lambda: roll.dice.sides // 2))

    def choose(self, choice: Choice) -> str:
        return choice.options[0]


MIDDLING = _MiddlingDice()


def attempt(game: Game, state: State, command: Command, answers: Answers) -> State | None:
    """The state after a command, or None if the rules refuse it. No log entry is made."""
    run = QuietRun(game, state, answers)
    try:
        run.carry_out(command)
    except Refusal:
        return None
    return run.state


def is_legal(game: Game, state: State, command: Command) -> bool:
    return attempt(game, state, command, SeededDice(Random(0))) is not None


def after_striking(game: Game, state: State, order: Order) -> State | None:
    """What an attack leaves of the attacker's turn and guard, with its target untouched."""
    after = attempt(game, state, Act(order), MIDDLING)
    if after is None:
        return None
    return replace(state, combatants=state.combatants.put(order.actor, after[order.actor]))


def blows_in(game: Game, state: State, order: Order) -> int:
    """How often in a row the order can be given this turn."""
    blows = 0
    while blows < _MOST_BLOWS and (after := after_striking(game, state, order)):
        state, blows = after, blows + 1
    return max(blows, 1)


def duel(
    game: Game,
    attacker: Sheet,
    target: Sheet,
    settings: Settings | None = None,
    weapon: str | None = None,
) -> State:
    """Two fighters face to face at the attacker's usual range, with the attacker up."""
    one = Combatant(ATTACKER, "Attacker", HEROES, attacker, initiative=10, tiebreak=1)
    other = Combatant(TARGET, "Target", FOES, target, initiative=10)
    bands = game.bands(one, weapon)
    stance = Stance(bands[len(bands) // 4].metres) if len(bands) > 1 else Stance()
    return State(
        FrozenMap({ATTACKER: one, TARGET: other}),
        Turn(round=1, active=ATTACKER),
        replace(settings or Settings(), mapped=False),
        stances=FrozenMap({pair_key(ATTACKER, TARGET): stance}),
    )
