"""The data that ships in `resources`."""

import tomllib
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

T = TypeVar("T")


def resource(path: str) -> Traversable:
    return files("resources").joinpath(*path.split("/"))


def load_table(path: str, shape: type[T]) -> T:
    """Read a TOML resource and check it against `shape`, a dataclass or a pydantic model."""
    from pydantic import TypeAdapter

    return TypeAdapter(shape).validate_python(tomllib.loads(resource(path).read_text("utf-8")))
