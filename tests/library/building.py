"""Small characters and logs that need no game's rules."""

from desktop_app.characters.character import Character
from desktop_app.characters.sheet import Sheet
from desktop_app.core.identity import new_id
from desktop_app.encounter.changes import Joined, Shifted
from desktop_app.encounter.log import Encounter, Entry
from desktop_app.encounter.state import Combatant


def hero(name="Ilsa", **fields):
    return Character(new_id(), "witcher", name, Sheet(), **fields)


def entry(title, *changes, round=0):
    return Entry(new_id(), title, changes, round=round)


def hit(amount=1):
    return entry(f"A hit for {amount}.", Shifted("orc", "health", -amount), round=1)


def brawl(hits=0, name="Brawl"):
    """An orc joins, and takes `hits` hits of one point each."""
    entries = (entry("Orc joins.", Joined(Combatant("orc", "Orc", "foes", Sheet()))),)
    entries += tuple(hit() for _ in range(hits))
    return Encounter(new_id(), "witcher", name, entries, len(entries))


def commit(playing, step, characters=()):
    playing.commit(step, step.apply(playing.state), characters)


def lost(state):
    return -state["orc"].sheet.tally("health")
