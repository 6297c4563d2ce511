"""What happens by itself as a turn starts and ends."""

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.text import tr
from desktop_app.encounter.run import Run
from desktop_app.games.dark_eye.fight.damage import lose_endurance
from desktop_app.games.dark_eye.fight.economy import ATTACKS, ONSLAUGHT
from desktop_app.games.dark_eye.fight.holds import keep_holding
from desktop_app.games.dark_eye.fight.poisoning import tick_poisons
from desktop_app.games.dark_eye.fight.specials import go_numb
from desktop_app.games.dark_eye.sheet.stats import Influence, influence


def start_turn(run: Run, who: str) -> None:
    fighter = run[who]
    if fighter.sheet.conditions:
        tick_poisons(run, who)
    if fighter.marks:
        go_numb(run, who)
    keep_holding(run, who)
    if fighter.sheet.conditions and (agony := influence(run[who].sheet, Influence.AGONY)):
        lose_endurance(run, who, Breakdown.of(tr("agony"), agony))


def end_turn(run: Run, who: str) -> None:
    """An onslaught ends when it is not kept up, or has felled its foe."""
    if driven := ONSLAUGHT.about(run[who]):
        foe = run.state.combatants.get(driven)
        if not (foe and run.game.status(run.state, foe).can_act and run[who].marked(ATTACKS)):
            ONSLAUGHT.clear(run, who)
