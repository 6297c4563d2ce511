"""The selected offer: what it needs, what it would change, and the way to it."""

from PySide6.QtWidgets import QWidget

from desktop_app.characters.offers import Offer, Requirement
from desktop_app.characters.purchases import Standing, what_changes
from ui.purchases.lines import Line, subheading
from ui.purchases.looks import look_of
from ui.purchases.plan_pane import PlanPane
from ui.purchases.till import Till, Ware
from ui.purchases.worth_pane import WorthPane
from ui.sheets.arranging import column, row, scrolling
from ui.widgets import theme
from ui.widgets.buttons import SteadyComboBox, button
from ui.widgets.card import Card
from ui.widgets.flow_layout import clear_layout
from ui.widgets.icon_label import IconLabel
from ui.widgets.labels import PlainLabel, breakdown_tooltip


class Detail(Card):
    def __init__(self, till: Till) -> None:
        super().__init__()
        self._till = till
        self.name = PlainLabel(role="figure", wrap=True)
        self._sign = IconLabel("mdi6.lock-outline", size=16)
        self.standing = PlainLabel(wrap=True)
        self.choice = SteadyComboBox()
        self.choice.setAccessibleName(self.tr("For which one"))
        self.choice.setSizeAdjustPolicy(
            SteadyComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.choice.activated.connect(self._describe)
        self.add = button(self.tr("Add to basket"), self.take, icon="mdi6.basket-plus-outline")
        self.plan_this = button(self.tr("Plan this"), self._plan, icon="mdi6.routes")
        self.plan = PlanPane(till)
        self.worth = WorthPane(till)
        self._facts = column(spacing=theme.TINY)
        self._pane = scrolling(told := column(self.plan, self._facts, self.worth, None))
        told.setContentsMargins(0, theme.SMALL, theme.SMALL, 0)
        state = row(self._sign, self.standing, grow=self.standing)
        self._pane.setMinimumHeight(self.fontMetrics().height())
        parts = (self.name, state, self.choice, row(self.add, self.plan_this), self._pane)
        self.body.addLayout(column(*parts, grow=self._pane))
        till.changed.connect(self._refresh)
        till.selection_changed.connect(self._refresh)

    def lines(self) -> list[str]:
        shown = (self._facts.itemAt(place) for place in range(self._facts.count()))
        widgets = (item.widget() for item in shown if item)
        return [one.text() for one in widgets if isinstance(one, Line | PlainLabel)]

    def take(self) -> None:
        if self._till.selected:
            self._till.take(self._till.selected, self.choice.currentText())

    def act(self) -> None:
        """The obvious next step: plan what is locked, and take what is not."""
        ware = self._till.wares.get(self._till.selected)
        if ware and ware.standing is Standing.LOCKED:
            self._plan()
        else:
            self.take()

    def _plan(self) -> None:
        self.plan.search()
        self._pane.verticalScrollBar().setValue(0)

    def _refresh(self) -> None:
        self.plan.forget()
        self.worth.refresh()
        ware = self._till.wares.get(self._till.selected)
        self.setEnabled(ware is not None)
        if ware is None:
            return
        offer, look = ware.offer, look_of(ware)
        self.name.setText(offer.label)
        self._sign.set_icon(look.sign, look.tone)
        self.standing.setText(self._in_words(ware))
        self.standing.setToolTip(breakdown_tooltip(self._till.unit, offer.cost))
        chosen = self.choice.currentText()
        self.choice.clear()
        self.choice.addItems(offer.details)
        self.choice.setCurrentText(chosen)
        self.choice.setVisible(bool(offer.details) and not offer.owned)
        self.add.setVisible(not offer.owned)
        self.plan_this.setVisible(ware.standing in (Standing.LOCKED, Standing.TOO_DEAR))
        self._describe()
        if ware.is_goal and not offer.owned:
            self.plan.search()

    def _in_words(self, ware: Ware) -> str:
        word, cost, unit = look_of(ware).word, ware.offer.cost.total, self._till.unit
        if ware.standing is Standing.TOO_DEAR:
            text = self.tr("{word} · have {points} / need {cost} {unit}")
            points = max(0, self._till.basket.after.points)
            return text.format(word=word, points=points, cost=cost, unit=unit)
        return word if ware.offer.owned else f"{word} · {cost} {unit}"

    def _describe(self) -> None:
        clear_layout(self._facts)
        offer = self._till.wares[self._till.selected].offer
        if offer.summary:
            self._facts.addWidget(PlainLabel(offer.summary, wrap=True))
        self._list(self.tr("Needs (have / need)"), [_need_line(n) for n in offer.requirements])
        self._list(self.tr("Changes on the sheet"), self._changes(offer))
        if offer.suits is not None:
            suited = ", ".join(offer.suits) or self.tr("None of the weapons on the sheet.")
            self._list(self.tr("Suits"), [Line(suited)])

    def _changes(self, offer: Offer) -> list[QWidget]:
        shop, sheet = self._till.opened.shop, self._till.basket.after.sheet
        return [
            Line(shift.label, f"{'–' if shift.before is None else shift.before} → {shift.after}")
            for shift in what_changes(shop, sheet, offer.key, self.choice.currentText())
        ]

    def _list(self, title: str, lines: list[QWidget]) -> None:
        for line in [subheading(title), *lines] if lines else []:
            self._facts.addWidget(line)


def _need_line(need: Requirement) -> QWidget:
    sign = ("mdi6.check", "good") if need.met else ("mdi6.close", "bad")
    figure = f"{need.have} / {need.need}" if need.numeric else ""
    return Line(need.reason if need.reason and not need.met else need.label, figure, sign)
