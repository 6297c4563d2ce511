"""What the window can add to a report, and a file alone cannot."""

from dataclasses import dataclass

from desktop_app.files.reports.pictures import Retouch


@dataclass(frozen=True)
class Extras:
    retouch: Retouch | None = None
    forgotten: str = ""
    """The id of the entry after which the GM had the heroes forget the explored ground."""


NO_EXTRAS = Extras()
