"""Counterstrike: an attack in place of a parry, so that both blows land."""

from collections.abc import Iterator
from functools import partial

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.frozen import evolve
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Switch
from desktop_app.encounter.pipeline import Blow, Stage
from desktop_app.encounter.run import Run
from desktop_app.games.dark_eye.fight import defences
from desktop_app.games.dark_eye.fight.attack import Defence, Stages, Strike, memo
from desktop_app.games.dark_eye.fight.checks import use_up
from desktop_app.games.dark_eye.fight.damage import VITALITY, Hit, land, roll_hit_points
from desktop_app.games.dark_eye.fight.maneuvers.base import DefensiveManeuver
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.fight.stages import (
    ATTACK_ROLL,
    DEFENCE,
    LUCKY_HIT,
    attack_roll,
    change_hit_points,
    roll_under,
)
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.checks import d20, succeeds
from desktop_app.games.dark_eye.wording import worded

NAME = "Counterstrike"
_HALVED = tr("outdone: halved")


class Counterstrike(DefensiveManeuver):
    name = NAME
    strikes_back = True

    def defence(self, situation: Situation, n: int) -> Defence:
        weapon = situation.targets_weapon
        plain = (
            defences.why_no_defence(situation)
            if "Overrun" in situation.called
            else defences.parry(situation).reasons
        )
        reasons = plain or self.why_unsuited(weapon)
        if not reasons and not situation.sight.within_reach(weapon.numbers.reach):
            foe = situation.attacker.name
            reasons = (tr("{foe} is out of reach of a Counterstrike.", foe=foe),)
        reasons = (*self.why_untrained(situation.target), *reasons)
        return Defence(
            key=NAME, label=worded(NAME), value=weapon.attack, reasons=reasons, with_weapon=True
        )

    def switches(self, situation: Situation, n: int) -> Iterator[Switch]:
        yield self.harder(4, defence=True)

    def rework(self, stages: Stages, situation: Situation, n: int) -> Stages:
        keeping = partial(attack_roll, keeps_face=True)
        return (
            stages.replacing(ATTACK_ROLL, Stage(ATTACK_ROLL, keeping))
            .replacing(DEFENCE, Stage(DEFENCE, _counter))
            .after(LUCKY_HIT, Stage("outdone", _halve_if_outdone))
            .after(VITALITY, Stage("strike back", _strike_back, skip_in_odds=True))
        )


def _counter(run: Run, strike: Strike, blow: Blow) -> Blow:
    value, state = strike.defence_value, run.state
    first, second = (
        run.game.initiative(state, state[w]).total for w in (strike.attacker, strike.target)
    )
    attackers = _margin(strike.value, blow.roll, first - second)

    def wins(face: int) -> bool:
        return _margin(value, face, second - first).total > attackers.total

    def outcome_key(face: int) -> bool | None:
        return wins(face) if succeeds(face, value.total) else None

    roll = d20(worded(NAME), value.total, Purpose.DEFENCE, strike.target)
    use_up(run, strike.target)
    roll = evolve(roll, outcome_key=outcome_key, fallback=Purpose.ATTACK)
    rolled, passed = roll_under(run, roll, worded(NAME), value)
    if not passed:
        return evolve(blow, roll=0, memo=evolve(memo(blow), defender_fumbles=True))
    run.note(tr("Margin of {name}", name=state[strike.attacker].name), attackers)
    run.note(
        tr("Margin of {name}", name=state[strike.target].name),
        _margin(value, rolled.total, second - first),
    )
    won = wins(rolled.total)
    return evolve(
        blow, roll=0, memo=evolve(memo(blow), attacker_outdone=won, defender_outdone=not won)
    )


def _margin(value: Breakdown, face: int, initiative_lead: int) -> Breakdown:
    under = Breakdown.of(
        tr("{face} against {value}", face=face, value=value.total), value.total - face
    )
    return under.plus(tr("higher initiative"), max(0, initiative_lead))


def _halve_if_outdone(run: Run, strike: Strike, blow: Blow) -> Blow:
    if not memo(blow).attacker_outdone:
        return blow
    return change_hit_points(run, blow, _HALVED, divided(blow.damage, 2))


def _strike_back(run: Run, strike: Strike, blow: Blow) -> Blow:
    known, situation = memo(blow), strike.situation
    if not (known.attacker_outdone or known.defender_outdone):
        return blow
    value = roll_hit_points(run, strike.target, situation.targets_weapon, known.attacker_outdone)
    if known.defender_outdone:
        value = value.becoming(_HALVED, divided(value.total, 2))
    opening = len(run.sentences)
    taken = land(run, Hit(strike.attacker, strike.target), value).damage
    name = situation.target.name
    run.say(tr("{name} strikes back for {damage} damage.", name=name, damage=taken), at=opening)
    return blow
