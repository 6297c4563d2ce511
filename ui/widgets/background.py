"""The one way to work off the main thread, with progress and cancel.

The work must touch no widget and not the library. Its result arrives on the main thread.
"""

import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from shiboken6 import isValid

T = TypeVar("T")

_SWITCH_SECONDS = 0.0005

_running: set["Job"] = set()


class Cancelled(Exception):
    """Raised inside the work by `Job.report`, to unwind it."""


class Job(QObject):
    progressed = Signal(int, int)
    """Done, and out of how many."""
    finished = Signal()
    """However it ended."""
    _reported = Signal(int, int)
    _ended = Signal()

    def __init__(
        self,
        owner: QObject,
        work: Callable[["Job"], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None,
    ) -> None:
        super().__init__()
        self._owner = owner
        self._stop = threading.Event()
        self._deliver: Callable[[], object] | None = None
        self._thread = threading.Thread(target=self._run, args=(work, done, failed), daemon=True)
        self._reported.connect(self._announce, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def cancelled(self) -> bool:
        return self._stop.is_set() or not isValid(self._owner)

    @property
    def running(self) -> bool:
        return self in _running

    def cancel(self) -> None:
        """Neither `done` nor `failed` will be called."""
        self._stop.set()

    def report(self, done: int, total: int) -> None:
        """For the work to call now and then. It stops the work once cancelled."""
        if self.cancelled:
            raise Cancelled
        self._reported.emit(done, total)

    def _announce(self, done: int, total: int) -> None:
        if not self.cancelled:
            self.progressed.emit(done, total)

    def _run(
        self,
        work: Callable[["Job"], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None,
    ) -> None:
        try:
            result = work(self)
        except Cancelled:
            self.cancel()
        except Exception as raised:
            error = raised
            self._deliver = lambda: (failed or _raise)(error)
        else:
            self._deliver = lambda: done(result)
        self._ended.emit()

    def _finish(self) -> None:
        self._thread.join()
        _running.discard(self)
        deliver, self._deliver = self._deliver, None
        self.finished.emit()
        if deliver and not self.cancelled:
            deliver()


def run_in_background(
    owner: QObject,
    work: Callable[[Job], T],
    done: Callable[[T], object],
    failed: Callable[[Exception], object] | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Job:
    """Start `work`. Deleting `owner` cancels it; without `failed`, its error is raised here."""
    job = Job(owner, work, done, failed)
    if progress:
        job.progressed.connect(progress)
    # PySide gives up the GIL on most calls, and each would wait a whole interval to get it back.
    sys.setswitchinterval(_SWITCH_SECONDS)
    _running.add(job)
    job._thread.start()
    return job


def stop_all(patience: float = 30.0) -> None:
    """Cancel everything and wait for it, before the application ends."""
    for job in tuple(_running):
        job.cancel()
    for job in tuple(_running):
        job._thread.join(patience)
        QCoreApplication.sendPostedEvents(job)


def _raise(error: Exception) -> None:
    raise error
