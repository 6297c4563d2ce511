"""An Unreliable or Experimental weapon jams or bursts."""

from desktop_app.characters.sheet import Item, Sheet
from desktop_app.core.dice import D10, Formula
from desktop_app.core.frozen import Frozen
from desktop_app.core.requests import Purpose
from desktop_app.core.text import tr, translatable
from desktop_app.encounter.attack import Attack, Harm
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.games.warhammer.sheet.gear import Weapon
from desktop_app.games.warhammer.sheet.gear_fields import Quality
from desktop_app.games.warhammer.sheet.weapons import SNAPPED, fault_of, weapon_fault
from desktop_app.games.warhammer.wording import worded
from desktop_app.rules.actions import Reasons
from desktop_app.rules.dropping import drop

JAMMED, BURST = translatable("jammed"), translatable("burst")
_JAMS_FROM = 96
_EXPLOSION = Formula(D10, 8)


class Burst(Frozen):
    hurts_user: bool = False


def misfire_on(weapon: Weapon, d100: int) -> str:
    if d100 < _JAMS_FROM or not (
        weapon.has(Quality.EXPERIMENTAL) or weapon.has(Quality.UNRELIABLE)
    ):
        return ""
    return BURST if d100 >= (99 if weapon.has(Quality.EXPERIMENTAL) else 100) else JAMMED


def misfire(run: Run, who: str, weapon: Weapon, fault: str) -> Blow:
    run.add_condition(who, weapon_fault(fault, weapon.item))
    if fault == JAMMED:
        return Blow(tr("and the weapon jams"))
    if weapon.held:
        drop(run, who, weapon.item)
    return Blow(tr("and the weapon bursts"), memo=Burst(weapon.has(Quality.EXPERIMENTAL)))


def explode(run: Run, attack: Attack, blow: Blow) -> Blow:
    if blow.recall(Burst).hurts_user:
        who = attack.attacker
        rolled = run.roll_formula(_EXPLOSION, Purpose.DAMAGE, who, tr("Explosion"))
        opening, damage = len(run.sentences), run.game.hurt(run, Harm(who, rolled)).damage
        run.say(tr("{name} takes {damage} damage.", name=run[who].name, damage=damage), at=opening)
    return blow


def why_faulty(sheet: Sheet, item: Item) -> Reasons:
    if (fault := fault_of(sheet, item)) is None or fault.name == SNAPPED:
        return ()
    return (tr("The {weapon} has {fault}.", weapon=worded(item.name), fault=worded(fault.name)),)
