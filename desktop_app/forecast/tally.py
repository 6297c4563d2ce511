"""What many fights add up to. Only counts are kept, so memory does not grow with their number."""

import math
from collections import Counter
from dataclasses import dataclass, field

from desktop_app.core.text import tr

_Z_95 = 1.959964
_MANY_DRAWS = 0.1


@dataclass
class Tally:
    fights: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    downs: Counter[str] = field(default_factory=Counter)
    injuries: Counter[str] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.wins += other.wins
        self.rounds += other.rounds
        self.deaths += other.deaths
        self.downs += other.downs
        self.injuries += other.injuries


@dataclass(frozen=True)
class Share:
    """A fraction of the fights, with its 95% Wilson interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, fights: int) -> "Share":
        share, spread = count / fights, _Z_95**2 / fights
        centre = (share + spread / 2) / (1 + spread)
        half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return cls(share, max(0.0, centre - half), min(1.0, centre + half))


@dataclass(frozen=True)
class Fate:
    who: str
    name: str
    side: str
    death: Share
    down: Share
    """Out of the fight at its end, the dead included."""
    injury: Share
    """Alive, with a new injury that outlasts the fight."""


@dataclass(frozen=True)
class Forecast:
    fights: int
    wins: tuple[tuple[str, Share], ...]
    """By side."""
    draws: Share
    rounds: tuple[tuple[int, int], ...]
    """How many fights took each number of rounds."""
    fates: tuple[Fate, ...]

    def about_draws(self) -> str:
        """Empty, unless they are so common that a GM would wonder."""
        if self.draws.value < _MANY_DRAWS:
            return ""
        return tr("A draw leaves nobody standing, or a foe who cannot be reached or hurt.")

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * fights for rounds, fights in self.rounds) / self.fights
