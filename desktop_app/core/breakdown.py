"""Numbers that carry their own explanation."""

from collections.abc import Iterable, Iterator

from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def figure(value: int) -> str:
    return str(value).replace("-", "−")


class Term(Frozen, gc=False):
    label: str
    value: int
    becomes: bool = False
    """It is no addition, but a step such as halving, and is shown by what it leads to."""


class Breakdown(Frozen, gc=False):
    """A sum of labelled terms. Halving, doubling and limits are terms too, so it always adds up."""

    terms: tuple[Term, ...] = ()

    @classmethod
    def of(cls, label: str, value: int) -> "Breakdown":
        return cls((Term(label, value),))

    @property
    def total(self) -> int:
        total = 0
        for term in self.terms:  # Twice as quick as `sum`, for so few.
            total += term.value
        return total

    def plus(self, label: str, value: int) -> "Breakdown":
        """Add a term, unless it is worth nothing."""
        return Breakdown((*self.terms, Term(label, value))) if value else self

    def including(self, terms: Iterable[Term]) -> "Breakdown":
        added = [term for term in terms if term.value] if terms else ()
        return Breakdown((*self.terms, *added)) if added else self

    def becoming(self, label: str, total: int) -> "Breakdown":
        """Reach `total` by one more term, for steps that are not additions ("head ×3")."""
        change = total - self.total
        return Breakdown((*self.terms, Term(label, change, True))) if change else self

    def at_least(self, floor: int) -> "Breakdown":
        return self.becoming(tr("raised to the minimum"), floor) if self.total < floor else self

    def at_most(self, ceiling: int) -> "Breakdown":
        return self.becoming(tr("cut to the maximum"), ceiling) if self.total > ceiling else self

    def steps(self) -> Iterator[tuple[str, str]]:
        """Each term's label and figure: "8", then "+4", and "→ 6" for a halving."""
        so_far = 0
        for place, term in enumerate(self.terms):
            so_far += term.value
            if term.becomes:
                yield term.label, f"→ {figure(so_far)}"
            else:
                yield term.label, signed(term.value) if place else figure(term.value)

    @property
    def working(self) -> str:
        """The terms without their total. A lone one is only named."""
        if len(self.terms) == 1:
            return self.terms[0].label
        return ", ".join(f"{label} {amount}" for label, amount in self.steps())

    def __str__(self) -> str:
        return f"{figure(self.total)} ({self.working})" if self.terms else "0"


class Note(Frozen):
    """One line of a log: what happened, and the number behind it, if any."""

    text: str
    value: Breakdown | None = None
    public: bool = False
    """Whether the players may read it."""
    passed: bool | None = None
    """Of a roll that succeeds or fails. The text then states the value, and its terms follow."""

    def __str__(self) -> str:
        if self.value is None:
            return self.text
        if self.passed is None:
            return f"{self.text}: {self.value}"
        return f"{self.text} ({self.value.working})" if self.value.terms else self.text
