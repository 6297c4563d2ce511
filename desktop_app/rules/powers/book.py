"""A game's catalogue of powers, and which of them a sheet has."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from desktop_app.characters.layout import CONSUMABLE, POWER, GearKind, Listing
from desktop_app.characters.sheet import Basis, Definition, Item, KnownPower, Sheet
from desktop_app.core.dice import Formula, read_formula
from desktop_app.core.fields import Field, Kind, Values, get_text
from desktop_app.core.frozen import FrozenMap, cached_on_first
from desktop_app.core.names import fold
from desktop_app.core.tables import load_table
from desktop_app.core.text import tr, tr_name
from desktop_app.rules.powers.amounts import LEVEL
from desktop_app.rules.powers.checking import Vocabulary, read_power
from desktop_app.rules.powers.form import power_from_form
from desktop_app.rules.powers.power import Aim, Effect, Power


@dataclass(frozen=True, eq=False)
class OwnedPower:
    """A power as one sheet has it: learnt, carried or inborn."""

    power: Power
    level: int = 0
    numbers: Values = FrozenMap()
    """Its parameters, and whatever else the sheet keeps for it."""
    item: Item | None = None
    lacks_figures: bool = False
    """A spell that no catalogue has. Its cost and effect are asked for when it is cast."""

    @property
    def name(self) -> str:
        return self.power.name


@dataclass(frozen=True, kw_only=True, eq=False)
class PowerBook:
    tables: tuple[str, ...]
    """Resources of `[[power]]` entries."""
    vocabulary: Vocabulary
    stat: Callable[[Sheet, str], int]
    """The present worth of one of the vocabulary's stats."""
    granted: Callable[[Sheet], Iterable[str | KnownPower]] = lambda sheet: ()
    """Powers that come with something else on the sheet, such as a talent."""

    @cached_property
    def catalogue(self) -> dict[str, Power]:
        tables = (load_table(path, dict[str, list[dict[str, Any]]]) for path in self.tables)
        powers = (read_power(raw, self.vocabulary) for table in tables for raw in table["power"])
        return {power.name: power for power in powers}

    @cached_property
    def _by_any_name(self) -> dict[str, Power]:
        powers = self.catalogue.values()
        aliases = {fold(alias): power for power in powers for alias in power.aliases}
        return aliases | {fold(power.name): power for power in powers}

    def listings(self, *kinds: str) -> tuple[Listing, ...]:
        """For the layout's powers or abilities."""
        listed = (power for power in self.catalogue.values() if power.kind in kinds)
        return tuple(Listing(p.name, FrozenMap(), p.aliases, p.summary, _fields(p)) for p in listed)

    def gear_kind(self, title: str, fields: tuple[Field, ...] = ()) -> GearKind:
        """For the layout. An item takes those of a power's figures that are among `fields`."""

        def priced(listing: Listing) -> Listing:
            figures = self.catalogue[listing.name].figures
            numbers = ((field.key, figures[field.key]) for field in fields if field.key in figures)
            return replace(listing, numbers=FrozenMap(numbers))

        catalogue = tuple(map(priced, self.listings(*self.vocabulary.item_kinds)))
        return GearKind(CONSUMABLE, title, fields, (), catalogue, self.vocabulary.item_kinds)

    def find(self, sheet: Sheet, name: str) -> Power | None:
        """The sheet's own definition comes before the catalogue."""
        for definition in sheet.definitions:
            if definition.kind == POWER and fold(definition.name) == fold(name):
                return _custom(self, definition)
        return self._by_any_name.get(fold(name))

    def owned(self, sheet: Sheet) -> tuple[OwnedPower, ...]:
        """Learnt powers, then abilities, then items. Passive and used-up ones are among them."""
        return _owned(sheet.basis, self)

    def passives(self, sheet: Sheet) -> tuple[OwnedPower, ...]:
        return tuple([one for one in self.owned(sheet) if one.power.passive])

    def scale(self, sheet: Sheet, owned: OwnedPower, name: str) -> Formula | None:
        """What is known of an amount's scale before anything is chosen or rolled."""
        if name in owned.power.parameters:
            return read_formula(str(owned.numbers.get(name, owned.power.parameters[name])))
        if name in self.vocabulary.stats:
            return Formula(None, self.stat(sheet, name))
        return Formula(None, owned.level) if name == LEVEL else None

    def _owned(self, sheet: Sheet) -> Iterator[OwnedPower]:
        named = {known.name for known in sheet.powers}
        granted = (KnownPower(one) if isinstance(one, str) else one for one in self.granted(sheet))
        brought = (known for known in dict.fromkeys(granted) if known.name not in named)
        for known in (*sheet.powers, *brought):
            power = self.find(sheet, known.name)
            figures = power or self._without_figures(known)
            yield OwnedPower(figures, known.level, known.numbers, lacks_figures=power is None)
        items = self.vocabulary.item_kinds
        for ability in sheet.abilities:
            power = None if ability.name in named else self.find(sheet, ability.name)
            if power and power.kind not in items:
                yield OwnedPower(power, numbers=ability.numbers)
        for item in sheet.gear:
            if (power := self.find(sheet, item.name)) and power.kind in items:
                yield OwnedPower(power, numbers=item.numbers, item=item)

    def _without_figures(self, known: KnownPower) -> Power:
        kind = get_text(known.numbers, "kind", self.vocabulary.kinds[0])
        effect = Effect(text=tr("The GM judges its effect."))
        return Power(known.name, kind, range=Aim.SIGHT, effects=(effect,))


def _fields(power: Power) -> tuple[Field, ...]:
    given = power.parameters.items()
    return tuple(
        Field(key, tr_name(key.capitalize()), Kind.DICE, str(default)) for key, default in given
    )


@cached_on_first
def _owned(basis: Basis, book: PowerBook) -> tuple[OwnedPower, ...]:
    return tuple(book._owned(basis.unhurt))


@lru_cache(maxsize=1024)
def _custom(book: PowerBook, definition: Definition) -> Power:
    return power_from_form(definition.name, definition.numbers, book.vocabulary)
