"""One attack, as every stage reads it."""

from functools import cached_property

from desktop_app.core.breakdown import Breakdown
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Attack
from desktop_app.encounter.game import Game
from desktop_app.games.warhammer.fight.attack_types import AttackType
from desktop_app.games.warhammer.fight.modifiers import HELPLESS
from desktop_app.games.warhammer.fight.movement import Charge
from desktop_app.games.warhammer.sheet.gear import Weapon
from desktop_app.games.warhammer.wording import worded


class Strike(Attack, kw_only=True):
    game: Game
    kind: AttackType
    gear: Weapon
    damage_bonus: Breakdown
    critical_bonus: int
    defensible: bool
    """False for a shot, and after a feint."""
    trades_a_blow: bool
    charge: Charge | None

    @cached_property
    def test_label(self) -> str:
        return tr("The attack with the {weapon}", weapon=worded(self.weapon_name))

    @cached_property
    def is_sure(self) -> bool:
        return self.is_on(HELPLESS)


class Memo(Frozen):
    fury: bool = False
    """A damage die showed a natural 10."""
