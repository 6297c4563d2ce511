"""How many of one foe make the fight easy, even or deadly, with a button to make it so."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from desktop_app.core.text import tr
from desktop_app.forecast.balance import MOST_COPIES, Balance, Danger, SetCount, balance, foe_kinds
from ui.models.encounter.session import FightSession
from ui.panels.forecast.percent import percent
from ui.widgets import theme
from ui.widgets.background import Job, run_in_background
from ui.widgets.buttons import button
from ui.widgets.flow_layout import clear_layout
from ui.widgets.labels import ElidedLabel, PlainLabel
from ui.widgets.layouts import column, row


class BalanceBox(QWidget):
    used = Signal()

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session, self.seed = session, 1
        self._job: Job | None = None
        self.found: list[Balance] = []
        self.foe = QComboBox()
        self.foe.setAccessibleName(tr("The foe to count"))
        self.foe.currentIndexChanged.connect(self._forget)
        self.start = button(tr("How many?"), self._search)
        self.start.setToolTip(tr("Find how many of this foe make the fight easy, even or deadly."))
        self.status = ElidedLabel(role="muted")
        self._rows = QGridLayout()
        self._rows.setHorizontalSpacing(theme.GAP)
        self._rows.setColumnStretch(2, 1)
        heading = PlainLabel(tr("Balance"), "heading")
        self.setLayout(
            column(row(heading, self.foe, self.start, self.status, grow=self.status), self._rows)
        )
        session.changed.connect(self._list_foes)
        self._list_foes()

    def _list_foes(self) -> None:
        chosen, kinds = self.foe.currentText(), foe_kinds(self._session.game, self._session.state)
        self.foe.clear()
        self.foe.addItems(kinds)
        self.foe.setCurrentText(chosen)
        self.setEnabled(bool(kinds))
        self._forget()

    def _forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self.found = None, []
        self.status.setText("")
        clear_layout(self._rows)

    def _search(self) -> None:
        self._forget()
        game, state, kind, seed = (
            self._session.game,
            self._session.state,
            self.foe.currentText(),
            self.seed,
        )
        self._job = run_in_background(
            self,
            lambda job: balance(
                game, state, kind, seed, lambda n: job.report(n, MOST_COPIES), lambda: job.cancelled
            ),
            partial(self._show, kind),
            None,
            lambda count, _: self.status.setText(tr("Trying {count}…", count=count)),
        )

    def _show(self, kind: str, found: list[Balance]) -> None:
        self._job, self.found = None, found
        self.status.setText("")
        titles = {
            Danger.EASY: tr("Easy"),
            Danger.EVEN: tr("Even"),
            Danger.DEADLY: tr("Deadly"),
        }
        for place, (danger, title) in enumerate(titles.items()):
            self._rows.addWidget(PlainLabel(title), place, 0)
            one = next((one for one in found if one.danger is danger), None)
            if one is None:
                text = tr("No number from 0 to {most} gives this.", most=MOST_COPIES)
                self._rows.addWidget(ElidedLabel(text, "muted"), place, 2)
                continue
            use = button(
                tr("Use {count}", count=one.count),
                partial(self._use, SetCount(kind, one.count)),
            )
            self._rows.addWidget(PlainLabel(str(one.count), "heading"), place, 1)
            self._rows.addWidget(
                ElidedLabel(
                    tr(
                        "The heroes win {wins}, and {deaths:.1f} of them die.",
                        wins=percent(one.wins.value),
                        deaths=one.deaths,
                    ),
                    "muted",
                ),
                place,
                2,
            )
            self._rows.addWidget(use, place, 3)
            use.show()  # The layout would show it only at the next turn of the event loop.

    def _use(self, command: SetCount) -> None:
        self._session.submit(command, then=self.used.emit)
