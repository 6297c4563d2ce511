"""The game's one way to divide."""


def divided(number: int, by: int) -> int:
    """To the nearest, halves up. Python's `round` would send halves to the even neighbour."""
    return (2 * number + by) // (2 * by)
