"""An attack in The Dark Eye's terms: the defence, the strike and what stages remember."""

from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr
from desktop_app.encounter.attack import Attack
from desktop_app.encounter.pipeline import Blow, Pipeline
from desktop_app.games.dark_eye.fight.economy import PARRIES
from desktop_app.games.dark_eye.fight.situation import Situation
from desktop_app.rules.attack_menu import Defence as SharedDefence


class Defence(SharedDefence, kw_only=True):
    stopped: str = tr("who parries")
    with_weapon: bool = False
    """It is made with the weapon in hand, rather than with the off hand or the feet."""
    with_off_hand: bool = False
    called: int = 0
    pays: str = PARRIES
    """The mark that counts it."""
    made_by: str = ""
    """A neighbour who parries in the target's place."""
    waived: bool = False
    """None is made, because the modifiers leave it hopeless."""


class Strike(Attack, kw_only=True):
    situation: Situation
    met_by: Defence
    band_damage: int = 0


Stages = Pipeline[Strike]


class Memo(Frozen):
    """`Blow.memo`, by name."""

    missed: bool = False
    lucky: bool = False
    rolled_1: bool = False
    """Kept only for a creature with Aimed Attack, since `lucky` lasts only if it is confirmed."""
    attacker_rolled_20: bool = False
    defended: bool = False
    defence_failed: bool = False
    defender_rolled_20: bool = False
    defender_fumbles: bool = False
    fumble: int = 0
    """The defender's roll on the fumble table."""
    self_harm: int | None = None
    """The Hit Points of a defender who hits themselves."""
    attacker_outdone: bool = False
    defender_outdone: bool = False
    hit_points: int = 0


_BLANK = Memo()


def memo(blow: Blow) -> Memo:
    return blow.memo or _BLANK
