"""The ways to meet an attack."""

import math
from collections.abc import Iterable, Iterator
from enum import StrEnum

from desktop_app.battlefield.cones import ahead
from desktop_app.battlefield.paths import route
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Bar
from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr
from desktop_app.encounter.orders import NO_DEFENCE
from desktop_app.encounter.sight import facing_towards
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.situation import Situation
from desktop_app.games.witcher.sheet import abilities, conditions, skills
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.gear_fields import WeaponEffect
from desktop_app.games.witcher.sheet.stats import stats_of
from desktop_app.games.witcher.sheet.weapons import Style, Weapon, weapons_of
from desktop_app.games.witcher.sheet.wielding import defence_base, why_unusable
from desktop_app.games.witcher.sheet.wounds import Hindered
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.attack_menu import Defence as SharedDefence

UNDEFENDED_DC = 10
_WEAPON_BLOCK = "weapon block"
_PARRY = -3
_PARRY_OF_THROWN = -5
_STEP = 1.0
_ELBOW_ROOM = 1.2


class DefenceKind(StrEnum):
    DODGE = "dodge"
    REPOSITION = "reposition"
    BLOCK = "block"
    PARRY = "parry"
    RESIST = "resist"
    """With the skill that the GM picks against a ram, trip, throw or pin."""
    SHIFT = "shift"
    PARRY_ARROWS = "parry arrows"
    NONE = NO_DEFENCE


DEFENCE_ALIASES = {
    skills.DODGE: DefenceKind.DODGE.value,
    "no defence": NO_DEFENCE,
    **dict.fromkeys(("shield", "shield block", _WEAPON_BLOCK), DefenceKind.BLOCK.value),
}
_LABELS_AND_HINTS = {
    DefenceKind.DODGE: (tr("Dodge"), tr("Dodge/Escape.")),
    DefenceKind.REPOSITION: (
        tr("Reposition"),
        tr("Athletics. A success allows a move of half SPD."),
    ),
    DefenceKind.BLOCK: (tr("Block"), tr("A success costs the item 1 reliability.")),
    DefenceKind.PARRY: (tr("Parry"), tr("A success staggers the attacker.")),
    DefenceKind.RESIST: (tr("Resist"), tr("It counts as a defence.")),
    DefenceKind.SHIFT: (tr("Shift"), tr("A success leaves it incorporeal until its next turn.")),
    DefenceKind.PARRY_ARROWS: (tr("Parry Arrows"), tr("A success turns the missile aside.")),
    DefenceKind.NONE: (tr("None"), tr("No roll and no STA: the attack must beat this DC.")),
}


class Defence(SharedDefence, kw_only=True):
    """Its value is the DC, where there is no roll."""

    kind: DefenceKind
    item: Weapon | None = None
    nimble: bool = False


def defences(situation: Situation) -> list[Defence]:
    """All of them, legal or not. Among equals the earlier is the better."""
    victim = situation.victim
    held = [weapon for weapon in weapons_of(victim.sheet) if weapon.in_hand]
    serving = [weapon for weapon in held if not any(why_unusable(victim, weapon))]
    shield = next((w for w in held if w.style is Style.SHIELD), None)
    blade = next((w for w in (*serving, *held) if w.style in (Style.MELEE, Style.THROWN)), None)
    blocker = shield if shield in serving or blade is None else blade
    parrier = blade if blade in serving or shield is None else shield
    return [
        _evasion(situation, DefenceKind.DODGE, skills.DODGE),
        _evasion(situation, DefenceKind.REPOSITION, skills.ATHLETICS),
        _armed(situation, DefenceKind.BLOCK, blocker),
        *(
            [evolve(_armed(situation, DefenceKind.BLOCK, blade), key=_WEAPON_BLOCK)]
            if blade and blocker is not blade
            else []
        ),
        _armed(situation, DefenceKind.PARRY, parrier),
        *_rare_defences(situation, parrier),
        no_defence(situation),
    ]


def _rare_defences(situation: Situation, blade: Weapon | None) -> Iterator[Defence]:
    victim, name = situation.victim, situation.target.name
    if victim.sheet.knows(abilities.SHIFT):
        printed = abilities.parameter(victim.sheet, abilities.SHIFT, "base")
        base = (
            Breakdown.of(tr("printed base"), printed)
            if printed
            else victim.skill_base(skills.SPELL_CASTING)
        )
        held = [tr("{name} cannot shift under Yrden or Moon Dust.", name=name)] * victim.revealed
        yield _defence(situation, DefenceKind.SHIFT, base, held)
    if situation.weapon.ranged and victim.level(abilities.PARRY_ARROWS):
        base = victim.skill_base(abilities.PARRY_ARROWS).plus(tr("parry"), _PARRY)
        yield _defence(
            situation,
            DefenceKind.PARRY_ARROWS,
            base,
            _why_not_armed(situation, DefenceKind.PARRY_ARROWS, blade),
            blade,
        )


def resistance(situation: Situation, skill: str) -> Defence:
    victim = situation.victim
    own = victim.skill_base(skill).including(victim.wound_terms(Hindered.ALL_ACTIONS))
    base = own if victim.level(skill) else defence_base(victim, skill)
    defence = _defence(situation, DefenceKind.RESIST, base, ())
    return evolve(defence, label=worded(skill), nimble=skill in (skills.DODGE, skills.ATHLETICS))


def no_defence(situation: Situation) -> Defence:
    band, victim = situation.band, situation.victim
    dc = Breakdown.of(tr("no defence"), UNDEFENDED_DC)
    if band and not victim.stopped_by(Bar.DEFENDING):
        dc = Breakdown.of(band.label, band.dc).plus(tr("size"), victim.size.modifier)
    label, hint = _LABELS_AND_HINTS[DefenceKind.NONE]
    return Defence(key=NO_DEFENCE, label=label, hint=hint, value=dc, kind=DefenceKind.NONE)


def _defence(
    situation: Situation,
    kind: DefenceKind,
    value: Breakdown,
    reasons: Iterable[str],
    item: Weapon | None = None,
) -> Defence:
    if cause := situation.victim.stopped_by(Bar.DEFENDING):
        reasons = (
            tr(
                "{name} is {cause} and cannot defend.",
                name=situation.target.name,
                cause=worded(cause),
            ),
        )
    label, hint = _LABELS_AND_HINTS[kind]
    return Defence(
        key=kind.value,
        label=f"{label} ({worded(item.name)})" if item else label,
        hint=hint,
        value=value,
        reasons=tuple(reasons),
        kind=kind,
        item=item,
        nimble=kind in (DefenceKind.DODGE, DefenceKind.REPOSITION),
    )


def _evasion(situation: Situation, kind: DefenceKind, skill: str) -> Defence:
    return _defence(
        situation, kind, defence_base(situation.victim, skill), _why_no_evasion(situation, kind)
    )


def _armed(situation: Situation, kind: DefenceKind, item: Weapon | None) -> Defence:
    base = defence_base(situation.victim, item.skill if item else skills.BRAWLING, item)
    if kind is DefenceKind.PARRY:
        base = base.plus(
            tr("parry"), _PARRY_OF_THROWN if situation.weapon.style is Style.THROWN else _PARRY
        )
    return _defence(situation, kind, base, _why_not_armed(situation, kind, item), item)


def _why_no_evasion(situation: Situation, kind: DefenceKind) -> Iterator[str]:
    name = situation.target.name
    if barring := situation.victim.sheet.barred_by(Bar.DODGING):
        yield tr(
            "{name} can neither dodge nor reposition ({cause}).",
            name=name,
            cause=worded(barring.name),
        )
    elif kind is DefenceKind.REPOSITION and (
        situation.victim.immobile or conditions.GRAPPLED.name in situation.victim.ailments
    ):
        yield tr("{name} is immobile and cannot reposition.", name=name)
    elif kind is DefenceKind.REPOSITION and is_cornered(
        situation.state, situation.attacker, situation.target
    ):
        yield tr("{name} is cornered, and has no room to reposition.", name=name)


def is_cornered(state: State, attacker: Combatant, target: Combatant) -> bool:
    """Walls and other fighters leave no free step in any of eight directions."""
    if not state.settings.mapped or target.at is None:
        return False
    at, others = target.at, []
    for one in state.combatants.values():
        near = one.at and one is not target and math.dist(one.at, at) < _STEP + _ELBOW_ROOM
        if one.at and near and one.is_present and not stats_of(one.sheet).dead:
            others.append(one.at)
    away = facing_towards(attacker, target.at)
    for turn in (0, 45, -45, 90, -90, 135, -135, 180):
        spot = ahead(target.at, away + turn, _STEP)
        free = all(math.dist(spot, other) >= _ELBOW_ROOM for other in others)
        if free and route(state.terrain, state.open_doors, target.at, spot) == (target.at, spot):
            return False
    return True


def _why_not_armed(situation: Situation, kind: DefenceKind, item: Weapon | None) -> Iterator[str]:
    name, against = situation.target.name, situation.weapon
    if kind is DefenceKind.PARRY and against.ranged and against.style is not Style.THROWN:
        yield tr("{name} cannot parry arrows or bolts.", name=name)
    elif kind is DefenceKind.BLOCK and against.ranged and not (item and item.style is Style.SHIELD):
        yield tr("{name} cannot block this: only a shield blocks missiles.", name=name)
    elif (
        kind is DefenceKind.PARRY
        and WeaponEffect.CRUSHING_FORCE in against.effects
        and not situation.wielder.failing_construct
    ):
        yield tr("{name} cannot parry crushing force.", name=name)
    elif situation.victim.bonus(Bonus.WHIRLING):
        yield tr("{name} is whirling, and can only dodge.", name=name)
    elif item and economy.BUSY_ITEM.about(situation.attacker) == item.key:
        yield tr(
            "The {weapon} has met one of two weapons, and cannot meet the other.",
            weapon=worded(item.name),
        )
    elif item is None:
        yield tr("{name} holds no melee weapon or shield to block or parry with.", name=name)
    else:
        yield from why_unusable(situation.victim, item)
