"""Opening a map or a picture, off the main thread."""

from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop_app.battlefield.terrain import Backdrop, Terrain
from desktop_app.core.errors import BadInput
from desktop_app.encounter.commands.scenery import ReplaceTerrain
from desktop_app.files.text import read_bytes
from desktop_app.files.vtt import CELL, LARGEST_FILE, SUFFIXES, VttMap, read_vtt
from desktop_app.files.vtt_picture import check_picture, is_known_picture
from ui.encounter.session import FightSession
from ui.map.picture import MapPicture, decode
from ui.widgets.background import Job, run_in_background

STEPS = 3
_GUESSED_CELL_PIXELS = 100


@dataclass(frozen=True)
class Opened:
    name: str
    walls: VttMap | None
    data: bytes | None
    picture: MapPicture | None


def _read(path: Path, job: Job) -> Opened:
    job.report(0, STEPS)
    walls = read_vtt(path) if path.suffix.lower() in (*SUFFIXES, ".json") else None
    data = walls.picture if walls else read_bytes(path, LARGEST_FILE)
    job.report(1, STEPS)
    try:
        if data and is_known_picture(data):
            check_picture(data)
        picture = None if data is None else decode(data)
    except BadInput as error:
        raise error.within(path.name) from None
    job.report(2, STEPS)
    return Opened(path.name, walls, data, picture)


class Opener(QObject):
    progressed = Signal(str, int)
    """What is being done, and the steps behind it."""
    ended = Signal()
    opened = Signal()
    failed = Signal(str)
    warned = Signal(str)
    picture_missing = Signal(str)
    scale_unknown = Signal()

    def __init__(self, session: FightSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._job: Job | None = None
        self._frame: tuple[float, float] | None = None
        """The size of the last map, if that came without its picture."""

    @property
    def busy(self) -> bool:
        return self._job is not None

    def open(self, path: Path) -> None:
        self.cancel()
        steps = (self.tr("Reading {0}…"), self.tr("Decoding {0}…"), self.tr("Storing {0}…"))
        self._job = run_in_background(
            self,
            lambda job: _read(path, job),
            self._arrived,
            self._went_wrong,
            lambda done, _: self.progressed.emit(steps[done].format(path.name), done),
        )

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._end()

    def _end(self) -> None:
        self._job = None
        self.ended.emit()

    def _went_wrong(self, error: Exception) -> None:
        self._end()
        if not isinstance(error, BadInput):
            raise error
        self.failed.emit(str(error))

    def _arrived(self, opened: Opened) -> None:
        self._end()
        workspace, data = self._session.workspace, opened.data
        if data and not workspace.attempt(lambda: workspace.library.add_picture(data)):
            return
        if opened.walls:
            self._take_map(opened.name, opened.walls)
        elif opened.picture:
            self._take_picture(opened.name, opened.picture)

    def _take_map(self, name: str, read: VttMap) -> None:
        title = self.tr("The GM opens the map {0}.").format(name)
        if not self._session.submit(ReplaceTerrain(title, read.terrain, read.open_doors)):
            return
        self._frame = None if read.picture else read.size
        self.opened.emit()
        if read.warnings:
            (self.warned if read.picture else self.picture_missing).emit(" ".join(read.warnings))

    def _take_picture(self, name: str, picture: MapPicture) -> None:
        """Walls that had no picture stay; those of another picture go with it."""
        state, image = self._session.state, picture.copies[0]
        bare = state.terrain.backdrop is None
        frame = self._frame if bare and state.terrain.obstacles else None
        metres = CELL / _GUESSED_CELL_PIXELS
        size = frame or (image.width() * metres, image.height() * metres)
        kept = state.terrain if bare else Terrain(grid=state.terrain.grid)
        terrain = replace(kept, backdrop=Backdrop(picture.key, *size))
        title = self.tr("The GM opens the picture {0}.").format(name)
        if self._session.submit(ReplaceTerrain(title, terrain, state.open_doors if bare else ())):
            self.opened.emit()
            if frame is None:
                self.scale_unknown.emit()
