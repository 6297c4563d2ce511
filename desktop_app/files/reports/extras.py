"""What the window can add to a report, and a file alone cannot."""

from dataclasses import dataclass

from desktop_app.files.reports.pictures import Retouch


@dataclass(frozen=True)
class Extras:
    retouch: Retouch | None = None
    forgotten: int | None = None
    """How many of the log's steps explore nothing. None is those that set the scene."""


NO_EXTRAS = Extras()
