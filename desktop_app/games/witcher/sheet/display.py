"""What is read off a sheet: values, pools, the figures beside skills and gear, and hints."""

from collections.abc import Iterator

from desktop_app.characters.display import HEALTH, BodyPart, Pool, Remark, Value
from desktop_app.characters.layout import ARMOR, CONSUMABLE
from desktop_app.characters.sheet import Item, Sheet, Skill
from desktop_app.core.body import ARMS
from desktop_app.core.breakdown import Breakdown, Note
from desktop_app.core.dice import D6, dice_text
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import join_names, tr, tr_name, translatable
from desktop_app.games.witcher.sheet import abilities, skills
from desktop_app.games.witcher.sheet.armor import ArmorPiece, as_armor, wear_tallies
from desktop_app.games.witcher.sheet.gear_fields import ARROW
from desktop_app.games.witcher.sheet.limits import TOXICITY, toxicity, toxicity_limit, vigor
from desktop_app.games.witcher.sheet.powers import BOOK, DRINKS
from desktop_app.games.witcher.sheet.resolve import resolve_pool
from desktop_app.games.witcher.sheet.stats import LUCK, RUN_FACTOR, STAMINA, CurrentStats, stats_of
from desktop_app.games.witcher.sheet.weapons import (
    KICK,
    PUNCH,
    Style,
    Weapon,
    as_weapon,
    effects_in_words,
    is_wielded,
    weapon_on,
    weapons_of,
)
from desktop_app.games.witcher.sheet.wielding import (
    attack_base,
    attack_weapons,
    damage_text,
    defence_base,
)
from desktop_app.games.witcher.tables import Stat, rules
from desktop_app.games.witcher.wording import KEY, location_label, worded
from desktop_app.rules.house import critical_hits


def values(sheet: Sheet) -> tuple[Value, ...]:
    stats = stats_of(sheet)
    return (*_derived(stats), *_in_a_fight(stats), *_changed_stats(stats))


@cached_on_instance
def pools(sheet: Sheet) -> tuple[Pool, ...]:
    stats = stats_of(sheet)
    # Not floored at 0, so that typing an amount reaches it even after a maximum has fallen.
    most = stats.max_stamina.total
    return (
        Pool(HEALTH, tr("HP"), stats.health, stats.max_health.total, floor=None),
        Pool(STAMINA, tr("STA"), most + sheet.tally(STAMINA), most, short_label=tr("STA")),
        Pool(LUCK, tr("Luck"), stats.luck, stats.natural(Stat.LUCK).total),
        *_toxicity(stats),
        resolve_pool(sheet),
    )


def _toxicity(stats: CurrentStats) -> Iterator[Pool]:
    carries = any(one.power.kind in DRINKS for one in BOOK.owned(stats.sheet))
    if carries or toxicity(stats):
        yield Pool(
            TOXICITY, tr("Toxicity"), toxicity(stats), toxicity_limit(stats).total, injuries=True
        )


def body(sheet: Sheet) -> tuple[BodyPart, ...]:
    stats = stats_of(sheet)
    places = (one.location for one in stats.locations)
    return tuple(BodyPart(p, location_label(p), stats.stopping_power(p)) for p in places)


def skill_remark(sheet: Sheet, skill: Skill) -> Remark:
    stats = stats_of(sheet)
    if (own := stats.tree.get(skill.name)) and own.stat is None:
        return Remark(summary=tr("passive"))
    stat, double = stats.stat_of(skill.name).value, skill.name in rules().double_cost
    summary = tr("{stat}, costs double", stat=worded(stat)) if double else worded(stat)
    return Remark((Note(tr("Base"), stats.test_base(skill.name)),), summary)


def item_remark(sheet: Sheet, item: Item) -> Remark:
    if item.kind == ARMOR:
        return _armor_remark(sheet, as_armor(item))
    if item.kind == ARROW:
        return Remark(
            summary=", ".join(
                (*map(worded, as_weapon(item).types), *effects_in_words(as_weapon(item)))
            )
        )
    if not is_wielded(item):
        power = BOOK.find(sheet, item.name) if item.kind == CONSUMABLE else None
        return Remark(summary=worded(power.summary) if power else "")
    stats = stats_of(sheet)
    used = (one for one in attack_weapons(stats) if one.key == item.id)
    return _weapon_remark(stats, next(used, weapon_on(sheet, item)))


def hints(sheet: Sheet) -> tuple[str, ...]:
    stats = stats_of(sheet)
    return (*(() if stats.dead else _hints(stats)), *critical_hits.hints(sheet))


def _derived(stats: CurrentStats) -> Iterator[Value]:
    yield Value("max_health", tr("HP"), stats.max_health)
    yield Value("max_stamina", tr("STA"), stats.max_stamina)
    yield Value("vigor", tr("Vigor"), vigor(stats), in_fight=vigor(stats).total > 0)
    yield Value("recovery", tr("REC"), stats.recovery)
    yield Value("stun", tr("Stun"), stats.stun, in_fight=True)
    yield Value("wound_threshold", tr("Wound threshold"), stats.wound_threshold, in_fight=True)
    yield Value("encumbrance", worded(translatable("Encumbrance")), stats.encumbrance)
    run = RUN_FACTOR * stats.speed.total
    yield Value("run", tr("Run"), stats.speed.becoming(f"×{RUN_FACTOR}", run))
    yield Value("leap", tr("Leap"), Breakdown.of(tr("Run"), run).becoming(tr("a fifth"), run // 5))


def _in_a_fight(stats: CurrentStats) -> Iterator[Value]:
    bonus, group = stats.melee_bonus, tr("In a fight")
    yield Value("attack", tr("Attack"), attack_base(stats, attack_weapons(stats)[0]), group, True)
    yield Value("melee_bonus", tr("Melee bonus"), bonus, group, True)
    for blow in (PUNCH, KICK):
        yield Value(
            blow.key,
            f"{worded(blow.name)}, {dice_text(D6)} +",
            bonus.plus(worded(blow.name), blow.damage.bonus),
            group,
        )
    yield Value("dodge", tr("Dodge"), defence_base(stats, skills.DODGE), group, True)
    yield Value("reposition", tr("Reposition"), defence_base(stats, skills.ATHLETICS), group, True)
    yield Value("ev", tr("Armour EV"), stats.outfit.ev, group)


def _changed_stats(stats: CurrentStats) -> Iterator[Value]:
    for stat in Stat:
        if len(stats.stat(stat).terms) > 1:
            yield Value(stat.value, worded(stat.value), stats.stat(stat), tr("Stats as they stand"))


def _armor_remark(sheet: Sheet, piece: ArmorPiece) -> Remark:
    notes = [Note(tr_name("SP", KEY), Breakdown.of(worded(piece.name), piece.sp))]
    notes += [Note(tr("EV"), Breakdown.of(worded(piece.name), piece.ev))] if piece.ev else []
    parts = [*map(worded, (piece.weight_class, *piece.regions))]
    parts += (tr("resists {kind}", kind=worded(kind)) for kind in piece.resists)
    parts += [tr("restricted vision")] if piece.restricts_vision else []
    parts += [tr("glyph of {element}", element=worded(piece.glyph))] if piece.glyph else []
    for key in wear_tallies(sheet, piece.id):
        place = key.rpartition(":")[2]
        parts.append(
            tr("{points} worn off the {location}", points=-sheet.tally(key), location=worded(place))
        )
    return Remark(tuple(notes), ", ".join(parts), piece.incomplete)


def _weapon_remark(stats: CurrentStats, weapon: Weapon) -> Remark:
    if weapon.style is Style.SHIELD:
        notes, parts = [Note(tr("Block"), defence_base(stats, weapon.skill, weapon))], []
    else:
        notes = [Note(tr("Attack"), attack_base(stats, weapon))]
        parts = [damage_text(stats, weapon), *map(worded, weapon.types)]
        parts += [f"{weapon.range} m"] if weapon.ranged else []
        parts += effects_in_words(weapon)
    if weapon.reliability is not None:
        new, left = (
            Breakdown.of(tr("new"), weapon.reliability),
            weapon.reliability_left(stats.sheet),
        )
        notes.append(Note(tr("Reliability"), new.becoming(tr("wear"), left)))
        parts += [] if left else [tr("broken")]
    return Remark(tuple(notes), ", ".join(parts), weapon.incomplete)


def _hints(stats: CurrentStats) -> Iterator[str]:
    if stats.dying:
        yield tr("Dying: stats are a third. First Aid must beat DC {dc}.", dc=-stats.health)
    elif stats.below_threshold:
        yield tr("Below the wound threshold, which halves REF, DEX, INT and WILL.")
    if stats.overload:
        yield tr(
            "Carrying {load:g} kg of {most}: REF, DEX and SPD lose {penalty}.",
            load=stats.outfit.kilograms,
            most=stats.encumbrance.total,
            penalty=stats.overload,
        )
    if stats.sheet.knows(abilities.SCENT_TRACKING) and stats.outfit.restricted_vision:
        yield tr("The helmet switches off Scent Tracking and a witcher's Awareness bonus.")
    held = [weapon for weapon in weapons_of(stats.sheet) if weapon.in_hand and not weapon.printed]
    if sum(len(weapon.arms) for weapon in held) > len(ARMS):
        yield tr(
            "{weapons} take more than two hands.", weapons=join_names(worded(w.name) for w in held)
        )
