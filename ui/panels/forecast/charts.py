"""A forecast in three charts: who wins, what becomes of each hero, and how long it takes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from desktop_app.core.text import tr, tr_name
from desktop_app.encounter.state import HEROES
from desktop_app.forecast.tally import Forecast
from ui.panels.forecast.histogram import Histogram
from ui.panels.forecast.percent import percent
from ui.panels.forecast.share_bar import ShareBar
from ui.widgets import theme
from ui.widgets.formatting import capital
from ui.widgets.labels import ElidedLabel, PlainLabel

_NAME_WIDTH = 130
_FIGURE_WIDTH = 56


class Charts(QWidget):
    def __init__(self, forecast: Forecast) -> None:
        super().__init__()
        self._forecast = forecast
        self.rounds = Histogram(
            tr("Rounds"),
            lambda amount, chance: tr("{amount} rounds: {chance}", amount=amount, chance=chance),
        )
        self.rounds.setFixedHeight(110)
        self.rounds.show_shares([(n, fights / forecast.fights) for n, fights in forecast.rounds])
        length = tr("Rounds taken: {mean:.1f} on average", mean=forecast.mean_rounds)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(theme.SMALL)
        wins = tr("Who wins, in {fights:,} fights", fights=forecast.fights)
        column.addWidget(PlainLabel(wins, "heading"))
        column.addLayout(self._wins())
        if about_draws := forecast.about_draws():
            column.addWidget(PlainLabel(about_draws, "muted", wrap=True))
        column.addSpacing(theme.MARGIN)
        column.addLayout(self._fates())
        column.addSpacing(theme.MARGIN)
        column.addWidget(PlainLabel(length, "heading"))
        column.addWidget(self.rounds)

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.GAP)
        grid.setVerticalSpacing(theme.SMALL)
        grid.setColumnMinimumWidth(0, _NAME_WIDTH)
        return grid

    def _wins(self) -> QGridLayout:
        bars = [
            (capital(tr_name(side)), ShareBar(share, side=side))
            for side, share in self._forecast.wins
        ]
        bars.append((tr("A draw"), ShareBar(self._forecast.draws, "disabled")))
        grid = self._grid()
        grid.setColumnStretch(1, 1)
        for row, (name, bar) in enumerate(bars):
            share = bar.share
            interval = tr("{low} to {high}", low=percent(share.low), high=percent(share.high))
            grid.addWidget(ElidedLabel(name), row, 0)
            grid.addWidget(
                PlainLabel(percent(share.value), "heading"), row, 2, Qt.AlignmentFlag.AlignRight
            )
            grid.addWidget(bar, row, 1)
            grid.addWidget(PlainLabel(interval, "muted"), row, 3)
        return grid

    def _fates(self) -> QGridLayout:
        fates = self._forecast.fates
        heroes = [fate for fate in fates if fate.side == HEROES] or list(fates)
        grid = self._grid()
        grid.addWidget(PlainLabel(tr("What it costs"), "heading"), 0, 0)
        for place, title in enumerate((tr("Dies"), tr("Lasting injury"), tr("Goes down"))):
            grid.addWidget(ElidedLabel(title, "muted"), 0, 2 * place + 1)
            grid.setColumnStretch(2 * place + 1, 1)
            grid.setColumnMinimumWidth(2 * place + 2, _FIGURE_WIDTH)
        for row, fate in enumerate(heroes, 1):
            grid.addWidget(ElidedLabel(fate.name), row, 0)
            shares = ((fate.death, "bad"), (fate.injury, "warn"), (fate.down, "disabled"))
            for place, (share, tone) in enumerate(shares):
                grid.addWidget(ShareBar(share, tone), row, 2 * place + 1)
                grid.addWidget(PlainLabel(percent(share.value)), row, 2 * place + 2)
        return grid
