"""An action's rule: what it costs, what speaks against it, and what it does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from desktop_app.characters.sheet import Sheet
from desktop_app.core.fields import Field
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Action, Order
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State

Reasons = tuple[str, ...]
Perform = Callable[[Run, Order], None]

FREE, ACTION, FULL = 0, 1, 2
"""Costs. `ACTION` is the least that a game counts (Warhammer's half); `FULL` fills the turn."""


class Actor(Frozen):
    """Whoever might act, and the moment."""

    game: Game
    state: State
    fighter: Combatant

    @property
    def name(self) -> str:
        return self.fighter.name

    @property
    def sheet(self) -> Sheet:
        return self.fighter.sheet


@dataclass(frozen=True, eq=False)
class ActionRule:
    action: Action
    cost: int | Callable[[Combatant], int] | None = None
    """Checked and paid for it. None for an action that sees to this itself, as attacks do."""
    perform: Perform | None = None
    """It gets the fields' defaults filled in, and must `say` what happened. Attacks have none."""
    reasons: Callable[[Actor], Iterable[str]] | None = None
    """What speaks against it, besides its cost and being unable to act."""
    fields: Callable[[Actor], tuple[Field, ...]] | None = None
    """In place of the action's own, where they depend on who acts."""
    while_unable: bool = False
    """Open to someone who cannot act, such as a save against being stunned."""

    def cost_for(self, fighter: Combatant) -> int | None:
        return self.cost(fighter) if callable(self.cost) else self.cost

    def fields_for(self, actor: Actor) -> tuple[Field, ...]:
        return self.fields(actor) if self.fields else self.action.fields


@dataclass(frozen=True)
class Economy:
    """How a game pays for actions. `check` and `pay` get the action's name and its cost."""

    check: Callable[[Combatant, str, int], Reasons]
    pay: Callable[[Run, str, str, int], None]
    instalment: Callable[[Combatant, int], int]
    """How much of a task that still needs so many actions is done in one go. At least 1."""
    describe: Callable[[int], str]
    """So many actions in words: "3 half actions"."""

    def spend(self, run: Run, who: str, action: str, cost: int) -> None:
        run.require(self.check(run[who], action, cost))
        self.pay(run, who, action, cost)

    def work(self, run: Run, who: str, action: str, needed: int) -> int:
        """Spend what the turn allows on a long task, and give how many actions it still needs."""
        spent = self.instalment(run[who], needed) if needed else FREE
        self.spend(run, who, action, spent)
        if needed > spent and run.tells:
            run.note(tr("It takes {time} more", time=self.describe(needed - spent)), public=True)
        return needed - spent
