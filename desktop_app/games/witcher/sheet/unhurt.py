"""A sheet's numbers before any wound, condition or loss."""

from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import modifier_terms
from desktop_app.core.fields import get_text
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr
from desktop_app.games.witcher.sheet import abilities
from desktop_app.games.witcher.sheet.armor import outfit_of
from desktop_app.games.witcher.sheet.professions import (
    profession_named,
    shipped_tree_skills,
    tree_of,
)
from desktop_app.games.witcher.sheet.traits import AVERAGE_STAT, Printed, Traits
from desktop_app.games.witcher.tables import HitLocation, Race, Size, Stat, rules
from desktop_app.games.witcher.wording import worded

_HIGHEST_STUN = 10
_USUAL_SOFT_SPOT = 5
_NO_RACE = Race()


def printed_or(printed: int | None, computed: Breakdown) -> Breakdown:
    return computed if printed is None else Breakdown.of(tr("printed"), printed)


class UnhurtStats:
    """What nothing in a fight changes, except gear that moves."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.traits, self.printed = Traits.of(sheet), Printed.of(sheet)
        self.race = rules().races.get(self.traits.race, _NO_RACE)
        self.outfit = outfit_of(sheet.gear)
        self.profession = profession_named(self.traits.profession, sheet.definitions)
        self.tree = tree_of(self.profession) if self.profession else {}
        self.construct = sheet.knows(abilities.CONSTRUCT)
        self._levels = {skill.name: skill.level for skill in reversed(sheet.skills)}
        self._natural = {stat: self._work_out(stat) for stat in Stat}
        self._unworn_sp = {location: self._armor_at(location) for location in Location}
        self._derive_values()

    @property
    def size(self) -> Size:
        return rules().sizes[self.traits.size]

    @property
    def locations(self) -> tuple[HitLocation, ...]:
        return rules().locations[self.traits.body]

    def _derive_values(self) -> None:
        printed = self.printed
        body = Breakdown.of(worded(Stat.BODY.value), self.natural(Stat.BODY).total)
        both = body.plus(worded(Stat.WILL.value), self.natural(Stat.WILL).total)
        mean = both.becoming(tr("halved"), both.total // 2)
        fivefold = mean.becoming("×5", 5 * mean.total)
        self.max_health = printed_or(printed.max_health, fivefold).at_least(1)
        self.max_stamina = printed_or(printed.max_stamina, fivefold)
        self.recovery = printed_or(printed.recovery, mean)
        self.unmodified_stun = printed_or(printed.stun, mean.at_most(_HIGHEST_STUN))
        most = Breakdown.of(tr("max HP"), self.max_health.total)
        fifth = most.becoming(tr("a fifth"), most.total // 5)
        self.wound_threshold = printed_or(printed.wound_threshold, fifth)
        self.encumbrance = body.becoming("×10", 10 * body.total).plus(
            worded(self.traits.race), self.race.encumbrance
        )

    def _work_out(self, stat: Stat) -> Breakdown:
        if stat is Stat.SPD and self.printed.speed is not None:
            return Breakdown.of(tr("printed speed"), self.printed.speed)
        value = Breakdown.of(worded(stat.value), self.sheet.stats.get(stat, AVERAGE_STAT))
        if stat in self.race.stats:
            value = value.plus(worded(self.traits.race), self.race.stats[stat]).at_least(1)
        for ability in self.sheet.basis.modifying:
            value = value.including(modifier_terms(ability.name, ability.modifiers, stat))
        return value

    def _armor_at(self, location: Location) -> Breakdown:
        if self.is_soft_spot(location):
            soft = abilities.parameter(self.sheet, abilities.SOFT_SPOT, "amount")
            return Breakdown.of(tr("soft spot"), _USUAL_SOFT_SPOT if soft is None else soft)
        if self.printed.armor is not None:
            return Breakdown.of(tr("printed armour"), self.printed.armor)
        return self.outfit.layered_sp(location)

    def is_soft_spot(self, location: Location) -> bool:
        return self.sheet.knows(abilities.SOFT_SPOT) and location is Location.SPECIAL

    def natural(self, stat: Stat) -> Breakdown:
        """The unmodified stat: as bought, with race and lasting abilities."""
        return self._natural[stat]

    def level(self, skill: str) -> int:
        return self._levels.get(skill, 0)

    def hit_location(self, location: Location) -> HitLocation | None:
        for one in self.locations:
            if one.location is location:
                return one
        return None

    def stat_of(self, skill: str) -> Stat:
        if skill in rules().stat_of:
            return rules().stat_of[skill]
        owned, (listed, _) = self.sheet.skill(skill), shipped_tree_skills().get(skill, (None, None))
        listed = self.tree.get(skill, listed)
        usual = (listed and listed.stat) or Stat.INT
        return Stat(get_text(owned.numbers, "stat", usual)) if owned else usual


unhurt_stats = cached_on_instance(UnhurtStats)
