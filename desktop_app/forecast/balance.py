"""How many of one foe make a fight easy, even or deadly for the heroes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count as counting
from random import Random

from desktop_app.characters.display import HEALTH
from desktop_app.core.answers import SeededDice
from desktop_app.core.errors import BadInput
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.identity import new_id
from desktop_app.core.text import tr
from desktop_app.encounter.commands.roster import Join, Remove
from desktop_app.encounter.game import Game
from desktop_app.encounter.placing import free_spots
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import HEROES, Combatant, Habit, State
from desktop_app.encounter.targets import in_the_fight
from desktop_app.forecast.dry_run import attempt
from desktop_app.forecast.simulation_job import SimulationJob
from desktop_app.forecast.tally import Share, Tally

MOST_COPIES = 32
FIGHTS = 40
_FIGHTS_IN_A_PROBE = 5


class Danger(StrEnum):
    EASY = "easy"
    EVEN = "even"
    DEADLY = "deadly"


EASY_FROM, DEADLY_UP_TO = 0.9, 0.2
"""The heroes' share of the wins."""
EASY_DEATHS = 0.2
"""The most heroes who die in an easy fight, on average."""


@dataclass(frozen=True)
class Balance:
    danger: Danger
    count: int
    wins: Share
    deaths: float
    """Of heroes, in a fight on average."""


def kind_of(fighter: Combatant) -> str:
    """Copies differ only by a number after their name."""
    return re.sub(r"\s+\d+$", "", fighter.name)


def foe_kinds(game: Game, state: State) -> list[str]:
    """The most numerous first. There are none without a hero to face them."""
    standing = in_the_fight(game, state)
    kinds = [kind_of(fighter) for fighter in standing if fighter.side != HEROES]
    return (
        sorted(dict.fromkeys(kinds), key=lambda kind: -kinds.count(kind))
        if len(kinds) < len(standing)
        else []
    )


@dataclass(frozen=True)
class SetCount:
    """Remove the last copies of a foe, or add unhurt ones beside the least hurt."""

    kind: str
    count: int

    def carry_out(self, run: Run) -> None:
        state = run.state
        copies = [
            c for c in in_the_fight(run.game, state) if c.side != HEROES and kind_of(c) == self.kind
        ]
        if not copies:
            raise BadInput(tr('No foe "{name}" is in the fight.', name=self.kind))
        if len(copies) == self.count:
            run.say(tr("The count of {name} stays at {count}.", name=self.kind, count=self.count))
        elif len(copies) > self.count:
            Remove(tuple(copy.id for copy in copies[self.count :])).carry_out(run)
        else:
            fittest = max(copies, key=lambda copy: copy.sheet.tally(HEALTH))
            Join(self._more(state, fittest, self.count - len(copies))).carry_out(run)

    def _more(self, state: State, first: Combatant, more: int) -> tuple[Combatant, ...]:
        taken = {fighter.name for fighter in state.combatants.values()}
        names = (name for n in counting(2) if (name := f"{self.kind} {n}") not in taken)
        sheet = replace(first.sheet, tallies=FrozenMap(), conditions=())
        fresh = replace(
            first,
            sheet=sheet,
            character=None,
            origin=None,
            initiative=None,
            tiebreak=0.0,
            marks=FrozenMap(),
            habit=Habit(),
        )
        spots = free_spots(state, [fresh] * more, first.at) if first.at else [first.at] * more
        return tuple(replace(fresh, id=new_id(), name=next(names), at=at) for at in spots)


def balance(
    game: Game,
    state: State,
    kind: str,
    seed: int,
    progress: Callable[[int], None] = lambda count: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> list[Balance]:
    """The most that are easy, the count nearest to even, and the fewest that are deadly.

    A danger that no count from 0 to `MOST_COPIES` gives is left out, as all are once cancelled.
    """
    heroes = [fighter.id for fighter in in_the_fight(game, state) if fighter.side == HEROES]
    tried: dict[int, Tally] = {}

    def fight(count: int, fights: int) -> None:
        progress(count)
        tally = tried.setdefault(count, Tally())
        job = SimulationJob(game, _changed(game, state, SetCount(kind, count), seed), seed)
        while tally.fights < fights and not cancelled():
            tally.add(job.fight(range(tally.fights, tally.fights + 1)))

    def wins(count: int) -> float:
        if count not in tried:
            fight(count, _FIGHTS_IN_A_PROBE)
        return tried[count].wins[HEROES] / max(1, tried[count].fights)

    def deaths(tally: Tally) -> float:
        return sum(tally.deaths[who] for who in heroes) / max(1, tally.fights)

    def ease(count: int) -> float:
        """The share of wins, or less where the wins cost lives."""
        return min(wins(count), 1 - deaths(tried[count]) / EASY_DEATHS * (1 - EASY_FROM))

    def fewest_below(share: float, measure: Callable[[int], float] = wins) -> int:
        """More foes never help, so the counts are doubled and then halved between."""
        high = 1
        while measure(high) >= share:
            if high == MOST_COPIES:
                return high + 1
            high *= 2
        low = high // 2 if high > 1 else -1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if measure(middle) >= share else (low, middle)
        return high

    def might_be(count: int, share: float) -> bool:
        tally = tried.get(count)
        found = Share.of(tally.wins[HEROES], tally.fights) if tally and tally.fights else None
        return found is not None and found.low <= share <= found.high

    def search() -> dict[Danger, int]:
        easy, deadly = fewest_below(EASY_FROM, ease) - 1, fewest_below(DEADLY_UP_TO + 1e-9)
        fewest_below(0.5)
        between = [n for n in tried if easy < n < deadly and DEADLY_UP_TO < wins(n) < EASY_FROM]
        even = min(between, key=lambda n: abs(wins(n) - 0.5), default=-1)
        return {Danger.EASY: easy, Danger.EVEN: even, Danger.DEADLY: deadly}

    # A few fights steer the search. An answer gets all, after which it may be one no longer, and
    # so does the count next to it for as long as it may have lost by bad luck.
    counts = search()
    while not cancelled():
        rivals = ((counts[Danger.EASY] + 1, EASY_FROM), (counts[Danger.DEADLY] - 1, DEADLY_UP_TO))
        doubted = (*counts.values(), *(n for n, share in rivals if might_be(n, share)))
        unsure = [n for n in doubted if n in tried and tried[n].fights < FIGHTS]
        if not unsure:
            break
        fight(unsure[0], min(FIGHTS, tried[unsure[0]].fights + 2 * _FIGHTS_IN_A_PROBE))
        counts = search()
    found = ((danger, tried.get(counts[danger])) for danger in Danger if not cancelled())
    return [
        Balance(
            danger,
            counts[danger],
            Share.of(t.wins[HEROES], t.fights),
            deaths(t),
        )
        for danger, t in found
        if t
    ]


def _changed(game: Game, state: State, change: SetCount, seed: int) -> State:
    going = replace(state, turn=replace(state.turn, over=False))
    changed = attempt(game, going, change, SeededDice(Random(seed)))
    assert changed is not None
    return changed
