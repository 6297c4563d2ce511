"""A picture is known by its content, so it is stored once."""

from hashlib import sha256


def picture_hash(data: bytes) -> str:
    return sha256(data).hexdigest()
