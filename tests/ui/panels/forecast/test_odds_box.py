"""Odds, advice and simulation in the window."""

import threading

import pytest

from ui.panels.encounter.drawers import simulation
from ui.panels.forecast import odds_box
from ui.panels.forecast.histogram import Bar, into_bars
from ui.panels.forecast.percent import percent

PATIENCE = 60_000


def test_the_odds_follow_the_options(open_fight, qtbot):
    table = open_fight("warhammer")
    box = table.panel.odds
    qtbot.waitUntil(lambda: box.odds is not None, timeout=PATIENCE)
    assert box.hit.text() == "55%"
    # 1d10 + SB 4 - TB 3 starts at 2, and each face has a tenth of the hits.
    assert box.chart.bars[0] == Bar("2", pytest.approx(0.055))
    table.click(table.panel.chips.chips["all-out attack"])
    qtbot.waitUntil(lambda: box.odds is not None, timeout=PATIENCE)
    assert box.hit.text() == "75%"


def test_slow_odds_never_block_typing_and_stale_ones_are_dropped(open_fight, qtbot, monkeypatch):
    gate, called, exact = threading.Event(), [], odds_box.exact_odds

    def slowly(game, state, order):
        called.append(order.maneuvers.get("Mighty Blow"))
        assert gate.wait(PATIENCE / 1000)
        return exact(game, state, order)

    monkeypatch.setattr(odds_box, "exact_odds", slowly)
    table = open_fight("dark-eye")
    box, shown = table.panel.odds, set()
    qtbot.waitUntil(lambda: bool(called), timeout=PATIENCE)
    table.pick(table.details.defence, "None")
    table.click(table.details.maneuvers.chips.chips["Mighty Blow"])
    table.type("10")
    assert table.details.sums.attack.total.text() == "5"
    gate.set()

    def arrived():
        shown.add(box.hit.text())
        return box.odds is not None

    qtbot.waitUntil(arrived, timeout=PATIENCE)
    assert shown - {""} == {"25%"}
    assert called == [None, 10]


def test_one_click_takes_the_best_option(open_fight, qtbot):
    brute = {"stats": {"WS": 55, "S": 40}, "weapons": ["Hand weapon"]}
    table = open_fight("warhammer", hero=brute)
    table.click(table.panel.advice)
    drawer = table.drawer
    qtbot.waitUntil(lambda: bool(drawer.shown), timeout=PATIENCE)
    table.click(drawer.goals.chips["damage"])
    first = drawer.table.topLevelItem(0)
    assert (first.text(0), first.text(2)) == ("All-out attack", "75%")
    table.click(drawer.table.viewport(), drawer.table.visualItemRect(first).center())
    assert table.drawer is None
    assert table.panel.chips.chips["all-out attack"].isChecked()


def test_play_this_turn_is_ordinary_undoable_steps(open_fight):
    table = open_fight("witcher", heroes=1, foes=2, mapped=True)
    table.press("N", "N")
    before, start = table.state, table.session.log.cursor
    table.click(table.page.turns.play)
    table.answer_everything()
    titles = [entry.title for entry in table.session.log.entries(start)]
    bandit = table["Bandit 2"]
    assert bandit.at != before[bandit.id].at and bandit.habit.target == table["Ilsa"].id
    assert table.state.turn.round == 2
    for _ in titles:
        table.page.undo()
    assert table.state == before


def test_the_simulation_is_charted_and_changes_nothing(open_fight, qtbot, monkeypatch):
    monkeypatch.setattr(simulation, "USUAL_FIGHTS", 10)
    giant = {"stats": {"WS": 99, "S": 90, "T": 90, "W": 90}, "weapons": ["Hand weapon"]}
    table = open_fight("warhammer", hero=giant)
    before, length = table.state, table.session.log.length
    table.click(table.page.header.danger)
    drawer = table.drawer
    qtbot.waitUntil(lambda: drawer.forecast is not None, timeout=PATIENCE)
    heroes = drawer.findChildren(simulation.Charts)[0].findChildren(object)
    names = [part.accessibleName() for part in heroes if hasattr(part, "share")]
    # Wilson's lower bound for 10 of 10 is 10 / (10 + 1.96²).
    assert names[0] == "100%; with 95% confidence between 72% and 100%"
    assert (table.state, table.session.log.length) == (before, length)
    table.press("N")
    assert "moved on" in drawer.message.text()


def test_the_simulation_shows_progress_and_can_be_cancelled(open_fight, qtbot, monkeypatch):
    stopped = threading.Event()

    def endless(game, state, fights, seed, workers, progress, cancelled):
        progress(7, fights)
        while not cancelled():
            stopped.wait(0.005)
        stopped.set()

    monkeypatch.setattr(simulation, "simulate", endless)
    table = open_fight("warhammer")
    table.press("X")
    qtbot.waitUntil(lambda: table.drawer.progress.value() == 7, timeout=PATIENCE)
    table.click(table.drawer.stop)
    assert stopped.wait(PATIENCE / 1000)
    assert (table.drawer.forecast, table.drawer.ok.isVisible()) == (None, True)


def test_a_rough_answer_shows_while_the_rest_are_fought(open_fight, qtbot, monkeypatch):
    simulate, asked = simulation.simulate, []

    def held_up(game, state, fights, seed, workers, progress, cancelled):
        asked.append(fights)
        while not cancelled():
            threading.Event().wait(0.005)
        return simulate(game, state, fights, seed, 1, progress, cancelled)

    monkeypatch.setattr(simulation, "simulate", held_up)
    table = open_fight("warhammer")
    table.press("X")
    qtbot.waitUntil(lambda: asked == [200], timeout=PATIENCE)
    assert table.drawer.findChildren(simulation.Charts)
    assert table.drawer.forecast is None and table.drawer.progress.isVisible()


def test_one_side_or_a_bad_count_gets_a_message(open_fight):
    table = open_fight("witcher", foes=0)
    table.press("X")
    assert "Only one side" in table.drawer.message.text()
    fights = table.drawer.form.editors["fights"]
    table.click(fights.input)
    table.press("Ctrl+A")
    table.enter("0")
    assert fights.error.startswith("0 is outside 1 to")


def test_rounding_never_hides_a_chance():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert percent(1 / 200) == "<1%"


def test_the_last_bar_takes_in_the_tail():
    bars = into_bars([(1, 0.5), (3, 0.495), (40, 0.005)])
    assert bars == [Bar("1", 0.5), Bar("2", 0), Bar("3+", pytest.approx(0.5))]


def test_a_wide_spread_is_grouped():
    bars = into_bars([(n, 1 / 60) for n in range(1, 61)])
    assert (len(bars), bars[0].label, bars[-1].label) == (30, "1–2", "59–60")


def test_odds_that_would_take_too_long_say_so(open_fight, qtbot, monkeypatch):
    monkeypatch.setattr("desktop_app.forecast.odds.MOST_REPLAYS", 5)
    table = open_fight("warhammer")
    box = table.panel.odds
    qtbot.waitUntil(box.no_odds.isVisible, timeout=PATIENCE)
    assert box.hit.text() == "–"
    monkeypatch.undo()
    table.click(table.panel.chips.chips["all-out attack"])
    qtbot.waitUntil(lambda: box.hit.text() == "75%", timeout=PATIENCE)
    assert box.no_odds.isHidden()
