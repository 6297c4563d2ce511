"""Every modifier of an attack and its defence, ticked where the map or the state can tell."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from desktop_app.battlefield.terrain import Light
from desktop_app.characters.sheet import Slot
from desktop_app.core.body import ARMS
from desktop_app.core.breakdown import Term
from desktop_app.core.conditions import Aspect, Bar, modifier_terms
from desktop_app.core.names import fold
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Switch, as_ordered, switch
from desktop_app.encounter.movement import walked
from desktop_app.encounter.options import option
from desktop_app.encounter.orders import ATTACK, Order
from desktop_app.encounter.state import Combatant, State
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.checks import sees_in
from desktop_app.games.witcher.fight.defences import Defence
from desktop_app.games.witcher.fight.options import TWO_HANDS
from desktop_app.games.witcher.fight.situation import Situation
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.limits import kinds_of
from desktop_app.games.witcher.sheet.stats import CurrentStats
from desktop_app.games.witcher.sheet.wielding import ONE_HANDED
from desktop_app.games.witcher.tables import Stat
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.conditions import PRONE
from desktop_app.rules.house import critical_hits
from desktop_app.rules.house.cover import cover_switches
from desktop_app.rules.house.facing import TARGET_UNSEEN, facing_switches

_AIMING = "aiming"
_RICOCHET = ("ricochet", "ricochet shot")
_QUICK_REF = 10
_COVER_STEP = 1
_OF_DEFENCES = ("defender", "target prone", "target staggered", "target blinded")
_OF_SHOTS = ("aim", "running", "firing", "ricochet")


def attack_switches(situation: Situation) -> tuple[Switch, ...]:
    """Those that are the same whatever the defence."""
    facing = facing_switches(situation.game, situation.state, situation.sight)
    return (*_manner(situation), *facing, *_the_target(situation), *_the_attacker(situation))


def switches(
    situation: Situation, of_attack: tuple[Switch, ...], defence: Defence
) -> tuple[Switch, ...]:
    found = (*_distance(situation, defence), *of_attack, *defender_switches(situation, defence))
    ordered = as_ordered(found, situation.order)
    if cannot_aim(ordered):
        # The GM may still tick the bonus by hand.
        blind = (replace(s, on=False, found=False) if s.key == _AIMING else s for s in found)
        return as_ordered(blind, situation.order)
    return ordered


def cannot_aim(ordered: Iterable[Switch]) -> bool:
    return any(s.on for s in ordered if s.key == TARGET_UNSEEN)


def is_ricochet(order: Order) -> bool:
    return any(on and fold(name) in _RICOCHET for name, on in order.switched.items())


def _names_any(order: Order, beginnings: tuple[str, ...]) -> bool:
    """Modifiers that make no sense for this attack are listed only if the order names one."""
    return any(fold(name).startswith(beginnings) for name in order.switched)


def _manner(situation: Situation) -> Iterator[Switch]:
    order = situation.order
    if order.action in (economy.STRONG_STRIKE, economy.CHARGE):
        yield switch(economy.STRONG_STRIKE, -3, label=tr("strong strike"))
    if order.action == economy.EXTRA_ATTACK:
        yield switch(order.action, -3, label=tr("extra attack"))
    if economy.FEINTED.about(situation.attacker) == situation.target.id:
        yield switch("feint", 3, label=tr("feint"))
    if economy.TWO_WEAPONS.about(situation.attacker) and order.action == ATTACK:
        yield switch("two weapons", -3, label=tr("two weapons"))
    if situation.weapon.arms == ARMS and not situation.weapon.ranged:
        full = bool(
            option(situation.state, TWO_HANDS) and situation.attacker.sheet.held(Slot.OFF_HAND)
        )
        yield switch(
            "two-handed weapon in one hand",
            ONE_HANDED,
            full,
            label=tr("two-handed weapon in one hand"),
        )
    if aimed := situation.victim.hit_location(order.location) if order.location else None:
        yield switch(
            "aimed location",
            aimed.penalty,
            label=tr("aimed at the {location}", location=aimed.location),
        )


def _distance(situation: Situation, defence: Defence) -> Iterator[Switch]:
    if band := situation.band:
        # Against someone who chooses to stand still, the band is in the DC.
        counts = defence.rolls or bool(situation.victim.stopped_by(Bar.DEFENDING))
        yield switch(
            "range", band.modifier, counts, label=band.label, aliases=(band.name, "range band")
        )
        if eased := min(-band.modifier, situation.wielder.level(abilities.EXTREME_RANGE) // 2) * (
            band.modifier < 0
        ):
            yield switch("marksman", eased, label=worded(abilities.EXTREME_RANGE))
        yield from cover_switches(situation.game, situation.state, situation.sight, _COVER_STEP)


def is_a_moving_target(target: Combatant, victim: CurrentStats) -> bool:
    moving = walked(target) > 0 or economy.action_taken(target) == economy.RUN
    return moving and victim.stat(Stat.REF).total > _QUICK_REF


def is_ambushed(state: State, attacker: Combatant, target: Combatant) -> bool:
    return 0 < state.turn.round <= economy.AMBUSHED_BY.of(attacker.id).value(target)


def _the_target(situation: Situation) -> Iterator[Switch]:
    target, victim = situation.target, situation.victim
    immobile, names = (
        victim.immobile or critical_hits.is_helpless(target.sheet),
        ("immobile", "pinned", "target pinned"),
    )
    yield switch("target immobile", 4, immobile, label=tr("target immobile"), aliases=names)
    dodging = economy.ACTIVE_DODGE in target.marks and not situation.weapon.ranged
    aliases = ("actively dodging", "target dodging", "active dodge", "dodging")
    yield switch(
        "target actively dodging", -2, dodging, label=tr("target actively dodging"), aliases=aliases
    )
    yield switch(
        "moving target",
        -3,
        is_a_moving_target(target, victim),
        label=tr("moving target with REF above 10"),
        aliases=(
            "target moving",
            "moving",
            "fast moving target",
            "moving target with REF above 10",
        ),
    )
    if victim.invisible:
        yield switch("target invisible", -3, label=tr("target invisible"))
    ambushed = is_ambushed(situation.state, situation.attacker, target)
    yield switch("ambush", 5, ambushed, label=tr("ambush"), aliases=("ambushing",))
    yield switch(
        "target silhouetted",
        2,
        False,
        label=tr("target silhouetted"),
        aliases=("silhouetted", "silhouette"),
    )


def _the_attacker(situation: Situation) -> Iterator[Switch]:
    attacker, sight, ranged = situation.attacker, situation.sight, situation.weapon.ranged
    sheet, aimed = attacker.sheet, attacker.marked(economy.AIM)
    if ranged or _names_any(situation.order, _OF_SHOTS):
        yield switch(
            _AIMING, aimed or 1, ranged and aimed > 0, label=tr("aiming"), aliases=("aim", "aimed")
        )
        running = ranged and economy.action_taken(attacker) == economy.RUN
        yield switch(
            "firing while running",
            -3,
            running,
            label=tr("firing while running"),
            aliases=("running",),
        )
        yield switch(_RICOCHET[0], -5, False, label=tr("ricochet"), aliases=_RICOCHET[1:])
    yield switch(economy.FAST_DRAW, -3, economy.FAST_DRAW in attacker.marks, label=tr("fast draw"))
    blind = sheet.has_condition(conditions.BLINDED.name) or sight.through_cover
    yield switch("blinded", -3, blind, label=tr("blinded"), aliases=("blind", "attacker blinded"))
    for name, label in ((conditions.STAGGERED.name, tr("staggered")), (PRONE.name, tr("prone"))):
        yield switch(
            name, -2, sheet.has_condition(name), label=label, aliases=(f"attacker {name}",)
        )
    dark = sight.light is Light.DARKNESS and not sees_in(sheet, sight.light)
    yield switch("darkness", -2, dark, label=tr("darkness"), aliases=("dark",))
    names = ("facing sun", "sun", "faces the sun", "bright", "bright light")
    yield switch(
        "facing the sun", -3, sight.attacker_faces_sun, label=tr("facing the sun"), aliases=names
    )
    aspects = (Aspect.ATTACK, Aspect.TESTS, *(() if ranged else (Aspect.MELEE,)))
    item = situation.weapon.item.id if situation.weapon.item else situation.weapon.key
    yield from _effects(_terms_against(attacker, situation.target, item, *aspects), defence=False)


def defender_switches(situation: Situation, defence: Defence) -> Iterator[Switch]:
    if not defence.rolls and not _names_any(situation.order, _OF_DEFENCES):
        return
    sheet, sight = situation.target.sheet, situation.sight
    for name, label, value, applies in (
        ("staggered", tr("defender staggered"), -2, sheet.has_condition(conditions.STAGGERED.name)),
        ("prone", tr("defender prone"), -2, sheet.has_condition(PRONE.name)),
        ("blinded", tr("defender blinded"), -3, sheet.has_condition(conditions.BLINDED.name)),
        (
            "in darkness",
            tr("defender in darkness"),
            -2,
            sight.light is Light.DARKNESS and not sees_in(sheet, sight.light),
        ),
        ("facing the sun", tr("defender facing the sun"), -3, sight.target_faces_sun),
    ):
        on = applies and defence.rolls
        yield switch(
            f"defender {name}", value, on, label=label, defence=True, aliases=(f"target {name}",)
        )
    if defence.rolls:
        manner = Aspect.AGILITY if defence.nimble else Aspect.MELEE
        terms = _terms_against(
            situation.target, situation.attacker, "", Aspect.DEFENCE, Aspect.TESTS, manner
        )
        yield from _effects(terms, defence=True)
    if defence.rolls and situation.wielder.invisible:
        yield switch(
            "attacker noticed, but invisible",
            -3,
            False,
            label=tr("attacker noticed, but invisible"),
            defence=True,
        )


def _terms_against(own: Combatant, foe: Combatant, item: str, *aspects: str) -> Iterator[Term]:
    """Effects that count always, against such a foe, or between just these two."""
    yield from own.sheet.terms(*aspects)
    if own.sheet.conditions:
        yield from own.sheet.terms_against(kinds_of(foe.sheet), item, *aspects)
    for bearer, caster, bonus in (
        (own, foe, Bonus.AGAINST_CASTER),
        (foe, own, Bonus.CASTERS_ADVANTAGE),
    ):
        for effect in bearer.sheet.conditions:
            if effect.ongoing and effect.ongoing.by == caster.id:
                yield from modifier_terms(effect.name, effect.modifiers, bonus)


def _effects(terms: Iterable[Term], defence: bool) -> Iterator[Switch]:
    totals: dict[str, int] = {}
    for term in terms:
        totals[term.label] = totals.get(term.label, 0) + term.value
    whose = "defender's" if defence else "attacker's"
    for name, value in totals.items():
        yield switch(f"{whose} effect: {name}", value, label=worded(name), defence=defence)
