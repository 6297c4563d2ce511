"""Starts one of the programs that test_startup.py compares, and prints when it passes each mark."""

import os
import sys
import time


def mark(name):
    print(name, time.time(), time.process_time(), flush=True)


def empty_window():
    from PySide6.QtWidgets import QApplication, QMainWindow

    app = QApplication([])
    window = QMainWindow()
    window.resize(1366, 768)
    window.show()
    app.processEvents()
    while not window.windowHandle().isExposed():
        app.processEvents()
    mark("empty_window")
    import sqlmodel  # noqa: F401

    mark("empty_window_and_sqlmodel")


def tiltyard():
    from ui.main import main
    from ui.shell.window import MainWindow

    show_at_once = MainWindow.show_at_once

    def shown(window):
        show_at_once(window)
        mark("window")
        from ui.shell.shell import Shell

        Shell.begin = click_a_hero

    MainWindow.show_at_once = shown
    main([])


def click_a_hero(shell, files):
    """In place of the first thing that the event loop does once the list is painted."""
    mark("list")
    sidebar = shell.sidebar
    hero = next(row for row in sidebar.model.rows if getattr(row, "kind", "") == "hero")
    sidebar.list.clicked.emit(sidebar.model.index_of(hero.id))
    shell.window.paint_now()
    if shell.stage.card == hero:
        mark("sheet")
    os._exit(0)


{"empty": empty_window, "tiltyard": tiltyard}[sys.argv[1]]()
os._exit(0)
