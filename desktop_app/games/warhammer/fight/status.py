"""A fighter's state, and what they have left."""

from collections.abc import Iterator

from desktop_app.characters.sheet import Sheet
from desktop_app.core.dice import D10
from desktop_app.core.text import tr, translatable, trn
from desktop_app.encounter.game import Build, HouseScale, InitiativeRoll, Readiness, Status
from desktop_app.encounter.options import CRITICAL_HITS
from desktop_app.encounter.state import Combatant, State
from desktop_app.encounter.vision import NIGHT_VISION_RANGE
from desktop_app.games.warhammer.fight.attack_types import blows_to_strike
from desktop_app.games.warhammer.fight.conditions import is_frenzied
from desktop_app.games.warhammer.fight.contests import FEINTED
from desktop_app.games.warhammer.fight.defences import defences
from desktop_app.games.warhammer.fight.economy import ATTACKED, halves_left
from desktop_app.games.warhammer.fight.fumbles import why_faulty
from desktop_app.games.warhammer.fight.hands import LOADING
from desktop_app.games.warhammer.fight.movement import FREE_ATTACK
from desktop_app.games.warhammer.sheet.creatures import Trait
from desktop_app.games.warhammer.sheet.powers import BOOK, describe_time
from desktop_app.games.warhammer.sheet.stats import (
    Stat,
    characteristic,
    current_stats,
    is_heavily_wounded,
    wounds_lost,
)
from desktop_app.games.warhammer.sheet.talents import Talent
from desktop_app.games.warhammer.sheet.traits import traits
from desktop_app.games.warhammer.sheet.weapons import wielded
from desktop_app.games.warhammer.tables import talents
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.house.critical_conditions import DEAD, HELPLESS
from desktop_app.rules.house.critical_hits import is_helpless
from desktop_app.rules.status import ability_reminders, status_of

HOUSE = HouseScale((CRITICAL_HITS,), facing=15, percent_per_point=1, fixed=(CRITICAL_HITS,))
_NO_REMINDER = {name for name, row in talents().items() if not row.reminds} | {*BOOK.catalogue}


def status(sheet: Sheet) -> Status:
    if sheet.has_condition(DEAD.name):
        return status_of(sheet)
    helpless = HELPLESS.name if is_helpless(sheet) else ""
    wounded = (
        translatable("heavily wounded")
        if is_heavily_wounded(sheet)
        else translatable("lightly wounded")
    )
    derived = helpless, wounded if wounds_lost(sheet) else ""
    # The stunned are still in the fight, so the turn stops for them while their rounds run out.
    return status_of(sheet, derived, helpless, keeps_turns=not helpless)


def build(sheet: Sheet) -> Build:
    at_night = NIGHT_VISION_RANGE if sheet.knows(Talent.NIGHT_VISION) else 0
    return Build(traits(sheet).extra_radius, traits(sheet).restricted_vision, night_vision=at_night)


def readiness(state: State, fighter: Combatant) -> Readiness:
    left = [one.key for one in defences(fighter) if one.rolls and not one.reasons]
    words = tr("{count} defences", count=len(left))
    if len(left) == 1:
        words = tr("1 {defence}", defence=worded(left[0]))
    reminders = tuple(_reminders(state, fighter))
    return Readiness(_actions_left(fighter), words if left else tr("no defence"), reminders)


def _actions_left(fighter: Combatant) -> str:
    if not status(fighter.sheet).can_act:
        return tr("Cannot act")
    if (blows := blows_to_strike(fighter)) > 0:
        return trn("{count} blow left", "{count} blows left", blows)
    if not (halves := halves_left(fighter)):
        return tr("No action left")
    if fighter.marked(ATTACKED):
        return tr("{time} left, no attack", time=describe_time(halves))
    return tr("{time} left", time=describe_time(halves))


def _reminders(state: State, fighter: Combatant) -> Iterator[str]:
    if foe := state.combatants.get(FEINTED.about(fighter) or ""):
        yield tr("Feint worked on {name}", name=foe.name)
    if foe := state.combatants.get(FREE_ATTACK.about(fighter) or ""):
        yield tr("Free attack on {name}", name=foe.name)
    for weapon in wielded(fighter.sheet):
        yield from why_faulty(fighter.sheet, weapon.item)
    if is_frenzied(fighter.sheet):
        yield tr("In a frenzy: goes for the nearest foe")
    if fighter.sheet.knows(Trait.ETHEREAL):
        yield tr("Ethereal: may be placed through walls")
    yield from LOADING.reminders(fighter)
    yield from ability_reminders(fighter.sheet, _NO_REMINDER)


def initiative_roll(fighter: Combatant) -> InitiativeRoll:
    agility = characteristic(fighter.sheet, Stat.AG).total
    return InitiativeRoll(D10, current_stats(fighter.sheet).initiative, agility)
