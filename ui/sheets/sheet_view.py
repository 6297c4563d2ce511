"""The sheet itself: its cards, and the dice under them."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.sheets.abilities_section import AbilitiesSection
from ui.sheets.arranging import column, row
from ui.sheets.body_section import BodySection
from ui.sheets.card_pane import CardPane
from ui.sheets.details_section import PrintedSection, TraitsSection
from ui.sheets.dice_bar import DiceBar
from ui.sheets.gear_section import GearSection
from ui.sheets.keyboard import tab_in_reading_order
from ui.sheets.name_picker import NamePicker
from ui.sheets.notes_section import NotesSection
from ui.sheets.open_character import OpenCharacter
from ui.sheets.pools_section import PoolsSection
from ui.sheets.section import Section
from ui.sheets.skills_section import SkillsSection
from ui.sheets.stats_section import StatsSection
from ui.sheets.tasks_section import TasksSection
from ui.sheets.values_section import ValuesSection
from ui.widgets.theme import GAP, SMALL


class SheetView(QWidget):
    def __init__(self, opened: OpenCharacter, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards = CardPane(self)
        self.side = CardPane(self)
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
        self.skills.cursor_moved.connect(self.cards.follow_focus)
        self._sections = self.findChildren(Section)
        self._stale = True
        opened.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._refresh()

    def _arrange(self) -> None:
        kit = column(self.gear, self.abilities, self.traits, None, spacing=GAP)
        training = column(self.skills, self.notes, self.printed, None, spacing=GAP)
        lower = row(kit, training, spacing=GAP)
        lower.setStretch(0, 9)
        lower.setStretch(1, 11)
        main = column(self.stats, self.values, lower, grow=lower, spacing=GAP)
        self.cards.inside.setLayout(main)
        # Health has a pane of its own, so that it stays in view beside a long list of skills.
        self.side.inside.setLayout(column(self.pools, self.body, self.tasks, None, spacing=GAP))
        self.side.setFixedWidth(19 * self.fontMetrics().height())
        left = column(self.cards, self.dice, grow=self.cards, spacing=GAP)
        self.setLayout(row(left, self.side, grow=left, spacing=SMALL))

    def _refresh(self) -> None:
        # Filling the cards only once they are on screen spares restyling each row at every move
        # of the page to a new parent.
        self._stale = not self.isVisible()
        if self._stale:
            return
        for section in self._sections:
            section.refresh()
        tab_in_reading_order(self)
        if isinstance(self.focusWidget(), NamePicker):
            self.cards.follow_focus()
            self.side.follow_focus()
