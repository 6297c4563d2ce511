"""The forecast, its balance, and a turn that is played for the GM."""

from PySide6.QtWidgets import QPushButton

from desktop_app.forecast.balance import Danger

PATIENCE = 120_000


def test_the_count_of_foes_that_is_deadly_is_found_and_set_in_two_clicks(open_fight, qtbot):
    table = open_fight("warhammer", hero={"weapons": ["Hand weapon"]}, begun=False)
    table.press("X")
    box = table.drawer.balance
    qtbot.waitUntil(lambda: table.drawer.forecast is not None, timeout=PATIENCE)
    table.click(box.start)
    qtbot.waitUntil(lambda: bool(box.found), timeout=PATIENCE)
    counts = {one.danger: one.count for one in box.found}
    assert counts[Danger.EVEN] == 1  # The hero has the bandit's sheet.
    deadly = f"Use {counts[Danger.DEADLY]}"
    button = next(one for one in box.findChildren(QPushButton) if one.text() == deadly)
    qtbot.waitUntil(button.isVisible)
    table.click(button)
    assert (len(table.state.combatants), table.clicks) == (1 + counts[Danger.DEADLY], 2)
    fighters = len(table.state.combatants)
    qtbot.waitUntil(lambda: len(table.drawer.forecast.fates) == fighters, timeout=PATIENCE)


def test_a_turn_that_is_played_for_the_gm_says_why(open_fight):
    table = open_fight("warhammer", mapped=True)
    table.press("P")
    table.answer_everything()
    assert table.up == "Bandit"
    assert "is the best trade against Bandit" in table.workspace.said[-1]
