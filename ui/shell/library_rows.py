"""The library as the rows of its list: campaigns, the groups in each, and their cards."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import IntEnum

from desktop_app.library.cards import Card, CardKind


class Shelf(IntEnum):
    """In the order in which they are listed."""

    CAMPAIGN = 0
    ENCOUNTERS = 1
    PARTY = 2
    HEROES = 3
    CREATURES = 4


@dataclass(frozen=True)
class Group:
    shelf: Shelf
    campaign: str
    party: str
    cards: tuple[Card, ...]

    @property
    def id(self) -> str:
        return f"{self.shelf.name}\n{self.campaign}\n{self.party}"


Row = Group | Card

_SHELVES = {
    CardKind.ENCOUNTER: Shelf.ENCOUNTERS,
    CardKind.HERO: Shelf.HEROES,
    CardKind.CREATURE: Shelf.CREATURES,
}


def groups_of(card: Card) -> tuple[str, str]:
    """The ids of the two headings above a card."""
    shelf, party = _place(card)
    return Group(Shelf.CAMPAIGN, card.campaign, "", ()).id, Group(
        shelf, card.campaign, party, ()
    ).id


def arrange(cards: Iterable[Card], folded: Container[str]) -> list[Row]:
    campaigns: dict[str, list[Card]] = defaultdict(list)
    for card in cards:
        campaigns[card.campaign].append(card)
    rows: list[Row] = []
    for name in sorted(campaigns, key=str.casefold):
        heading = Group(Shelf.CAMPAIGN, name, "", tuple(campaigns[name]))
        # One who uses no campaigns needs no heading that says so.
        if name or len(campaigns) > 1:
            rows.append(heading)
            if heading.id in folded:
                continue
        for group in _groups(heading):
            rows.append(group)
            if group.id not in folded:
                rows += group.cards
    return rows


def characters_in(rows: Iterable[Row]) -> list[Card]:
    return [card for card in cards_in(rows) if card.kind is not CardKind.ENCOUNTER]


def cards_in(rows: Iterable[Row]) -> list[Card]:
    spread = (row.cards if isinstance(row, Group) else (row,) for row in rows)
    return list({card.id: card for cards in spread for card in cards}.values())


def _groups(campaign: Group) -> list[Group]:
    shelves: dict[tuple[Shelf, str], list[Card]] = defaultdict(list)
    for card in campaign.cards:
        shelves[_place(card)].append(card)
    order = sorted(shelves, key=lambda place: (place[0], place[1].casefold()))
    return [
        Group(shelf, campaign.campaign, party, tuple(shelves[shelf, party]))
        for shelf, party in order
    ]


def _place(card: Card) -> tuple[Shelf, str]:
    return (Shelf.PARTY, card.party) if card.party else (_SHELVES[card.kind], "")
