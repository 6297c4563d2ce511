"""What it takes to draw, to ready and to load."""

from collections.abc import Iterator

from desktop_app.characters.layout import ARMOR, NATURAL_ATTACK, WEAPON
from desktop_app.characters.sheet import Item, Sheet, Slot
from desktop_app.core.text import tr
from desktop_app.encounter.state import Combatant
from desktop_app.games.dark_eye.fight.defences import PARRYING_WEAPON
from desktop_app.games.dark_eye.fight.economy import ECONOMY, Payment, extra_weapon
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import has_for
from desktop_app.games.dark_eye.sheet.gear import numbers_of
from desktop_app.games.dark_eye.sheet.gear_fields import RANGED, SHIELD
from desktop_app.games.dark_eye.sheet.stats import Influence, influence
from desktop_app.games.dark_eye.sheet.weapons import (
    Weapon,
    is_at_hand,
    is_broken,
    items_at_hand,
    wield,
)
from desktop_app.games.dark_eye.wording import worded
from desktop_app.rules.actions import Reasons
from desktop_app.rules.dropping import is_dropped
from desktop_app.rules.hands import Grip, Hands, barred_arm, why_not_in_hand
from desktop_app.rules.loading import Loading, why_no_ammunition


def _grip(sheet: Sheet, item: Item) -> Grip:
    if item.kind in (SHIELD, PARRYING_WEAPON):
        return Grip.OFF_HAND
    if item.kind in (WEAPON, RANGED) or (
        item.kind == NATURAL_ATTACK and wield(sheet, item).droppable
    ):
        return Grip.TWO_HANDS if numbers_of(item).two_handed else Grip.ONE_HAND
    return Grip.NONE if item.kind in (ARMOR, NATURAL_ATTACK) else Grip.LOOSE


def _cost(fighter: Combatant, item: Item | None) -> int:
    if item is None:
        return 0
    quick = fighter.sheet.knows("Quick Draw") or influence(fighter.sheet, Influence.HASTE)
    if item.kind == SHIELD:
        return 1 if quick else 3
    return 0 if quick and not is_dropped(fighter, item) else 1


def _why_broken(sheet: Sheet, item: Item) -> Reasons:
    return (
        (tr("The {weapon} is broken.", weapon=worded(item.name)),) if is_broken(sheet, item) else ()
    )


HANDS = Hands(ECONOMY, _grip, _cost, _why_broken)
LOADING = Loading(ECONOMY, items_at_hand)


def is_drawn_in_passing(fighter: Combatant, item: Item) -> bool:
    """Quick Draw makes it free, so attacking with the weapon is enough to draw it."""
    stowed = item.slot is Slot.CARRIED and not is_at_hand(fighter.sheet, item)
    return stowed and not _cost(fighter, item) and not barred_arm(fighter.sheet, Slot.HAND)


def loading_time(fighter: Combatant, weapon: Weapon) -> int:
    """After the shot that is about to be made."""
    actions, magazine = weapon.numbers.loading, weapon.numbers.magazine
    if not (actions or magazine):
        return 0
    if magazine and (fighter.marked(shots_key(weapon)) + 1) % magazine[0] == 0:
        actions = magazine[1]
    if actions and weapon.talent and has_for(fighter.sheet, "Fast Loading", weapon.talent):
        actions = max(1, actions - 1 if weapon.talent.name == "Bow" else divided(3 * actions, 4))
    return actions - (actions > 1 and influence(fighter.sheet, Influence.HASTE) > 0)


def shots_key(weapon: Weapon) -> str:
    return f"shots made:{weapon.key}"


def why_unready(situation: Situation) -> Iterator[str]:
    fighter, item = situation.attacker, situation.weapon.item
    extra = extra_weapon(fighter) if situation.payment is Payment.OFF_HAND else None
    if broken := _why_broken(fighter.sheet, item):
        yield from broken
    elif extra and extra.key != item.id:
        yield tr(
            "{name} has already attacked: only the {weapon} has a blow left.",
            name=fighter.name,
            weapon=worded(extra.name),
        )
    elif not (extra or is_at_hand(fighter.sheet, item) or is_drawn_in_passing(fighter, item)):
        yield why_not_in_hand(item.name)
    if "Snap Shot" in situation.called and LOADING.left(fighter, item) == 1:
        yield from why_no_ammunition(fighter.sheet, item)
    else:
        yield from LOADING.why_cannot_shoot(fighter, item)
