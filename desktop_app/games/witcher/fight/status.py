"""A fighter at a glance: conditions, initiative, what is left of the turn, and reminders."""

from collections.abc import Iterator

from desktop_app.characters.sheet import Sheet
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Bar
from desktop_app.core.dice import D10
from desktop_app.core.frozen import cached_on_instance, evolve
from desktop_app.core.text import tr, trn
from desktop_app.encounter.game import Build, InitiativeRoll, Readiness, Status
from desktop_app.encounter.orders import ATTACK
from desktop_app.encounter.state import Combatant, State
from desktop_app.encounter.vision import NIGHT_VISION_RANGE
from desktop_app.games.witcher.fight import economy, turn_hooks
from desktop_app.games.witcher.fight.hands import LOADING
from desktop_app.games.witcher.fight.injury import DEATH_SAVES
from desktop_app.games.witcher.fight.options import stats_in
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.powers import BOOK
from desktop_app.games.witcher.sheet.stats import CurrentStats, stats_of, stats_without_dying
from desktop_app.games.witcher.sheet.unhurt import UnhurtStats, unhurt_stats
from desktop_app.games.witcher.tables import Stat
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.status import (
    ability_reminders,
    cached_on_sheet,
    initiative_effects,
    status_by_sheet,
    status_of,
)

_FAST_DRAW_INITIATIVE = 3
_AUTOMATED = {abilities.SCENT_TRACKING, *BOOK.catalogue} - {"Pounce", "Burrow", "Amphibious"}
_ENDED_BY_DEATH = (conditions.STUNNED.name, conditions.STAGGERED.name, conditions.BATTERED.name)


def _with_dying(sheet: Sheet) -> Status:
    return _status(stats_of(sheet).alike)


def _without_dying(sheet: Sheet) -> Status:
    return _status(stats_without_dying(sheet).alike)


status = status_by_sheet(_with_dying, _without_dying)


@cached_on_instance
def _status(stats: CurrentStats) -> Status:
    sheet = stats.sheet
    if stats.dead:
        lasting = tuple(c for c in sheet.conditions if c.name not in _ENDED_BY_DEATH)
        return status_of(evolve(sheet, conditions=lasting), (conditions.DEAD.name,))
    derived = {
        conditions.STUNNED.name: stats.exhausted,
        conditions.IMMOBILE.name: stats.immobile,
        conditions.DYING: stats.dying,
        conditions.BELOW_THRESHOLD: stats.below_threshold and not stats.dying,
    }
    names = (*stats.ailments, *(name for name, holds in derived.items() if holds))
    return status_of(sheet, names, stats.stopped_by(Bar.ACTING), not turn_hooks.is_out(stats))


@cached_on_sheet
def build(sheet: Sheet) -> Build:
    return _build(unhurt_stats(sheet.basis.unhurt))


@cached_on_instance
def _build(stats: UnhurtStats) -> Build:
    night_vision = NIGHT_VISION_RANGE if stats.sheet.knows(abilities.NIGHT_VISION) else 0.0
    return Build(stats.size.extra_radius, stats.outfit.restricted_vision, night_vision)


def initiative_roll(fighter: Combatant) -> InitiativeRoll:
    stats = stats_of(fighter.sheet)
    if (printed := stats.printed.initiative) is not None:
        return InitiativeRoll(D10, Breakdown.of(tr("printed initiative"), printed))
    return InitiativeRoll(D10, stats.stat(Stat.REF))


def initiative_terms(fighter: Combatant) -> tuple[Term, ...]:
    terms = initiative_effects(fighter)
    fast = economy.FAST_DRAW in fighter.marks
    return (*terms, Term(tr("fast draw"), _FAST_DRAW_INITIATIVE)) if fast else terms


def readiness(state: State, fighter: Combatant) -> Readiness:
    stats = stats_in(state, fighter)
    if stats.stopped_by(Bar.DEFENDING):
        defences = tr("no defence")
    elif economy.ACTIVE_DODGE in fighter.marks:
        defences = tr("dodging")
    else:
        defences = (
            tr("STA to defend") if economy.defence_costs_stamina(fighter) else tr("1 defence")
        )
    return Readiness(_left(state, fighter, stats), defences, tuple(_reminders(fighter, stats)))


def _left(state: State, fighter: Combatant, stats: CurrentStats) -> str:
    if cause := stats.stopped_by(Bar.ACTING):
        return worded(cause)[0].upper() + worded(cause)[1:]
    taken = economy.action_taken(fighter)
    if not taken:
        return tr("1 action left")
    blows = economy.blows_allowed(fighter) - fighter.marked(economy.BLOWS)
    if taken == ATTACK and blows > 0:
        return trn("{count} attack left", "{count} attacks left", blows)
    if economy.why_no_extra_attack(state, fighter) or any(LOADING.reminders(fighter)):
        return tr("No action left")
    return tr("Extra attack left")


def _reminders(fighter: Combatant, stats: CurrentStats) -> Iterator[str]:
    if stats.stunned and not turn_hooks.is_out(stats):
        if stats.stunned_until_save:
            yield tr("Stunned: ending the turn rolls a Stun save.")
        else:
            yield tr("Stunned: ending the turn recovers STA.")
    if stats.dying and not stats.dead:
        under = stats.unmodified_stun.total - fighter.marked(DEATH_SAVES)
        yield tr(
            "Dying: the next death save is under {limit}; First Aid DC {dc}.",
            limit=under,
            dc=-stats.health,
        )
    if aimed := fighter.marked(economy.AIM):
        yield tr("Aiming: +{bonus} to the next ranged attack.", bonus=aimed)
    if metres := fighter.marked(economy.REPOSITION):
        yield tr("May reposition {metres} m.", metres=metres)
    yield from LOADING.reminders(fighter)
    if dice := fighter.marked(economy.ADRENALINE_DICE):
        yield trn("{count} adrenaline die.", "{count} adrenaline dice.", dice)
    yield from ability_reminders(fighter.sheet, _AUTOMATED)
