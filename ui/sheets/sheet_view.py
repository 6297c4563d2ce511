"""The sheet itself: its cards, and the dice under them."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.sheets.abilities_section import AbilitiesSection
from ui.sheets.arranging import column, holding, row, scrolling
from ui.sheets.body_section import BodySection
from ui.sheets.details_section import PrintedSection, TraitsSection
from ui.sheets.dice_bar import DiceBar
from ui.sheets.gear_section import GearSection
from ui.sheets.keyed_rows import tab_in_reading_order
from ui.sheets.notes_section import NotesSection
from ui.sheets.open_character import OpenCharacter
from ui.sheets.pools_section import PoolsSection
from ui.sheets.section import Section
from ui.sheets.skills_section import SkillsSection
from ui.sheets.stats_section import StatsSection
from ui.sheets.tasks_section import TasksSection
from ui.sheets.values_section import ValuesSection
from ui.widgets.theme import GAP


class SheetView(QWidget):
    def __init__(self, opened: OpenCharacter, parent: QWidget) -> None:
        super().__init__(parent)
        self.dice = DiceBar(opened)
        self.stats = StatsSection(opened, self.dice)
        self.values = ValuesSection(opened)
        self.skills = SkillsSection(opened, self.dice.test)
        self.gear = GearSection(opened)
        self.abilities = AbilitiesSection(opened)
        self.traits = TraitsSection(opened)
        self.printed = PrintedSection(opened)
        self.notes = NotesSection(opened)
        self.pools = PoolsSection(opened)
        self.body = BodySection(opened)
        self.tasks = TasksSection(opened, self.dice)
        self._arrange()
        self._sections = self.findChildren(Section)
        self._stale = True
        opened.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._refresh()

    def _arrange(self) -> None:
        kit = column(self.gear, self.abilities, self.notes, None, spacing=GAP)
        training = column(self.skills, self.traits, self.printed, None, spacing=GAP)
        lower = row(kit, training, spacing=GAP)
        lower.setStretch(0, 9)
        lower.setStretch(1, 11)
        main = column(self.stats, self.values, lower, grow=lower, spacing=GAP)
        side = holding(column(self.pools, self.body, self.tasks, None, spacing=GAP))
        side.setFixedWidth(18 * self.fontMetrics().height())
        self.cards = scrolling(row(main, side, grow=main, spacing=GAP))
        self.setLayout(column(self.cards, self.dice, grow=self.cards, spacing=GAP))

    def _refresh(self) -> None:
        # Filling the cards only once they are on screen spares restyling each row at every move
        # of the page to a new parent.
        self._stale = not self.isVisible()
        if self._stale:
            return
        for section in self._sections:
            section.refresh()
        if cards := self.cards.widget():
            tab_in_reading_order(cards)
