"""Hand-written TOML: parsing within limits, and tables whose keys match as people type them."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from desktop_app.core.errors import BadInput
from desktop_app.core.fields import Field, Kind
from desktop_app.core.names import LONGEST_NAME, find, lookup
from desktop_app.files.text import MEGABYTE, read_text

LARGEST_TOML = 2 * MEGABYTE
DEEPEST_TOML = 20

_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
# The parser's cost grows with the square of a dotted key's length, so these never reach it.
_ENDLESS_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{{DEEPEST_TOML},}}+[=\]]")
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)")
_ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f\u3000"), " ")
_TOO_DEEP = f"it is nested more than {DEEPEST_TOML} deep."


def read_toml(path: Path) -> dict[str, object]:
    text = read_text(path, LARGEST_TOML)
    with located(path.name):
        return parse_toml(text)


def parse_toml(text: str) -> dict[str, object]:
    if _ENDLESS_KEY.search(text):
        raise BadInput(_TOO_DEEP)
    try:
        try:
            parsed = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Text pasted from a web page is often indented with spaces that TOML does not know.
            parsed = tomllib.loads(text.translate(_ODD_SPACES))
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_syntax_fault(text, str(error))) from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except ValueError:
        raise BadInput("it holds a number that is far too long.") from None
    _check_values(parsed, 0)
    return parsed


def _check_values(value: object, depth: int) -> None:
    if depth > DEEPEST_TOML:
        raise BadInput(_TOO_DEEP)
    if isinstance(value, int) and value.bit_length() > 64:
        raise BadInput("it holds a number that is far too long.")
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_values(inner, depth + 1)


def _syntax_fault(text: str, message: str) -> str:
    found = _POSITION.search(message)
    cause = _POSITION.sub("", message)[:200]
    if found is None or found[1] is None:
        return f"the file ends too early ({cause})."
    line = text.split("\n")[int(found[1]) - 1]
    rest = line[int(found[2]) - 1 :]
    if rest.startswith(tuple("“”„\u2018’")):
        advice = ' Use straight quotes ("), not curly ones.'
    elif rest.startswith(("−", "–")):
        advice = " Use a plain minus (-)."
    elif cause == "Invalid value" and rest.lower().startswith(("true", "false")):
        advice = " Write true and false in lower case."
    elif cause == "Invalid value" and rest[:1].isalpha():
        advice = " Put text in quotes."
    elif cause.startswith("Expected '='"):
        advice = ' Write key = value, and quote a key with spaces or accents: "Mighty Blow" = 4.'
    else:
        advice = ""
    return f"line {found[1]}, column {found[2]}: {cause}, in `{line.strip()[:80]}`.{advice}"


@contextmanager
def located(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise error.within(place) from None


class Table:
    """A table with known keys. Each may also be given in the plural or the singular."""

    def __init__(self, raw: object, keys: Iterable[str]) -> None:
        known = {key: key for key in keys}
        variants = {(key[:-1] if key.endswith("s") else f"{key}s"): key for key in known}
        self.values: dict[str, object] = {}
        for name, value in as_table(raw).items():
            key = find(name, variants | known) or lookup("key", name, known)
            if key in self.values:
                raise BadInput(f'key "{key}" is given twice.')
            self.values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __getitem__(self, key: str) -> object:
        if key not in self.values:
            raise BadInput(f'"{key}" is missing.')
        return self.values[key]

    def text(self, key: str, default: str | None = None) -> str:
        if key not in self and default is not None:
            return default
        return str(Field(key, key, Kind.TEXT).read(self[key]))

    def name(self, key: str, default: str | None = None) -> str:
        """One line of text, not empty unless the default is."""
        name = " ".join(self.text(key, default).split()) or default
        if name is None:
            raise BadInput(f'"{key}" is empty.')
        if len(name) > LONGEST_NAME:
            raise BadInput(f'"{key}" has {len(name)} letters; the most is {LONGEST_NAME}.')
        return name

    def flag(self, key: str, default: bool = False) -> bool:
        return bool(Field(key, key, Kind.FLAG).read(self[key])) if key in self else default

    def whole(self, key: str, lowest: int = -999, highest: int = 999) -> int | None:
        return as_whole(key, self[key], lowest, highest) if key in self else None

    def decimal(self, key: str, lowest: int, highest: int) -> float | None:
        return as_decimal(key, self[key], lowest, highest) if key in self else None

    def table(self, key: str) -> Mapping[str, object]:
        with located(key):
            # An empty list is what people write for "none".
            return as_table(self.values.get(key, {}) if self.values.get(key) != [] else {})

    def listed(self, key: str, most: int) -> list[object]:
        """A single value counts as a list of one."""
        value = self.values.get(key, [])
        values = value if isinstance(value, list) else [value]
        if len(values) > most:
            raise BadInput(f'"{key}" has {len(values)} entries; the most is {most}.')
        return values

    def names(self, key: str, most: int = 100) -> tuple[str, ...]:
        return tuple(str(Field(key, key, Kind.TEXT).read(one)) for one in self.listed(key, most))


def as_table(raw: object) -> Mapping[str, object]:
    if not isinstance(raw, Mapping):
        raise BadInput(f"expected a table of keys and values, not {str(raw)[:40]}.")
    return raw


def as_whole(label: str, raw: object, lowest: int = -999, highest: int = 999) -> int:
    number = Field(label, label, Kind.NUMBER, minimum=lowest, maximum=highest).read(raw)
    assert isinstance(number, int)
    return number


def as_decimal(label: str, raw: object, lowest: int, highest: int) -> float:
    number = Field(label, label, Kind.DECIMAL, minimum=lowest, maximum=highest).read(raw)
    assert isinstance(number, float)
    return number
