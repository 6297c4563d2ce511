"""Creatures' traits, and what kind of creature someone is."""

from enum import StrEnum

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.dice import read_formula
from desktop_app.core.errors import BadInput
from desktop_app.core.names import fold
from desktop_app.games.warhammer.sheet.traits import traits

GREENSKIN = "greenskin"
_SYNONYMS = dict.fromkeys(("orc", "goblin", "hobgoblin"), GREENSKIN) | {"demon": "daemon"}
_SYNONYMS |= {"grunhaut": GREENSKIN, "tier": "animal", "untoter": "undead", "damon": "daemon"}


class Trait(StrEnum):
    """Those that a rule asks for by name."""

    ANIMOSITY = "Animosity"
    CHOPPA = "Choppa"
    DAEMONIC_AURA = "Daemonic Aura"
    ETHEREAL = "Ethereal"
    FLIER = "Flier"
    FRIGHTENING = "Frightening"
    HOVERER = "Hoverer"
    INSTABILITY = "Instability"
    KEEN_SENSES = "Keen Senses"
    MINDLESS = "Mindless"
    NATURAL_WEAPONS = "Natural Weapons"
    SCALES = "Scales"
    SHAMBLING = "Shambling"
    TERRIFYING = "Terrifying"
    UNDEAD = "Undead"
    UNSETTLING = "Unsettling"
    UNSTOPPABLE_BLOWS = "Unstoppable Blows"


_KIND_OF = {
    Trait.ANIMOSITY: GREENSKIN,
    Trait.CHOPPA: GREENSKIN,
    Trait.UNDEAD: "undead",
    Trait.DAEMONIC_AURA: "daemon",
}


@cached_across_tallies
def kinds_of(sheet: Sheet) -> frozenset[str]:
    told = (_SYNONYMS.get(kind, kind) for kind in map(fold, traits(sheet).kinds))
    return frozenset((*told, *(kind for trait, kind in _KIND_OF.items() if sheet.knows(trait))))


def rating(sheet: Sheet, trait: Trait, parameter: str, default: int) -> int:
    """Its parameter, or the number in "Scales (2)". 0 without the trait."""
    ability = next((one for one in sheet.abilities if one.name == trait), None)
    # One that the GM has defined with modifiers has only those.
    if ability is None or ability.modifiers:
        return 0
    try:
        return read_formula(str(ability.numbers.get(parameter, ability.detail))).bonus
    except BadInput:
        return default
