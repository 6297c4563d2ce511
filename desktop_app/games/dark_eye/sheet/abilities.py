"""Which abilities and advantages a sheet has, at what level and for what."""

import re
from functools import cache

from desktop_app.characters.sheet import Ability, Sheet, cached_across_tallies
from desktop_app.core.breakdown import Term
from desktop_app.core.names import fold
from desktop_app.games.dark_eye import tables
from desktop_app.games.dark_eye.tables import AbilityGroup, CombatTalent, Use
from desktop_app.games.dark_eye.wording import worded

GROUP = "group"
"""The number that says what an imported ability is, where no table has it."""
AS_ADVANTAGE = "advantage"
"""The detail of an ability that the hero was born with, and so needs nothing for."""


@cache
def _english_names() -> dict[str, str]:
    names = {fold(row.german): row.name for row in tables.abilities().values()}
    return names | {
        fold(g): row.name for row, _ in tables.advantages().values() for g in row.german
    }


def english_name(name: str) -> str:
    """Older imports kept under its German name what the rules did not know then."""
    return _english_names().get(fold(name), name)


@cached_across_tallies
def _details(sheet: Sheet) -> dict[str, list[str]]:
    owned: dict[str, list[str]] = {}
    for ability in sheet.abilities:
        owned.setdefault(english_name(ability.name), []).append(ability.detail)
    return owned


def has(sheet: Sheet, name: str) -> bool:
    return name in _details(sheet)


def level_of(sheet: Sheet, name: str, most: int = 99) -> int:
    """0 without it, and 1 if its detail holds no number."""
    return min(most, max(map(level_in, _details(sheet).get(name, ())), default=0))


def level_in(detail: str) -> int:
    found = re.search(r"\d{1,4}", detail)
    return int(found[0]) if found else 1


def subjects(sheet: Sheet, name: str) -> list[str]:
    """What it was taken for, folded: talents, poisons, spells."""
    details = _details(sheet).get(name, ())
    return [fold(part) for detail in details for part in re.split("[,;]", detail)]


def has_for(sheet: Sheet, name: str, talent: CombatTalent | None) -> bool:
    """For an ability that is bought talent by talent. With none named, it holds for all."""
    meant = {"", fold(talent.name), fold(talent.german)} if talent else {""}
    return not meant.isdisjoint(subjects(sheet, name))


def best_training(sheet: Sheet, ranks: dict[str, int]) -> tuple[Term, ...]:
    """The highest of a line of abilities that replace one another. `ranks` rises."""
    return all_training(sheet, ranks)[-1:]


def all_training(sheet: Sheet, worth: dict[str, int]) -> tuple[Term, ...]:
    return tuple(Term(worded(name), value) for name, value in worth.items() if has(sheet, name))


def group_of(ability: Ability) -> AbilityGroup:
    name = english_name(ability.name)
    if row := tables.abilities().get(name):
        if ability.detail == AS_ADVANTAGE:
            return AbilityGroup.ADVANTAGE
        passive = row.use is Use.PASSIVE or row.style
        return AbilityGroup.SPECIAL if passive else AbilityGroup.MANEUVER
    if name in tables.advantages():
        return tables.advantages()[name][1]
    return next((g for g in AbilityGroup if g == ability.numbers.get(GROUP)), AbilityGroup.SPECIAL)


def weaknesses(sheet: Sheet) -> dict[str, int]:
    """Each with its level, under a name that includes its subject: "Fear (spiders)"."""
    found = {}
    for ability in sheet.abilities:
        if group_of(ability) is AbilityGroup.WEAKNESS:
            name, about = english_name(ability.name), re.sub(r"\d+", "", ability.detail).strip(" ,")
            found[f"{name} ({about})" if about else name] = level_in(ability.detail)
    return found


def needs_no_reminder(ability: Ability) -> bool:
    """The rules apply it, or it has no bearing on a fight."""
    name = english_name(ability.name)
    row = (
        tables.advantages()[name][0]
        if name in tables.advantages()
        else tables.abilities().get(name)
    )
    return not row.reminder if row else GROUP in ability.numbers
