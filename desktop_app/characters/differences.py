"""What differs between two versions of a sheet, in words; and what a returning one breaks."""

from collections import Counter as Multiset
from collections.abc import Iterator
from dataclasses import replace

from desktop_app.characters.character import Character
from desktop_app.characters.merge import merge_characters
from desktop_app.characters.pools import all_pools
from desktop_app.characters.purchases import Wish, fill_basket
from desktop_app.characters.rules import SheetRules
from desktop_app.characters.sheet import Sheet
from desktop_app.characters.shop import Shop
from desktop_app.core.breakdown import signed
from desktop_app.core.errors import BadInput


def sheet_differences(rules: SheetRules, old: Sheet, new: Sheet) -> tuple[str, ...]:
    return (
        *_state_lines(rules, old, new),
        *_training_lines(rules, old, new),
        *_gear_lines(old, new),
    )


def character_differences(rules: SheetRules, old: Character, new: Character) -> tuple[str, ...]:
    unit = rules.layout.points_name
    lines = [f"Name: {old.name} → {new.name}"] if old.name != new.name else []
    had, has = {entry.id for entry in old.ledger}, {entry.id for entry in new.ledger}
    for entry in new.ledger:
        if entry.id not in had:
            verb = "Bought" if entry.bought else "Awarded"
            lines.append(f"{verb}: {entry.label} ({signed(entry.points)} {unit})")
    lines += [f"Taken back: {entry.label}" for entry in old.ledger if entry.id not in has]
    lines += sheet_differences(rules, old.sheet, new.sheet)
    lines += ["The portrait changed"] if old.portrait != new.portrait else []
    lines += ["The notes changed"] if old.notes != new.notes else []
    return tuple(lines)


def audit(
    shop: Shop, base: Character | None, ours: Character, theirs: Character
) -> tuple[str, ...]:
    """What a GM should know before merging: the player's purchases, bought again by the rules."""
    unit = shop.layout.points_name
    merged = merge_characters(base, ours, theirs)
    known, kept = {e.id for e in ours.ledger}, {e.id for e in merged.ledger}
    findings = []
    sheet = ours.sheet
    for entry in reversed(ours.ledger):
        if entry.id not in kept and entry.bought:
            sheet = shop.revoke(sheet, entry.bought, entry.detail)
    for entry in (entry for entry in merged.ledger if entry.id not in known):
        if not entry.bought:
            findings.append(f'The player entered "{entry.label}", {signed(entry.points)} {unit}.')
            continue
        # Their gear, since a purchase may name a weapon or an armour that they added.
        buyer = replace(ours, sheet=replace(sheet, gear=merged.sheet.gear))
        try:
            offer = shop.offer(buyer.sheet, entry.bought, entry.teacher)
            sheet = fill_basket(shop, buyer, [Wish(entry.bought, detail=entry.detail)]).after.sheet
        except BadInput:
            findings.append(f"{entry.label} is not on sale here.")
            continue
        findings += [need.failure(entry.label) for need in offer.missing]
        if -entry.points != offer.cost.total:
            paid = f"{-entry.points} {unit}"
            findings.append(f"{entry.label} was bought for {paid}, not {offer.cost.total}.")
    unpaid = _training_lines(shop.rules, sheet, merged.sheet)
    findings += [f"Changed without a purchase: {line}." for line in unpaid]
    if merged.points < 0:
        findings.append(f"{merged.name} has spent {-merged.points} {unit} too many.")
    had = shop.faults(ours.sheet)
    findings += [fault for fault in shop.faults(merged.sheet) if fault not in had]
    return tuple(dict.fromkeys(findings))


def _state_lines(rules: SheetRules, old: Sheet, new: Sheet) -> Iterator[str]:
    before = {pool.key: pool.current for pool in all_pools(rules, old)}
    for pool in all_pools(rules, new):
        if before.get(pool.key, pool.current) != pool.current:
            yield f"{pool.label} {before[pool.key]} → {pool.current}"
    armor = {part.location: part.armor.total for part in rules.body(old)}
    for part in rules.body(new):
        if armor.get(part.location, part.armor.total) != part.armor.total:
            yield f"Armour, {part.label.lower()}: {armor[part.location]} → {part.armor.total}"
    had, has = Multiset(old.conditions), Multiset(new.conditions)
    yield from (f"Now: {condition}" for condition in (has - had).elements())
    yield from (f"No longer: {condition}" for condition in (had - has).elements())
    yield from (f"New counter: {c.name}" for c in new.counters if c not in old.counters)


def _training_lines(rules: SheetRules, old: Sheet, new: Sheet) -> Iterator[str]:
    layout = rules.layout
    for fields, before, after in (
        (layout.stat_fields, old.stats, new.stats),
        (layout.traits, old.traits, new.traits),
        (layout.printed, old.printed, new.printed),
    ):
        for field in fields:
            was, now = before.get(field.key, field.default), after.get(field.key, field.default)
            if was != now:
                yield f"{field.label} {_shown(was)} → {_shown(now)}"
    for skill in new.skills:
        known = old.skill(skill.name)
        if known is None:
            yield f"New skill: {skill.name} {skill.level}"
        elif known.level != skill.level:
            yield f"{skill.name} {known.level} → {skill.level}"
        elif known != skill:
            yield f"{skill.name}: its numbers changed"
    yield from (f"Skill gone: {skill.name}" for skill in old.skills if not new.skill(skill.name))
    yield from (f"New ability: {a.name}" for a in new.abilities if a not in old.abilities)
    yield from (f"Ability gone: {a.name}" for a in old.abilities if a not in new.abilities)


def _gear_lines(old: Sheet, new: Sheet) -> Iterator[str]:
    for item in new.gear:
        known = old.item(item.id)
        if known is None:
            yield f"New gear: {item.name}"
        elif known.quantity != item.quantity:
            yield f"{item.name} × {known.quantity} → × {item.quantity}"
        elif known.slot is not item.slot:
            yield f"{item.name}: {known.slot} → {item.slot}"
        elif known != item:
            yield f"{item.name}: its numbers changed"
    yield from (f"Gear gone: {item.name}" for item in old.gear if not new.item(item.id))


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ", ".join(map(str, value)) or "–"
    return "–" if value in (None, "") else str(value)
