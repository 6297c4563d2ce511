"""A card of the sheet that follows the open character."""

from ui.sheets.open_character import OpenCharacter
from ui.widgets.card import Card


class Section(Card):
    def __init__(self, opened: OpenCharacter, title: str = "") -> None:
        super().__init__(title)
        self.opened = opened

    @property
    def free(self) -> bool:
        """Whether what is normally bought may be typed over."""
        return self.opened.character.free_editing

    def refresh(self) -> None:
        raise NotImplementedError
