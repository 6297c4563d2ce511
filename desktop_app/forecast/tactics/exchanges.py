"""What an attack is worth in a duel: the damage that it does, and the opening that it leaves."""

from typing import NamedTuple

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet
from desktop_app.core.conditions import Condition
from desktop_app.core.errors import BadInput
from desktop_app.core.frozen import Frozen, FrozenMap, evolve
from desktop_app.core.requests import Choice, Purpose, Roll, Rolled
from desktop_app.encounter.orders import Order
from desktop_app.encounter.preview import Preview, preview
from desktop_app.encounter.run import QuietRun
from desktop_app.encounter.state import Combatant, Habit, Stance, State, Turn
from desktop_app.forecast.dry_run import ATTACKER, TARGET, blows_in
from desktop_app.forecast.rough_odds import RoughOdds, chance_to_land, rough_odds
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered

_UNKNOWN = RoughOdds(((0, 0.5), (5, 0.5)), {"": 1.0})
"""For an attack with too many dice to work out."""
_NO_SHEET = Sheet()
_LOW_AND_HIGH = ((0.15, 0.85), (0.85, 0.15), (0.15, 0.15), (0.85, 0.85))


class Sequel(NamedTuple):
    """One way in which an attack can end."""

    chance: float
    state: State
    """Both unhurt again, with the marks and conditions that it left."""
    backlash: int
    """Health that the attacker lost by it."""


class _SetDice(NamedTuple):
    """The attack and the defence roll at these shares of their range, all else in the middle."""

    attack: float
    defence: float

    def roll(self, roll: Roll) -> Rolled:
        share = {Purpose.ATTACK: self.attack, Purpose.DEFENCE: self.defence}.get(roll.purpose, 0.45)
        face = max(1, min(roll.dice.sides - 1, int(share * roll.dice.sides) + 1))
        return Rolled(*roll.dice.throw(lambda: face))

    def choose(self, choice: Choice) -> str:
        return choice.options[0]


def odds(judge: Judge, previewed: Preview) -> RoughOdds:
    try:
        return rough_odds(judge.game, previewed)
    except BadInput:
        return _UNKNOWN


@remembered
def plain_odds(judge: Judge, kit: Kit, foe: Kit, weapon: str | None) -> RoughOdds:
    order = Order(ATTACKER, target=TARGET, weapon=weapon)
    return odds(judge, preview(judge.game, judge.duel(kit, foe, weapon), order))


@remembered
def plain_damage(judge: Judge, kit: Kit, foe: Kit, weapon: str | None) -> float:
    return plain_odds(judge, kit, foe, weapon).mean_damage


@remembered
def blows_a_turn(judge: Judge, kit: Kit, weapon: str | None, action: str) -> int:
    order = Order(ATTACKER, action, TARGET, weapon)
    return blows_in(judge.game, judge.duel(kit, kit, weapon), order)


def sequels(judge: Judge, previewed: Preview, chances: RoughOdds) -> list[Sequel]:
    """A hit, a miss, a parry: each is played once, and weighed by its chance."""
    found: dict[str, Sequel] = {}
    before = previewed.state
    for shares in _LOW_AND_HIGH:
        run = QuietRun(judge.game, before, _SetDice(*shares), force=True)
        how = previewed.plan.resolve(run).stopped
        if how in chances.stopped and how not in found:
            fighters = {who: _unhurt(before[who], run[who]) for who in (ATTACKER, TARGET)}
            lost = before[ATTACKER].sheet.tally(HEALTH) - run[ATTACKER].sheet.tally(HEALTH)
            found[how] = Sequel(
                chances.stopped[how], evolve(before, combatants=FrozenMap(fighters)), lost
            )
        if len(found) == len(chances.stopped):
            break
    whole = sum(sequel.chance for sequel in found.values())
    return [one._replace(chance=one.chance / whole) for one in found.values()] or [
        Sequel(1.0, before, 0)
    ]


def _unhurt(before: Combatant, after: Combatant) -> Combatant:
    passing = tuple(c for c in after.sheet.conditions if not c.lasting)
    same = passing == before.sheet.conditions
    return evolve(
        after,
        habit=before.habit,
        sheet=before.sheet if same else before.sheet.with_conditions(passing),
    )


def next_blow(judge: Judge, state: State, by: str, at: str, rounds_on: int = 0) -> float:
    """The mean damage of a plain attack in a duel, by how often it lands as things now stand."""
    one, other = _Standing.of(judge, state[by]), _Standing.of(judge, state[at])
    return _next_blow(judge, one, other, state.stances, state.turn.round + rounds_on)


class _Standing(Frozen):
    """A duellist, in a form that is quick to compare."""

    kit: Kit
    tallies: FrozenMap[str, int]
    conditions: tuple[Condition, ...]
    rest: Combatant

    @classmethod
    def of(cls, judge: Judge, fighter: Combatant) -> "_Standing":
        sheet, rest = fighter.sheet, evolve(fighter, sheet=_NO_SHEET, habit=Habit())
        return cls(judge.kit(sheet), sheet.tallies, sheet.conditions, rest)

    def fighter(self) -> Combatant:
        sheet = self.kit.sheet.with_conditions(self.conditions)
        for key, amount in self.tallies.items():
            sheet = sheet.shifted(key, amount)
        return evolve(self.rest, sheet=sheet)


@remembered
def _next_blow(
    judge: Judge, by: _Standing, at: _Standing, stances: FrozenMap[str, Stance], now: int
) -> float:
    attacker, target = by.fighter(), at.fighter()
    state = evolve(
        judge.duel(by.kit, at.kit),
        combatants=FrozenMap({attacker.id: attacker, target.id: target}),
        turn=Turn(now, attacker.id),
        stances=stances,
    )
    lands = chance_to_land(
        judge.game, preview(judge.game, state, Order(attacker.id, target=target.id))
    )
    plain = plain_odds(judge, by.kit, at.kit, None)
    return lands * plain.mean_damage / (plain.hit or 1)
