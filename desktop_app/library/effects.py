"""What a log entry did to characters in the library, so that undo and redo can follow it."""

from collections.abc import Iterable
from dataclasses import replace

from sqlmodel import Session, select

from desktop_app.characters.character import Character
from desktop_app.characters.merge import merge_characters, merge_sheets
from desktop_app.core.codec import to_json
from desktop_app.core.identity import new_id
from desktop_app.library import revisions
from desktop_app.library.bodies import decode
from desktop_app.library.tables import CardRow, EffectRow


def record(session: Session, encounter: CardRow, characters: Iterable[Character]) -> None:
    """Save the characters as the doing of the encounter's latest entry."""
    for character in characters:
        before, mark = revisions.find(session, character.id) or character, new_id()
        revisions.save(session, character, encounter.name, effect_mark=mark)
        effect = EffectRow(
            card_id=encounter.id,
            position=encounter.cursor - 1,
            character_id=character.id,
            before=to_json(before),
            after=to_json(character),
            mark=mark,
            in_force=True,
        )
        session.add(effect)


def replay(session: Session, encounter: CardRow, position: int, forward: bool) -> tuple[str, ...]:
    """Apply or take back an entry's effects, keeping later edits. Gives the characters' ids."""
    query = select(EffectRow).where(EffectRow.card_id == encounter.id)
    touched = []
    for effect in session.exec(query.where(EffectRow.position == position)).all():
        before, after = decode(Character, effect.before), decode(Character, effect.after)
        start, goal = (before, after) if forward else (after, before)
        now = revisions.find(session, effect.character_id)
        if now is None or before == after or effect.in_force == forward:
            continue
        result, effect.in_force = goal, forward
        if now not in (start, goal):
            # Tallies add up, so that ending the fight again does not count its hurts twice.
            sheet = merge_sheets(start.sheet, now.sheet, goal.sheet)
            result = replace(merge_characters(start, now, goal), sheet=sheet)
        label = encounter.name if forward else f"{encounter.name}, undone"
        revisions.save(session, result, label, even_unchanged=True, effect_mark=effect.mark)
        touched.append(result.id)
    return tuple(touched)
