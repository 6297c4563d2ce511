"""The game's own conditions. Those of critical hits come with the house rule."""

from desktop_app.characters.sheet import Sheet, cached_across_tallies
from desktop_app.core.conditions import Aspect, Bar, Condition, Modifier, Moment
from desktop_app.games.warhammer.sheet.powers import running_on
from desktop_app.games.warhammer.sheet.stats import Stat
from desktop_app.rules.house.critical_hits import is_helpless


def _until_next_turn(name: str, *modifiers: Modifier, bars: tuple[Bar, ...] = ()) -> Condition:
    return Condition(name, modifiers, bars, rounds=1, ends=Moment.TURN_START)


ALL_OUT = _until_next_turn("all-out attack", bars=(Bar.DEFENDING,))
GUARDED = _until_next_turn("guarded attack", Modifier(Aspect.DEFENCE.value, 10))
DEFENSIVE_STANCE = _until_next_turn("defensive stance")
PARRYING_STANCE = _until_next_turn("parrying stance")
RUNNING = _until_next_turn("running")
AIMING = Condition("aiming")
BLINDED = Condition("blinded")
ENTANGLED = Condition("entangled", bars=(Bar.DEFENDING,))
GRAPPLED = Condition("grappled", bars=(Bar.DEFENDING,))
GRAPPLING = Condition("grappling", bars=(Bar.DEFENDING,))
FRIGHTENED = Condition("frightened", bars=(Bar.ACTING, Bar.DEFENDING))
TERRIFIED = Condition("terrified")
UNSETTLED = Condition("unsettled", (Modifier(Stat.WS.value, -10), Modifier(Stat.BS.value, -10)))
DISTRACTED = Condition("distracted", bars=(Bar.ACTING,))
FLYING = Condition("flying")
CHANNELLED = Condition("channelled")
IN_A_CIRCLE = Condition("in a protective circle")
MUTE = Condition("mute")
UNHEARD = Condition("unheard")
NOSEBLEED = Condition("nosebleed")
BREAK_FREE = "break free"
"""The one action that is left to the entangled and the grappled."""

EFFORTS = (AIMING, PARRYING_STANCE, DEFENSIVE_STANCE, GUARDED, RUNNING, CHANNELLED, FLYING)
"""Whoever can no longer act loses these."""
CONDITIONS = (
    BLINDED,
    *EFFORTS,
    ALL_OUT,
    ENTANGLED,
    GRAPPLED,
    FRIGHTENED,
    TERRIFIED,
    UNSETTLED,
    DISTRACTED,
    MUTE,
    UNHEARD,
    IN_A_CIRCLE,
)


@cached_across_tallies
def restraint_of(sheet: Sheet) -> Condition | None:
    return next((c for c in sheet.conditions if c.name in (ENTANGLED.name, GRAPPLED.name)), None)


def is_hit_for_sure(sheet: Sheet) -> bool:
    return is_helpless(sheet) or sheet.has_condition(ENTANGLED.name)


def is_frenzied(sheet: Sheet) -> bool:
    return any(spell.frenzied for _, spell in running_on(sheet))
