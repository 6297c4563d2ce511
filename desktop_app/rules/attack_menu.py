"""Picking a weapon and a defence: by name, or the best one if none is named."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.frozen import Frozen
from desktop_app.core.names import lookup
from desktop_app.encounter.orders import NO_DEFENCE, Option
from desktop_app.rules.actions import Reasons

BARE_HANDS = ("bare hands", "unarmed", "fist", "fists", "brawling", "punch", "kick")
"""What files may call them, unless the game has a weapon of that name."""


class Named(Protocol):
    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...


W = TypeVar("W", bound=Named)


def weapon_named(name: str | None, weapons: Sequence[W], bare_hands: W) -> W:
    """By key or by name. `weapons` has the readiest first, which no name at all means."""
    if name is None:
        return weapons[0]
    if exact := next((weapon for weapon in weapons if weapon.key == name), None):
        return exact
    named = {weapon.name.lower(): weapon for weapon in reversed(weapons)}
    known = {alias: bare_hands for alias in BARE_HANDS if alias not in named}
    return lookup("weapon", name, {weapon.name: weapon for weapon in named.values()} | known)


class Defence(Frozen, kw_only=True):
    """One way to meet an attack, legal or not. Each game extends it with its own fields."""

    key: str
    label: str
    value: Breakdown
    hint: str = ""
    reasons: Reasons = ()

    @property
    def rolls(self) -> bool:
        return self.key != NO_DEFENCE

    def option(self, called_at_most: int = 0) -> Option:
        value = self.value if self.value.terms else None
        return Option(self.key, self.label, self.hint, value, self.reasons, called_at_most)


D = TypeVar("D", bound=Defence)


def defence_named(name: str, offered: Sequence[D], aliases: Mapping[str, str]) -> D:
    known = {defence.key: defence for defence in offered}
    others = {alias: known[key] for alias, key in aliases.items() if key in known}
    return lookup("defence", name, others | known)


def best_defence(offered: Sequence[D], chance_to_stop: Callable[[D], float]) -> D:
    """The legal one that most often stops the attack; of equals, the first.

    Making no defence must be on offer. It wins a tie, so that a hopeless try costs nothing.
    """
    legal = (defence for defence in offered if not defence.reasons or not defence.rolls)
    return max(legal, key=lambda defence: (chance_to_stop(defence), not defence.rolls))
