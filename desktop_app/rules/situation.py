"""What every game knows of an attack before the defence is chosen."""

from desktop_app.core.frozen import Frozen
from desktop_app.encounter.game import Game
from desktop_app.encounter.orders import Order
from desktop_app.encounter.sighting import Sighting
from desktop_app.encounter.state import Combatant, State


class Situation(Frozen, dict=True):
    """Each game adds its weapon, and whatever else its modifiers and defences read."""

    game: Game
    state: State
    order: Order
    sight: Sighting
    attacker: Combatant
    target: Combatant
