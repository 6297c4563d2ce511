"""Fighting an encounter out many times, on every core."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass, replace
from itertools import islice
from multiprocessing import get_context
from random import Random

from desktop_app.characters.sheet import Sheet
from desktop_app.core.errors import BadInput
from desktop_app.encounter.game import Game
from desktop_app.encounter.state import Presence, State
from desktop_app.forecast.bout import Bout, fight_out
from desktop_app.forecast.playbook import Playbook, playbook
from desktop_app.forecast.tactics import in_the_fight, nearest_foe
from desktop_app.forecast.tally import Fate, Forecast, Share, Tally
from desktop_app.games.registry import game_named

MOST_FIGHTS = 1_000_000
MOST_WORKERS = 61
"""What a process pool allows on Windows."""
_BATCH = 10
_FIGHTS_WORTH_A_WORKER = 50


@dataclass(frozen=True)
class _Setup:
    game: str
    state: State
    plays: dict[str, Playbook]
    seed: int


def simulate(
    game: Game,
    state: State,
    fights: int,
    seed: int,
    workers: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Forecast | None:
    """None if cancelled. Each fight has its own seed, so any number of workers agree."""
    check(game, state, fights)
    if workers is None:
        workers = max(1, min(_cores(), MOST_WORKERS, fights // _FIGHTS_WORTH_A_WORKER))
    if not 1 <= workers <= MOST_WORKERS:
        raise BadInput(f"The number of workers must be 1 to {MOST_WORKERS}, not {workers}.")
    state = replace(state, turn=replace(state.turn, over=False))
    setup = _Setup(game.key, state, _playbooks(game, state), seed)
    batches = (range(at, min(at + _BATCH, fights)) for at in range(0, fights, _BATCH))
    if workers == 1:
        tallies: Iterator[Tally] = (_fight_batch(setup, batch) for batch in batches)
    else:
        tallies = _in_parallel(setup, batches, workers)
    total = Tally()
    for tally in tallies:
        if cancelled():
            return None
        total.add(tally)
        progress(total.fights, fights)
    return _forecast(state, total)


def check(game: Game, state: State, fights: int) -> None:
    if not 1 <= fights <= MOST_FIGHTS:
        raise BadInput(f"The number of fights must be 1 to {MOST_FIGHTS:,}, not {fights}.")
    sides = sorted({fighter.side for fighter in in_the_fight(game, state)})
    if not sides:
        raise BadInput("Nobody in this encounter is able to fight.")
    if len(sides) == 1:
        raise BadInput(f'Only one side, "{sides[0]}", is able to fight. A fight needs two.')


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def _playbooks(game: Game, state: State) -> dict[str, Playbook]:
    standing = in_the_fight(game, state)
    by_sheets: dict[tuple[Sheet, Sheet], Playbook] = {}
    plays = {}
    for fighter in standing:
        if foe := nearest_foe(state, fighter, standing):
            pair = (fighter.sheet, foe.sheet)
            if pair not in by_sheets:
                by_sheets[pair] = playbook(game, *pair, state.settings)
            plays[fighter.id] = by_sheets[pair]
    return plays


def _in_parallel(setup: _Setup, batches: Iterator[range], workers: int) -> Iterator[Tally]:
    with ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (setup,)) as pool:
        running: set[Future[Tally]] = set()
        try:
            while True:
                more = islice(batches, 2 * workers - len(running))
                running |= {pool.submit(_work, batch) for batch in more}
                if not running:
                    return
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        finally:
            pool.shutdown(cancel_futures=True)


_worker_setup: list[_Setup] = []


def _start_worker(setup: _Setup) -> None:
    # Ctrl+C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_setup.append(setup)


def _work(batch: range) -> Tally:
    return _fight_batch(_worker_setup[0], batch)


def _fight_batch(setup: _Setup, batch: range) -> Tally:
    game, tally = game_named(setup.game), Tally()
    for number in batch:
        bout = fight_out(game, setup.state, setup.plays, Random(f"{setup.seed}/{number}"))
        _count(game, setup.state, bout, tally)
    return tally


def _count(game: Game, start: State, bout: Bout, tally: Tally) -> None:
    tally.fights += 1
    tally.wins[bout.winner] += 1
    tally.rounds[bout.rounds] += 1
    for who, fighter in bout.state.combatants.items():
        status = game.status(bout.state, fighter)
        tally.deaths[who] += status.dead
        tally.downs[who] += not status.takes_turns
        injured = _injuries(game, fighter.sheet) - _injuries(game, start[who].sheet)
        tally.injuries[who] += bool(injured) and not status.dead


def _injuries(game: Game, sheet: Sheet) -> Counter[str]:
    lasting = Counter(c.name for c in sheet.conditions if c.lasting or c.permanent)
    return lasting + Counter({p.key: p.current for p in game.sheets.pools(sheet) if p.injuries})


def _forecast(state: State, tally: Tally) -> Forecast:
    def share(count: int) -> Share:
        return Share.of(count, tally.fights)

    present = [c for c in state.combatants.values() if c.presence is Presence.PRESENT]
    sides = dict.fromkeys(fighter.side for fighter in present)
    fates = (
        Fate(c.id, c.name, c.side, *(share(n[c.id]) for n in counts))
        for c in present
        for counts in [(tally.deaths, tally.downs, tally.injuries)]
    )
    return Forecast(
        tally.fights,
        tuple((side, share(tally.wins[side])) for side in sides),
        share(tally.wins[None]),
        tuple(sorted(tally.rounds.items())),
        tuple(fates),
    )
