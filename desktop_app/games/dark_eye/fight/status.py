"""Who can still fight, and in what order."""

from desktop_app.characters.sheet import Sheet
from desktop_app.core.conditions import Aspect, Bar, Condition, Modifier
from desktop_app.core.dice import Dice
from desktop_app.core.text import translatable
from desktop_app.encounter.ending import DEAD
from desktop_app.encounter.game import Build, HouseScale, InitiativeRoll, Status
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import Combatant
from desktop_app.encounter.vision import NIGHT_VISION_RANGE
from desktop_app.games.dark_eye.sheet.abilities import has
from desktop_app.games.dark_eye.sheet.defences import initiative_base
from desktop_app.games.dark_eye.sheet.recovery import is_dead
from desktop_app.games.dark_eye.sheet.stats import (
    Base,
    Influence,
    base_term,
    given,
    influence,
    is_exhausted,
    max_vitality,
    printed,
    traits,
    vitality,
)
from desktop_app.rules.conditions import PRONE
from desktop_app.rules.status import cached_on_sheet, status_by_sheet, status_of

FAINTS_AT = 5
HOUSE = HouseScale(native=(), facing=3, percent_per_point=5)
OUT_OF_THE_FIGHT = Condition("out of the fight", bars=(Bar.ACTING, Bar.DEFENDING))
DYING = Condition("dying", bars=(Bar.ACTING, Bar.DEFENDING))
_RAGING = tuple(Modifier(aspect, 5) for aspect in ("CO", Aspect.ATTACK.value, Aspect.DAMAGE.value))
BLOOD_RAGE = Condition(
    "blood rage", (*_RAGING, Modifier(Influence.PAINLESS.value, 1)), bars=(Bar.DEFENDING,)
)
ASLEEP = Condition("asleep", bars=(Bar.ACTING, Bar.DEFENDING))
PARALYSED = Condition("paralysed", bars=(Bar.ACTING, Bar.DEFENDING))
CONDITIONS = (
    PRONE,
    OUT_OF_THE_FIGHT,
    DYING,
    BLOOD_RAGE,
    ASLEEP,
    PARALYSED,
    Condition(translatable("fleeing")),
    Condition(translatable("drowsy")),
)
_LARGE = 0.5
_SIGHT_AT_NIGHT = {"Night Vision": NIGHT_VISION_RANGE, "Twilight Vision": NIGHT_VISION_RANGE / 2}


def _by_conditions(sheet: Sheet) -> Status:
    """Under `critical_hits`, low Vitality alone stops nobody."""
    down = OUT_OF_THE_FIGHT.name if is_exhausted(sheet) else ""
    return status_of(sheet, [down], stopped_by=down)


def _by_vitality(sheet: Sheet) -> Status:
    if felling_damage(sheet) > 0 and not is_exhausted(sheet):
        return status_of(sheet)
    if is_dead(sheet):
        return status_of(sheet, [DEAD])
    down = [OUT_OF_THE_FIGHT.name, DYING.name] if vitality(sheet) <= 0 else [OUT_OF_THE_FIGHT.name]
    return status_of(sheet, down, stopped_by=down[-1])


status = status_by_sheet(_by_vitality, _by_conditions)


def felling_damage(sheet: Sheet) -> int:
    """The least that would put the fighter out."""
    # A rat with 4 Vitality would otherwise be out before the fight began.
    fights_on = (
        sheet.knows("Ironman") or has(sheet, "Tough") or max_vitality(sheet).total <= FAINTS_AT
    )
    floor = 0 if fights_on or influence(sheet, Influence.PAINLESS) else FAINTS_AT
    return vitality(sheet) - floor + influence(sheet, Influence.FIGHTS_ON)


def healed(run: Run, who: str) -> None:
    for condition, above in ((DYING, 0), (OUT_OF_THE_FIGHT, FAINTS_AT)):
        if vitality(run[who].sheet) > above:
            run.remove_condition(who, condition.name)


@cached_on_sheet
def build(sheet: Sheet) -> Build:
    at_night = (metres for name, metres in _SIGHT_AT_NIGHT.items() if has(sheet, name))
    extra_radius = _LARGE if traits(sheet).size == "large" else 0.0
    return Build(extra_radius, night_vision=next(at_night, 0.0))


def initiative_roll(fighter: Combatant) -> InitiativeRoll:
    sheet = fighter.sheet
    dice = Dice(max(printed(sheet).initiative_dice, 1 + sheet.knows("Blade Dancer")), 6)
    rank = given(printed(sheet).initiative) or base_term(sheet, Base.INI)
    return InitiativeRoll(dice, initiative_base(sheet), rank.total)
