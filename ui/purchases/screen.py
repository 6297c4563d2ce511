"""The purchase screen: the list, the graph and the ledger, the details and the basket."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from desktop_app.characters.offers import OfferKind
from desktop_app.characters.purchases import Standing
from ui.purchases.basket_pane import BasketPane
from ui.purchases.catalogue import Catalogue
from ui.purchases.detail import Detail
from ui.purchases.goal_bar import GoalBar
from ui.purchases.graph import Graph
from ui.purchases.ledger_pane import LedgerPane
from ui.purchases.looks import standing_look
from ui.purchases.till import Till
from ui.sheets.arranging import column, holding, row
from ui.sheets.keyboard import tab_in_reading_order
from ui.sheets.open_character import OpenCharacter
from ui.widgets import theme
from ui.widgets.card import Card
from ui.widgets.icon_label import IconLabel
from ui.widgets.labels import ElidedLabel, menu_text


class PurchaseScreen(QWidget):
    def __init__(self, opened: OpenCharacter) -> None:
        super().__init__()
        self.till = till = Till(opened, self)
        self._kinds: list[OfferKind] = []
        self._stale = True
        self.catalogue = Catalogue(till)
        self.graph = Graph(till)
        self.ledger = LedgerPane(till)
        self.goal = GoalBar(till)
        self.detail = Detail(till)
        self.basket = BasketPane(till)
        self.tabs = QTabBar(expanding=False)
        self.tabs.currentChanged.connect(self._turn_to)
        self._stack = QStackedWidget()
        self._arrange()
        self.catalogue.activated.connect(self.detail.act)
        self.graph.activated.connect(self.detail.act)
        till.changed.connect(self._name_tabs)
        till.selection_changed.connect(self._follow)
        opened.changed.connect(self._restock)
        self.setFocusProxy(self.catalogue)

    def show_ledger(self) -> None:
        self.tabs.setCurrentIndex(len(self._kinds))

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._restock()

    def _restock(self) -> None:
        # While the sheet is being edited, nobody is looking here.
        self._stale = not self.isVisible()
        if not self._stale:
            self.till.restock()

    def _arrange(self) -> None:
        looks = map(standing_look, Standing)
        key = [row(IconLabel(k.sign, k.tone, 14), ElidedLabel(k.word, "muted")) for k in looks]
        legend = row(*key, None, spacing=theme.LARGE)
        self._stack.addWidget(holding(column(self.graph, legend, grow=self.graph)))
        self._stack.addWidget(self.ledger)
        middle = Card()
        middle.setMinimumWidth(20 * self.fontMetrics().height())
        middle.body.addLayout(column(self.tabs, self.goal, self._stack, grow=self._stack))
        side = holding(column(self.detail, self.basket, grow=self.detail, spacing=theme.GAP))
        line = self.fontMetrics().height()
        self.catalogue.setFixedWidth(19 * line)
        side.setFixedWidth(22 * line)
        self.setLayout(row(self.catalogue, middle, side, grow=middle, spacing=theme.GAP))
        tab_in_reading_order(self)

    def _name_tabs(self) -> None:
        on_sale = {ware.offer.kind for ware in self.till.wares.values()}
        kinds = [kind for kind in OfferKind if kind in on_sale]
        if kinds == self._kinds and self.tabs.count():
            return
        self._kinds = kinds
        titles = {
            OfferKind.ABILITY: self.till.opened.shop.layout.abilities_title,
            OfferKind.STAT: self.tr("Attributes"),
            OfferKind.SKILL: self.tr("Skills"),
            OfferKind.OTHER: self.tr("Other"),
        }
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for title in (*(titles[kind] for kind in kinds), self.tr("Ledger")):
                self.tabs.addTab(menu_text(title))
            if ware := self.till.wares.get(self.till.selected):
                self.tabs.setCurrentIndex(kinds.index(ware.offer.kind))
        self._turn_to(self.tabs.currentIndex())

    def _follow(self) -> None:
        self.tabs.setCurrentIndex(self._kinds.index(self.till.wares[self.till.selected].offer.kind))

    def _turn_to(self, tab: int) -> None:
        on_ledger = tab == len(self._kinds)
        self._stack.setCurrentIndex(int(on_ledger))
        if not on_ledger:
            self.graph.show_kind(self._kinds[tab])
