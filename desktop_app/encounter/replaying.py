"""Running a logged order again on the state that it was made in, with the dice that it had."""

from collections.abc import Sequence
from random import Random

from desktop_app.core.answers import EarlierAnswers, SeededDice
from desktop_app.core.breakdown import Note
from desktop_app.core.requests import Answers
from desktop_app.encounter.acting import Act
from desktop_app.encounter.corrected_parts import corrections_in_force
from desktop_app.encounter.execute import execute
from desktop_app.encounter.game import Game
from desktop_app.encounter.log import Entry, Replay
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State


class _NotedAct(Act):
    notes: list[Note]

    def carry_out(self, run: Run) -> None:
        run.notes = self.notes
        super().carry_out(run)


def replayed(
    game: Game, before: State, replay: Replay, new_dice: Answers, notes: list[Note]
) -> Entry:
    """`new_dice` answers what was not rolled the first time. `notes` fills as the order runs."""
    answers = EarlierAnswers(replay.rolls, replay.choices, new_dice)
    return execute(game, before, _NotedAct(replay.order, notes), answers, force=True)[0]


def standing_entry(game: Game, entry: Entry, before: State, later: Sequence[Entry]) -> Entry:
    """`entry` as it would have been with the latest correction of its dice, if there is one."""
    replays = [one.replay for one in corrections_in_force(entry, later) if one.replay]
    return replayed(game, before, replays[-1], SeededDice(Random(0)), []) if replays else entry
