"""The combatants on a report's map, numbered as in the roster, with names where there is room."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from desktop_app.battlefield.terrain import Point
from desktop_app.encounter.state import FOES, HEROES

_SIDES = {HEROES: "#2563b8", FOES: "#b8431a"}
_OTHER_SIDES = ("#7a3fa8", "#2b7530", "#935c00", "#a8306f")
_LETTER_WIDTH, _LABEL_HEIGHT, _LONGEST_LABEL = 7.6, 18.0, 24


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def meets(self, other: "Box") -> bool:
        across = self.left < other.left + other.width and other.left < self.left + self.width
        return across and self.top < other.top + other.height and other.top < self.top + self.height

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left <= self.left + self.width - other.width
        return across and self.top <= other.top <= self.top + self.height - other.height


@dataclass(frozen=True)
class Token:
    """In the drawing's units."""

    number: int
    name: str
    at: Point
    radius: float
    facing: float
    color: str
    hero: bool
    down: bool
    hidden: bool


@dataclass(frozen=True)
class Label:
    text: str
    box: Box


def side_color(side: str) -> str:
    return _SIDES.get(side.casefold()) or _OTHER_SIDES[crc32(ascii(side).encode()) % 4]


def labels(tokens: Sequence[Token], frame: Box) -> list[Label]:
    """A name that would cover a token or another name is left to the roster."""
    taken = [Box(t.at.x - t.radius, t.at.y - t.radius, 2 * t.radius, 2 * t.radius) for t in tokens]
    placed = []
    for token in tokens:
        long = len(token.name) > _LONGEST_LABEL
        name = f"{token.name[: _LONGEST_LABEL - 1]}…" if long else token.name
        text = f"{token.number} {name}"
        width, reach, (x, y) = len(text) * _LETTER_WIDTH + 12, token.radius + 7, token.at
        corners = (
            (x - width / 2, y + reach),
            (x - width / 2, y - reach - _LABEL_HEIGHT),
            (x + reach, y - _LABEL_HEIGHT / 2),
            (x - reach - width, y - _LABEL_HEIGHT / 2),
            *(
                (left, top)
                for top in (y + reach, y - reach - _LABEL_HEIGHT)
                for left in (x - token.radius, x + token.radius - width)
            ),
        )
        for left, top in corners:
            box = Box(left, top, width, _LABEL_HEIGHT)
            if frame.holds(box) and not any(map(box.meets, taken)):
                taken.append(box)
                placed.append(Label(text, box))
                break
    return placed
