"""What earlier actions have gained for one attack: an aim, a bound blade, a foe off balance."""

from collections.abc import Iterator

from desktop_app.core.text import tr, translatable
from desktop_app.encounter.attack import Switch, switch
from desktop_app.encounter.marks import MarkKind
from desktop_app.encounter.run import Run
from desktop_app.games.dark_eye.fight.attack import Strike
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import has_for

AIMING = "aiming"
"""It counts the actions spent."""
EASED = MarkKind("next attack eased", str)
FOES_PARRY_HINDERED = MarkKind("next attack hard to parry", str)
"""Both are about a foe."""
OFF_BALANCE = "next parry hindered"
LEAPT = "leapt"
_FOR_ONE_ATTACK = (AIMING, EASED.key, FOES_PARRY_HINDERED.key, LEAPT)
CALLED_SHOT = translatable("Called Shot")


def aim_needed(situation: Situation, called: int) -> int:
    """The actions of aiming that a called shot uses up."""
    sheet, talent, actions = situation.attacker.sheet, situation.weapon.talent, divided(called, 2)
    if has_for(sheet, "Master Marksman", talent):
        return min(actions, 1)
    return max(min(actions, 1), actions - 2) if has_for(sheet, "Sharpshooter", talent) else actions


def advantage_switches(situation: Situation) -> Iterator[Switch]:
    attacker, target, weapon = situation.attacker, situation.target, situation.weapon
    spare = attacker.marked(AIMING) - aim_needed(situation, situation.called.get(CALLED_SHOT, 0))
    gain = spare if has_for(attacker.sheet, "Sharpshooter", weapon.talent) else spare // 2
    if weapon.missile and gain > 0:
        yield switch(AIMING, min(gain, 4), label=tr("aiming"))
    if EASED.about(attacker) == target.id:
        yield switch(EASED.key, EASED.value(attacker), label=tr("opening from the last parry"))
    if FOES_PARRY_HINDERED.about(attacker) == target.id:
        yield switch(
            FOES_PARRY_HINDERED.key,
            -FOES_PARRY_HINDERED.value(attacker),
            label=tr("bound by the last parry"),
            defence=True,
        )
    if by := target.marked(OFF_BALANCE):
        yield switch(OFF_BALANCE, -by, label=tr("blocked before"), defence=True)


def spend_advantages(run: Run, situation: Situation) -> None:
    for key in run[situation.attacker.id].marks:
        if key in _FOR_ONE_ATTACK:
            run.unmark(situation.attacker.id, key)


def gain_advantage(run: Run, strike: Strike, eased: int, hindered: int) -> None:
    """For the defender's next attack on this attacker."""
    for mark, value in ((EASED, eased), (FOES_PARRY_HINDERED, hindered)):
        if value:
            mark.put(run, strike.target, strike.attacker, value)
