"""A Witcher attack, as its stages read it."""

from collections.abc import Hashable

from desktop_app.characters.sheet import Item
from desktop_app.core.body import Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.frozen import Frozen, cached_on_first, cached_on_instance, evolve
from desktop_app.encounter.attack import Attack, Switch
from desktop_app.encounter.state import State
from desktop_app.games.witcher.fight import economy
from desktop_app.games.witcher.fight.damage import (
    DamageKind,
    DamageRoll,
    Factor,
    Protection,
    protection,
    weapon_damage,
)
from desktop_app.games.witcher.fight.defences import Defence
from desktop_app.games.witcher.fight.situation import Situation
from desktop_app.games.witcher.sheet.weapons import Weapon, as_weapon
from desktop_app.games.witcher.sheet.wounds import part_of
from desktop_app.games.witcher.wording import worded
from desktop_app.rules.house.cover import cover_terms


class Strike(Attack, kw_only=True):
    situation: Situation
    met_by: Defence
    damage_kind: DamageKind
    damage_factors: tuple[Factor, ...] = ()
    aimed_at: Location | None = None
    luck: int = 0
    defence_luck: int = 0
    is_struggle: bool = False
    can_wound: bool = True
    keeps_margin: bool = False
    """A later stage reads the margin, so the odds must tell margins apart."""
    takes: str = ""
    """The name of the action that it uses up, if that is not the order's own."""
    fixed_damage: DamageRoll | None = None
    arrow: Item | None = None
    adrenaline: int = 0

    @property
    @cached_on_instance
    def damage_roll(self) -> DamageRoll:
        situation, weapon = self.situation, self.situation.weapon
        if self.adrenaline:
            weapon = evolve(weapon, extra_dice=weapon.extra_dice + self.adrenaline)
        return self.fixed_damage or weapon_damage(
            situation.state, situation.wielder, weapon, situation.victim, *self.damage_factors
        )

    def made_again(self, state: State) -> "Strike":
        """Armour, health and STA are read from the fighters as they now stand."""
        again = evolve(self, situation=self.situation.in_state(state))
        vars(again).update(_sums(self))
        return again

    @cached_on_first
    def protection_at(self, location: Location) -> Protection:
        situation = self.situation
        cover = [*cover_terms(situation.game, situation.state, situation.sight, location)]
        if pavise := self.pavise:
            cover.append(
                Term(worded(pavise.name), -pavise.reliability_left(situation.target.sheet))
            )
        return protection(situation.state, situation.victim, location, self.damage_kind, cover)

    @property
    def pavise(self) -> Weapon | None:
        """The one that the target crouches behind, if it stands between them and this missile."""
        target = self.situation.target
        if not (self.ranged and self.sighting.target_sees_attacker):
            return None
        item = target.sheet.item(economy.CROUCHING.about(target) or "")
        return as_weapon(item) if item else None

    def likeness(self, location: Location) -> Hashable:
        """All that a location means for the damage and for taking the target out."""
        return part_of(location), self.protection_at(location).strength


@cached_on_instance
def _sums(strike: Strike) -> dict[str, object]:
    names = ("value", "defence_value", "total", "defence_total")
    return {name: getattr(strike, name) for name in names}


def new_strike(
    situation: Situation, base: Breakdown, answer: Defence, switches: tuple[Switch, ...] = ()
) -> Strike:
    weapon = situation.weapon
    return Strike(
        order=situation.order,
        attacker=situation.attacker.id,
        target=situation.target.id,
        sighting=situation.sight,
        weapon=weapon.key,
        weapon_name=weapon.name,
        ranged=weapon.ranged,
        base=base,
        switches=switches,
        defence=answer.key,
        defence_base=answer.value,
        situation=situation,
        met_by=answer,
        damage_kind=DamageKind.of(weapon),
    )


class Memo(Frozen):
    """What a blow's later stages still need to know."""

    called: int | None = None
    """The outcome, if the attack's was given in words."""
    wound_row: int | None = None
    wound_at: Location | None = None
    pierced: bool = False
    absorbed: int = 0
    attack: int = 0
    margin: int = 0
    """These two are kept only where a stage reads them."""
    kills: bool = False
    death_save: bool = False
