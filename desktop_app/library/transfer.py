"""Bundles into and out of the library."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sqlmodel import Session, col, select

from desktop_app.characters.character import Character
from desktop_app.characters.content import Content, Custom
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.identity import new_id
from desktop_app.encounter.bundle import Ancestor, Bundle
from desktop_app.encounter.log import Encounter
from desktop_app.library import ancestry, logs, pictures, revisions
from desktop_app.library.bodies import decode, encode
from desktop_app.library.cards import CardKind, card_row, unused_name
from desktop_app.library.tables import CardRow, ContentRow


@dataclass(frozen=True)
class Taken:
    added: tuple[str, ...] = ()
    """The ids of what is new."""
    known: tuple[str, ...] = ()
    """The ids of what was already here, with nothing new in the file."""
    returning: tuple[Character, ...] = ()
    """Changed versions of characters that are here, under our ids. They are not saved yet."""
    content_changed: bool = False
    content_replaced: tuple[Custom, ...] = ()
    """Our entries that gave way to others of the same name. Saving them again undoes that."""


def take(session: Session, bundle: Bundle) -> Taken:
    for data in bundle.pictures.values():
        pictures.add_picture(session, data)
    lineages: dict[str, list[Ancestor]] = {}
    for ancestor in bundle.ancestors:
        lineages.setdefault(ancestor.character, []).append(ancestor)
    added, known, returning = [], [], []
    for character in bundle.characters:
        lineage, row = lineages.get(character.id, []), _counterpart(session, character)
        if row is None:
            added.append(_add_character(session, character, lineage))
            continue
        row.binned_at = None
        theirs = replace(character, id=row.id)
        ancestry.prefer_shared(session, row.id, [ancestor.digest for ancestor in lineage])
        if theirs == revisions.load(session, row):
            ancestry.remember(session, theirs)
            known.append(row.id)
        else:
            returning.append(theirs)
        ancestry.inherit(session, row.id, lineage)
    for encounter in bundle.encounters:
        row = session.get(CardRow, encounter.id)
        if row and row.kind == CardKind.ENCOUNTER and logs.load(session, row) == encounter:
            row.binned_at = None
            known.append(row.id)
        else:
            added.append(logs.add(session, _copy(session, encounter) if row else encounter).id)
    before = content(session)
    after = before.including(bundle.content.entries)
    if after != before:
        save_content(session, after)
    kept = set(after.entries)
    replaced = tuple(custom for custom in before.entries if custom not in kept)
    return Taken(tuple(added), tuple(known), tuple(returning), after != before, replaced)


def gather(session: Session, ids: Iterable[str], whole: bool) -> Bundle:
    rows = [card_row(session, card_id) for card_id in dict.fromkeys(ids)]
    characters = [revisions.load(session, row) for row in rows if row.kind != CardKind.ENCOUNTER]
    encounters = [logs.load(session, row) for row in rows if row.kind == CardKind.ENCOUNTER]
    lineage: list[Ancestor] = []
    for character in characters:
        if not whole:
            ancestry.remember(session, character)
        lineage += ancestry.ancestors(session, character.id, whole)
    bundle = Bundle(
        tuple(characters),
        tuple(encounters),
        content=content(session) if whole else Content(),
        ancestors=tuple(lineage),
    )
    found = ((key, pictures.picture(session, key)) for key in sorted(bundle.pictures_used()))
    return replace(bundle, pictures=FrozenMap((key, data) for key, data in found if data))


def content(session: Session) -> Content:
    row = session.get(ContentRow, 1)
    return decode(Content, row.body) if row else Content()


def save_content(session: Session, new: Content) -> None:
    session.merge(ContentRow(body=encode(new)))


def _counterpart(session: Session, character: Character) -> CardRow | None:
    row = session.get(CardRow, character.id)
    if row is not None:
        return row if row.game == character.game and row.kind != CardKind.ENCOUNTER else None
    if not character.imported_as:
        return None
    query = select(CardRow).where(
        CardRow.imported_as == character.imported_as,
        CardRow.game == character.game,
        col(CardRow.binned_at).is_(None),
    )
    return session.exec(query).first()


def _add_character(session: Session, character: Character, lineage: list[Ancestor]) -> str:
    if session.get(CardRow, character.id) is not None:
        character, lineage = replace(character, id=new_id()), []
    revisions.save(session, character, "Import")
    versions = [(old.version, old.digest) for old in lineage if old.version is not None]
    # The sender's digest is kept, since another version of the program may compute another.
    for version, digest in versions or [(character, lineage[-1].digest if lineage else "")]:
        ancestry.remember(session, replace(version, id=character.id), digest)
    return character.id


def _copy(session: Session, encounter: Encounter) -> Encounter:
    return replace(encounter, id=new_id(), name=unused_name(session, encounter.name))
