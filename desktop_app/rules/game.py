"""A game as a record of its parts. What all games do alike with them is written here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from desktop_app.characters.rules import SheetRules
from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Condition
from desktop_app.core.fields import Field, with_defaults
from desktop_app.core.frozen import evolve
from desktop_app.core.names import lookup
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Attack, Harm, Plan, Spread
from desktop_app.encounter.checks import Check, CheckResult
from desktop_app.encounter.game import (
    Allowance,
    Band,
    Build,
    Game,
    HouseScale,
    InitiativeRoll,
    Readiness,
    Status,
)
from desktop_app.encounter.orders import Action, AttackMenu, Order
from desktop_app.encounter.pipeline import Blow, Pipeline, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import Combatant, State
from desktop_app.rules import first_aid
from desktop_app.rules.actions import ActionRule, Actor, Economy, Reasons
from desktop_app.rules.basic_actions import BASIC_ACTIONS
from desktop_app.rules.conditions import end_lapsed
from desktop_app.rules.house import critical_hits
from desktop_app.rules.plan_table import PlanKey, PlanTable
from desktop_app.rules.powers import turn_hooks
from desktop_app.rules.powers.actions import POWER_ACTIONS
from desktop_app.rules.powers.casting import Casting
from desktop_app.rules.powers.progress import MAINTAINING, give_up_casting, long_casting
from desktop_app.rules.powers.triggers import after_a_hit
from desktop_app.rules.status import initiative_effects
from desktop_app.rules.targeting import why_dead

Hook = Callable[[Run, str], None]


def _nothing(run: Run, who: str) -> None:
    pass


def _break_off(run: Run, attack: Attack, blow: Blow) -> Blow:
    give_up_casting(run, attack.attacker)
    return blow


_BREAKING_OFF = Stage("break off a casting", _break_off, skip_in_odds=True)
_TRIGGERS = Stage("triggers", after_a_hit, skip_in_odds=True)


@dataclass(frozen=True, kw_only=True, eq=False)
class GameRules:
    """The engine's `Game`, which documents the parts that it calls directly."""

    key: str
    title: str
    sheets: SheetRules
    house: HouseScale
    options: tuple[Field, ...]
    own_conditions: tuple[Condition, ...]
    """Those of the `critical_hits` house rule are added, unless one here has the same name."""

    counts_allies: bool = False

    economy: Economy
    own_actions: tuple[ActionRule, ...]
    """The plain attack first. `BASIC_ACTIONS` are added."""
    efforts: tuple[str, ...] = ()
    """Marks and conditions that end when their bearer can no longer act: a stance, an aim."""

    status: Callable[[State, Combatant], Status]
    build: Callable[[Combatant], Build]
    readiness: Callable[[State, Combatant], Readiness]
    initiative_roll: Callable[[Combatant], InitiativeRoll]
    initiative_label: str = tr("rolled")
    initiative_terms: Callable[[Combatant], tuple[Term, ...]] = initiative_effects
    allowance: Callable[[State, Combatant], Allowance]
    bands: Callable[[Combatant, str | None], tuple[Band, ...]]
    testable: Callable[[Sheet], Field]
    roll_check: Callable[[Run, Check], CheckResult]

    plan: Callable[[Game, State, Order, Sighting], Plan[Any]]
    plan_key: PlanKey = lambda state, order, sighting: None
    menu: Callable[[Game, State, Order, Sighting], AttackMenu]
    hurt: Callable[[Run, Harm], Blow]
    roll_location: Callable[[Run, Harm], Location] | None = None
    """None in a game without hit locations."""
    casting: Casting

    moved: Hook = _nothing
    turn_started: Hook = _nothing
    turn_ended: Hook = _nothing
    settled: Callable[[Run], None] = lambda run: None
    """After every command: what follows from the difference between `run.before` and now."""
    healed: Hook = _nothing
    """Ends what the health now restored ends, such as dying."""

    @cached_property
    def conditions(self) -> tuple[Condition, ...]:
        own = {condition.name for condition in self.own_conditions}
        return (*self.own_conditions, *(c for c in critical_hits.CONDITIONS if c.name not in own))

    @cached_property
    def action_rules(self) -> tuple[ActionRule, ...]:
        return (*self.own_actions, *POWER_ACTIONS, *BASIC_ACTIONS)

    @property
    def damage_types(self) -> tuple[str, ...]:
        return self.casting.book.vocabulary.damage_types

    @cached_property
    def _rules_by_name(self) -> dict[str, ActionRule]:
        by_alias = {alias: rule for rule in self.action_rules for alias in rule.action.aliases}
        return by_alias | {rule.action.name: rule for rule in self.action_rules}

    @cached_property
    def _plans(self) -> PlanTable:
        return PlanTable(self.plan_attack, self.plan_key)

    @cached_property
    def _efforts(self) -> frozenset[str]:
        return frozenset((*self.efforts, MAINTAINING))

    def initiative(self, state: State, fighter: Combatant) -> Breakdown:
        stored = Breakdown.of(self.initiative_label, fighter.initiative or 0)
        return stored.including(self.initiative_terms(fighter))

    def actions(self, state: State, fighter: Combatant) -> tuple[Action, ...]:
        actor = Actor(self, state, fighter)
        return tuple(self._offered(rule, actor) for rule in self.action_rules)

    def action(self, state: State, fighter: Combatant, name: str) -> Action:
        rule = self._rules_by_name.get(name) or lookup("action", name, self._rules_by_name)
        return self._offered(rule, Actor(self, state, fighter))

    def perform(self, run: Run, order: Order) -> None:
        rule, fighter = self._rules_by_name[order.action], run[order.actor]
        assert rule.perform is not None, "attacks are resolved by their stages"
        if fields := rule.fields_for(Actor(self, run.state, fighter)):
            order = evolve(order, values=with_defaults(fields, order.values))
        if cost := rule.cost_for(fighter):
            give_up_casting(run, fighter.id)
            self.economy.pay(run, fighter.id, order.action, cost)
        rule.perform(run, order)

    def plan_attack(self, state: State, order: Order, sighting: Sighting) -> Plan[Any]:
        plan = self.plan(self, state, order, sighting)
        opening = (_BREAKING_OFF,) if long_casting(state[order.actor].sheet) else ()
        plan = evolve(plan, stages=Pipeline((*opening, *plan.stages, _TRIGGERS)))
        dead = why_dead(self, state, state[plan.attack.target])
        return evolve(plan, refusals=(*dead, *plan.refusals)) if dead else plan

    def recall_plan(self, state: State, order: Order, sighting: Sighting) -> Plan[Any]:
        return self._plans.plan(state, order, sighting)

    def attack_menu(self, state: State, order: Order, sighting: Sighting) -> AttackMenu:
        return self.menu(self, state, order, sighting)

    def start_turn(self, run: Run, who: str) -> None:
        critical_hits.start_turn(run, who)
        self.turn_started(run, who)
        turn_hooks.start_turn(run, who)

    def finish_turn(self, run: Run, who: str) -> None:
        self.turn_ended(run, who)
        turn_hooks.end_turn(run, who)

    def settle(self, run: Run) -> None:
        end_lapsed(run, self._efforts)
        turn_hooks.settle(run)
        self.settled(run)

    def locations_hit(self, run: Run, harm: Harm, spread: Spread) -> tuple[Location | None, ...]:
        if spread is Spread.GIVEN or self.roll_location is None:
            return (harm.location,)
        if spread is Spread.ROLLED:
            return (self.roll_location(run, harm),)
        return tuple(part.location for part in self.sheets.body(run[harm.target].sheet))

    def heal(self, run: Run, who: str, amount: int) -> int:
        restored = first_aid.heal(run, who, amount)
        if restored:
            self.healed(run, who)
        return restored

    def _offered(self, rule: ActionRule, actor: Actor) -> Action:
        reasons = self._why_not(rule, actor)
        if not (reasons or rule.fields):
            return rule.action
        return evolve(rule.action, reasons=reasons, fields=rule.fields_for(actor))

    def _why_not(self, rule: ActionRule, actor: Actor) -> Reasons:
        fighter = actor.fighter
        status = self.status(actor.state, fighter)
        if not (status.can_act or rule.while_unable):
            return status.why_unable(fighter.name)
        if rule.reasons and (reasons := tuple(rule.reasons(actor))):
            return reasons
        cost = rule.cost_for(fighter)
        return self.economy.check(fighter, rule.action.name, cost) if cost else ()
