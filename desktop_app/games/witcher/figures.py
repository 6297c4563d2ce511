"""A sheet's numbers as they stand now, with armour, load, wounds and effects."""

import math
from collections.abc import Iterator
from functools import cached_property

from desktop_app.characters.readings import HEALTH
from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect, Bar, modifier_terms
from desktop_app.core.fields import word, words
from desktop_app.core.frozen import remembered
from desktop_app.encounter.house_rules.critical_conditions import SOURCE as HOUSE_RULE
from desktop_app.games.witcher import conditions
from desktop_app.games.witcher.layout import AVERAGE_STAT
from desktop_app.games.witcher.outfit import Outfit, outfit_of
from desktop_app.games.witcher.tables import Race, Size, Zone, rules, step_for
from desktop_app.games.witcher.wounds import Wound, wounds_of

STAMINA = "stamina"
LUCK = "luck"
HIGHEST_STUN = 10
RUN_FACTOR = 3
_KILOGRAMS_A_POINT = 5
_HALVED = ("REF", "DEX", "INT", "WILL")
_NIMBLE = ("DEX", "Dodge/Escape", "Athletics")
_NO_RACE = Race()


class Figures:
    """Everything is worked out when first asked for, and kept: a sheet never changes."""

    def __init__(self, sheet: Sheet, can_be_dying: bool = True) -> None:
        self.sheet = sheet
        self.can_be_dying = can_be_dying
        self.race_name = word(sheet.traits, "race")
        self.race = rules().races.get(self.race_name, _NO_RACE)
        self.wounds: tuple[Wound, ...] = tuple(wounds_of(sheet))
        self._stats: dict[str, Breakdown] = {}
        self._skills: dict[str, Breakdown] = {}

    @cached_property
    def outfit(self) -> Outfit:
        return outfit_of(self.sheet.gear)

    @property
    def size(self) -> Size:
        return rules().sizes[word(self.sheet.traits, "size", "medium")]

    @property
    def zones(self) -> tuple[Zone, ...]:
        return rules().zones[word(self.sheet.traits, "body", "humanoid")]

    def zone(self, location: Location) -> Zone | None:
        return next((zone for zone in self.zones if zone.location is location), None)

    def resists(self, kind: str) -> bool:
        return kind in words(self.sheet.traits, "resists")

    def is_vulnerable_to(self, kind: str) -> bool:
        return kind in words(self.sheet.traits, "vulnerable")

    def natural(self, key: str) -> Breakdown:
        """The unmodified stat: as bought, with race and lasting abilities."""
        sheet = self.sheet
        if key == "SPD" and "speed" in sheet.printed:
            return Breakdown.of("printed speed", sheet.printed["speed"])
        value = Breakdown.of(key, sheet.stats.get(key, AVERAGE_STAT))
        if key in self.race.stats:
            value = value.plus(self.race_name, self.race.stats[key]).at_least(1)
        for ability in sheet.abilities:
            value = value.including(modifier_terms(ability.name, ability.modifiers, key))
        return value

    def burdened(self, key: str) -> Breakdown:
        """The stat of someone unhurt, in this gear."""
        value = self.natural(key)
        if key in ("REF", "DEX"):
            value = value.plus("armour EV", -self.outfit.ev.total)
        if key in ("REF", "DEX", "SPD"):
            value = value.plus("overloaded", -self.overload)
        return value

    def stat(self, key: str) -> Breakdown:
        if key not in self._stats:
            value = self.burdened(key)
            for effect in self.sheet.conditions:
                value = value.including(modifier_terms(effect.name, effect.modifiers, key))
            value = self.wounded(value, key).at_least(0)
            if self.dying:
                value = value.becoming("dying: a third", value.total // 3)
            elif key in _HALVED and self.below_threshold:
                value = value.becoming("below wound threshold: half", value.total // 2)
            self._stats[key] = value
        return self._stats[key]

    def wounded(self, value: Breakdown, what: str) -> Breakdown:
        """What critical wounds make of a value: first their penalties, then their fractions."""
        if not self.wounds:
            return value
        value = value.including(self.wound_terms(what))
        for wound in self.wounds:
            if divisor := wound.effect.divides.get(what):
                left = min(value.total, value.total // divisor)
                value = value.becoming(f"{wound.kind.name}: ÷ {divisor}", left)
        return value

    def wound_terms(self, what: str) -> Iterator[Term]:
        return (
            Term(w.kind.name, w.effect.adds[what]) for w in self.wounds if what in w.effect.adds
        )

    def stat_of(self, skill: str) -> str:
        if skill in rules().stat_of:
            return rules().stat_of[skill]
        owned = self.sheet.skill(skill)
        return word(owned.numbers, "stat", "INT") if owned else "INT"

    def level(self, skill: str) -> int:
        owned = self.sheet.skill(skill)
        return owned.level if owned else 0

    def skill_base(self, skill: str) -> Breakdown:
        """Stat + skill."""
        if skill not in self._skills:
            level = Breakdown.of(skill, self.level(skill))
            if not (skill == "Awareness" and self.outfit.restricted_vision):
                level = level.plus(self.race_name, self.race.skills.get(skill, 0))
            stat = self.stat(self.stat_of(skill))
            self._skills[skill] = Breakdown(stat.terms + self.wounded(level, skill).terms)
        return self._skills[skill]

    def printed_base(self, label: str, printed: int, skill: str) -> Breakdown:
        """A printed final value loses what the stat and skill behind it have lost."""
        unhurt = self.burdened(self.stat_of(skill)).at_least(0).total + self.level(skill)
        unhurt += self.race.skills.get(skill, 0)
        change = self.skill_base(skill).total - unhurt
        return Breakdown.of(label, printed).plus("injuries and effects", change)

    def test_base(self, name: str) -> Breakdown:
        """All that is added to the die, for a skill or a bare stat."""
        base = self.stat(name) if name in rules().stats else self.skill_base(name)
        aspects = (Aspect.TESTS, Aspect.AGILITY) if name in _NIMBLE else (Aspect.TESTS,)
        return base.including((*self.wound_terms("all actions"), *self.sheet.terms(*aspects)))

    @cached_property
    def _physique(self) -> Breakdown:
        both = Breakdown.of("BODY", self.natural("BODY").total)
        both = both.plus("WILL", self.natural("WILL").total)
        return both.becoming("halved", both.total // 2)

    def _printed_or(self, key: str, computed: Breakdown) -> Breakdown:
        printed = self.sheet.printed.get(key)
        return computed if printed is None else Breakdown.of("printed", printed)

    def _from_physique(self, key: str, times: int = 1) -> Breakdown:
        mean = self._physique
        return self._printed_or(key, mean.becoming(f"×{times}", times * mean.total))

    @cached_property
    def max_health(self) -> Breakdown:
        return self._from_physique("max_health", 5).at_least(1)

    @cached_property
    def max_stamina(self) -> Breakdown:
        return self.wounded(self._from_physique("max_stamina", 5), "STA").at_least(1)

    @property
    def recovery(self) -> Breakdown:
        return self.wounded(self._from_physique("recovery"), "REC").at_least(0)

    @cached_property
    def unmodified_stun(self) -> Breakdown:
        value = self._from_physique("stun")
        return value if "stun" in self.sheet.printed else value.at_most(HIGHEST_STUN)

    @cached_property
    def stun(self) -> Breakdown:
        return self.wounded(self.unmodified_stun, "Stun")

    @cached_property
    def wound_threshold(self) -> Breakdown:
        most = self.max_health.total
        fifth = Breakdown.of("max HP", most).becoming("a fifth", most // 5)
        return self._printed_or("wound_threshold", fifth)

    @property
    def encumbrance(self) -> Breakdown:
        body = self.natural("BODY").total
        value = Breakdown.of("BODY", body).becoming("×10", 10 * body)
        return self.wounded(value.plus(self.race_name, self.race.encumbrance), "Encumbrance")

    @cached_property
    def overload(self) -> int:
        excess = self.outfit.kilograms - max(0, self.encumbrance.total)
        return max(0, math.ceil(excess / _KILOGRAMS_A_POINT))

    @cached_property
    def melee_bonus(self) -> Breakdown:
        body = self.stat("BODY").total
        bonus = Breakdown.of(f"by BODY ({body})", step_for(rules().melee_bonus, body))
        return self._printed_or("melee_bonus", bonus)

    @cached_property
    def speed(self) -> Breakdown:
        value = self.stat("SPD").including(self.sheet.terms(Aspect.SPEED)).at_least(0)
        if self.held_fast:
            return value.becoming("immobile", 0)
        if lame := self.sheet.barred_by(Bar.WALKING):
            return value.becoming(lame.name, min(1, value.total))
        return value

    @cached_property
    def health(self) -> int:
        return self.max_health.total + self.sheet.tally(HEALTH)

    @cached_property
    def stamina(self) -> int:
        return max(0, self.max_stamina.total + self.sheet.tally(STAMINA))

    @property
    def luck(self) -> int:
        return max(0, self.natural("LUCK").total + self.sheet.tally(LUCK))

    @cached_property
    def ailments(self) -> tuple[str, ...]:
        """The game's own conditions, stored or caused by a wound, by name."""
        stored = (c.name for c in self.sheet.conditions if c.source != HOUSE_RULE)
        caused = (name for wound in self.wounds for name in wound.effect.causes)
        return tuple(dict.fromkeys((*stored, *caused)))

    @cached_property
    def dead(self) -> bool:
        return conditions.DEAD.name in self.ailments or self.sheet.suffers(conditions.DEAD.name)

    @cached_property
    def dying(self) -> bool:
        spared = self.health == 0 and self.sheet.suffers(conditions.BATTERED.name)
        return self.can_be_dying and self.health <= 0 and not spared

    @property
    def below_threshold(self) -> bool:
        return self.health < self.wound_threshold.total

    @property
    def exhausted(self) -> bool:
        return self.stamina == 0

    @property
    def dazed(self) -> bool:
        """Stunned in the way that a hit or a save ends."""
        return conditions.STUNNED.name in self.ailments

    @property
    def stunned(self) -> bool:
        return self.exhausted or self.sheet.suffers(conditions.STUNNED.name)

    @property
    def held_fast(self) -> bool:
        return conditions.PINNED.name in self.ailments or conditions.IMMOBILE.name in self.ailments

    def stopped_by(self, bar: Bar) -> str:
        """The name of what keeps them from acting, or from defending. Empty if nothing does."""
        if self.dead:
            return conditions.DEAD.name
        if self.stunned:
            return "stunned at 0 STA" if self.exhausted else conditions.STUNNED.name
        barring = self.sheet.barred_by(bar)
        return barring.name if barring else ""


@remembered
def figures_of(sheet: Sheet) -> Figures:
    return Figures(sheet)


@remembered
def figures_without_dying(sheet: Sheet) -> Figures:
    """For fights under the `critical_hits` house rule."""
    return Figures(sheet, can_be_dying=False)
