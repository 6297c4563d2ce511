"""Frozen values to and from JSON. The library and the exported files share this one form."""

from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from desktop_app.core.errors import BadInput

T = TypeVar("T")

_ADAPTERS: dict[Any, TypeAdapter[Any]] = {}


def adapter(shape: Any) -> TypeAdapter[Any]:
    if shape not in _ADAPTERS:
        _ADAPTERS[shape] = TypeAdapter(shape)
    return _ADAPTERS[shape]


def to_json(value: object) -> str:
    # Defaults are written out, so changing one never changes what a stored value means.
    return adapter(type(value)).dump_json(value).decode()


def from_json(shape: type[T], text: str | bytes) -> T:
    try:
        value: T = adapter(shape).validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise BadInput(f"{place}: {first['msg']}." if place else f"{first['msg']}.") from None
    return value
