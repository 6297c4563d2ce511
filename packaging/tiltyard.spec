# PyInstaller's recipe. Run it through build.py, which draws the icons first.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from PyInstaller.utils.hooks import collect_data_files
from trimming import EXCLUDED_MODULES, trim

from desktop_app import __version__

ROOT = Path(SPECPATH).parent
DRAWN = ROOT / "build" / "drawn"
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"


def files_under(folder):
    return [
        (str(path), str(path.parent.relative_to(ROOT)))
        for path in sorted((ROOT / folder).rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    ]


analysis = Analysis(
    [str(ROOT / "ui" / "main.py")],
    pathex=[str(ROOT)],
    datas=[
        *files_under("resources"),
        # Alembic reads its scripts as files.
        *files_under("desktop_app/library/migrations"),
        *collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*"]),
    ],
    hiddenimports=["alembic.context", "alembic.op", "resources", "sqlalchemy.dialects.sqlite"],
    excludes=EXCLUDED_MODULES,
)
trim(analysis, ROOT / "build" / "stripped")
modules = PYZ(analysis.pure)


def executable(name, console):
    return EXE(
        modules,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,
        icon=str(DRAWN / "tiltyard.ico") if WINDOWS else None,
        version=str(DRAWN / "version.txt") if WINDOWS else None,
    )


programs = [executable("tiltyard", console=not (WINDOWS or MACOS))]
if WINDOWS:
    # A windowed program has no standard output there.
    programs.append(executable("tiltyard-cli", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, upx=False, name="tiltyard")

if MACOS:
    BUNDLE(
        folder,
        name="Tiltyard.app",
        icon=str(DRAWN / "tiltyard.icns"),
        bundle_identifier="app.tiltyard",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Tiltyard file",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": ["app.tiltyard.file"],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": "app.tiltyard.file",
                    "UTTypeDescription": "Tiltyard file",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["tiltyard"]},
                }
            ],
        },
    )
