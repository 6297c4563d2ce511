"""The simulator's work, in pieces that any process can do."""

import gc
from collections import Counter
from dataclasses import dataclass
from random import Random

from desktop_app.characters.sheet import Sheet
from desktop_app.encounter.game import Game
from desktop_app.encounter.state import State
from desktop_app.forecast.fight import FightResult, fight_out
from desktop_app.forecast.tally import Tally

_FIGHTS_BETWEEN_COLLECTIONS = 1000
"""A sheet that drops out of a cache is a cycle with its stats, and Python frees old cycles late."""


@dataclass(frozen=True)
class SimulationJob:
    game: Game
    state: State
    seed: int

    def fight(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            if number and number % _FIGHTS_BETWEEN_COLLECTIONS == 0:
                gc.collect()
            random = Random(f"{self.seed}/{number}")
            self._count(fight_out(self.game, self.state, random), tally)
        return tally

    def _count(self, result: FightResult, tally: Tally) -> None:
        tally.fights += 1
        tally.wins[result.winner] += 1
        tally.rounds[result.rounds] += 1
        for who, fighter in result.state.combatants.items():
            status = self.game.status(result.state, fighter)
            tally.deaths[who] += status.dead
            tally.downs[who] += not status.takes_turns
            before = self.state[who].sheet
            if not status.dead and fighter.sheet is not before:
                tally.injuries[who] += self._is_injured(before, fighter.sheet)

    def _is_injured(self, before: Sheet, after: Sheet) -> bool:
        wounds = (pool.key for pool in self.game.sheets.pools(before) if pool.counts_wounds)
        return any(after.tally(key) > before.tally(key) for key in wounds) or bool(
            after.conditions and _lasting(after) - _lasting(before)
        )


def _lasting(sheet: Sheet) -> Counter[str]:
    return Counter(c.name for c in sheet.conditions if c.lasting or c.permanent)
