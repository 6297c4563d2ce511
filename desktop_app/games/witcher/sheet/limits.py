"""How much magic and how many potions someone can bear, and what kind of creature they are."""

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.text import tr, translatable
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.gear_fields import LIGHT
from desktop_app.games.witcher.sheet.stats import CurrentStats, stats_of
from desktop_app.games.witcher.sheet.traits import HUMANOID_CLASS
from desktop_app.games.witcher.sheet.weapons import Style, weapons_of
from desktop_app.games.witcher.wording import worded

TOXICITY = "toxicity"
SHRUGS = "shrugged off"
"""The tally of criticals shrugged off in this game session."""
MINDLESS, MASSIVE_KIND, FURIOUS, METAL = (
    translatable("mindless"),
    translatable("massive"),
    translatable("furious"),
    translatable("metal"),
)
_HIGHEST_DIVINE_POWER = 14
"""Level 10 takes a priest's 2 to 16."""


def vigor(stats: CurrentStats) -> Breakdown:
    """The STA that can go into magic in a round without harm."""
    if stats.printed.vigor is not None:
        return Breakdown.of(tr("printed"), stats.printed.vigor)
    profession, divine = stats.profession, stats.level(abilities.DIVINE_POWER)
    value = Breakdown.of(worded(profession.name), profession.vigor) if profession else Breakdown()
    gains = (
        Term(worded(abilities.MAGICAL_SOURCE), stats.level(abilities.MAGICAL_SOURCE) // 2),
        Term(worded(abilities.IN_TOUCH), 2 * stats.level(abilities.IN_TOUCH)),
        Term(worded(abilities.DIVINE_POWER), _HIGHEST_DIVINE_POWER if divine >= 10 else divine),
        Term(worded(abilities.NATURE_ATTUNEMENT), stats.level(abilities.NATURE_ATTUNEMENT)),
    )
    return value.including((*gains, *stats.sheet.terms(Bonus.VIGOR))).at_least(0)


def toxicity(stats: CurrentStats) -> int:
    return max(0, stats.bonus(Bonus.TOXICITY) + stats.sheet.tally(TOXICITY))


def toxicity_limit(stats: CurrentStats) -> Breakdown:
    return Breakdown.of(tr("limit"), 100).plus(
        worded(abilities.IRON_STOMACH), 5 * stats.level(abilities.IRON_STOMACH)
    )


@cached_across_tallies
def kinds_of(sheet: Sheet) -> tuple[str, ...]:
    """Its class, and the other names that a power's `only`, `never` and `against` may use."""
    stats = stats_of(sheet)
    usual = HUMANOID_CLASS if stats.traits.body == HUMANOID_CLASS else ""
    armed = any(w.in_hand and w.style in (Style.MELEE, Style.THROWN) for w in weapons_of(sheet))
    kinds = {
        stats.traits.creature_class or usual: True,
        MINDLESS: stats.construct or sheet.knows(abilities.MINDLESS),
        MASSIVE_KIND: sheet.knows(abilities.MASSIVE),
        FURIOUS: sheet.has_condition(conditions.FURY),
        METAL: armed or any(piece.weight_class != LIGHT for piece in stats.outfit.worn),
    }
    return tuple(kind for kind, holds in kinds.items() if kind and holds)
