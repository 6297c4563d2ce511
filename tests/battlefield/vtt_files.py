"""Small Universal VTT files."""

import base64
import json
import struct
import zlib


def png(width=8, height=6, claimed=None):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", *(claimed or (width, height)), 8, 2, 0, 0, 0)
    rows = zlib.compress((b"\0" + b"\x20\x90\x40" * width) * height)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )


def xy(*points):
    return [{"x": x, "y": y} for x, y in points]


def encoded(picture):
    return base64.b64encode(picture).decode()


def write_map(folder, **changes):
    """16 × 12 m, cropped from cell 2,1. A wall runs down x = 10 m, with a door from y = 3 to 5."""
    document = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 8, "y": 6}},
        "line_of_sight": [xy((7, 1), (7, 2.5)), xy((7, 3.5), (7, 7))],
        "portals": [{"bounds": xy((7, 2.5), (7, 3.5)), "closed": True}],
        "lights": [{"position": {"x": 3, "y": 2}, "range": 4, "color": "ffeccd8b"}],
        "image": encoded(png()),
    } | changes
    path = folder / "cellar.dd2vtt"
    path.write_text(json.dumps({k: v for k, v in document.items() if v is not None}, indent=1))
    return path
