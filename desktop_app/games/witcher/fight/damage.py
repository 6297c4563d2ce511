"""The damage order: dice, cover and armour, location, resistances."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect
from desktop_app.core.dice import D10, Dice, dice_text
from desktop_app.core.frozen import Frozen, cached_on_first
from desktop_app.core.requests import Purpose, Roll
from desktop_app.core.text import tr
from desktop_app.encounter.options import option
from desktop_app.encounter.run import Run
from desktop_app.encounter.state import State
from desktop_app.games.witcher.fight.options import METEORITE_STEEL, resistance_comes_first
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.gear_fields import (
    BLUDGEONING,
    FIRE,
    NON_SILVER,
    PIERCING,
    SILVER,
    SLASHING,
    WeaponEffect,
)
from desktop_app.games.witcher.sheet.limits import kinds_of
from desktop_app.games.witcher.sheet.stats import CurrentStats
from desktop_app.games.witcher.sheet.traits import BEAST_CLASS, HUMANOID_CLASS
from desktop_app.games.witcher.sheet.unhurt import UnhurtStats, unhurt_stats
from desktop_app.games.witcher.sheet.weapons import Weapon, patch_key
from desktop_app.games.witcher.sheet.wielding import dice_of, melee_bonus
from desktop_app.games.witcher.tables import rules
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.powers.absorbing import shields


class DamageKind(Frozen):
    """What arrives, apart from how hard."""

    type: str = ""
    weapon: Weapon | None = None
    lethal: bool = True
    ignores_armor: bool = False
    meets_shields: bool = True
    """Quen and its like take it first."""
    magical: bool = False

    @classmethod
    def of(cls, weapon: Weapon, damage_type: str = "") -> "DamageKind":
        usual = weapon.types[0] if weapon.types else ""
        return cls(damage_type or usual, weapon, lethal=weapon.lethal)

    @property
    def is_silver(self) -> bool:
        return self.type == SILVER or bool(self.weapon and self.weapon.silver)

    def lacks(self, metal: str) -> bool:
        """Fire passes a monster's resistance, and so does the GM's damage of no stated type."""
        meteorite = self.weapon is not None and WeaponEffect.METEORITE in self.weapon.effects
        plain = bool(self.weapon or self.type or self.magical) and self.type != FIRE
        return bool(metal) and plain and not (self.is_silver if metal == SILVER else meteorite)


def metal_needed(state: State, victim: CurrentStats) -> str:
    """Silver, meteorite, or nothing."""
    kind = victim.traits.creature_class
    if kind and option(state, METEORITE_STEEL):
        return rules().creature_classes[kind]
    monster = kind not in ("", HUMANOID_CLASS, BEAST_CLASS)
    return SILVER if monster or NON_SILVER in victim.traits.resists else ""


def is_immune(victim: CurrentStats, kind: DamageKind) -> bool:
    physical = not kind.magical and (kind.weapon or kind.type in (SLASHING, PIERCING, BLUDGEONING))
    fireproof = victim.construct and kind.type == FIRE
    return kind.type in victim.traits.immune or fireproof or bool(physical and victim.incorporeal)


class Factor(NamedTuple):
    label: str
    times: float


class Soaked(NamedTuple):
    damage: Breakdown
    pierced: bool
    """Something got through the armour, which therefore wears."""
    absorbed: int = 0


class Protection(Frozen, dict=True):
    """Steps 2 to 4 of the damage order, for one kind of damage on one location."""

    before: tuple[Factor, ...]
    stops: tuple[Term, ...]
    after: tuple[Factor, ...]
    shields: tuple[Term, ...] = ()
    """Those of the stops that are used up by what they take."""

    @cached_property
    def strength(self) -> Hashable:
        """Equal for two that let the same damage through."""
        before, after = ([f.times for f in factors] for factors in (self.before, self.after))
        return (*before, sum(term.value for term in self.stops), *after)

    def soak(self, raw: Breakdown) -> Soaked:
        left, absorbed = _scaled(raw, self.before), 0
        for stop in self.stops:
            if self.shields and stop in self.shields:
                absorbed += min(left.total, -stop.value)
            if stop.value and left.total <= -stop.value:
                label = tr(
                    "all stopped by {armor} ({points})", armor=stop.label, points=-stop.value
                )
                return Soaked(left.becoming(label, 0), False, absorbed)
            left = left.plus(stop.label, stop.value)
        return Soaked(_scaled(left, self.after), left.total > 0, absorbed)


def protection(
    state: State,
    victim: CurrentStats,
    location: Location,
    kind: DamageKind,
    cover: Iterable[Term] = (),
) -> Protection:
    if is_immune(victim, kind):
        return Protection((Factor(tr("immune"), 0),), (), ())
    raised = shields(victim.sheet, (kind.type,)) if kind.meets_shields else []
    taking = tuple([Term(worded(one.name), -one.ongoing.absorbs) for one in raised if one.ongoing])
    stops = (*cover, *taking, *_armor(victim, location, kind))
    unhurt = unhurt_stats(victim.sheet.basis.unhurt)
    place, resistances = _factors(unhurt, location, kind, metal_needed(state, victim))
    if victim.wounds and location is Location.HEAD:
        place = _on_a_hurt_head(victim, place)
    if resistance_comes_first(state):
        return Protection(resistances, stops, (place,), taking)
    return Protection((), stops, (place, *resistances), taking)


def roll_location(
    run: Run, who: str, victim: CurrentStats, likeness: Callable[[Location], Hashable] = str
) -> Location:
    """Odds try only one of the locations that share a `likeness`."""

    def place(total: int) -> Location:
        for one in victim.locations:
            if total <= one.up_to:
                break
        return one.location

    roll = Roll(
        D10, Purpose.LOCATION, who, tr("Location"), outcome_key=lambda t: likeness(place(t))
    )
    rolled = run.roll(roll)
    location = place(rolled.total)
    if run.tells:
        run.note(
            tr("It hits the {location}, on a roll of {die}", die=rolled.total, location=location)
        )
    return location


class DamageRoll(Frozen):
    """Step 1 of the damage order, ready to roll."""

    dice: tuple[Dice, ...]
    label: str
    added: tuple[Term, ...]
    factors: tuple[Factor, ...] = ()

    def roll(self, run: Run, who: str, likeness: Callable[[int], int] | None = None) -> Breakdown:
        """Odds try only one of the results that share a `likeness`, before the factors."""
        single = len(self.dice) == 1
        bonus = Breakdown(self.added).total if single else 0
        alike = (lambda total: likeness(max(0, total + bonus))) if likeness and single else None
        terms: tuple[Term, ...] = ()
        for dice in self.dice:
            rolled = run.roll(Roll(dice, Purpose.DAMAGE, who, self.label, bonus, outcome_key=alike))
            terms += (run.term(dice, rolled),)
        raw = Breakdown(terms + self.added)
        return raw.at_least(0) if raw.total < 0 else _scaled(raw, self.factors)


def weapon_damage(
    state: State, wielder: CurrentStats, weapon: Weapon, victim: CurrentStats, *factors: Factor
) -> DamageRoll:
    if weapon.item and wielder.sheet.tally(patch_key(weapon.item.id)):
        factors = (*factors, Factor(tr("patched ×½"), 0.5))
    silvered = metal_needed(state, victim) == SILVER
    taken = victim.bonus(Bonus.DAMAGE_DICE_TAKEN)
    return _weapon_damage(wielder.alike, weapon, silvered, kinds_of(victim.sheet), taken, factors)


@cached_on_first
def _weapon_damage(
    wielder: CurrentStats,
    weapon: Weapon,
    silvered: bool,
    kinds: tuple[str, ...],
    more_dice: int,
    factors: tuple[Factor, ...],
) -> DamageRoll:
    silver, sheet = weapon.silver if silvered else None, wielder.sheet
    item = weapon.item.id if weapon.item else weapon.key

    def effects(*aspects: str) -> tuple[Term, ...]:
        return (*sheet.terms(*aspects), *sheet.terms_against(kinds, item, *aspects))

    frenzied = not weapon.ranged and conditions.POISONED.name in wielder.ailments
    added = (
        Term(worded(weapon.name), weapon.damage.bonus),
        Term(tr("melee bonus"), melee_bonus(wielder, weapon)),
        Term(tr("silver"), silver.bonus if silver else 0),
        Term(worded(abilities.FRENZY), wielder.level(abilities.FRENZY) * frenzied),
        *effects(Aspect.DAMAGE, *(() if weapon.ranged else (Bonus.MELEE_DAMAGE,))),
    )
    more = sum(term.value for term in effects(Bonus.DAMAGE_DICE)) + more_dice
    label = tr("Damage, {weapon}", weapon=worded(weapon.name))
    if silver:
        label = tr(
            "Damage, {weapon} with {silver} of silver",
            weapon=worded(weapon.name),
            silver=dice_text(silver),
        )
    dice = dice_of(weapon, silver.dice if silver else None, Dice(more, 6))
    return DamageRoll(dice, label, tuple(term for term in added if term.value), factors)


def _scaled(value: Breakdown, factors: tuple[Factor, ...]) -> Breakdown:
    for label, times in factors:
        if times != 1:
            value = value.becoming(label, int(value.total * times))
    return value


def _armor(victim: CurrentStats, location: Location, kind: DamageKind) -> tuple[Term, ...]:
    if kind.ignores_armor:
        return ()
    sp = victim.stopping_power(location).total
    if kind.weapon and kind.weapon.halves_armor:
        return (Term(tr("armour, halved by improved armour piercing"), sp // 2 - sp),)
    return (Term(tr("armour"), -sp),)


@lru_cache(maxsize=1024)
def _factors(
    victim: UnhurtStats, location: Location, kind: DamageKind, metal: str
) -> tuple[Factor, tuple[Factor, ...]]:
    """The location's, and the resistances."""
    listed = victim.hit_location(location)
    place = _multiplier(location, listed.multiplier if listed else 1)
    return place, tuple(_resistances(victim, location, kind, metal))


def _multiplier(location: Location, times: float, cause: str = "") -> Factor:
    return Factor(f"{worded(location)} ×{'½' if times == 0.5 else f'{times:g}'}{cause}", times)


def _on_a_hurt_head(victim: CurrentStats, usual: Factor) -> Factor:
    for wound in victim.wounds:
        if (times := wound.effect.head_multiplier) > usual.times:
            usual = _multiplier(Location.HEAD, times, f" ({worded(wound.kind.name)})")
    return usual


def _resistances(
    victim: UnhurtStats, location: Location, kind: DamageKind, metal: str
) -> Iterator[Factor]:
    traits, hardy = victim.traits, not victim.is_soft_spot(location)
    past_armor = kind.ignores_armor or (kind.weapon is not None and kind.weapon.armor_piercing)
    worn = not past_armor and any(
        kind.type in piece.resists for piece in victim.outfit.over(location)
    )
    if worn or (hardy and kind.type in traits.resists):
        yield Factor(tr("resists {kind} ×½", kind=worded(kind.type)), 0.5)
    if hardy and kind.lacks(metal):
        yield Factor(tr("resists non-{metal} ×½", metal=worded(metal)), 0.5)
    suffered = (kind.type, SILVER) if kind.is_silver else (kind.type,)
    if weakness := next((one for one in suffered if one in traits.vulnerable), None):
        yield Factor(tr("vulnerable to {kind} ×2", kind=worded(weakness)), 2)
