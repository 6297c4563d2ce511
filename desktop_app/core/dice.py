"""Dice, and how their faces add up."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache

from desktop_app.core.errors import BadInput
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr

MOST_DICE = 100
MOST_SIDES = 1000
LARGEST_BONUS = 100_000


class Reading(StrEnum):
    SUM = "sum"
    HIGHEST = "highest"
    EXPLODING = "exploding"
    """The top face rolls again and adds."""
    OPEN = "open"
    """Explodes; and a first 1 gives minus an exploding roll, so a negative total is a fumble."""


class Dice(Frozen):
    count: int
    sides: int
    reading: Reading = Reading.SUM

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}"

    def worded(self) -> str:
        return tr("{count}d{sides}", count=self.count, sides=self.sides)

    def throw(self, next_face: Callable[[], int]) -> tuple[int, tuple[int, ...]]:
        """Draw as many faces as these dice need; give the total and the faces."""
        faces = [next_face() for _ in range(self.count)]
        if self.reading is Reading.SUM:
            return sum(faces), tuple(faces)
        if self.reading is Reading.HIGHEST:
            return max(faces), tuple(faces)
        fumbled = self.reading is Reading.OPEN and faces[0] == 1
        if fumbled:
            faces.append(next_face())
        while faces[-1] == self.sides:
            faces.append(next_face())
        return -sum(faces[1:]) if fumbled else sum(faces), tuple(faces)

    @property
    def rolls_again(self) -> bool:
        return self.reading in (Reading.EXPLODING, Reading.OPEN)

    @property
    def totals(self) -> range:
        """What they can come to before any die rolls again."""
        each = self.count if self.reading is Reading.SUM else 1
        return range(each, each * self.sides + 1)

    def can_total(self, total: int) -> bool:
        if not self.rolls_again:
            return total in self.totals
        possible = total > 1 or total < 0 if self.reading is Reading.OPEN else total > 0
        return possible and total % self.sides != 0

    def check_face(self, face: int) -> int:
        """The face's worth: ten-sided dice print their highest as 0 or 00."""
        if face == 0 and self.sides in (10, 100):
            return self.sides
        if not 1 <= face <= self.sides:
            raise BadInput(
                tr("a d{sides} shows 1 to {sides}, not {face}.", sides=self.sides, face=face)
            )
        return face


D6 = Dice(1, 6)
D10 = Dice(1, 10)
D20 = Dice(1, 20)
D100 = Dice(1, 100)


class Formula(Frozen):
    """Such as 2d6+3. A plain number has no dice."""

    dice: Dice | None
    bonus: int = 0

    def __str__(self) -> str:
        if self.dice is None:
            return str(self.bonus)
        return f"{self.dice}{self.bonus:+d}" if self.bonus else str(self.dice)

    def worded(self) -> str:
        return dice_text(self)


_DIE = re.compile(r"(?<![^\W\d])(\d*)d(\d+)")
# German sheets write W for d, and leave out the 6.
_FORMULA = re.compile(r"(\d{0,6})(?:d(\d{1,6})|w(\d{0,6}))([+-]\d{1,9})?|([+-]?\d{1,9})", re.A)


@lru_cache(maxsize=512)
def read_formula(text: str) -> Formula:
    tight = re.sub(r"\s*([dw+-])\s*", r"\1", plain_signs(text).strip().lower())
    found = _FORMULA.fullmatch(tight)
    if not found:
        raise BadInput(tr('"{text}" is neither a number nor dice such as 2d6+3.', text=text[:40]))
    count, sides, german_sides, bonus, number = found.groups()
    added = int(number or bonus or 0)
    if abs(added) > LARGEST_BONUS:
        raise BadInput(
            tr(
                '"{text}" is too large: the most is {largest_bonus}.',
                text=text,
                largest_bonus=LARGEST_BONUS,
            )
        )
    if number:
        return Formula(None, added)
    dice = Dice(int(count or 1), int(sides or german_sides or 6))
    if not (1 <= dice.count <= MOST_DICE and 2 <= dice.sides <= MOST_SIDES):
        raise BadInput(
            tr(
                '"{text}" needs 1 to {most_dice} dice of 2 to {most_sides} sides.',
                text=text,
                most_dice=MOST_DICE,
                most_sides=MOST_SIDES,
            )
        )
    return Formula(dice, added)


def dice_text(dice: Dice | Formula | str) -> str:
    """As people read them: 1W6+4 in German. Any text may be given. Files keep `str(dice)`."""
    return _DIE.sub(lambda die: tr("{count}d{sides}", count=die[1], sides=die[2]), str(dice))


def plain_signs(text: str) -> str:
    """Word processors turn a minus into a dash."""
    return text.replace("−", "-").replace("–", "-")
