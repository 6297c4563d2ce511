"""What cover can be made of."""

import tomllib
from collections.abc import Mapping
from functools import cache

from desktop_app.battlefield.terrain import Cover, Height
from desktop_app.core.frozen import FrozenMap
from desktop_app.core.names import spelled
from desktop_app.core.tables import resource


@cache
def materials() -> Mapping[str, int]:
    """Each built-in material's SP, hardest first."""
    table = tomllib.loads(resource("shared/materials.toml").read_text("utf-8"))
    return FrozenMap((name, int(sp)) for name, sp in table["sp"].items())


def cover_of(material: str, height: Height) -> Cover:
    name = spelled("material", material, materials())
    return Cover(name, materials()[name], height)
