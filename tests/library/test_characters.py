from dataclasses import replace

import pytest

from desktop_app.characters.character import Role
from desktop_app.characters.content import Content, Custom
from desktop_app.characters.sheet import Definition
from desktop_app.core.errors import BadInput
from desktop_app.library import revisions
from desktop_app.library.library import Library
from desktop_app.library.revisions import History
from tests.library.building import brawl, hero


def names(cards):
    return [card.name for card in cards]


def test_the_first_start_creates_the_library_in_the_home_folder(home):
    for is_new in (True, False):
        library = Library.open()
        library.close()
        assert (library.is_new, (home / "library.sqlite").is_file()) == (is_new, True)


def test_edits_can_be_undone_and_redone_after_a_restart(library, restart):
    ilsa = hero()
    library.save_character(ilsa, "Create")
    library.save_character(replace(ilsa, notes="Owes money"), "Edit notes")
    library.save_character(replace(ilsa, notes="Owes money", name="Ilse"), "Rename")
    library.undo_character(ilsa.id)

    library = restart()
    assert library.character_history(ilsa.id) == History("Edit notes", "Rename")
    assert library.undo_character(ilsa.id) == ilsa
    assert library.undo_character(ilsa.id) == ilsa
    assert library.character_history(ilsa.id) == History(None, "Edit notes")
    library.redo_character(ilsa.id)
    library.redo_character(ilsa.id)
    assert names(library.cards()) == ["Ilse"]


def test_an_edit_drops_what_was_undone_and_no_edit_makes_no_step(library):
    ilsa = hero()
    library.save_character(ilsa, "Create")
    library.save_character(replace(ilsa, notes="a"), "First")
    library.undo_character(ilsa.id)
    library.save_character(ilsa, "Nothing")
    assert library.character_history(ilsa.id) == History(None, "First")
    library.save_character(replace(ilsa, notes="b"), "Second")
    assert library.character_history(ilsa.id) == History("Second", None)


def test_only_so_many_steps_are_kept(library, monkeypatch):
    monkeypatch.setattr(revisions, "UNDO_STEPS", 3)
    ilsa = hero()
    for number in range(10):
        library.save_character(replace(ilsa, notes=str(number)), "Edit")
    assert [library.undo_character(ilsa.id).notes for _ in range(4)] == ["8", "7", "6", "6"]


def test_several_characters_are_saved_together_or_not_at_all(library):
    fight = brawl()
    library.add_encounter(fight)
    with pytest.raises(BadInput, match="same id"):
        library.save_characters([hero(), replace(hero("Bob"), id=fight.id)], "Award")
    assert names(library.cards()) == ["Brawl"]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("", ["100% Orc", "Älrike", "Bob"]),
        (" ALRI ", ["Älrike"]),
        ("rike", ["Älrike"]),
        ("north", ["Älrike", "Bob"]),
        ("grey north", ["Bob"]),
        ("%", ["100% Orc"]),
        ("' or 1", []),
    ],
)
def test_searching(library, search, found):
    cast = [
        hero("Bob", campaign="The North", party="Gray Geese"),
        hero("Älrike", campaign="The North"),
        hero("100% Orc", role=Role.CREATURE),
    ]
    library.save_characters(cast, "Create")
    assert names(library.cards(search)) == found


def test_a_deleted_character_can_be_restored_after_a_restart(library, restart):
    ilsa = hero()
    library.save_character(ilsa, "Create")
    library.delete(ilsa.id)
    library = restart()
    assert (library.cards(), names(library.binned())) == ([], ["Ilsa"])
    library.restore(ilsa.id)
    assert (names(library.cards()), library.binned()) == (["Ilsa"], [])
    assert library.character(ilsa.id) == ilsa


def test_purging_takes_only_what_is_binned_and_only_pictures_that_nobody_uses(library):
    shared, own = library.add_picture(b"shared"), library.add_picture(b"own")
    kept, twin, loner = hero(portrait=shared), hero(portrait=shared), hero(portrait=own)
    library.save_characters([kept, twin, loner], "Create")
    library.delete(twin.id, loner.id)
    library.purge(kept.id, twin.id, loner.id)
    assert [card.id for card in library.cards() + library.binned()] == [kept.id]
    assert (library.picture(shared), library.picture(own)) == (b"shared", None)
    assert library.find_character(loner.id) is None


def test_renaming_regrouping_and_duplicating(library):
    ilsa, fight = hero(), brawl()
    library.save_character(ilsa, "Create")
    library.add_encounter(fight)
    playing = library.open_encounter(fight.id)
    library.rename(fight.id, " The  ford ")
    library.regroup([ilsa.id, fight.id], "North", "Geese")
    library.duplicate(ilsa.id)
    library.duplicate(ilsa.id)
    assert playing.name == "The ford"
    assert [(card.name, card.party) for card in library.cards("north")] == [
        ("Ilsa", "Geese"),
        ("Ilsa (2)", "Geese"),
        ("Ilsa (3)", "Geese"),
        ("The ford", ""),
    ]


def test_custom_content_is_kept(library, restart):
    assert library.content() == Content()
    for name in ("hedge", "haystack"):
        content = Content((Custom("", Definition("cover", name)),))
        library.save_content(content)
    assert restart().content() == content
