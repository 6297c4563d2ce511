"""A command at work: it asks for dice, and collects changes and their explanation.

Nothing leaves a run until it has finished, so a command commits whole or not at all.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

from desktop_app.core.breakdown import Breakdown, Note, Term
from desktop_app.core.conditions import Condition, Moment
from desktop_app.core.dice import Dice, Formula
from desktop_app.core.errors import Refusal
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Answers, Choice, Purpose, Roll, Rolled
from desktop_app.encounter.changes import (
    Change,
    ConditionChanged,
    HabitFormed,
    InitiativeSet,
    Marked,
    Shifted,
    TurnSet,
)
from desktop_app.encounter.log import Replay, Sentence
from desktop_app.encounter.orders import Order
from desktop_app.encounter.state import Combatant, Mark, State

if TYPE_CHECKING:
    from desktop_app.encounter.game import Game


_BOOKKEEPING = frozenset((Marked, TurnSet, HabitFormed, InitiativeSet))


def fresh_key(condition: Condition) -> str:
    """The mark of a condition that began in its bearer's present turn, and does not tick yet."""
    return f"begun this turn:{condition.name}:{condition.location or ''}"


class Run:
    tells = True
    """Whether anybody will read it. If not, a rule may skip the work of wording."""
    public = False
    corrects: str | None = None
    corrects_for: tuple[str, ...] | None = None
    order: Order | None = None
    """The order that is being carried out, if the command is one."""
    replay: Replay | None = None
    """Set by a correction, whose order and dice are not this run's own."""
    succeeded: bool | None = None
    tells_conditions = True
    """Whether the title goes on to name the conditions that were gained."""
    versus = ""
    """The further target of an attack, while their part of it is resolved."""

    def __init__(self, game: "Game", state: State, answers: Answers, force: bool = False) -> None:
        self.game = game
        self.answers = answers
        self.force = force
        self.before = state
        self.state = state
        """With everything emitted so far."""
        self.changes: list[Change] = []
        self.notes: list[Note] = []
        self.sentences: list[Sentence] = []
        self.involves: list[str] = []
        self.overruled: list[str] = []
        self.told: list[tuple[str, str]] = []
        """Bearers and conditions that the title tells of already."""

    def __getitem__(self, who: str) -> Combatant:
        return self.state.combatants.get(who) or self.state[who]

    def changed_sheets(self) -> list[tuple[Combatant, Combatant]]:
        """Each combatant whose sheet is no longer the same, before the command and now."""
        before, changed = self.before.combatants, []
        for who, now in self.state.combatants.items():
            if (old := before.get(who, now)).sheet is not now.sheet:
                changed.append((old, now))
        return changed

    def carry_out(self, command: "Command") -> None:
        command.carry_out(self)
        # Marks and the turn change with nearly every command, and nothing follows from them.
        if self.tells or not _BOOKKEEPING.issuperset(map(type, self.changes)):
            self.game.settle(self)

    def roll(self, roll: Roll) -> Rolled:
        return self.answers.roll(evolve(roll, versus=self.versus) if self.versus else roll)

    @contextmanager
    def further_attack_on(self, target: str) -> Iterator[None]:
        """Its dice are kept apart from the first attack's, so a correction cannot swap them."""
        earlier, self.versus = self.versus, target
        try:
            yield
        finally:
            self.versus = earlier

    def roll_formula(self, formula: Formula, purpose: Purpose, who: str, label: str) -> Breakdown:
        """Roll such as 2d6+3. `label` names both the request and the bonus."""
        if formula.dice is None:
            return Breakdown.of(label, formula.bonus)
        rolled = self.roll(Roll(formula.dice, purpose, who, label, formula.bonus))
        return Breakdown((self.term(formula.dice, rolled),)).plus(label, formula.bonus)

    def term(self, dice: Dice, rolled: Rolled) -> Term:
        return rolled.term(dice) if self.tells else Term("", rolled.total)

    def choose(self, choice: Choice) -> str:
        return self.answers.choose(choice)

    def require(self, reasons: Iterable[str]) -> None:
        """Refuse for these reasons, if there are any, unless the GM said to do it anyway."""
        if listed := tuple(reasons):
            if not self.force:
                raise Refusal(*listed)
            self.overruled += listed

    def say(self, text: str, *involves: str, at: int | None = None, routine: bool = False) -> None:
        """Add to the entry's title, which players may read: give no combatant's values here.

        The last of `involves` is the one to whom it happens.
        """
        sentence = Sentence(text, involves[-1] if involves else "", routine)
        self.sentences.insert(len(self.sentences) if at is None else at, sentence)
        self.involves += involves

    def note(self, text: str, value: Breakdown | None = None, public: bool = False) -> None:
        self.notes.append(Note(text, value, public))

    def emit(self, change: Change) -> None:
        self.state = change.apply(self.state)
        self.changes.append(change)

    def shift(self, who: str, tally: str, by: int) -> None:
        if by:
            self.emit(Shifted(who, tally, by))

    def shift_initiative(self, who: str, by: int) -> None:
        fighter = self[who]
        if by and fighter.initiative is not None:
            self.emit(InitiativeSet(who, fighter.initiative + by, fighter.tiebreak))

    def add_condition(self, who: str, condition: Condition) -> None:
        """Add a condition. A plain one that is already there is not doubled; injuries are."""
        twin = None if condition.lasting and condition.location else self._twin(who, condition)
        # The turn under way does not count as one of the bearer's coming turns.
        fresh = condition.ends is Moment.TURN_END and self.state.turn.active == who
        if twin is not None:
            left = (twin.rounds or 0) + self[who].marked(fresh_key(twin))
            if twin.rounds is None or (condition.rounds and condition.rounds + fresh <= left):
                return
        self.emit(ConditionChanged(who, twin, condition))
        if fresh and condition.rounds is not None:
            self.mark(who, fresh_key(condition), until=Moment.TURN_END)

    def _twin(self, who: str, condition: Condition) -> Condition | None:
        for other in self[who].sheet.conditions:
            if other.name == condition.name and evolve(other, rounds=condition.rounds) == condition:
                return other
        return None

    def remove_condition(self, who: str, name: str) -> None:
        for condition in self[who].sheet.conditions:
            if condition.name == name:
                self.emit(ConditionChanged(who, condition, None))

    def mark(
        self, who: str, key: str, value: int = 1, until: Moment | None = None, about: str = ""
    ) -> None:
        self.emit(Marked(who, key, Mark(value, until, about)))

    def count(self, who: str, key: str, until: Moment | None, by: int = 1) -> None:
        old = self[who].marks.get(key)
        self.emit(Marked(who, key, Mark(old.value + by if old else by, until)))

    def unmark(self, who: str, key: str) -> None:
        if key in self[who].marks:
            self.emit(Marked(who, key, None))


class QuietRun(Run):
    """One that makes no log entry: for odds, trials and simulated fights."""

    tells = False

    def say(self, text: str, *involves: str, at: int | None = None, routine: bool = False) -> None:
        pass

    def note(self, text: str, value: Breakdown | None = None, public: bool = False) -> None:
        pass


class Command(Protocol):
    def carry_out(self, run: Run) -> None: ...
