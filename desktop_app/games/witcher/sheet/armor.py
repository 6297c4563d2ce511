"""What is worn and carried: layers of armour, their SP, wear and EV, and the load."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from desktop_app.characters.layout import ARMOR
from desktop_app.characters.sheet import Item, Sheet, Slot
from desktop_app.core.body import LEGS, Location
from desktop_app.core.breakdown import Breakdown, Term
from desktop_app.core.fields import get_int, get_list, get_text
from desktop_app.core.frozen import cached_on_instance
from desktop_app.core.text import tr
from desktop_app.games.witcher.sheet.gear_fields import (
    GLYPH_DAMAGE,
    HEAVY,
    LIGHT,
    MEDIUM,
    REGIONS,
    SHIELD,
)
from desktop_app.games.witcher.sheet.weapons import as_weapon
from desktop_app.games.witcher.tables import rules, step_for
from desktop_app.games.witcher.wording import worded

_MOST_LAYERS = 3
ARMOR_WEAR = "armor wear"
_HIDE = "hide"


@dataclass(frozen=True)
class ArmorPiece:
    id: str
    name: str
    sp: int
    ev: int
    weight_class: str
    regions: tuple[str, ...]
    resists: tuple[str, ...]
    restricts_vision: bool
    glyph: str
    glyph_adds_damage: bool
    incomplete: bool


@cached_on_instance
def as_armor(item: Item) -> ArmorPiece:
    numbers = item.numbers
    return ArmorPiece(
        item.id,
        item.name,
        get_int(numbers, "sp"),
        get_int(numbers, "ev"),
        get_text(numbers, "class", LIGHT),
        get_list(numbers, "covers") or ("torso",),
        get_list(numbers, "resists"),
        bool(numbers.get("restricted_vision")),
        get_text(numbers, "glyph"),
        get_text(numbers, "glyph_gives") == GLYPH_DAMAGE,
        incomplete="sp" not in numbers,
    )


@dataclass(frozen=True)
class Outfit:
    layers: Mapping[str, tuple[ArmorPiece, ...]]
    """By region, the lightest first."""
    ev: Breakdown
    kilograms: float
    restricted_vision: bool
    worn: tuple[ArmorPiece, ...]

    def over(self, location: Location) -> tuple[ArmorPiece, ...]:
        if location is Location.HEAD:
            return self.layers["head"]
        return self.layers["legs" if location in LEGS else "torso"]

    def layered_sp(self, location: Location) -> Breakdown:
        """Two at a time from the lightest: the stronger, and a bonus if they are close."""
        layers = self.over(location)
        total = Breakdown.of(worded(layers[0].name), layers[0].sp) if layers else Breakdown()
        for piece in layers[1:]:
            bonus = step_for(rules().layer_bonus, abs(piece.sp - total.total))
            label = tr("{armor} over it", armor=worded(piece.name))
            total = total.becoming(label, max(piece.sp, total.total) + bonus)
        return total

    def wear_keys(self, location: Location) -> list[str]:
        """New wear goes to the last, the strongest layer's, to leave and return with that piece."""
        return self._wear_keys[location]

    @cached_property
    def _wear_keys(self) -> dict[Location, list[str]]:
        ids = {place: (_HIDE, *(piece.id for piece in self.over(place))) for place in Location}
        return {place: [f"{ARMOR_WEAR}:{piece}:{place}" for piece in ids[place]] for place in ids}

    def faults(self) -> Iterator[str]:
        for region, layers in self.layers.items():
            if len(layers) > _MOST_LAYERS:
                yield tr(
                    "The {region} can take {most} layers of armour, not {count}.",
                    region=worded(region),
                    most=_MOST_LAYERS,
                    count=len(layers),
                )
            for kind in (MEDIUM, HEAVY):
                if (count := sum(piece.weight_class == kind for piece in layers)) > 1:
                    yield tr(
                        "The {region} can take 1 layer of {kind} armour, not {count}.",
                        region=worded(region),
                        kind=worded(kind),
                        count=count,
                    )


@lru_cache(maxsize=256)
def outfit_of(gear: tuple[Item, ...]) -> Outfit:
    worn = [as_armor(item) for item in gear if item.kind == ARMOR and item.slot is Slot.WORN]
    worn.sort(key=lambda piece: piece.sp)
    layers = {region: tuple(p for p in worn if region in p.regions) for region in REGIONS}
    ev = Breakdown().including(Term(worded(piece.name), piece.ev) for piece in worn)
    for piece in dict.fromkeys(piece for stack in layers.values() for piece in stack[1:]):
        added = 2 if piece.weight_class == HEAVY else 1
        ev = ev.plus(tr("{armor} as a layer", armor=worded(piece.name)), added)
    shields = (as_weapon(item) for item in gear if item.kind == SHIELD)
    ev = ev.including(Term(worded(shield.name), shield.ev) for shield in shields if shield.in_hand)
    weights = ((item.numbers.get("weight"), item.quantity) for item in gear)
    load = sum(kg * count for kg, count in weights if isinstance(kg, int | float))
    return Outfit(
        layers, ev, round(load, 3), any(piece.restricts_vision for piece in worn), tuple(worn)
    )


def wear_tallies(sheet: Sheet, item_id: str | None = None) -> list[str]:
    start = f"{ARMOR_WEAR}:{item_id}:" if item_id else f"{ARMOR_WEAR}:"
    return [key for key in sheet.tallies if key.startswith(start)]
