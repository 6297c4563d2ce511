"""Fear, Terror and the unsettling: a Will Power test on first meeting each kind of cause."""

import re
from dataclasses import replace

from desktop_app.core.breakdown import Term
from desktop_app.core.conditions import Condition
from desktop_app.core.text import tr
from desktop_app.encounter.changes import ConditionChanged
from desktop_app.encounter.checks import Check
from desktop_app.encounter.run import Run
from desktop_app.encounter.sight import sight_between
from desktop_app.encounter.state import Combatant
from desktop_app.games.warhammer.fight.conditions import FRIGHTENED, TERRIFIED, UNSETTLED
from desktop_app.games.warhammer.fight.insanity import gain_insanity
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.stats import Stat
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.house.critical_hits import is_helpless
from desktop_app.rules.powers.triggers import immunities

_CAUSED_BY = {
    Trait.TERRIFYING: TERRIFIED,
    Trait.FRIGHTENING: FRIGHTENED,
    Trait.UNSETTLING: UNSETTLED,
}
_NAMES = {condition.name for condition in _CAUSED_BY.values()}
_SOURCE = "fear"
_STOUT_HEARTED = 10


def face_fears(run: Run, who: str) -> None:
    """As a turn starts."""
    fighter = run[who]
    causes = _causes(run, fighter)
    if not (causes or [c for c in fighter.sheet.conditions if c.name in _NAMES]):
        return
    if is_helpless(fighter.sheet) or run.game.status(run.state, fighter).dead:
        return
    for condition in run[who].sheet.conditions:
        if condition.name in _NAMES and condition.rounds is None:
            _try_to_recover(run, who, condition, causes.get(condition.detail, []))
    for kind, foes in causes.items():
        if not run[who].marked(f"met:{kind}") and _sees_any(run, who, foes):
            run.mark(who, f"met:{kind}")
            _meet(run, who, kind, foes[0])


def _causes(run: Run, fighter: Combatant) -> dict[str, list[Combatant]]:
    """By kind: "Ghoul 1" and "Ghoul 2" are one cause."""
    causes: dict[str, list[Combatant]] = {}
    for foe in run.state.combatants.values():
        if foe.side == fighter.side or foe.sheet.basis.ability_names.isdisjoint(_CAUSED_BY):
            continue
        if foe.is_present and not foe.hidden and not run.game.status(run.state, foe).dead:
            causes.setdefault(re.sub(r"\s+\d+$", "", foe.name), []).append(foe)
    return causes


def _sees_any(run: Run, who: str, foes: list[Combatant]) -> bool:
    return any(sight_between(run.game, run.state, run[who], foe).line_of_sight for foe in foes)


def _passes(run: Run, who: str, condition: Condition) -> bool:
    stout = run[who].sheet.knows(Talent.STOUT_HEARTED) and condition.name != UNSETTLED.name
    terms = (Term(worded(Talent.STOUT_HEARTED), _STOUT_HEARTED * stout),)
    return run.game.roll_check(run, Check(who, Stat.WP, terms)).passed


def _meet(run: Run, who: str, kind: str, foe: Combatant) -> None:
    fighter = run[who]
    condition = next(one for trait, one in _CAUSED_BY.items() if foe.sheet.knows(trait))
    if fighter.sheet.knows(Talent.FEARLESS):
        if condition is not TERRIFIED:
            return
        condition = FRIGHTENED
    if condition.name in immunities(run.game, run.state, fighter):
        return
    names = {"name": fighter.name, "foe": foe.name}
    run.note(
        tr(
            "{name} meets {foe}, and must pass or be {condition}",
            condition=worded(condition.name),
            **names,
        )
    )
    if _passes(run, who, condition):
        run.say(tr("{name} faces {foe} unshaken.", **names), who, foe.id)
        return
    run.add_condition(who, replace(condition, source=_SOURCE, detail=kind))
    run.told.append((who, condition.name))
    run.say(
        tr("{name} is {condition} by {foe}.", condition=worded(condition.name), **names),
        who,
        foe.id,
    )
    if condition is TERRIFIED:
        gain_insanity(run, who)


def _try_to_recover(run: Run, who: str, condition: Condition, foes: list[Combatant]) -> None:
    """One that the GM gave has no known cause, so only a test ends it."""
    gone = condition.source == _SOURCE and not foes
    seen = _sees_any(run, who, foes)
    if condition.name == TERRIFIED.name and seen:
        return
    out_of_sight = condition.name == UNSETTLED.name and foes and not seen
    names = {"name": run[who].name, "condition": worded(condition.name)}
    if not (gone or out_of_sight):
        run.note(tr("{name} is {condition} until a test is passed", **names))
        if not _passes(run, who, condition):
            return
    run.emit(ConditionChanged(who, condition, None))
    if run[who].sheet.has_condition(condition.name):
        run.say(
            tr(
                "{name} no longer fears {foe}, but is still {condition}.",
                foe=condition.detail,
                **names,
            ),
            who,
        )
    else:
        run.say(tr("{name} is no longer {condition}.", **names), who)
