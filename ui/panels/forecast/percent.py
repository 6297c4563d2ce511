"""Chances as people read them."""

_CERTAIN = 1e-9


def percent(chance: float) -> str:
    """Rounding never makes the possible look impossible, or the likely certain."""
    if _CERTAIN < chance <= 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-6:
        return ">99%"
    return f"{chance:.0%}"
