import threading

from PySide6.QtCore import QObject
from shiboken6 import delete

from ui.widgets.background import run_in_background


def endless(job):
    while True:
        job.report(0, 1)
        threading.Event().wait(0.001)


def test_work_runs_on_another_thread_and_reports_on_this_one(qtbot):
    owner, heard, here = QObject(), [], threading.get_ident()

    def work(job):
        job.report(1, 2)
        return threading.get_ident() != here

    def hear(*news):
        heard.append((*news, threading.get_ident()))

    job = run_in_background(owner, work, hear, progress=hear)
    qtbot.waitUntil(lambda: not job.running)
    assert heard == [(1, 2, here), (True, here)]


def test_an_error_goes_to_its_handler(qtbot):
    owner, results, errors = QObject(), [], []
    job = run_in_background(owner, lambda job: 1 / 0, results.append, errors.append)
    qtbot.waitUntil(lambda: not job.running)
    assert (results, list(map(type, errors))) == ([], [ZeroDivisionError])


def test_cancelling_stops_the_work_in_silence(qtbot):
    owner, heard = QObject(), []
    job = run_in_background(owner, endless, heard.append, heard.append)
    job.cancel()
    qtbot.waitUntil(lambda: not job.running)
    assert heard == []


def test_deleting_the_owner_stops_the_work(qtbot):
    owner, heard = QObject(), []
    job = run_in_background(owner, endless, heard.append, heard.append)
    delete(owner)
    qtbot.waitUntil(lambda: not job.running)
    assert heard == []
