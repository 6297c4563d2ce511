"""How a standing is told: by a sign and a word, and only then by colour."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor, QIcon

from desktop_app.characters.purchases import Standing
from ui.purchases.till import Ware
from ui.widgets import theme


@dataclass(frozen=True)
class Look:
    sign: str
    tone: str
    word: str

    @property
    def icon(self) -> QIcon:
        return theme.icon(self.sign, self.tone)

    @property
    def color(self) -> QColor:
        return QColor(getattr(theme.colors(), self.tone))


def standing_look(standing: Standing) -> Look:
    translate = QCoreApplication.translate
    match standing:
        case Standing.OWNED:
            return Look("mdi6.check-circle", "good", translate("looks", "Owned"))
        case Standing.BUYABLE:
            return Look("mdi6.plus-circle-outline", "heroes", translate("looks", "Buyable"))
        case Standing.TOO_DEAR:
            return Look("mdi6.timer-sand", "warn", translate("looks", "Too dear"))
        case Standing.LOCKED:
            return Look("mdi6.lock-outline", "muted", translate("looks", "Locked"))


def look_of(ware: Ware) -> Look:
    if ware.in_basket and ware.standing is Standing.OWNED:
        return Look("mdi6.basket", "accent", QCoreApplication.translate("looks", "In the basket"))
    return standing_look(ware.standing)


def price_of(ware: Ware, unit: str) -> str:
    return look_of(ware).word if ware.offer.owned else f"{ware.offer.cost.total} {unit}"


def description_of(ware: Ware, unit: str) -> str:
    offer = ware.offer
    state = " · ".join(dict.fromkeys((look_of(ware).word, price_of(ware, unit))))
    lacking = () if offer.owned else (need.failure(offer.label) for need in offer.missing)
    return "\n".join((offer.label, state, *lacking))
