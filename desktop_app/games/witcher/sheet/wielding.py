"""A fighter with a weapon: the base to attack or defend with it, and what makes it unusable."""

from collections.abc import Iterator

from desktop_app.characters.sheet import Sheet, Slot
from desktop_app.core.body import ARMS, LIMBS, Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.dice import Dice, Formula, dice_text
from desktop_app.core.frozen import cached_on_instance, evolve
from desktop_app.core.text import tr
from desktop_app.games.witcher.sheet import conditions, skills
from desktop_app.games.witcher.sheet.gear_fields import BLUDGEONING, HEAVY, MEDIUM
from desktop_app.games.witcher.sheet.stats import CurrentStats
from desktop_app.games.witcher.sheet.weapons import KICK, PUNCH, Style, Weapon, weapons_of
from desktop_app.games.witcher.sheet.wounds import Hindered
from desktop_app.games.witcher.tables import Stat, rules, step_for
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.hands import barred_arm, why_not_in_hand

ONE_HANDED = -3
_AS_ARM = dict(zip(LIMBS, ARMS, strict=True))


def attack_weapons(stats: CurrentStats) -> tuple[Weapon, ...]:
    """All that can attack: what is in the main hand first, then the rest at hand, then spares."""
    return _attack_weapons(stats.alike)


@cached_on_instance
def _attack_weapons(stats: CurrentStats) -> tuple[Weapon, ...]:
    owned = [one for weapon in weapons_of(stats.sheet) for one in _uses(stats, weapon)]
    shields = [weapon for weapon in owned if weapon.style is Style.SHIELD]
    owned = [weapon for weapon in owned if weapon not in shields]
    ready = [weapon for weapon in owned if weapon.in_hand]
    ready.sort(key=lambda weapon: (weapon.printed, Location.RIGHT_ARM not in weapon.arms))
    good_arm = next((arm for arm in ARMS if not useless_arm(stats, arm)), None)
    brawling = (evolve(PUNCH, arms=(good_arm,)), KICK) if good_arm else (KICK,)
    return (*ready, *brawling, *shields, *(weapon for weapon in owned if not weapon.in_hand))


def _uses(stats: CurrentStats, weapon: Weapon) -> Iterator[Weapon]:
    """A spear can also be thrown, and a shield in hand strikes as a punch does, but at HP."""
    metres = max(1, weapon.thrown_range * stats.stat(Stat.BODY).total) if weapon.thrown_range else 0
    if weapon.style is Style.SHIELD:
        if weapon.in_hand:
            yield evolve(weapon, types=(BLUDGEONING,))
        return
    yield evolve(weapon, range=metres) if metres and weapon.style is Style.THROWN else weapon
    if metres and weapon.style is Style.MELEE and weapon.in_hand:
        name = tr("{weapon}, thrown", weapon=worded(weapon.name))
        yield evolve(
            weapon,
            key=f"{weapon.key}:thrown",
            name=name,
            style=Style.THROWN,
            skill=skills.ATHLETICS,
            range=metres,
        )


def useless_arm(stats: CurrentStats, arm: Location) -> str:
    """The name of what keeps this arm from fighting. Empty if nothing does."""
    for wound in stats.wounds:
        if wound.effect.arm and wound.condition.location is arm:
            return wound.kind.name
    return barred_arm(stats.sheet, Slot.HAND if arm is Location.RIGHT_ARM else Slot.OFF_HAND)


def why_damaged(sheet: Sheet, weapon: Weapon) -> Iterator[str]:
    if weapon.is_broken(sheet):
        yield tr("The {weapon} is broken: its reliability is 0.", weapon=worded(weapon.name))
    if any(
        c.name == conditions.WEAPON_STUCK.name and c.source == weapon.key for c in sheet.conditions
    ):
        yield tr("The {weapon} is stuck for 1 round.", weapon=worded(weapon.name))


def why_unusable(stats: CurrentStats, weapon: Weapon) -> Iterator[str]:
    """Why the weapon can neither attack nor defend."""
    if not weapon.in_hand:
        yield why_not_in_hand(weapon.name)
    yield from why_damaged(stats.sheet, weapon)
    yield from why_out_of_action(stats, weapon)


def why_out_of_action(stats: CurrentStats, weapon: Weapon) -> Iterator[str]:
    """For want of an arm."""
    if not stats.sheet.conditions:
        return
    one_will_do = weapon.style is Style.MELEE and not all(
        useless_arm(stats, arm) for arm in weapon.arms
    )
    for arm in () if weapon.printed or one_will_do else weapon.arms:
        if cause := useless_arm(stats, arm):
            yield tr(
                "The {weapon} needs the {arm}, which is useless ({cause}).",
                weapon=worded(weapon.name),
                arm=arm,
                cause=worded(cause),
            )


def attack_base(stats: CurrentStats, weapon: Weapon) -> Breakdown:
    printed = stats.printed.attack if weapon.printed_attack is None else weapon.printed_attack
    if printed is None:
        base = stats.skill_base(weapon.skill).plus(tr("accuracy"), weapon.accuracy)
    else:
        base = stats.printed_base(tr("printed attack"), printed, weapon.skill)
    if not stats.wounds and not stats.sheet.conditions:
        return base
    lame = (
        weapon.arms == ARMS and not weapon.printed and any(useless_arm(stats, arm) for arm in ARMS)
    )
    return base.including(_wound_terms(stats, weapon)).plus(tr("in one hand"), ONE_HANDED * lame)


def defence_base(stats: CurrentStats, skill: str, weapon: Weapon | None = None) -> Breakdown:
    if stats.printed.defence is not None:
        base = stats.printed_base(tr("printed defence"), stats.printed.defence, skill)
    elif weapon and weapon.printed:
        return attack_base(stats, weapon)
    else:
        base = stats.skill_base(skill)
    return base.including(_wound_terms(stats, weapon)) if stats.wounds else base


def _wound_terms(stats: CurrentStats, weapon: Weapon | None) -> Iterator[Term]:
    yield from stats.wound_terms(Hindered.ALL_ACTIONS)
    for wound in stats.wounds:
        place = wound.condition.location
        if weapon and place and _AS_ARM.get(place, place) in weapon.arms:
            yield Term(
                f"{worded(wound.kind.name)} ({worded(place)})",
                wound.effect.adds.get(Hindered.THAT_ARM, 0),
            )


def melee_bonus(stats: CurrentStats, weapon: Weapon) -> int:
    bonus = stats.melee_bonus.total if weapon.adds_melee_bonus else 0
    if weapon.style is not Style.SHIELD:
        return bonus
    steps = {MEDIUM: 2, HEAVY: 4}.get(weapon.weight_class, 0)
    return max(bonus, step_for(rules().melee_bonus, stats.stat(Stat.BODY).total + 2 * steps))


def damage_text(stats: CurrentStats, weapon: Weapon) -> str:
    formula = Formula(
        dice_of(weapon)[0] if weapon.damage.dice else None,
        weapon.damage.bonus + melee_bonus(stats, weapon),
    )
    damage = dice_text(formula)
    if not weapon.lethal:
        return tr("{damage} to STA", damage=damage)
    if weapon.silver:
        return tr("{damage}, silver {silver}", damage=damage, silver=dice_text(weapon.silver))
    return damage


def dice_of(weapon: Weapon, *more: Dice | None) -> tuple[Dice, ...]:
    """Dice of one kind are thrown together, the weapon's first."""
    counts: dict[int, int] = {}
    for dice in (weapon.damage.dice, Dice(weapon.extra_dice, 6), *more):
        if dice and dice.count > 0:
            counts[dice.sides] = counts.get(dice.sides, 0) + dice.count
    return tuple(Dice(count, sides) for sides, count in counts.items())
