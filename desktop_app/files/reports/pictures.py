"""Pictures inside a page."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from desktop_app.battlefield.terrain import Point

Rings = Sequence[Sequence[Point]]
Retouch = Callable[[bytes, Rings | None], bytes | None]
"""Brings a map's picture down to a size for print, or gives None if it is damaged.

With rings (in fractions of the picture, by the even-odd rule) it blanks all that lies outside them.
"""

_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"GIF8": "gif", b"BM": "bmp"}


def picture_address(data: bytes | None) -> str:
    """A data address, or nothing for what no browser would show."""
    if not data:
        return ""
    known = (kind for start, kind in _SIGNATURES.items() if data.startswith(start))
    kind = next(known, "webp" if data[8:12] == b"WEBP" else "")
    return _address(kind, data) if kind else ""


def svg_address(svg: str) -> str:
    return _address("svg+xml", svg.encode())


def _address(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
