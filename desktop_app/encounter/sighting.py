"""How two combatants stand to each other. Each game turns this into its own modifiers."""

from desktop_app.battlefield.terrain import Cover, Height, Light
from desktop_app.core.body import Location
from desktop_app.core.frozen import Frozen
from desktop_app.core.text import tr
from desktop_app.encounter.state import Combatant

MELEE_REACH = 2.0
ROUNDING = 1e-6
COVER_STOPS_DAMAGE = "cover_stops_damage"
"""The key of the house rule that makes cover armour."""


class Sighting(Frozen, gc=False):
    distance: float
    line_of_sight: bool = True
    attacker_sees_target: bool = True
    """By the cone alone."""
    target_sees_attacker: bool = True
    cover: tuple[Cover, ...] = ()
    light: Light = Light.DAYLIGHT
    """Where the target stands."""
    attacker_faces_sun: bool = False
    target_faces_sun: bool = False
    outnumbering: int = 1
    """The attacker's side to the target's in this melee, rounded down."""
    target_in_melee: bool = False
    """With one of its foes other than the attacker."""
    bulk: float = 0.0
    """The extra radius of large creatures, both together."""
    through_cover: bool = False
    """Declared through an obstacle: the game's penalty for being blinded applies."""
    mapped: bool = True

    def within(self, metres: float) -> bool:
        return self.distance <= metres + ROUNDING

    def reach(self, weapon_reach: float = 0.0) -> float:
        """How far apart these two may stand for a blow or a touch."""
        return MELEE_REACH + weapon_reach + self.bulk

    def within_reach(self, weapon_reach: float = 0.0) -> bool:
        return self.within(self.reach(weapon_reach))

    def why_unseen(self, viewer: Combatant, target: Combatant) -> tuple[str, ...]:
        if self.line_of_sight:
            return ()
        text = tr("{name} has no line of sight to {target}.", name=viewer.name, target=target.name)
        return (text,)

    def cover_is_armor(self, by_house_rule: bool) -> bool:
        """A blow through a wall always meets the wall, whatever the house rule says."""
        return bool(self.cover) and (self.through_cover or by_house_rule)

    def cover_over(self, location: Location) -> tuple[Cover, ...]:
        return tuple(piece for piece in self.cover if piece.covers(location))

    @property
    def highest_cover(self) -> Height | None:
        heights = {piece.height for piece in self.cover}
        return next((height for height in reversed(Height) if height in heights), None)
