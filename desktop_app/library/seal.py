"""A note that the library was closed in good order, so that a large one opens without a check.

Checking reads the whole file, maps and all. It is skipped only if nothing has touched the file
since, and no damage was met before; the daily backup checks everything in any case.
"""

from contextlib import suppress
from pathlib import Path

from desktop_app.library.home import LIBRARY_FILE

ALWAYS_CHECKED_BELOW = 8 * 1024 * 1024
_SEAL_FILE = "closed-in-order"


def is_sealed(folder: Path) -> bool:
    try:
        large = (folder / LIBRARY_FILE).stat().st_size >= ALWAYS_CHECKED_BELOW
        return large and (folder / _SEAL_FILE).read_bytes() == _fingerprint(folder)
    except OSError:
        return False


def mark_sound(folder: Path) -> None:
    with suppress(OSError):
        (folder / _SEAL_FILE).write_bytes(b"open")


def mark_suspect(folder: Path) -> None:
    with suppress(OSError):
        (folder / _SEAL_FILE).unlink()


def seal(folder: Path) -> None:
    with suppress(OSError):
        if (folder / _SEAL_FILE).exists():
            (folder / _SEAL_FILE).write_bytes(_fingerprint(folder))


def _fingerprint(folder: Path) -> bytes:
    status, wal = (folder / LIBRARY_FILE).stat(), folder / f"{LIBRARY_FILE}-wal"
    waiting = wal.stat().st_size if wal.exists() else 0
    return f"{status.st_size} {status.st_mtime_ns} {waiting}".encode()
