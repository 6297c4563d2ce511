"""What the purchase screen's parts share: the basket, the wares and the selection."""

from contextlib import suppress
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from desktop_app.characters.offers import Offer
from desktop_app.characters.purchases import Basket, Standing, Wish, buy, fill_basket, standing
from desktop_app.core.errors import BadInput
from ui.purchases.kept_basket import KeptBasket
from ui.sheets.open_character import OpenCharacter


@dataclass(frozen=True)
class Ware:
    """An offer as it stands once the basket is paid for."""

    offer: Offer
    standing: Standing
    in_basket: int = 0
    is_goal: bool = False


class Till(QObject):
    changed = Signal()
    selection_changed = Signal()

    def __init__(self, opened: OpenCharacter, kept: KeptBasket, parent: QObject) -> None:
        super().__init__(parent)
        self.opened = opened
        self._kept = kept
        self.wishes = list(kept.wishes)
        self.teacher = any(wish.teacher for wish in self.wishes)
        self.selected = ""
        self.basket = Basket(opened.character, (), ())
        self.wares: dict[str, Ware] = {}

    @property
    def unit(self) -> str:
        return self.opened.shop.layout.points_name

    def select(self, key: str) -> None:
        if key != self.selected and key in self.wares:
            self.selected = key
            self.selection_changed.emit()

    def add(self, *wishes: Wish) -> None:
        self.wishes += wishes
        self.restock()

    def take(self, key: str, detail: str = "") -> None:
        if self.wares[key].standing is not Standing.OWNED:
            self.add(Wish(key, detail=detail))

    def remove(self, place: int) -> None:
        del self.wishes[place]
        self.restock()

    def empty(self) -> None:
        self.wishes = []
        self.restock()

    def set_price(self, place: int, price: int | None) -> None:
        self.wishes[place] = replace(self.wishes[place], price=price)
        self.restock()

    def set_teacher(self, teacher: bool) -> None:
        self.teacher = teacher
        self.restock()

    def pay(self, force: bool = False) -> None:
        """The whole basket, as one undoable step."""
        wishes, lines, shop = self.wishes, self.basket.lines, self.opened.shop
        label = self.tr("Buy {name}").format(name=lines[-1].label)
        if len(lines) > 1:
            label = self.tr("Buy {name} and {count} more").format(
                name=lines[-1].label, count=len(lines) - 1
            )
        self.wishes = []
        if not self.opened.change(label, lambda hero: buy(shop, hero, wishes, force)):
            self.wishes = wishes
            self.restock()

    def restock(self) -> None:
        self.wishes = [replace(wish, teacher=self.teacher) for wish in self.wishes]
        self.basket = self._fill()
        self._kept.keep(tuple(self.wishes))
        buyer, keys = self.basket.after, [wish.key for wish in self.wishes]
        goal = self.opened.character.goal
        self.wares = {
            o.key: Ware(o, standing(o, buyer.points), keys.count(o.key), o.key == goal)
            for o in self.opened.shop.offers(buyer.sheet, self.teacher)
        }
        if self.selected not in self.wares:
            self.selected = next(iter(self.wares), "")
        self.changed.emit()

    def _fill(self) -> Basket:
        """An edit to the sheet can take something off sale; it then leaves the basket."""
        shop, buyer = self.opened.shop, self.opened.character
        with suppress(BadInput):
            return fill_basket(shop, buyer, self.wishes)
        wished, self.wishes = self.wishes, []
        for wish in wished:
            with suppress(BadInput):
                buyer = fill_basket(shop, buyer, [wish]).after
                self.wishes.append(wish)
        return fill_basket(shop, self.opened.character, self.wishes)
