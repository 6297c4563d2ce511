"""What the situation does to an attack and its defence, as switches for the GM."""

from collections.abc import Iterator
from dataclasses import replace

from desktop_app.battlefield.terrain import Light
from desktop_app.characters.sheet import Sheet
from desktop_app.core.fields import Field, Kind
from desktop_app.core.text import tr, translatable
from desktop_app.encounter.attack import Switch, switch
from desktop_app.encounter.options import option
from desktop_app.encounter.sight import light_on
from desktop_app.games.dark_eye.fight.checks import carried_terms
from desktop_app.games.dark_eye.fight.defences import is_driven_back, is_outmatched
from desktop_app.games.dark_eye.fight.economy import Payment
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.games.dark_eye.rounding import divided
from desktop_app.games.dark_eye.sheet.abilities import all_training, has
from desktop_app.games.dark_eye.sheet.stats import traits
from desktop_app.games.dark_eye.tables import Missile
from desktop_app.games.dark_eye.wording import in_english, worded
from desktop_app.rules.conditions import PRONE
from desktop_app.rules.house.cover import cover_switches
from desktop_app.rules.house.facing import facing_switches

BANDS = {
    translatable("very close"): 2,
    translatable("close"): 0,
    translatable("medium"): -4,
    translatable("far"): -8,
    translatable("extreme"): -12,
}
_BAND_ALIASES = {
    "very close": ("very near", "point blank"),
    "close": ("near", "short range"),
    "far": ("long", "long range"),
    "extreme": ("very far",),
}
SIZES = {"small": -4, "man-sized": -2, "large": 0}
LIGHTS = {translatable("dusk"): -2, translatable("moonlight"): -4, translatable("darkness"): -8}
_LIGHT_AS = {Light.DIM: "dusk", Light.DARKNESS: "darkness"}
BLINDED = translatable("blinded")
_MELEE_LIGHTS = {"moonlight": -3, translatable("starlight"): -5, "darkness": -8}
DARK_MELEE = Field(
    "dark_melee",
    tr("Darkness hinders melee"),
    Kind.FLAG,
    False,
    when_new=True,
    hint=tr("In darkness AT and PA are 8 lower, or less with good eyes."),
)
_ONE_OF = (
    frozenset(BANDS),
    frozenset(SIZES),
    frozenset((*LIGHTS, *_MELEE_LIGHTS, BLINDED)),
    frozenset(f"defending in {light}" for light in _MELEE_LIGHTS),
)
_COVER_STEP = 2
ONE_EYE_HINDERS_WITHIN, COLORS_BLUR_BEYOND = 10, 50


def attack_switches(situation: Situation) -> Iterator[Switch]:
    down, foe_down = _prone(situation)
    if situation.weapon.missile:
        yield from _ranged_switches(situation)
    else:
        yield switch("attacker prone", -3, down, aliases=("prone",), label=tr("attacker prone"))
        yield switch(
            "target prone",
            +3,
            foe_down and not down,
            aliases=("prone target",),
            label=tr("target prone"),
        )
        if situation.weapon.bare:
            armed = situation.targets_weapon.armed
            yield switch("bare hands", -1, armed, label=tr("bare hands against a weapon"))
        yield from _melee_lights(situation, defence=False)
        if has(situation.attacker.sheet, "Mounted Combat"):
            yield switch("mounted", 3, False, label=tr("mounted, against a foe on foot"))
    if situation.payment is Payment.TRADED_PARRY:
        yield switch("second attack", -4, label=tr("second attack, in place of the parry"))
    yield switch(
        BLINDED,
        LIGHTS["darkness"],
        situation.sight.through_cover,
        label=worded(BLINDED),
        aliases=("blind",),
    )
    yield from facing_switches(situation.game, situation.state, situation.sight)
    if situation.opportunity:
        yield switch("opportunity attack", -4, label=tr("opportunity attack"))
        if eased := situation.weapon.numbers.ini:
            yield switch("weapon's INI", eased, label=tr("weapon's INI"))
        if situation.target.sheet.knows("Alertness"):
            yield switch("alertness", -4, label=tr("the target's Alertness"))
        if has(situation.target.sheet, "Combat Sense"):
            yield switch("combat sense", -2, label=tr("the target's Combat Sense"))
    for key, term in carried_terms(situation.state, situation.attacker).items():
        yield switch(key, term.value, label=term.label)


def _ranged_switches(situation: Situation) -> Iterator[Switch]:
    sight, limits = situation.sight, situation.weapon.numbers.bands
    within = (
        band for band, limit in zip(BANDS, limits, strict=False) if limit and sight.within(limit)
    )
    found = next(within, "extreme" if limits else "close")
    for band, value in BANDS.items():
        label, aliases = tr("{band} range", band=worded(band)), _BAND_ALIASES.get(band, ())
        yield switch(band, value, band == found, label=label, aliases=aliases)
    size = traits(situation.target.sheet).size
    for name, value in SIZES.items():
        yield switch(name, value, name == size, label=tr("{size} target", size=worded(name)))
    light = None if sight.through_cover else _LIGHT_AS.get(sight.light)
    for name, value in LIGHTS.items():
        value = _as_seen(situation.attacker.sheet, value, night_vision_limit=5)
        yield switch(
            name,
            value,
            name == light,
            label=worded(name),
            aliases=("dim",) if name == "dusk" else (),
        )
    sheet, distance = situation.attacker.sheet, sight.distance
    eyes = {
        "Sense of Distance": 2,
        "One-Eyed": -4 * (distance < ONE_EYE_HINDERS_WITHIN),
        "Color-Blind": -4 * (not sight.within(COLORS_BLUR_BEYOND)),
    }
    yield from (
        switch(in_english(t.label).lower(), t.value, label=t.label)
        for t in all_training(sheet, eyes)
        if t.value
    )
    yield from cover_switches(situation.game, situation.state, sight, _COVER_STEP)


def defence_switches(situation: Situation, strikes_back: bool) -> Iterator[Switch]:
    foe_down, down = _prone(situation)
    yield switch("defender prone", -3, down, defence=True, label=tr("defender prone"))
    if situation.weapon.missile is Missile.THROWN:
        yield switch("thrown weapon", -4, defence=True, label=tr("thrown weapon"))
    elif situation.weapon.missile is Missile.SHOT:
        yield switch("shot", -8, defence=True, label=tr("shot"))
    else:
        edge = 3 if strikes_back else 5
        yield switch(
            "defending against a prone foe",
            edge,
            foe_down and not down,
            defence=True,
            label=tr("defending against a prone foe"),
        )
        yield from _melee_lights(situation, defence=True)
        if is_driven_back(situation):
            yield switch("second parry", -4, label=tr("second parry"), defence=True)
        if situation.targets_weapon.bare:
            yield switch(
                "defending with bare hands",
                -2,
                is_outmatched(situation),
                defence=True,
                label=tr("defending with bare hands"),
            )
    for key, term in carried_terms(situation.state, situation.target).items():
        label = tr("defender's {modifier}", modifier=term.label)
        yield switch(f"defender's {key}", term.value, label=label, defence=True)


def _as_seen(sheet: Sheet, penalty: int, night_vision_limit: int) -> int:
    """What poor light costs these eyes."""
    if has(sheet, "Night Vision"):
        return -min(divided(-penalty, 2), night_vision_limit)
    if has(sheet, "Twilight Vision"):
        return -divided(-penalty, 2)
    return max(2 * penalty, -8) if has(sheet, "Night-Blind") else penalty


def _melee_lights(situation: Situation, defence: bool) -> Iterator[Switch]:
    fighter, foe = situation.attacker, situation.target
    fighter, foe = (foe, fighter) if defence else (fighter, foe)
    light = light_on(situation.state, foe)
    if light not in _LIGHT_AS or (situation.sight.through_cover and not defence):
        return
    dark = light is Light.DARKNESS and bool(option(situation.state, DARK_MELEE))
    for name, penalty in _MELEE_LIGHTS.items():
        value = _as_seen(fighter.sheet, penalty, night_vision_limit=2)
        value = max(value, -2) if has(fighter.sheet, "Blind Fighting") else value
        key = f"defending in {name}" if defence else name
        label = tr("defending in {light}", light=worded(name)) if defence else worded(name)
        yield switch(key, value, dark and name == "darkness", label=label, defence=defence)


def _prone(situation: Situation) -> tuple[bool, bool]:
    """The attacker, and the target."""
    attacker, target = situation.attacker.sheet, situation.target.sheet
    return attacker.has_condition(PRONE.name), target.has_condition(PRONE.name)


def one_of_each(switches: tuple[Switch, ...]) -> tuple[Switch, ...]:
    """A range, size or light that the GM picks takes the place of the one that was found."""
    picked = {s.key for s in switches if s.on and not s.found}
    if not picked:
        return switches
    displaced = {key for group in _ONE_OF if group & picked for key in group - picked}
    return tuple(replace(s, on=False) if s.key in displaced else s for s in switches)


def band_damage(situation: Situation, switches: tuple[Switch, ...]) -> int:
    if not situation.weapon.missile:
        return 0
    by_band = dict(zip(BANDS, situation.weapon.numbers.band_damage, strict=False))
    return next((by_band[s.key] for s in switches if s.on and s.key in by_band), 0)
