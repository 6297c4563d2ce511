"""Mighty Blow, and the maneuvers that grow from it."""

from collections.abc import Iterator

from desktop_app.core.breakdown import Term
from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr, trn
from desktop_app.encounter.attack import Switch, describe_attack, switch
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import sight_for
from desktop_app.encounter.targets import standing_foes
from desktop_app.games.dark_eye.fight.attack import Memo, Stages, Strike, memo
from desktop_app.games.dark_eye.fight.checks import keeps_feet
from desktop_app.games.dark_eye.fight.damage import ARMOR, VITALITY
from desktop_app.games.dark_eye.fight.maneuvers.base import (
    AttackManeuver,
    adding,
    at_another_foe,
    exposing,
    in_reach,
    punished_if_missed,
)
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.fight.stages import (
    LUCKY_HIT,
    PAY_DEFENCE,
    change_hit_points,
    lose_initiative,
)
from desktop_app.games.dark_eye.sheet.defences import has_shield
from desktop_app.games.dark_eye.sheet.stats import ST, attribute
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.conditions import PRONE


class MightyBlow(AttackManeuver):
    name = "Mighty Blow"
    calls = True
    open_to_all = True

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield self.harder(n)

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        more = self.effect_of(situation, n)
        label = worded(self.name) if more == n else tr("Mighty Blow, untrained")
        return adding(stages, label, more)


class KnockDown(AttackManeuver):
    name = "Knock Down"
    calls = True

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield self.harder(4 + n)

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        def weigh(run: Run, strike: Strike, blow: Blow) -> Blow:
            return evolve(blow, memo=evolve(memo(blow), hit_points=blow.damage))

        def topple(run: Run, strike: Strike, blow: Blow) -> Blow:
            foe = run[strike.target]
            lose_initiative(run, foe.id, strike.attacker, self.name)
            above = max(0, memo(blow).hit_points - attribute(foe.sheet, ST).total)
            terms = (Term(worded(self.name), -n), Term(tr("Hit Points above ST"), -above))
            if not keeps_feet(run, foe.id, ST, *terms):
                lose_initiative(run, foe.id, strike.attacker, tr("the fall"))
                run.add_condition(foe.id, PRONE)
            return blow

        stages = stages.before(ARMOR, Stage("weigh the blow", weigh, skip_in_odds=True))
        return stages.after(VITALITY, Stage(self.name, topple, skip_in_odds=True))


class StrikeOfWrath(AttackManeuver):
    name = "Strike of Wrath"

    def obstacles(self, situation: Situation, n: int) -> Iterator[str]:
        yield from self.why_cannot_expose(situation)
        if has_shield(situation.target.sheet):
            name = situation.target.name
            yield tr("Strike of Wrath cannot be made against the shield of {name}.", name=name)

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield self.harder(8)

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        def triple(run: Run, strike: Strike, blow: Blow) -> Blow:
            return change_hit_points(run, blow, f"{worded(self.name)} ×3", 3 * blow.damage)

        return punished_if_missed(exposing(stages.before(LUCKY_HIT, Stage(self.name, triple))))


class Roundhouse(AttackManeuver):
    name = "Roundhouse"
    takes_others = True
    _SWEEP = "sweep on"

    def obstacles(self, situation: Situation, n: int) -> Iterator[str]:
        yield from self.why_cannot_expose(situation)
        yield from self.why_beyond_reach(situation, situation.order.others)

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        foes = 1 + len(_further_foes(situation))
        label = trn("Roundhouse at {count} foe", "Roundhouse at {count} foes", foes)
        yield switch(self.name.lower(), -4 * foes, label=label)

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        def cost_initiative(run: Run, strike: Strike, blow: Blow) -> Blow:
            lose_initiative(run, strike.target, strike.attacker, self.name)
            return blow

        def sweep(run: Run, strike: Strike, blow: Blow) -> Blow:
            for foe in () if memo(blow).missed else _further_foes(situation):
                self._carry_on(run, strike, foe, memo(blow).lucky)
            return blow

        stages = exposing(stages).after(
            VITALITY, Stage(self.name, cost_initiative, skip_in_odds=True)
        )
        return stages.then(Stage(self._SWEEP, sweep, always=True, skip_in_odds=True))

    def _carry_on(self, run: Run, strike: Strike, foe: str, lucky: bool) -> None:
        """The same attack roll meets this foe's own defence."""
        order = at_another_foe(strike, foe)
        plan = run.game.plan_attack(run.state, order, sight_for(run.game, run.state, order, foe))
        rest, opening = plan.stages.starting_at(PAY_DEFENCE), len(run.sentences)
        start = Blow(critical=int(lucky), memo=Memo(lucky=lucky))
        with run.further_attack_on(foe):
            blow = rest.replacing(self._SWEEP).resolve(run, plan.attack, start)
        run.say(describe_attack(run, plan.attack, blow), foe, at=opening)


def _further_foes(situation: Situation) -> list[str]:
    """Those whom the GM names; else all in reach or, with no map, all who fight the attacker."""
    attacker, state = situation.attacker, situation.state
    named = situation.order.others or [
        foe.id
        for foe in standing_foes(situation.game, state, attacker)
        if (situation.sight.mapped or foe.habit.target == attacker.id)
        and in_reach(situation, foe.id)
    ]
    return [foe for foe in dict.fromkeys(named) if foe not in (attacker.id, situation.target.id)]
