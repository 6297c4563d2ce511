"""An attack's situation, before a defence is chosen. Modifiers and defences are read from it."""

from functools import cached_property

from desktop_app.core.frozen import FrozenMap
from desktop_app.games.dark_eye.fight.economy import Payment
from desktop_app.games.dark_eye.sheet.weapons import Weapon, in_hand
from desktop_app.rules.situation import Situation as SharedSituation

OPPORTUNITY_ATTACK = "opportunity attack"

FOLLOW_UP = "follow up"


class Situation(SharedSituation):
    weapon: Weapon
    called: FrozenMap[str, int]
    """The attack maneuvers, with their numbers."""
    payment: Payment | None = Payment.ATTACK

    @property
    def follows_up(self) -> bool:
        """It is the second blow of a maneuver, and already paid for."""
        return FOLLOW_UP in self.order.values

    @property
    def opportunity(self) -> bool:
        return self.order.action == OPPORTUNITY_ATTACK

    @cached_property
    def targets_weapon(self) -> Weapon:
        return in_hand(self.target.sheet)
