"""Values to and from the text that rows hold."""

from typing import TypeVar

from desktop_app.core.codec import from_json, to_json
from desktop_app.core.errors import BadInput
from desktop_app.library.errors import StorageError

T = TypeVar("T")


def encode(value: object) -> str:
    """Refuses what could not be read again, such as a coordinate that is not a number."""
    try:
        text = to_json(value)
        from_json(type(value), text)
    except (BadInput, ValueError) as error:
        raise StorageError(f"This cannot be stored, so nothing was changed: {error}") from error
    return text


def decode(shape: type[T], text: str) -> T:
    try:
        return from_json(shape, text)
    except BadInput as error:
        raise StorageError(
            f"Part of the library cannot be read ({error}) A backup may hold it whole."
        ) from error
