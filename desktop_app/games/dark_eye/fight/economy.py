"""The round's two actions: an attack and a parry, which also pay for everything else."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from desktop_app.characters.sheet import Sheet
from desktop_app.core.conditions import Bar, Moment
from desktop_app.core.fields import Field, Kind
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr, trn
from desktop_app.encounter.game import Game
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.options import option
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.dark_eye.fight.checks import OPENING
from desktop_app.games.dark_eye.sheet.abilities import has
from desktop_app.games.dark_eye.sheet.defences import off_hand
from desktop_app.games.dark_eye.sheet.powers import inborn_number
from desktop_app.games.dark_eye.sheet.stats import printed
from desktop_app.games.dark_eye.sheet.weapons import Weapon, second_weapon, stabbing_with
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.actions import Actor, Economy, Reasons

ATTACKS = "attacks made"
PARRIES = "parries made"
OTHER_ACTIONS = "other actions"
EXPOSED = "exposed"
OFF_HAND_ACTION = "off-hand action"
ONSLAUGHT = MarkKind("onslaught", str)
"""It is about the foe who is being driven back."""
TRADING = Field(
    "trading_actions",
    tr("Trading actions"),
    Kind.FLAG,
    False,
    hint=tr("Anyone may turn the attack into a second parry, or the reverse, harder by 4."),
)
_TRADES_FROM_INITIATIVE = 8
_SPENT = (ATTACKS, PARRIES, OTHER_ACTIONS)


class Payment(Enum):
    """What the fighter's next attack is paid with."""

    ATTACK = auto()
    ONSLAUGHT = auto()
    OFF_HAND = auto()
    TRADED_PARRY = auto()


@cached_on_instance
def _attacks_and_parries(sheet: Sheet) -> tuple[int, int]:
    given = printed(sheet)
    return given.attacks + inborn_number(sheet, "Extra Actions"), given.parries


def attacks_a_round(fighter: Combatant) -> int:
    return _attacks_and_parries(fighter.sheet)[0]


def parries_a_round(fighter: Combatant) -> int:
    return _attacks_and_parries(fighter.sheet)[1]


def _unspent(fighter: Combatant) -> int:
    """Another action takes whichever of the two the fighter does not go on to use."""
    attacks, parries = _attacks_and_parries(fighter.sheet)
    left = attacks + (parries if parries > 1 else 1)
    for key, mark in fighter.marks.items():
        if key in _SPENT:
            left -= mark.value
    return left if left > 0 else 0


def actions_left(fighter: Combatant) -> int:
    left = 0 if fighter.marked(EXPOSED) and not _attacks_unmade(fighter) else _unspent(fighter)
    if fighter.sheet.conditions and fighter.sheet.barred_by(Bar.FULL_ACTIONS):
        return max(0, min(left, 1 - fighter.marked(ATTACKS) - fighter.marked(OTHER_ACTIONS)))
    return left


def _attacks_unmade(fighter: Combatant) -> int:
    return max(0, attacks_a_round(fighter) - fighter.marked(ATTACKS))


def attacks_left(fighter: Combatant) -> int:
    unmade = _attacks_unmade(fighter)
    return min(unmade, actions_left(fighter)) if fighter.marks or unmade > 1 else unmade


def parries_left(fighter: Combatant) -> int:
    if is_exposed(fighter):
        return 0
    return max(0, min(parries_a_round(fighter) - fighter.marked(PARRIES), _unspent(fighter)))


def spend(run: Run, who: str, what: str, count: int = 1) -> None:
    if count:
        run.count(who, what, Moment.ROUND_END, count)


def is_exposed(fighter: Combatant) -> bool:
    return bool(fighter.marked(EXPOSED) or ONSLAUGHT.value(fighter))


def can_trade_attack(fighter: Combatant) -> bool:
    """The round's parry is spent, and its attack could pay for another."""
    spent = fighter.marked(PARRIES) and not parries_left(fighter)
    return bool(spent and attacks_left(fighter) and not is_exposed(fighter))


def extra_weapon(fighter: Combatant) -> Weapon | None:
    """What the off hand could still make its own action with."""
    sheet = fighter.sheet
    if fighter.marked(OFF_HAND_ACTION) or sheet.barred_by(Bar.FULL_ACTIONS):
        return None
    if has(sheet, "Death from the Left") and (held := off_hand(sheet)) and not held.shield:
        return stabbing_with(sheet, held.item)
    return second_weapon(sheet) if has(sheet, "Two Weapons II") else None


def payment(game: Game, state: State, fighter: Combatant) -> Payment | None:
    if attacks_left(fighter) or BLADE_STORM.left(fighter):
        return Payment.ATTACK
    if ONSLAUGHT.value(fighter) and actions_left(fighter):
        return Payment.ONSLAUGHT
    if fighter.marked(ATTACKS) and extra_weapon(fighter):
        return Payment.OFF_HAND
    trades = option(state, TRADING) and actions_left(fighter) and fighter.marked(ATTACKS)
    if trades and game.initiative(state, fighter).total >= _TRADES_FROM_INITIATIVE:
        return Payment.TRADED_PARRY
    return None


def why_no_attack(actor: Actor) -> Iterator[str]:
    fighter = actor.fighter
    if payment(actor.game, actor.state, actor.fighter):
        return
    if _attacks_unmade(fighter):
        yield tr("{name} has no action left this round for an attack.", name=fighter.name)
    else:
        yield trn(
            "{name} has already attacked: the limit is {count} attack a round.",
            "{name} has already attacked: the limit is {count} attacks a round.",
            attacks_a_round(fighter),
            name=fighter.name,
        )


def _check(fighter: Combatant, action: str, cost: int) -> Reasons:
    if (left := actions_left(fighter)) >= cost:
        return ()
    names = {"action": worded(action), "time": _describe(cost), "name": fighter.name, "left": left}
    return (tr('"{action}" takes {time}, and {name} has {left} left this round.', **names),)


def _pay(run: Run, who: str, action: str, cost: int) -> None:
    spend(run, who, OTHER_ACTIONS, cost)
    if cost:
        ONSLAUGHT.clear(run, who)
    if cost > 1:
        OPENING.clear(run, who)


def _describe(actions: int) -> str:
    return trn("{count} action", "{count} actions", actions)


ECONOMY = Economy(
    _check, _pay, lambda fighter, needed: min(needed, max(1, actions_left(fighter))), _describe
)


def why_no_parry(fighter: Combatant) -> Reasons:
    name, most = fighter.name, parries_a_round(fighter)
    if parries_left(fighter):
        return ()
    if is_exposed(fighter):
        return (tr("{name} is exposed and has no parry this round.", name=name),)
    if fighter.marked(PARRIES) < most:
        return (tr("{name} has no action left this round for a parry or a dodge.", name=name),)
    reason = trn(
        "{name} has no parry left: the limit is {count} parry or dodge a round.",
        "{name} has no parry left: the limit is {count} parries or dodges a round.",
        most,
        name=name,
    )
    return (reason,)


@dataclass(frozen=True)
class SplitAction:
    """One action spread over several foes, each met in a command of its own."""

    name: str
    pays: str

    def left(self, fighter: Combatant) -> int:
        return fighter.marked(self.name)

    def has_met(self, fighter: Combatant, foe: str) -> bool:
        return self.left(fighter) > 0 and f"{self.name}:{foe}" in fighter.marks

    def parts(self, fighter: Combatant, wanted: int) -> int:
        """Once begun, the split stands."""
        begun = self.left(fighter) and self._mark.about(fighter)
        return begun or max(2, min(wanted, 3))

    @property
    def _mark(self) -> MarkKind[int]:
        return MarkKind(self.name, int, Moment.ROUND_END)

    def use(self, run: Run, who: str, foe: str, parts: int) -> None:
        left = self.left(run[who])
        if not left:
            spend(run, who, self.pays)
        self._mark.put(run, who, parts, (left or parts) - 1)
        run.mark(who, f"{self.name}:{foe}", until=Moment.ROUND_END)


BLADE_STORM = SplitAction("Blade Storm", ATTACKS)
WALL_OF_BLADES = SplitAction("Wall of Blades", PARRIES)
