"""The sample campaign that a new library starts with."""

from dataclasses import replace
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from desktop_app.characters.character import Character, Role
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.tables import resource
from desktop_app.encounter.bundle import Bundle
from desktop_app.encounter.log import Encounter
from desktop_app.files.script import play, read_script
from desktop_app.files.toml_text import read_toml
from desktop_app.files.written_character import Context, character_from_file
from desktop_app.games.registry import TITLES

CAMPAIGN = "Samples"


def sample_id(game: str, name: str = "encounter") -> str:
    """The same on every machine, so that a sample can be found again or put back."""
    return str(uuid5(NAMESPACE_URL, f"tiltyard:sample:{game}:{name}"))


def sample_campaign() -> Bundle:
    """Heroes, creatures and a ready encounter for each game that has them."""
    characters: list[Character] = []
    encounters: list[Encounter] = []
    shared = Context()
    for folder in sorted(Path(str(resource("samples"))).glob("*/")):
        context = replace(shared, folder=folder, characters={})
        for group, role in (("heroes", Role.HERO), ("creatures", Role.CREATURE)):
            for path in sorted((folder / group).glob("*.toml")):
                read = character_from_file(path, context, role)
                context.characters[path] = _grouped(
                    replace(read, id=sample_id(read.game, path.stem))
                )
        characters += context.characters.values()
        if (path := folder / "encounter.toml").is_file():
            played = play(read_script(read_toml(path), path.name, context))
            stable = sample_id(played.game.key)
            encounters.append(replace(played.encounter, id=stable, campaign=CAMPAIGN))
    pictures, warnings = FrozenMap(shared.pictures), tuple(shared.warnings)
    return Bundle(tuple(characters), tuple(encounters), pictures, warnings=warnings)


def _grouped(character: Character) -> Character:
    party = character.party or (TITLES[character.game] if character.role is Role.HERO else "")
    return replace(character, campaign=CAMPAIGN, party=party)
