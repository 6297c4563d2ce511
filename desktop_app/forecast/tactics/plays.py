"""The ways to spend a turn's attack on one foe, ranked for the moment."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.conditions import Condition, Moment
from desktop_app.core.frozen import FrozenMap, evolve
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ATTACK, NO_DEFENCE, ActionRole, Order
from desktop_app.encounter.preview import Preview, attack_menu, preview
from desktop_app.encounter.state import Mark, State
from desktop_app.forecast.advice import Breadth, variations
from desktop_app.forecast.dry_run import ATTACKER, MIDDLING, TARGET, attempt
from desktop_app.forecast.rough_odds import RoughOdds
from desktop_app.forecast.tactics.board import Piece
from desktop_app.forecast.tactics.exchanges import (
    blows_a_turn,
    next_blow,
    odds,
    plain_odds,
    sequels,
)
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered

_SEARCH = Breadth(locations=False, called=(0, 2, 5), combined=1, roles=(ActionRole.ATTACK,))
_WEIGHED_IN_FULL = 3
_CAUTION = 0.8
"""What damage suffered counts for, against damage dealt."""
_USEFUL_OVERKILL = 4
_FOR_FELLING = 3
_NOT_MUCH_HARDER = 0.8
_ANOTHER = "another"
_ROUND_END = Moment.ROUND_END


@dataclass(frozen=True, eq=False)
class Play:
    action: str
    maneuvers: FrozenMap[str, int]
    odds: RoughOdds
    blows: int = 1
    first: str = ""
    """An action that readies it, such as aiming."""
    then: str = ""
    """An action for what is left of the turn, such as a stance."""
    exposure: float = 0.0
    """The mean damage of the foe's next blow, after this."""


_PLAIN = Play(ATTACK, FrozenMap(), RoughOdds((), {}))


@remembered
def ranked_plays(
    judge: Judge,
    kit: Kit,
    foe: Kit,
    weapon: str | None,
    defenceless: bool,
    health: int,
    crowd: int,
    careful: bool,
) -> tuple[Play, ...]:
    """`health` is the foe's, and `crowd` is how many foes can strike back.

    The odds are those of the unhurt. So whoever must be `careful` calls nothing much harder.
    """

    def merit(play: Play) -> float:
        enough = max(health, 0) + _USEFUL_OVERKILL
        useful = sum(
            chance * (min(amount, enough) + _FOR_FELLING * (amount > max(health, 0)))
            for amount, chance in play.odds.damage
        )
        return round(useful * play.blows - _CAUTION * crowd * play.exposure, 6)

    if crowd:
        plays = _plays_under_threat(judge, kit, foe, weapon, defenceless)
    else:
        plays = [play for play, _ in _plays(judge, kit, foe, weapon, defenceless)]
    if careful and plays:
        plays = [play for play in plays if play.odds.hit >= _NOT_MUCH_HARDER * plays[0].odds.hit]
    return tuple(sorted(plays, key=merit, reverse=True)) or (_PLAIN,)


@remembered
def _plays(
    judge: Judge, kit: Kit, foe: Kit, weapon: str | None, defenceless: bool
) -> list[tuple[Play, Preview]]:
    """The plain attack first."""
    state = judge.duel(kit, foe, weapon)
    plain = Order(
        ATTACKER, target=TARGET, weapon=weapon, defence=NO_DEFENCE if defenceless else None
    )
    found, usual = list[tuple[Play, Preview]](), replace(plain, defence=None)
    for order, previewed, first in _candidates(judge, kit, state, plain):
        known = order == usual and not first
        play = Play(
            order.action,
            order.maneuvers,
            plain_odds(judge, kit, foe, weapon) if known else odds(judge, previewed),
            1 if first else blows_a_turn(judge, kit, weapon, order.action),
            first,
        )
        if not found or play.odds.damage != found[0][0].odds.damage or not order.maneuvers:
            found.append((play, previewed))
    return found


@remembered
def _plays_under_threat(
    judge: Judge, kit: Kit, foe: Kit, weapon: str | None, defenceless: bool
) -> list[Play]:
    """The plain attack and the strongest others, with the openings that they leave."""
    found = _plays(judge, kit, foe, weapon, defenceless)
    if len(found) < 2:
        return [play for play, _ in found]
    strongest = sorted(found[1:], key=lambda one: -one[0].odds.mean_damage * one[0].blows)
    return [_with_exposure(judge, *one) for one in (found[0], *strongest[:_WEIGHED_IN_FULL])]


@remembered
def _repertoire(judge: Judge, kit: Kit, weapon: str | None) -> list[Order]:
    """The attacks to weigh, whoever the foe is. The plain one is first."""
    plain = Order(ATTACKER, target=TARGET, weapon=weapon)
    state = judge.duel(kit, judge.dummy, weapon)

    def changes_nothing(order: Order) -> bool:
        if not order.maneuvers or any(order.maneuvers.values()):
            return False
        bare = evolve(order, maneuvers=FrozenMap())
        one, other = (odds(judge, preview(judge.game, state, each)) for each in (order, bare))
        return one == other

    return [
        one for one in variations(judge.game, state, plain, _SEARCH) if not changes_nothing(one)
    ]


def _candidates(
    judge: Judge, kit: Kit, state: State, plain: Order
) -> Iterator[tuple[Order, Preview, str]]:
    for order in _repertoire(judge, kit, plain.weapon):
        order = evolve(order, defence=plain.defence)
        if not (previewed := preview(judge.game, state, order)).plan.refusals:
            yield order, previewed, ""
    for action in judge.roles[ActionRole.AIM]:
        aimed = attempt(judge.game, state, Act(Order(ATTACKER, action.name)), MIDDLING)
        if aimed and not (previewed := preview(judge.game, aimed, plain)).plan.refusals:
            yield plain, previewed, action.name


def _with_exposure(judge: Judge, play: Play, previewed: Preview) -> Play:
    ends = sequels(judge, previewed, play.odds)

    def exposure(then: str) -> float:
        total = 0.0
        for chance, state, backlash in ends:
            after = (
                attempt(judge.game, state, Act(Order(ATTACKER, then)), MIDDLING) if then else state
            )
            if after is None:
                return float("inf")
            total += chance * (backlash + next_blow(judge, after, TARGET, ATTACKER))
        return total

    guards = ("", *(action.name for action in judge.roles[ActionRole.DEFEND] if play.blows == 1))
    least, then = min((round(exposure(name), 6), name) for name in guards)
    return replace(play, then=then, exposure=least)


def is_defenceless(judge: Judge, kit: Kit, weapon: str | None, foe: Piece) -> bool:
    """Whether what they did this round, or a condition, has cost them their defence."""
    marks = foe.fighter.marks.items()
    spent = [pair for pair in marks if pair[1].until is _ROUND_END and not pair[1].about]
    barring = _barring(foe.sheet) if foe.sheet.conditions else ()
    if not (spent or barring):
        return False
    return _loses_defence(judge, kit, foe.armed_kit, weapon, tuple(spent), barring)


@cached_across_tallies
def _barring(sheet: Sheet) -> tuple[Condition, ...]:
    return tuple(
        Condition(c.name, bars=c.bars, source=c.source) for c in sheet.conditions if c.bars
    )


@remembered
def _loses_defence(
    judge: Judge,
    kit: Kit,
    foe: Kit,
    weapon: str | None,
    marks: tuple[tuple[str, Mark], ...],
    barring: tuple[Condition, ...],
) -> bool:
    state = judge.duel(kit, foe, weapon)
    if marks or barring:
        if _loses_defence(judge, kit, foe, weapon, (), ()):
            return False
        target = evolve(
            state[TARGET], marks=FrozenMap(marks), sheet=foe.sheet.with_conditions(barring)
        )
        state = evolve(state, combatants=state.combatants.put(TARGET, target))
    attack = preview(judge.game, state, Order(ATTACKER, target=TARGET, weapon=weapon)).plan.attack
    return bool(attack.defence == NO_DEFENCE)


@remembered
def learnt_defences(judge: Judge, kit: Kit, foe: Kit, weapon: str | None) -> list[tuple[str, int]]:
    """The foe's defensive maneuvers, each with a called number."""
    if not foe.sheet.abilities:
        return []
    order = Order(ATTACKER, target=TARGET, weapon=weapon)
    return [
        (option.key, called)
        for option in attack_menu(judge.game, judge.duel(kit, foe, weapon), order).defences
        if not option.reasons and (option.called_at_most or foe.sheet.knows(option.key))
        for called in (0, 2, 4)
        if called <= option.called_at_most
    ]


@remembered
def learnt_defence(
    judge: Judge, kit: Kit, foe: Kit, weapon: str | None, crowded: bool
) -> tuple[str, int] | None:
    """The best of them, if it beats the plain defence."""
    game, state = judge.game, judge.duel(kit, foe, weapon)
    plain = Order(ATTACKER, target=TARGET, weapon=weapon)

    def merit(choice: tuple[str, int] | None) -> float:
        order = replace(plain, defence=choice[0], defence_number=choice[1]) if choice else plain
        if (previewed := preview(game, state, order)).plan.refusals:
            return -float("inf")
        chances = odds(judge, previewed)
        total = -chances.mean_damage
        for chance, after, backlash in sequels(judge, previewed, chances):
            total += chance * (backlash + next_blow(judge, after, TARGET, ATTACKER, rounds_on=1))
            if crowded:
                total -= chance * next_blow(
                    judge, _with_another_attacker(state, after), _ANOTHER, TARGET
                )
        return round(total, 6)

    return max((None, *learnt_defences(judge, kit, foe, weapon)), key=merit)


def _with_another_attacker(fresh: State, after: State) -> State:
    return evolve(
        after, combatants=after.combatants.put(_ANOTHER, evolve(fresh[ATTACKER], id=_ANOTHER))
    )
