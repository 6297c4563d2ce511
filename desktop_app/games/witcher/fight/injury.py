"""What damage does once it is through: lost HP or STA, worn armour, stun, dying and death."""

from dataclasses import replace

from desktop_app.characters.display import HEALTH
from desktop_app.characters.sheet import Sheet
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown
from desktop_app.core.conditions import Condition, Ongoing
from desktop_app.core.frozen import evolve
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Harm
from desktop_app.encounter.changes import ConditionChanged, Marked
from desktop_app.encounter.pipeline import Blow
from desktop_app.encounter.run import Run
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.damage import DamageKind, protection
from desktop_app.games.witcher.fight.options import house_criticals, stats_in
from desktop_app.games.witcher.sheet import abilities, conditions
from desktop_app.games.witcher.sheet.checks import check, save, save_die
from desktop_app.games.witcher.sheet.conditions import Bonus
from desktop_app.games.witcher.sheet.stats import STAMINA, stats_of
from desktop_app.games.witcher.sheet.weapons import Weapon
from desktop_app.games.witcher.tables import Stat
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.house import critical_hits
from desktop_app.rules.powers.absorbing import absorb

DEATH_SAVES = "death saves"


def lose(
    run: Run, who: str, amount: int, location: Location | None, by: str = "", lethal: bool = True
) -> bool:
    """Take the damage off HP, or off STA. True if the house rule made a critical hit of it."""
    if amount <= 0:
        return False
    if not lethal:
        run.shift(who, STAMINA, -min(amount, stats_in(run.state, who).stamina))
        return False
    if run[who].sheet.conditions and not (amount := _past_temporary_health(run, who, amount)):
        return False
    if not house_criticals(run.state):
        run.shift(who, HEALTH, -amount)
        return False
    emptied = amount >= stats_in(run.state, who).health
    critical = critical_hits.suffer(run, who, amount, location, by=by)
    if emptied:
        run.add_condition(who, conditions.BATTERED)
    return critical


def temporary_health(sheet: Sheet) -> list[Condition]:
    return [c for c in sheet.conditions if c.name == conditions.TEMPORARY_HEALTH and c.ongoing]


def grant_temporary_health(run: Run, who: str, points: int, cause: str, rounds: int | None) -> None:
    """A second dose renews the first."""
    name = conditions.TEMPORARY_HEALTH
    old = (c for c in temporary_health(run[who].sheet) if c.source == cause)
    ongoing = Ongoing(absorbs=points, damage_type=name, power=cause)
    run.emit(
        ConditionChanged(
            who, next(old, None), Condition(name, rounds=rounds, source=cause, ongoing=ongoing)
        )
    )


def _past_temporary_health(run: Run, who: str, amount: int) -> int:
    for spare in temporary_health(run[who].sheet):
        if spare.ongoing and (taken := min(amount, spare.ongoing.absorbs)):
            left, amount = (
                replace(spare.ongoing, absorbs=spare.ongoing.absorbs - taken),
                amount - taken,
            )
            run.emit(
                ConditionChanged(who, spare, replace(spare, ongoing=left) if left.absorbs else None)
            )
            run.note(tr("{name} loses {points} temporary HP", name=run[who].name, points=taken))
    return amount


def drain_shields(run: Run, who: str, points: int, damage_type: str) -> None:
    if points:
        absorb(run, who, Breakdown.of(tr("damage"), points), (damage_type,))


def wear_armor(run: Run, who: str, location: Location, points: int = 1) -> None:
    stats = stats_in(run.state, who)
    if points := min(points * (1 + stats.bonus(Bonus.WEAR)), stats.wearing_sp(location).total):
        run.shift(who, stats.outfit.wear_keys(location)[-1], -points)
        if run.tells:
            facts = {"location": location, "name": run[who].name, "points": points}
            run.note(tr("The armour on the {location} of {name} loses {points} SP", **facts))


def wear_weapon(run: Run, who: str, weapon: Weapon, points: int) -> None:
    left = weapon.reliability_left(run[who].sheet)
    points *= 1 + stats_of(run[who].sheet).bonus(Bonus.WEAR)
    run.shift(who, weapon.wear_key, -min(points, left))
    if not run.tells:
        return
    now = Breakdown.of(tr("before"), left).plus(tr("wear"), -min(points, left))
    run.note(tr("Reliability of the {weapon}", weapon=worded(weapon.name)), now)
    if 0 < left <= points:
        run.say(
            tr("The {weapon} of {name} breaks.", weapon=worded(weapon.name), name=run[who].name),
            who,
        )


def take_hit(
    run: Run, who: str, raw: Breakdown, location: Location, kind: DamageKind, by: str = ""
) -> Blow:
    """Damage from anything but an attack's own blow, without the death save it may call for."""
    blow, pierced = take_hit_without_wear(run, who, raw, location, kind, by)
    if pierced:
        wear_armor(run, who, location)
    return blow


def take_hit_without_wear(
    run: Run, who: str, raw: Breakdown, location: Location, kind: DamageKind, by: str = ""
) -> tuple[Blow, bool]:
    """Also says whether the armour is due to wear."""
    damage, pierced, absorbed = protection(
        run.state, stats_in(run.state, who), location, kind
    ).soak(raw)
    names = {"location": location, "name": run[who].name}
    if kind.lethal:
        run.note(tr("Damage, {location} of {name}", **names), damage)
    else:
        run.note(tr("Damage to STA, {location} of {name}", **names), damage)
    drain_shields(run, who, absorbed, kind.type)
    critical = lose(run, who, damage.total, location, by, kind.lethal)
    blow = Blow(critical=int(critical), location=location, damage=damage.total)
    return blow, pierced and not kind.ignores_armor


def hurt(run: Run, harm: Harm, kind: DamageKind | None = None) -> Blow:
    who, bare = harm.target, harm.ignore_armor
    kind = kind or DamageKind(harm.damage_type, ignores_armor=bare, meets_shields=not bare)
    blow = take_hit(run, who, harm.amount, harm.location or Location.TORSO, kind, harm.source)
    # A blast on every location is one injury, and calls for one save.
    saved = any(isinstance(c, Marked) and (c.who, c.key) == (who, DEATH_SAVES) for c in run.changes)
    if blow.damage and not saved:
        death_save_if_dying(run, who)
    if blow.damage:
        end_stun(run, who)
    return evolve(blow, location=harm.location)


def healed(run: Run, who: str) -> None:
    if stats_in(run.state, who).health > 0:
        run.unmark(who, DEATH_SAVES)
        run.remove_condition(who, conditions.BATTERED.name)
        run.remove_condition(who, conditions.FIGHTING_ON.name)


def end_stun(run: Run, who: str) -> None:
    """A stun from the house rule's table runs its course instead."""
    for condition in run[who].sheet.conditions:
        if conditions.is_own_stun(condition):
            run.emit(ConditionChanged(who, condition, None))
            run.note(tr("{name} is no longer stunned", name=run[who].name))


def passes_stun_save(run: Run, who: str, stun: Breakdown, cause: str = "") -> bool:
    return _saves(run, who, stun, tr("Stun save of {name}", name=run[who].name), cause)


def _saves(run: Run, who: str, under: Breakdown, test: str, cause: str) -> bool:
    if not run.tells:
        die = save_die(under.total, who)
        return run.answers.roll(die).passed(die)
    saved = save(run.answers, under, test, who, cause)
    run.notes.append(saved.note)
    return saved.passed


def stun_save(run: Run, who: str, stun: Breakdown, cause: str = "") -> None:
    if not passes_stun_save(run, who, stun, cause):
        run.add_condition(who, conditions.STUNNED)
        if run.state.turn.active == who:
            # This turn is lost, so the save to come round waits for the next.
            economy.take_action(run, who, conditions.STUNNED.name)


def try_to_fight_on(run: Run, who: str) -> None:
    """Tough as Nails, rolled again at each hurt."""
    stats, skill = stats_in(run.state, who), abilities.TOUGH_AS_NAILS
    if stats.health > 0 or stats.dead or not stats.level(skill) or house_criticals(run.state):
        return
    base = stats.natural(Stat.BODY).plus(worded(skill), stats.level(skill))
    rolled = check(
        run.answers,
        base,
        tr("{skill} of {name}", skill=worded(skill), name=run[who].name),
        -2 * stats.health,
        who,
    )
    run.notes.append(rolled.note)
    if rolled.passed:
        run.add_condition(who, conditions.FIGHTING_ON)
    else:
        run.remove_condition(who, conditions.FIGHTING_ON.name)


def death_save_if_dying(run: Run, who: str, hurt: bool = True) -> None:
    if hurt:
        try_to_fight_on(run, who)
    stats = stats_in(run.state, who)
    if stats.dying and not stats.dead:
        death_save(run, who, stats.unmodified_stun, counts=True)


def death_save(run: Run, who: str, stun: Breakdown, counts: bool) -> None:
    fighter = run[who]
    under = stun.plus(tr("saves already made"), -fighter.marked(DEATH_SAVES))
    stake = tr("{name} dies if this fails.", name=fighter.name)
    if not _saves(run, who, under, tr("Death save of {name}", name=fighter.name), stake):
        run.add_condition(who, conditions.DEAD)
    elif counts:
        run.count(who, DEATH_SAVES, None)
