"""What a power is worth in a duel, from a few seeded uses. They count its mishaps too."""

from dataclasses import dataclass
from math import ceil, inf
from random import Random

from desktop_app.characters.display import HEALTH
from desktop_app.core.answers import SeededDice
from desktop_app.core.conditions import Condition, Ongoing
from desktop_app.core.errors import BadInput
from desktop_app.core.frozen import FrozenMap, evolve
from desktop_app.encounter.acting import Act
from desktop_app.encounter.orders import ActionRole, Order
from desktop_app.encounter.state import State
from desktop_app.forecast.dry_run import ATTACKER, TARGET, attempt
from desktop_app.forecast.tactics.exchanges import next_blow, plain_damage
from desktop_app.forecast.tactics.judge import Judge, Kit, remembered
from desktop_app.rules.powers import progress
from desktop_app.rules.powers.amounts import fixed
from desktop_app.rules.powers.book import OwnedPower
from desktop_app.rules.powers.casting import Cast, casting_of
from desktop_app.rules.powers.planning import plan_cast, range_of, spend_limits, usable_powers
from desktop_app.rules.powers.power import Aim

_TRIES = 16
_TRIES_FOR_A_SHORTLIST = 5
_SHORTLIST = 3
_LONGEST = 3
_TURNS_OUT_OF_ACTION = 2
_TURNS_AHEAD = 4


@dataclass(frozen=True, eq=False)
class Use:
    owned: OwnedPower
    order: Order
    """In a duel, and without its target."""
    turns: int
    """That it takes. 0 if it takes no action."""
    metres: float
    """How far it carries. 0 for a touch."""

    @property
    def heals(self) -> bool:
        power = self.owned.power
        effects = (*power.effects, *(e for trigger in power.triggers for e in trigger.effects))
        return not power.is_hostile and any(effect.heal for effect in effects)


@remembered
def uses(judge: Judge, kit: Kit) -> list[Use]:
    """Each power that is quick enough for a fight, at a few of the points that it may take."""
    if not judge.roles[ActionRole.USE_ITEM]:
        return []
    game, state, found = judge.game, judge.duel(kit, kit), []
    for owned in usable_powers(game, state[ATTACKER]):
        actions = judge.roles[ActionRole.USE_ITEM if owned.item else ActionRole.USE_POWER]
        if owned.lacks_figures or not actions or (owned.item and owned.item.quantity < 1):
            continue
        order = Order(ATTACKER, actions[0].name, power=owned.name, turn_to_target=True)
        cast = plan_cast(game, state, order)
        needed, limits = casting_of(game).time(cast), spend_limits(cast)
        turns = needed and ceil(
            needed / casting_of(game).economy.instalment(state[ATTACKER], needed)
        )
        spends = (
            sorted({min(limits[1], limits[0] + more) for more in (1, 3, 6)}) if limits else [None]
        )
        found += [
            Use(owned, evolve(order, spend=spend), turns, _metres(cast))
            for spend in spends
            if turns <= _LONGEST
        ]
    return found


def _metres(cast: Cast) -> float:
    if cast.power.range is Aim.SIGHT:
        return inf
    spread = fixed(cast.power.area.size, cast.scale) if cast.power.area else 0
    return range_of(cast) or spread


def _after(judge: Judge, kit: Kit, foe: Kit, use: Use, target: str, tries: int) -> list[State]:
    state, dice = evolve(judge.duel(kit, foe), stances=FrozenMap()), SeededDice(Random(0))
    if use.turns > 1:
        begun = Ongoing(power=use.owned.name, by=ATTACKER, actions_left=1)
        sheet = evolve(kit.sheet, conditions=(Condition(progress.CASTING, ongoing=begun),))
        state = evolve(
            state, combatants=state.combatants.put(ATTACKER, evolve(state[ATTACKER], sheet=sheet))
        )
    command, results = Act(evolve(use.order, target=target)), list[State]()
    try:
        while len(results) < tries and (after := attempt(judge.game, state, command, dice)):
            results.append(after)
    except BadInput:
        return []
    return results


def _harm(judge: Judge, kit: Kit, foe: Kit, use: Use, tries: int) -> tuple[float, float]:
    results, dealt, suffered = _after(judge, kit, foe, use, TARGET, tries), 0.0, 0.0
    for after in results:
        lost = min(-after[TARGET].sheet.tally(HEALTH), foe.max_health)
        if not judge.game.status(after, after[TARGET]).can_act:
            lost += round(_TURNS_OUT_OF_ACTION * plain_damage(judge, foe, kit, None))
        dealt += lost
        out = not judge.game.status(after, after[ATTACKER]).can_act
        suffered += out * kit.max_health / 2 - after[ATTACKER].sheet.tally(HEALTH)
    share = max(1, len(results)) * max(1, use.turns)
    return dealt / share, suffered / share


@remembered
def harm(judge: Judge, kit: Kit, foe: Kit, use: Use) -> tuple[float, float]:
    """A turn's mean damage to the foe, and to its user. Putting someone out counts as damage."""
    return _harm(judge, kit, foe, use, _TRIES)


@remembered
def highest_costs(judge: Judge, kit: Kit, use: Use) -> dict[str, int]:
    """By pool, over a few tries, since some powers cost what their dice roll."""
    results = _after(judge, kit, kit, use, TARGET, _TRIES)
    return {
        pool.key: max((-after[ATTACKER].sheet.tally(pool.key) for after in results), default=0)
        for pool in judge.game.sheets.pools(kit.sheet)[1:]
    }


@remembered
def hostile_uses(judge: Judge, kit: Kit) -> list[Use]:
    """The few that do most to someone like their user, with one for an area among them."""
    worth = {}
    for use in uses(judge, kit):
        effects = use.owned.power.effects
        if use.owned.power.is_hostile and any(e.harm or e.condition or e.bars for e in effects):
            dealt, suffered = _harm(judge, kit, kit, use, _TRIES_FOR_A_SHORTLIST)
            worth[use] = dealt - 2 * suffered
    ranked = [use for use in sorted(worth, key=worth.__getitem__, reverse=True) if worth[use] > 0]
    area = [use for use in ranked if use.owned.power.area][:1]
    return list(dict.fromkeys((*ranked[:_SHORTLIST], *area)))


@remembered
def cheap_uses(judge: Judge, kit: Kit) -> list[Use]:
    """The same powers at fewer points, for someone who is running dry."""
    best = hostile_uses(judge, kit)
    same = (use for use in uses(judge, kit) if any(use.owned is one.owned for one in best))
    return [use for use in same if use not in best]


@remembered
def best_boost(judge: Judge, kit: Kit, foe: Kit) -> tuple[Use, float] | None:
    """What to put on oneself, and the damage that it adds or spares over the next few turns."""
    gains = {}
    for use in uses(judge, kit):
        power = use.owned.power
        if (
            not power.is_hostile
            and use.turns <= 1
            and any(e.modifiers or e.absorb for e in power.effects)
        ):
            gains[use] = _gain(judge, kit, foe, use)
    best = max(gains, key=gains.__getitem__, default=None)
    return (best, gains[best]) if best and gains[best] > 1 else None


def _gain(judge: Judge, kit: Kit, foe: Kit, use: Use) -> float:
    results = _after(judge, kit, foe, use, ATTACKER, _TRIES_FOR_A_SHORTLIST)
    worked = [state for state in results if state[ATTACKER].sheet.has_condition(use.owned.name)]
    if not worked or any(state[ATTACKER].sheet.tally(HEALTH) < 0 for state in worked):
        return 0.0
    state, sheet = judge.duel(kit, foe), worked[0][ATTACKER].sheet
    boosted = evolve(
        state,
        combatants=state.combatants.put(
            ATTACKER, evolve(state[ATTACKER], sheet=evolve(kit.sheet, conditions=sheet.conditions))
        ),
    )
    more = next_blow(judge, boosted, ATTACKER, TARGET) - next_blow(judge, state, ATTACKER, TARGET)
    less = next_blow(judge, state, TARGET, ATTACKER) - next_blow(judge, boosted, TARGET, ATTACKER)
    absorbs = sum(c.ongoing.absorbs for c in sheet.conditions if c.ongoing)
    return len(worked) / len(results) * (_TURNS_AHEAD * (more + less) + absorbs / 2)
