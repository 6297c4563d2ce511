"""Typed access to marks. A mark is stored with plain text for what it is about."""

from collections.abc import Callable
from typing import Generic, TypeVar

from desktop_app.battlefield.terrain import Point
from desktop_app.core.conditions import Moment
from desktop_app.core.frozen import Frozen
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant

T = TypeVar("T")


class MarkKind(Frozen, Generic[T]):
    """A mark that is about something: a combatant's id, a round, a spot on the map."""

    key: str
    """Files hold it, so it never changes."""
    read: Callable[[str], T]
    until: Moment | None = None
    write: Callable[[T], str] = str

    def of(self, subject: str) -> "MarkKind[T]":
        """The same mark, kept apart for each weapon, foe or wound."""
        return MarkKind(f"{self.key}:{subject}", self.read, self.until, self.write)

    def value(self, fighter: Combatant) -> int:
        return fighter.marked(self.key)

    def about(self, fighter: Combatant) -> T | None:
        mark = fighter.marks.get(self.key)
        return self.read(mark.about) if mark and mark.about else None

    def put(self, run: Run, who: str, about: T | None, value: int = 1) -> None:
        run.mark(who, self.key, value, self.until, "" if about is None else self.write(about))

    def clear(self, run: Run, who: str) -> None:
        run.unmark(who, self.key)


def read_point(text: str) -> Point:
    x, y = text.split()
    return Point(float(x), float(y))


def write_point(point: Point) -> str:
    return f"{point.x:.2f} {point.y:.2f}"
