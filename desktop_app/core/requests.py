"""What a rule may ask for. Rules never roll: whoever runs them answers."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from desktop_app.core.breakdown import Term
from desktop_app.core.dice import Dice
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr


class Purpose(StrEnum):
    ATTACK = "attack"
    DEFENCE = "defence"
    LOCATION = "location"
    DAMAGE = "damage"
    CRITICAL = "critical"
    CONFIRM = "confirm"
    TEST = "test"
    INITIATIVE = "initiative"
    INITIATIVE_LOSS = "initiative_loss"
    DURATION = "duration"
    FUMBLE = "fumble"
    HEALING = "healing"
    CHANCE = "chance"
    OTHER = "other"


class Roll(Frozen):
    dice: Dice
    purpose: Purpose
    who: str = ""
    """The id of the combatant who rolls. Empty for dice that nobody at the table would pick up."""
    label: str = ""
    """For whoever types the dice: "Parry, 12 or less"."""
    bonus: int = 0
    """What the rule will add, so that a player can give the finished result."""
    passes: Callable[[int], bool] | None = None
    """For a roll that succeeds or fails. It lets a player give just the outcome."""
    outcome_key: Callable[[int], Hashable] | None = None
    """All about the total that bears on the odds. They try one total for each different answer."""
    incidental: bool = False
    """The total has no bearing on the odds (a duration, say), so they try only one."""
    fallback: Purpose | None = None
    """Another purpose under which a file may reasonably have given these dice."""
    context: str = ""
    """What led to the roll, for whoever types it, if the log's last note does not say."""
    versus: str = ""
    """The further target that the roll is for, so that a correction keeps each target's dice."""


class Rolled(Frozen, gc=False):
    total: int
    faces: tuple[int, ...] = ()
    """Empty when only a total is known. Rules read the total."""
    called: bool | None = None
    """Set when only the outcome was given. The total is then a likely one, and no natural."""

    def passed(self, roll: Roll) -> bool:
        if self.called is not None:
            return self.called
        return roll.passes is not None and roll.passes(self.total)

    def term(self, dice: Dice) -> Term:
        if self.called is not None:
            return Term(tr("{dice} (outcome given)", dice=dice), self.total)
        shown = f" [{', '.join(map(str, self.faces))}]" if len(self.faces) > 1 else ""
        return Term(dice.worded() + shown, self.total)

    def __str__(self) -> str:
        return str(self.total) if self.called is None else tr("as called")


class Choice(Frozen):
    """A decision in mid-resolution, such as spending a Fate Point."""

    key: str
    who: str
    question: str
    options: tuple[str, ...]
    """The first is taken when nobody is asked."""
    grave: bool = False
    """A life hangs on it, so whoever is asked must name their answer."""


@dataclass(frozen=True, slots=True)
class RollRecord:
    """A roll and its answer, as the log keeps them."""

    dice: Dice
    purpose: Purpose
    who: str
    versus: str
    label: str
    bonus: int
    total: int
    faces: tuple[int, ...] = ()
    called: bool | None = None

    @classmethod
    def of(cls, roll: Roll, rolled: Rolled) -> "RollRecord":
        asked = roll.dice, roll.purpose, roll.who, roll.versus, roll.label, roll.bonus
        return cls(*asked, rolled.total, rolled.faces, rolled.called)

    @property
    def roll(self) -> Roll:
        return Roll(self.dice, self.purpose, self.who, self.label, self.bonus, versus=self.versus)

    @property
    def rolled(self) -> Rolled:
        return Rolled(self.total, self.faces, self.called)


@dataclass(frozen=True, slots=True)
class ChoiceRecord:
    key: str
    who: str
    option: str


class Answers(Protocol):
    def roll(self, roll: Roll, /) -> Rolled: ...

    def choose(self, choice: Choice, /) -> str: ...
