"""A sheet's numbers in a fight, in layers that are worked out only when their causes change."""

import math
from collections.abc import Iterator

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.conditions import Aspect, Bar, modifier_terms
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr, translatable
from desktop_app.games.witcher.sheet import abilities, conditions, skills
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.unhurt import UnhurtStats, printed_or, unhurt_stats
from desktop_app.games.witcher.sheet.wounds import Hindered, wounds_of
from desktop_app.games.witcher.tables import Stat, rules, step_for
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.house import critical_hits
from desktop_app.rules.house.critical_conditions import SOURCE as HOUSE_RULE

STAMINA = "stamina"
LUCK = "luck"
RUN_FACTOR = 3
BODILY_AILMENTS = (conditions.BLEEDING.name, conditions.POISONED.name)
_KILOGRAMS_A_POINT = 5
_HALVED = (Stat.REF, Stat.DEX, Stat.INT, Stat.WILL)
_NIMBLE = (Stat.DEX, skills.DODGE, skills.ATHLETICS)
_INSTINCTS = (skills.AWARENESS, skills.WILDERNESS_SURVIVAL)
_STAND_INS = {
    skills.FIRST_AID: skills.HEALING_HANDS,
    skills.MONSTER_LORE: abilities.WITCHER_TRAINING,
}
_USUAL_FERAL_INT = 7


class BaseStats(UnhurtStats):
    """With wounds and conditions, but without what is lost of HP and STA."""

    def __init__(self, sheet: Sheet) -> None:
        # Taken over, rather than worked out again.
        self.__dict__ = vars(unhurt_stats(sheet.basis.unhurt)).copy()
        self.sheet = sheet
        self.wounds = wounds_of(sheet)
        self._hindered = {what for wound in self.wounds for what in wound.effect.hinders}
        self._known: dict[tuple[str | bool, ...], Breakdown] = {}
        self._alike: dict[tuple[bool, ...], CurrentStats] = {}
        self.pain_relief = self.bonus(Bonus.PAIN_RELIEF)
        self._hinder_values()
        self._read_conditions()

    def _hinder_values(self) -> None:
        wounded, terms = self.wounded, self.sheet.terms
        self.max_stamina = wounded(self.max_stamina, Hindered.STAMINA).at_least(1)
        self.recovery = wounded(self.recovery, Hindered.RECOVERY).at_least(0)
        self.stun = wounded(self.unmodified_stun, Hindered.STUN).including(terms(Bonus.STUN_SAVE))
        self.encumbrance = wounded(self.encumbrance, Hindered.ENCUMBRANCE).including(
            terms(Bonus.ENCUMBRANCE)
        )
        excess = self.outfit.kilograms - max(0, self.encumbrance.total)
        self.overload = max(0, math.ceil(excess / _KILOGRAMS_A_POINT))
        self._limits = self.max_health.total, self.wound_threshold.total, self.max_stamina.total

    def _read_conditions(self) -> None:
        stored = [c.name for c in self.sheet.conditions if c.source != HOUSE_RULE]
        immune = (*self.traits.immune, *(BODILY_AILMENTS if self.construct else ()))
        caused = [name for one in self.wounds for name in one.effect.causes if name not in immune]
        toxic = (conditions.POISONED.name,) * self.sheet.has_condition(conditions.OVERDOSE.name)
        self.ailments = names = tuple(dict.fromkeys((*stored, *caused, *toxic)))
        """The game's own conditions, stored or caused by a wound."""
        self.dead = conditions.DEAD.name in names or self.sheet.has_condition(conditions.DEAD.name)
        self.stunned_until_save = conditions.STUNNED.name in names
        self.immobile = conditions.PINNED.name in names or conditions.IMMOBILE.name in names
        self.revealed = conditions.YRDEN in names or conditions.MOON_DUST in names
        ghostly = self.sheet.knows(abilities.INCORPOREAL) or conditions.SHIFTED.name in names
        self.incorporeal = ghostly and not self.revealed
        self.invisible = abilities.INVISIBILITY in names and not self.revealed
        self._is_dented = critical_hits.needs_repair(self.sheet)
        self.stunned = self.sheet.has_condition(conditions.STUNNED.name)

    @property
    def failing_construct(self) -> bool:
        return self.construct and conditions.DIMERITIUM_BOMB in self.ailments

    def bonus(self, bonus: Bonus) -> int:
        terms = self.sheet.terms(bonus)
        return sum([term.value for term in terms]) if terms else 0

    def burdened(self, stat: Stat) -> Breakdown:
        """The stat of someone unhurt, in this gear."""
        value = self.natural(stat)
        if stat in (Stat.REF, Stat.DEX):
            value = value.plus(tr("armour EV"), -self.outfit.ev.total)
        if stat in (Stat.REF, Stat.DEX, Stat.SPD):
            value = value.plus(tr("overloaded"), -self.overload)
        return value

    def wounded(self, value: Breakdown, what: str) -> Breakdown:
        """What critical wounds make of a value: first their penalties, then their fractions."""
        if what not in self._hindered:
            return value
        value = value.including(self.wound_terms(what))
        for wound in self.wounds:
            if divisor := wound.effect.divides.get(what):
                left = min(value.total, value.total // divisor)
                value = value.becoming(f"{worded(wound.kind.name)}: ÷ {divisor}", left)
        return value

    def wound_terms(self, what: str) -> Iterator[Term]:
        for wound in self.wounds if what in self._hindered else ():
            if change := wound.effect.adds.get(what):
                yield Term(
                    worded(wound.kind.name),
                    change if change > 0 else min(0, change + self.pain_relief),
                )


_base_stats = cached_across_tallies(BaseStats)


class CurrentStats(BaseStats):
    """Every blow makes one. Past 42 attributes it takes twice the memory, so prefer properties."""

    def __init__(self, sheet: Sheet, can_be_dying: bool = True) -> None:
        self.__dict__ = vars(_base_stats(sheet)).copy()
        self.sheet = sheet
        most_health, threshold, most_stamina = self._limits
        self.health = health = most_health + sheet.tallies.get(HEALTH, 0)
        self.stamina = max(0, most_stamina + sheet.tallies.get(STAMINA, 0))
        self.dying = dying = can_be_dying and health <= 0 and not self._is_spared()
        self.below_threshold = weak = health < threshold
        exhausted = self.stamina == 0
        self.stunned = exhausted or self.stunned
        self.alike = self._alike.setdefault((dying, weak, exhausted), self)
        """Stands for all that differ only in HP, STA and wear, on the same side of each limit.

        What does not read those amounts is worked out once, and cached on it.
        """

    @property
    def exhausted(self) -> bool:
        return self.stamina == 0

    def _is_spared(self) -> bool:
        has = self.sheet.has_condition
        return has(conditions.FIGHTING_ON.name) or (
            self.health == 0 and has(conditions.BATTERED.name)
        )

    def stat(self, stat: Stat) -> Breakdown:
        slot = ("stat", stat, self.dying, self.below_threshold)
        if slot not in self._known:
            value = self.burdened(stat)
            for effect in self.sheet.conditions:
                if effect.modifiers:
                    value = value.including(modifier_terms(effect.name, effect.modifiers, stat))
            value = value.plus(tr("dimeritium"), -2 * self.failing_construct)
            unweakened = value = self.wounded(value, stat).at_least(0)
            if self.dying:
                value = value.becoming(tr("dying: a third"), value.total // 3)
            elif stat in _HALVED and self.below_threshold:
                value = value.becoming(tr("below wound threshold: half"), value.total // 2)
            if self.pain_relief:
                relief = min(self.pain_relief, unweakened.total - value.total)
                value = value.plus(tr("pain relief"), relief)
            self._known[slot] = value
        return self._known[slot]

    def skill_base(self, skill: str) -> Breakdown:
        """Stat + skill."""
        slot = ("skill", skill, self.dying, self.below_threshold)
        if slot not in self._known:
            level = Breakdown.of(worded(skill), self.level(skill))
            if not (skill == skills.AWARENESS and self.outfit.restricted_vision):
                level = level.plus(worded(self.traits.race), self.race.skills.get(skill, 0))
            level, stat = level.including(self.sheet.terms(skill)), self.stat(self.stat_of(skill))
            if skill in _INSTINCTS and self.sheet.knows(abilities.FERAL):
                keen = abilities.parameter(self.sheet, abilities.FERAL, "amount")
                stat = Breakdown.of(tr("feral INT"), _USUAL_FERAL_INT if keen is None else keen)
            self._known[slot] = Breakdown(stat.terms + self.wounded(level, skill).terms)
        return self._known[slot]

    def printed_base(self, label: str, printed: int, skill: str) -> Breakdown:
        """A printed final value loses what the stat and skill behind it have lost."""
        unhurt = self.burdened(self.stat_of(skill)).at_least(0).total + self.level(skill)
        change = self.skill_base(skill).total - unhurt - self.race.skills.get(skill, 0)
        return Breakdown.of(label, printed).plus(tr("injuries and effects"), change)

    def test_base(self, name: str) -> Breakdown:
        """All that is added to the die, for a skill or a bare stat."""
        base = self.stat(Stat(name)) if name in rules().stats else self.skill_base(name)
        if (stand_in := _STAND_INS.get(name)) and self.level(stand_in):
            base = max(base, self.skill_base(stand_in), key=lambda value: value.total)
        return base.including(self.test_terms(name))

    def test_terms(self, name: str) -> tuple[Term, ...]:
        aspects = (Aspect.TESTS, Aspect.AGILITY) if name in _NIMBLE else (Aspect.TESTS,)
        blind = name == skills.AWARENESS and conditions.BLINDED.name in self.ailments
        terms = (*self.wound_terms(Hindered.ALL_ACTIONS), *self.sheet.terms(*aspects))
        return (*terms, Term(tr("blinded"), -5)) if blind else terms

    def wearing_sp(self, location: Location) -> Breakdown:
        """The part of the armour that blows wear down."""
        value, wear = self._unworn_sp[location], 0
        for key in self.outfit.wear_keys(location):
            wear += self.sheet.tallies.get(key, 0)
        if wear:
            value = value.plus(tr("wear"), wear)
        if self._is_dented:
            value = value.including(critical_hits.armor_terms(self.sheet, location))
        return value.at_least(0)

    def stopping_power(self, location: Location) -> Breakdown:
        value, terms = self.wearing_sp(location), self.sheet.terms(Aspect.ARMOR)
        if self.race.armor:
            value = value.plus(tr("{race} skin", race=worded(self.traits.race)), self.race.armor)
        return value.including(terms).at_least(0) if terms else value

    @property
    def melee_bonus(self) -> Breakdown:
        body = self.stat(Stat.BODY).total
        bonus = Breakdown.of(tr("by BODY ({body})", body=body), step_for(rules().melee_bonus, body))
        return printed_or(self.printed.melee_bonus, bonus)

    @property
    def speed(self) -> Breakdown:
        value = self.stat(Stat.SPD).including(self.sheet.terms(Aspect.SPEED)).at_least(0)
        if self.immobile:
            return value.becoming(tr("immobile"), 0)
        if conditions.GRAPPLED.name in self.ailments:
            return value.becoming(tr("grappled"), 0)
        if self.sheet.conditions and self.bonus(Bonus.WHIRLING):
            return value.becoming(tr("whirling"), min(2, value.total))
        if lame := self.sheet.barred_by(Bar.WALKING):
            return value.becoming(worded(lame.name), min(1, value.total))
        return value

    @property
    def luck(self) -> int:
        return max(0, self.natural(Stat.LUCK).total + self.sheet.tally(LUCK))

    def stopped_by(self, bar: Bar) -> str:
        """The name of what keeps them from acting, or from defending. Empty if nothing does."""
        if self.dead:
            return conditions.DEAD.name
        if self.stunned:
            return translatable("stunned at 0 STA") if self.exhausted else conditions.STUNNED.name
        barring = self.sheet.barred_by(bar)
        return barring.name if barring else ""


@cached_on_instance
def stats_of(sheet: Sheet) -> CurrentStats:
    return CurrentStats(sheet)


@cached_on_instance
def stats_without_dying(sheet: Sheet) -> CurrentStats:
    """For fights under the `critical_hits` house rule."""
    return CurrentStats(sheet, can_be_dying=False)
