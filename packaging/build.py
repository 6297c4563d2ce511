"""Build the executable: the folder dist/tiltyard, and an archive of it."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from notices import write_notices
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImageReader

from desktop_app import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
DRAWN, FOLDER = BUILD / "drawn", DIST / "tiltyard"
ICON = ROOT / "resources" / "icons" / "tiltyard.svg"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
MOST_MEGABYTES = 210


def main():
    draw_icons()
    if SYSTEM == "windows":
        write_version_resource()
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    places = [f"--distpath={DIST}", f"--workpath={BUILD}"]
    subprocess.run([*pyinstaller, *places, str(HERE / "tiltyard.spec")], check=True)
    if SYSTEM == "macos":
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        (DIST / "Tiltyard.app").rename(FOLDER / "Tiltyard.app")
    add_papers()
    size = unpacked_megabytes()
    print(f"{FOLDER}: {size:.0f} MB")
    if size > MOST_MEGABYTES:
        sys.exit(f"That is over {MOST_MEGABYTES} MB. Drop what is unused in packaging/trimming.py.")
    packed = archive()
    print(f"{packed}: {packed.stat().st_size / 1e6:.0f} MB")


def draw_icons():
    DRAWN.mkdir(parents=True, exist_ok=True)
    app = QGuiApplication(["build", "-platform", "offscreen"])
    for suffix, side in (("png", 256), ("ico", 256), ("icns", 512)):
        reader = QImageReader(str(ICON))
        reader.setScaledSize(QSize(side, side))
        if not reader.read().save(str(DRAWN / f"tiltyard.{suffix}")):
            sys.exit(f"Qt could not draw the icon as .{suffix}.")
    app.shutdown()


def write_version_resource():
    numbers = (*map(int, __version__.split(".")[:3]), 0)
    facts = {"FileDescription": "Tiltyard", "ProductName": "Tiltyard"}
    facts |= {"FileVersion": __version__, "ProductVersion": __version__}
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in facts.items())
    (DRAWN / "version.txt").write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )


def add_papers():
    shutil.copy(ROOT / "LICENSE", FOLDER / "LICENSE.txt")
    (FOLDER / "VERSION.txt").write_text(f"{__version__}\n")
    write_notices(FOLDER / "licences", FOLDER / "_internal")
    shutil.copytree(ROOT / "docs", FOLDER / "docs")
    if (HERE / SYSTEM).is_dir():
        shutil.copytree(HERE / SYSTEM, FOLDER, dirs_exist_ok=True)
    if SYSTEM == "linux":
        shutil.copy(DRAWN / "tiltyard.png", FOLDER)


def unpacked_megabytes():
    return sum(path.lstat().st_size for path in FOLDER.rglob("*") if not path.is_dir()) / 1e6


def archive():
    name = f"tiltyard-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    form = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), form, DIST, FOLDER.name))


if __name__ == "__main__":
    main()
