"""An attack's situation, before a defence is chosen. Modifiers and defences are read from it."""

from desktop_app.games.warhammer.fight.attack_types import AttackType
from desktop_app.games.warhammer.sheet.gear import Weapon
from desktop_app.rules.situation import Situation as SharedSituation


class Situation(SharedSituation):
    weapon: Weapon
    kind: AttackType
