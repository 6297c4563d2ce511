"""The encounter's options, and a fighter's stats under them."""

from desktop_app.core.fields import Field, Kind, get_int
from desktop_app.core.text import tr
from desktop_app.encounter.options import CRITICAL_HITS, option
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.witcher.sheet.stats import CurrentStats, stats_of, stats_without_dying
from desktop_app.rules.house import critical_hits

_EXTRA_ATTACK_STAMINA = Field(
    "extra_attack_stamina",
    tr("STA for an extra attack"),
    default=1,
    minimum=0,
    maximum=10,
    hint=tr("Later printings say 3."),
)
_RESISTANCE_BEFORE_ARMOR = Field(
    "resistance_before_armor",
    tr("Resistance before armour"),
    Kind.FLAG,
    False,
    hint=tr("Halve and double damage before SP comes off it, as in the first printing."),
)
METEORITE_STEEL = Field(
    "meteorite_steel",
    tr("Silver or meteorite"),
    Kind.FLAG,
    False,
    hint=tr("As in the novels: some classes of monster need meteorite steel, not silver."),
)
ADRENALINE = Field(
    "adrenaline",
    tr("Adrenaline"),
    Kind.FLAG,
    False,
    hint=tr("Each critical earns a d6, to spend on damage or temporary HP for 10 STA."),
)
TWO_HANDS = Field(
    "two_hands",
    tr("Two hands for two-handed weapons"),
    Kind.FLAG,
    False,
    hint=tr("−3 to attack with one while the other hand holds something."),
    when_new=True,
)
OPTIONS = (
    _EXTRA_ATTACK_STAMINA,
    _RESISTANCE_BEFORE_ARMOR,
    METEORITE_STEEL,
    ADRENALINE,
    TWO_HANDS,
    *critical_hits.OPTIONS,
)


def extra_attack_stamina(state: State) -> int:
    return get_int(state.settings.options, _EXTRA_ATTACK_STAMINA.key, 1)


def resistance_comes_first(state: State) -> bool:
    return bool(option(state, _RESISTANCE_BEFORE_ARMOR))


def house_criticals(state: State) -> bool:
    return bool(state.settings.options.get(CRITICAL_HITS))


def stats_in(state: State, who: Combatant | str) -> CurrentStats:
    sheet = (state[who] if isinstance(who, str) else who).sheet
    options = state.settings.options
    return stats_without_dying(sheet) if options and options.get(CRITICAL_HITS) else stats_of(sheet)
