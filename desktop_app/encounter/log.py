"""An encounter is its log."""

from collections.abc import Iterable
from dataclasses import dataclass

from desktop_app.characters.character import Character
from desktop_app.characters.display import HEALTH
from desktop_app.core.breakdown import Note
from desktop_app.core.frozen import Frozen
from desktop_app.core.requests import ChoiceRecord, RollRecord
from desktop_app.encounter.changes import Change, GroundSet, Joined, Shifted
from desktop_app.encounter.orders import Order
from desktop_app.encounter.state import State


class Sentence(Frozen):
    text: str
    subject: str = ""
    """The combatant to whom it happens."""
    routine: bool = False
    """It only says whose turn it is, or which way someone turns."""


@dataclass(frozen=True)
class Replay:
    """An order and its answers: enough to run it again with one of them changed."""

    order: Order
    rolls: tuple[RollRecord, ...]
    choices: tuple[ChoiceRecord, ...] = ()


@dataclass(frozen=True)
class Entry:
    """One command's record: what undo takes back as a whole."""

    id: str
    title: str
    """What happened, in a sentence or two. It gives away no combatant's values."""
    changes: tuple[Change, ...]
    notes: tuple[Note, ...] = ()
    round: int = 0
    public: bool = False
    """Whether the players may read the title."""
    involves: tuple[str, ...] = ()
    """The combatants that the title names."""
    overruled: tuple[str, ...] = ()
    """The refusals that the GM set aside."""
    corrects: str | None = None
    corrects_for: tuple[str, ...] | None = None
    """The combatants whose part of that entry it replaces. None is the whole entry."""
    sentences: tuple[Sentence, ...] = ()
    """The title in its parts. The first release kept none."""
    replay: Replay | None = None
    succeeded: bool | None = None
    """Whether its attack hit or its test was passed, where it has just one."""

    @property
    def parts(self) -> tuple[Sentence, ...]:
        return self.sentences or (Sentence(self.title),)

    def apply(self, state: State) -> State:
        for change in self.changes:
            state = change.apply(state)
        return state

    def health_lost(self) -> dict[str, int]:
        """By combatant. Healing is below 0."""
        lost: dict[str, int] = {}
        for change in self.changes:
            if isinstance(change, Shifted) and change.tally == HEALTH:
                lost[change.who] = lost.get(change.who, 0) - change.by
        return lost

    def pictures(self) -> set[str]:
        portraits = {c.combatant.portrait for c in self.changes if isinstance(c, Joined)}
        grounds = (change.backdrop for change in self.changes if isinstance(change, GroundSet))
        return {*filter(None, portraits), *(ground.picture for ground in grounds if ground)}


def fold(entries: Iterable[Entry], state: State | None = None) -> State:
    state = state or State()
    for entry in entries:
        state = entry.apply(state)
    return state


@dataclass(frozen=True)
class EndingResult:
    """What ending a fight did to one character, kept so that undo can take it back."""

    id: str
    """The same in every copy of the fight."""
    position: int
    """Of the entry that ended the fight."""
    before: Character
    after: Character
    on_sheet: bool = True


@dataclass(frozen=True)
class Encounter:
    """A whole encounter, as files hold it."""

    id: str
    game: str
    name: str
    entries: tuple[Entry, ...] = ()
    cursor: int = 0
    """How many entries are in force. The rest were undone, and can be redone."""
    campaign: str = ""
    results: tuple[EndingResult, ...] = ()
    forgotten_steps: int | None = None
    """How many of the log's first steps explore no ground. None is those before round 1."""

    def state(self) -> State:
        return fold(self.entries[: self.cursor])
