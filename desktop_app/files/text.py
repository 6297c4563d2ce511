"""Reading a file's bytes and text, however an editor saved them."""

import codecs
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from desktop_app.core.errors import BadInput

MEGABYTE = 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x88][\x80-\xbf]")


def read_bytes(path: Path, limit: int) -> bytes:
    """Errors name the file. `limit` is in bytes, and is checked before reading."""
    with _opened(path) as file:
        size = os.fstat(file.fileno()).st_size
        if size > limit:
            has, most = size / MEGABYTE, limit / MEGABYTE
            raise BadInput(f"{path.name}: the file has {has:.1f} MB; the most is {most:g} MB.")
        return file.read()


def read_start(path: Path) -> str:
    """Enough of a file to tell its format. Nothing if it is not text."""
    with _opened(path) as file:
        start = file.read(4096)
    text = start.decode(_encoding(start), errors="replace").lstrip("\ufeff")
    return "" if "\0" in text else text


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadInput(f"{path}: this is a folder or a device, not a file.")
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise BadInput(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"{path}: the file cannot be read ({cause}).") from None


def read_text(path: Path, limit: int) -> str:
    data = read_bytes(path, limit)
    try:
        return decode(data)
    except BadInput as error:
        raise error.within(path.name) from None


def decode(data: bytes) -> str:
    """Text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        text = _as_windows_text(data, error)
    if "\0" in text:
        raise BadInput("this is not a text file.")
    if "\r" in text:
        text = re.sub(r"\r+\n|\r", "\n", text)
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Our formats begin with an ASCII character, which unmarked UTF-16 pairs with a zero.
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _as_windows_text(data: bytes, error: UnicodeDecodeError) -> str:
    if b"\0" in data or error.encoding != "utf-8":
        raise BadInput("this is not a text file, or it is cut short.") from None
    line = data.count(b"\n", 0, error.start) + 1
    unclear = BadInput(f"line {line} is in another encoding. Save the file as UTF-8.")
    if data.startswith(codecs.BOM_UTF8) or _UTF8_LETTER.search(data):
        raise unclear from None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        raise unclear from None
