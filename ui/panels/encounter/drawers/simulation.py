"""Fighting the encounter out many times, in the background, from where it stands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from desktop_app.core.errors import BadInput
from desktop_app.core.fields import Field, get_int
from desktop_app.core.text import tr
from desktop_app.encounter.state import State
from desktop_app.forecast.simulation import MOST_FIGHTS, check, glimpse, simulate
from desktop_app.forecast.tally import Forecast
from ui.models.encounter.session import FightSession
from ui.panels.encounter.drawers.drawer import Drawer
from ui.panels.forecast.balance_box import BalanceBox
from ui.panels.forecast.charts import Charts
from ui.widgets import theme
from ui.widgets.background import Job, run_in_background
from ui.widgets.buttons import button
from ui.widgets.field_editor import FieldForm
from ui.widgets.flow_layout import clear_layout
from ui.widgets.labels import PlainLabel
from ui.widgets.scrolling_column import scrolling

USUAL_FIGHTS = 200
_WORTH_A_GLIMPSE = 100
_LARGEST_SEED = 999_999_999


class SimulationDrawer(Drawer):
    holds_entries = False

    def __init__(self, session: FightSession) -> None:
        super().__init__(session)
        self.set_title(tr("How dangerous is this?"))
        self.ok.setText(tr("Fight it out"))
        self.forecast: Forecast | None = None
        self._job: Job | None = None
        same = tr("The same seed gives the same result.")
        self.form = FieldForm(
            (
                Field(
                    "fights",
                    tr("Fights"),
                    default=USUAL_FIGHTS,
                    minimum=1,
                    maximum=MOST_FIGHTS,
                ),
                Field("seed", tr("Seed"), default=1, minimum=0, maximum=_LARGEST_SEED, hint=same),
            ),
            columns=2,
        )
        self.message = PlainLabel(role="muted", wrap=True)
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Fights fought"))
        self.stop = button(tr("Cancel"), self._cancel)
        results = QWidget()
        self._results = QVBoxLayout(results)
        self._results.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(self.message)
        self.body.addWidget(self.progress)
        self.body.addWidget(scrolling(results), 1)
        self.balance = BalanceBox(session)
        self.balance.used.connect(self.accept)
        self.body.addWidget(self.balance)
        self.finish_layout(self.form)
        self.footer.addWidget(self.stop)
        session.changed.connect(self._mark_as_old)
        self.accept()

    def first_focus(self) -> QWidget:
        return self.ok if self._job is None else self.stop

    def accept(self) -> None:
        if not self.form.commit():
            return
        game, state, values = self.session.game, self.session.state, self.form.values()
        fights, seed = get_int(values, "fights"), get_int(values, "seed")
        self.balance.seed = seed
        self._stop_working()
        try:
            check(game, state, fights)
        except BadInput as error:
            self._fail(error)
            return
        self.progress.setRange(0, fights)
        self.progress.setValue(0)
        if fights >= _WORTH_A_GLIMPSE:
            go_on = partial(self._go_on, state, fights, seed)
            self._job = run_in_background(
                self, lambda job: glimpse(game, state, seed), go_on, self._fail
            )
        else:
            self._run(state, fights, seed, self._show)
        self._say(tr("Fighting it out from here, on a copy. The encounter does not change."))

    def _run(
        self, state: State, fights: int, seed: int, done: Callable[[Forecast | None], None]
    ) -> None:
        game = self.session.game
        self._job = run_in_background(
            self,
            lambda job: simulate(
                game, state, fights, seed, None, job.report, lambda: job.cancelled
            ),
            done,
            self._fail,
            self._advance,
        )

    def _go_on(self, state: State, fights: int, seed: int, first: Forecast) -> None:
        """A few fights tell a massacre from a fair fight while the rest are still being fought."""
        self._chart(first)
        self._run(state, fights, seed, self._show)
        self._say(tr("A first rough answer. The rest of the fights are under way."))

    def _advance(self, done: int, total: int) -> None:
        self.progress.setValue(max(done, self.progress.value()))

    def _chart(self, forecast: Forecast | None) -> None:
        clear_layout(self._results)
        if forecast:
            self._results.addWidget(Charts(forecast))

    def _show(self, forecast: Forecast | None) -> None:
        self._job, self.forecast = None, forecast
        self._chart(forecast)
        self._say(
            tr("Everyone picks targets, weapons and powers by the odds, and may flee or yield.")
        )

    def _fail(self, error: Exception) -> None:
        self._job = None
        self._say(str(error), "error")
        if not isinstance(error, BadInput):
            raise error

    def _cancel(self) -> None:
        self._stop_working()
        self._say(tr("Cancelled."))

    def _stop_working(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def _mark_as_old(self) -> None:
        self._stop_working()
        self._say(tr("The fight has moved on since. Fight it out again."), "warning")

    def _say(self, text: str, role: str = "muted") -> None:
        running = self._job is not None
        had_keys = self.ok.hasFocus() or self.stop.hasFocus()
        self.message.setText(text)
        theme.with_role(self.message, role)
        self.progress.setVisible(running)
        self.stop.setVisible(running)
        self.ok.setVisible(not running)
        if had_keys:
            self.first_focus().setFocus()
