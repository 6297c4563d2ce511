"""Who answers a rule's requests: a seed, a script, or the people at the table."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping
from random import Random

from desktop_app.core.errors import BadInput
from desktop_app.core.names import spelled
from desktop_app.core.requests import (
    Answers,
    Choice,
    ChoiceRecord,
    Purpose,
    Roll,
    Rolled,
    RollRecord,
)
from desktop_app.core.text import tr


class SeededDice:
    def __init__(self, random: Random) -> None:
        self.random = random

    def roll(self, roll: Roll) -> Rolled:
        dice, draw = roll.dice, self.random.random
        first = int(draw() * dice.sides) + 1
        if dice.count == 1 and 1 < first < dice.sides:
            return Rolled(first, (first,))  # Most rolls, however the die is read.
        drawn = [first]
        return Rolled(*dice.throw(lambda: drawn.pop() if drawn else int(draw() * dice.sides) + 1))

    def choose(self, choice: Choice) -> str:
        return choice.options[0]


class ScriptedDice:
    """Faces given beforehand, by purpose. The rest come from `random`."""

    def __init__(
        self,
        faces: Mapping[Purpose, Iterable[int]],
        random: Random,
        choices: Mapping[str, str] | None = None,
    ) -> None:
        self._faces = {purpose: deque(given) for purpose, given in faces.items()}
        self._random = random
        self._choices = choices or {}

    def roll(self, roll: Roll) -> Rolled:
        given = self._faces.get(roll.purpose) or self._faces.get(roll.fallback or roll.purpose)

        def next_face() -> int:
            if given:
                return roll.dice.check_face(given.popleft())
            return self._random.randint(1, roll.dice.sides)

        try:
            return Rolled(*roll.dice.throw(next_face))
        except BadInput as error:
            raise error.within(tr("{purpose} dice", purpose=roll.purpose)) from None

    def choose(self, choice: Choice) -> str:
        return spelled("answer", self._choices.get(choice.key, choice.options[0]), choice.options)

    @property
    def left_over(self) -> dict[Purpose, tuple[int, ...]]:
        return {purpose: tuple(rest) for purpose, rest in self._faces.items() if rest}


class AnswerNeeded(Exception):
    """A person must answer. `give` the answer, `rewind` and run the command again."""

    def __init__(self, request: Roll | Choice) -> None:
        super().__init__(request)
        self.request = request


def request_key(request: Roll | RollRecord | Choice | ChoiceRecord) -> Hashable:
    """Requests with the same key can take each other's answers."""
    if isinstance(request, Choice | ChoiceRecord):
        return request.who, request.key
    return request.who, request.versus, request.purpose, request.dice


class Recorder:
    """Passes requests on, and keeps them with their answers."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self.rolls: list[RollRecord] = []
        self.choices: list[ChoiceRecord] = []

    def roll(self, roll: Roll) -> Rolled:
        rolled = self._answers.roll(roll)
        self.rolls.append(RollRecord.of(roll, rolled))
        return rolled

    def choose(self, choice: Choice) -> str:
        option = self._answers.choose(choice)
        self.choices.append(ChoiceRecord(choice.key, choice.who, option))
        return option


class EarlierAnswers:
    """Each request gets the next earlier answer of its kind, and failing that a new one.

    So a command that is run again with one thing changed keeps all the dice that still apply.
    """

    def __init__(
        self, rolls: Iterable[RollRecord], choices: Iterable[ChoiceRecord], otherwise: Answers
    ) -> None:
        self._rolls: dict[Hashable, deque[Rolled]] = defaultdict(deque)
        self._options: dict[Hashable, deque[str]] = defaultdict(deque)
        self._otherwise = otherwise
        for roll in rolls:
            if roll.dice.can_total(roll.total):
                self._rolls[request_key(roll)].append(roll.rolled)
        for choice in choices:
            self._options[request_key(choice)].append(choice.option)

    def roll(self, roll: Roll) -> Rolled:
        earlier = self._rolls[request_key(roll)]
        return earlier.popleft() if earlier else self._otherwise.roll(roll)

    def choose(self, choice: Choice) -> str:
        earlier = self._options[request_key(choice)]
        while earlier:
            if (option := earlier.popleft()) in choice.options:
                return option
        return self._otherwise.choose(choice)


class TableDice:
    """Rolls for some and stops to ask others.

    Commands are pure, so one that is run again makes the same requests, and gets the answers that
    it already had.
    """

    def __init__(self, random: Random, asks: Callable[[Roll | Choice], bool]) -> None:
        self.random = random
        self.asks = asks
        self.waiting: Roll | Choice | None = None
        self.faces_so_far: tuple[int, ...] = ()
        """Of the roll that is waiting, while its last die must be rolled again."""
        self._given: dict[Hashable, tuple[Rolled | str, ...]] = {}
        self._used: dict[Hashable, int] = {}
        self._ahead: deque[Rolled | str] = deque()

    def give(self, answer: Rolled | str) -> None:
        """Answer the request that is waiting, or else the next to come."""
        if self.waiting is None:
            self._ahead.append(answer)
            return
        key = request_key(self.waiting)
        self._given[key] = (*self._given.get(key, ()), answer)
        self.waiting, self.faces_so_far = None, ()

    def roll_waiting(self) -> None:
        """Let the program answer the roll that is waiting. Faces that were typed stand."""
        assert isinstance(self.waiting, Roll)
        dice, typed = self.waiting.dice, list(reversed(self.faces_so_far))

        def next_face() -> int:
            return typed.pop() if typed else int(self.random.random() * dice.sides) + 1

        self.give(Rolled(*dice.throw(next_face)))

    def rewind(self) -> None:
        self._used = {}

    def has_answered(self, request: Roll | Choice) -> bool:
        """Whether one of its kind came before it."""
        return request_key(request) in self._given

    def branch(self, answer: Rolled | str) -> "TableDice":
        """A copy that has been given `answer`, and asks for everything after it."""
        copy = TableDice(self.random, lambda _: True)
        copy.waiting, copy._given = self.waiting, dict(self._given)
        copy.give(answer)
        return copy

    def roll(self, roll: Roll) -> Rolled:
        answer = self._next(roll)
        assert isinstance(answer, Rolled)
        return answer

    def choose(self, choice: Choice) -> str:
        answer = self._next(choice)
        assert isinstance(answer, str)
        return answer

    def _next(self, request: Roll | Choice) -> Rolled | str:
        key = request_key(request)
        used = self._used.get(key, 0)
        if used == len(self._given.get(key, ())):
            if self.waiting is None or request_key(self.waiting) != key:
                self.faces_so_far = ()
            self.waiting = request
            if self._ahead:
                self.give(self._ahead.popleft())
            elif self.asks(request):
                raise AnswerNeeded(request)
            elif isinstance(request, Roll):
                self.roll_waiting()
            else:
                self.give(request.options[0])
        self._used[key] = used + 1
        return self._given[key][used]
