"""What a maneuver can do to an attack. Each overrides only what it needs."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Moment
from desktop_app.core.text import tr
from desktop_app.encounter.acting import plan_in
from desktop_app.encounter.attack import Switch, describe_attack, switch
from desktop_app.encounter.defence_choice import at_further_target
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import sight_between, sight_for
from desktop_app.encounter.state import Combatant
from desktop_app.encounter.targets import standing_foes
from desktop_app.games.dark_eye.fight import economy
from desktop_app.games.dark_eye.fight.attack import Defence, Stages, Strike, memo
from desktop_app.games.dark_eye.fight.damage import VITALITY, Hit
from desktop_app.games.dark_eye.fight.situation import FOLLOW_UP, OPPORTUNITY_ATTACK, Situation
from desktop_app.games.dark_eye.fight.stages import HIT_POINTS, PAY, change_hit_points
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import has
from desktop_app.games.dark_eye.sheet.defences import off_hand
from desktop_app.games.dark_eye.sheet.weapons import Weapon, in_hand
from desktop_app.games.dark_eye.tables import SpecialAbility, abilities, combat_talents
from desktop_app.games.dark_eye.wording import listed, worded
from desktop_app.rules.actions import Reasons

MOST_CALLED = 20
NIMBLE_UP_TO_EEC = 4


class Maneuver:
    name: str
    calls = False
    """It takes a called number, which is then the price of failure."""
    open_to_all = False
    unlisted: SpecialAbility | None = None
    """For one that nobody has to learn, and so is not in the table."""

    @property
    def rule(self) -> SpecialAbility:
        return self.unlisted or abilities()[self.name]

    def is_offered(self, situation: Situation, fighter: Combatant) -> bool:
        """Whether the panel lists it, barred or not."""
        could_try = self.open_to_all and not self.why_unsuited(situation.weapon)
        return could_try or has(fighter.sheet, self.name)

    def called_at_most(self, sheet: Sheet) -> int:
        return MOST_CALLED if self.calls else 0

    def switches(self, situation: Situation, n: int) -> Iterable[Switch]:
        return ()

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        return stages

    def harder(self, by: int, defence: bool = False) -> Switch:
        return switch(self.name.lower(), -by, label=worded(self.name), defence=defence)

    def why_untrained(self, fighter: Combatant) -> Reasons:
        if self.open_to_all or has(fighter.sheet, self.name):
            return ()
        return (
            tr("{name} has not learnt {maneuver}.", name=fighter.name, maneuver=worded(self.name)),
        )

    def why_unsuited(self, weapon: Weapon) -> Reasons:
        if weapon.among(self.rule.weapons):
            return ()
        suited = listed(t.name for t in combat_talents().values() if t.key in self.rule.weapons)
        used = (
            f"{worded(weapon.name)} ({worded(weapon.talent.name)})"
            if weapon.talent
            else worded(weapon.name)
        )
        names = {"maneuver": worded(self.name), "weapon": used, "talents": suited}
        return (tr("{maneuver} cannot be made with {weapon}: it needs {talents}.", **names),)


class AttackManeuver(Maneuver):
    takes_others = False

    def obstacles(self, situation: Situation, n: int) -> Iterable[str]:
        """Beyond training, the weapon and combinations, which are checked for all."""
        return ()

    def alter_hit(self, hit: Hit) -> Hit:
        return hit

    def attack_value(self, situation: Situation, n: int, value: Breakdown) -> Breakdown:
        return value

    def effect_of(self, situation: Situation, n: int) -> int:
        """The untrained get half of what they call."""
        return n if situation.attacker.sheet.knows(self.name) else divided(n, 2)

    def why_too_encumbered(self, situation: Situation) -> Iterator[str]:
        if (eec := situation.weapon.eec) > NIMBLE_UP_TO_EEC:
            names = {"maneuver": worded(self.name), "name": situation.attacker.name}
            yield tr("{maneuver} needs EEC 4 or less, and {name} has {eec}.", eec=eec, **names)

    def why_off_hand_is_full(self, situation: Situation) -> Iterator[str]:
        if held := off_hand(situation.attacker.sheet):
            names = {"maneuver": worded(self.name), "item": worded(held.item.name)}
            yield tr(
                "{maneuver} cannot be made with a shield or parrying weapon ({item}).", **names
            )

    def why_beyond_reach(self, situation: Situation, foes: Iterable[str]) -> Iterator[str]:
        for foe in (situation.state[who] for who in foes if not in_reach(situation, who)):
            yield tr(
                "{name} is out of reach of the {maneuver}.",
                name=foe.name,
                maneuver=worded(self.name),
            )

    def why_cannot_expose(self, situation: Situation) -> Iterator[str]:
        if situation.attacker.marked(economy.PARRIES):
            names = {"maneuver": worded(self.name), "name": situation.attacker.name}
            yield tr("{maneuver} leaves {name} exposed, so it cannot follow a parry.", **names)


class DefensiveManeuver(Maneuver):
    strikes_back = False

    def defence(self, situation: Situation, n: int) -> Defence:
        raise NotImplementedError


def exposing(stages: Stages) -> Stages:
    def expose(run: Run, strike: Strike, blow: Blow) -> Blow:
        run.mark(strike.attacker, economy.EXPOSED, until=Moment.ROUND_END)
        run.note(tr("{name} is exposed: no parry this round", name=run[strike.attacker].name))
        return blow

    return stages.after(PAY, Stage("expose", expose))


def on_hit(stages: Stages, name: str, effect: Callable[[Run, Strike], None]) -> Stages:
    """For what follows from a hit and leaves the foe able to act."""

    def step(run: Run, strike: Strike, blow: Blow) -> Blow:
        effect(run, strike)
        return blow

    return stages.after(VITALITY, Stage(name, step, skip_in_odds=True))


def adding(stages: Stages, label: str, hit_points: int) -> Stages:
    def add(run: Run, strike: Strike, blow: Blow) -> Blow:
        return change_hit_points(run, blow, label, blow.damage + hit_points)

    return stages.after(HIT_POINTS, Stage(label, add))


def striking_again(stages: Stages, situation: Situation, weapon: Weapon) -> Stages:
    """A second blow at the same foe, who needs a second parry for it."""

    def again(run: Run, strike: Strike, blow: Blow) -> Blow:
        if all(
            run.game.status(run.state, run[who]).can_act for who in (strike.attacker, strike.target)
        ):
            order = replace(at_another_foe(strike, strike.target), weapon=weapon.key)
            follow_with(run, replace(order, values=order.values.put(FOLLOW_UP, True)))
        return blow

    second = Stage("second blow", again, always=True, skip_in_odds=True)
    return stages if situation.follows_up else stages.then(second)


def harmless(stages: Stages) -> Stages:
    return stages.replacing(HIT_POINTS, Stage(HIT_POINTS, lambda run, strike, blow: blow))


def punished_if_missed(stages: Stages) -> Stages:
    return stages.then(Stage("opening for the foe", _punish, always=True, skip_in_odds=True))


def _punish(run: Run, strike: Strike, blow: Blow) -> Blow:
    foe = run[strike.target]
    if not memo(blow).missed or not run.game.status(run.state, foe).can_act:
        return blow
    if strike.order.answered_later:
        run.say(tr("That gives an opportunity attack."))
        return blow
    order = Order(foe.id, OPPORTUNITY_ATTACK, strike.attacker)
    sight = sight_for(run.game, run.state, order, strike.attacker)
    weapon = in_hand(foe.sheet)
    if weapon.missile or (sight.mapped and not sight.within_reach(weapon.numbers.reach)):
        run.note(tr("{foe} has nothing that reaches for an opportunity attack", foe=foe.name))
        return blow
    run.say(tr("That gives an opportunity attack."))
    follow_with(run, order)
    return blow


def follow_with(run: Run, order: Order) -> None:
    """A further attack within the same command."""
    sight = sight_for(run.game, run.state, order, order.target or "")
    plan = plan_in(run, order, sight)
    with run.further_attack_on(plan.attack.target):
        opening, blow = len(run.sentences), plan.resolve(run)
    run.say(describe_attack(run, plan.attack, blow), order.actor, plan.attack.target, at=opening)


def split(value: Breakdown, name: str, parts: int) -> Breakdown:
    return value.becoming(f"{worded(name)}: / {parts} + 2", divided(value.total, parts) + 2)


def foes_to_take_on(situation: Situation, fighter: Combatant, called: int) -> int:
    """With no number called, a Blade Dancer takes on three when the map has three in reach."""
    if called or not (situation.sight.mapped and fighter.sheet.knows("Blade Dancer")):
        return called
    game, state, reach = situation.game, situation.state, in_hand(fighter.sheet).numbers.reach
    sights = (sight_between(game, state, fighter, f) for f in standing_foes(game, state, fighter))
    return min(3, sum(sight.line_of_sight and sight.within_reach(reach) for sight in sights))


def in_reach(situation: Situation, foe: str) -> bool:
    state = situation.state
    sight = sight_between(situation.game, state, situation.attacker, state[foe])
    return sight.line_of_sight and sight.within_reach(situation.weapon.numbers.reach)


def at_another_foe(strike: Strike, foe: str) -> Order:
    return replace(at_further_target(strike.order, foe), maneuvers=strike.situation.called)


def why_not_three(name: str, fighter: Combatant, wanted: int) -> Reasons:
    if wanted <= (3 if fighter.sheet.knows("Blade Dancer") else 2):
        return ()
    names = {"maneuver": worded(name), "foes": wanted}
    return (tr("{maneuver} takes on at most 2 foes, or 3 with Blade Dancer, not {foes}.", **names),)


def why_not_bare_handed(name: str, weapon: Weapon) -> Reasons:
    if weapon.unarmed:
        return ()
    names = {"maneuver": worded(name), "weapon": worded(weapon.name)}
    return (tr("{maneuver} is made with bare hands, not the {weapon}.", **names),)
