"""Use Tiltyard as it is shipped, far from the checkout and with an emptied environment.

python3 packaging/try_out.py executable    the archive that `dev.py build` made
python3 packaging/try_out.py wheel         a wheel, built from the checkout's git URL
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PATIENCE_SECONDS = 180


def main(form):
    with tempfile.TemporaryDirectory(prefix="Tiltyard à l'essai ") as scratch:
        folder = Path(scratch)
        command, window = {"executable": unpack, "wheel": install}[form](folder)
        shutil.copy(HERE / "example.toml", folder / "duel.toml")
        try_commands(command, folder)
        try_window(window, folder)


def unpack(folder):
    """Gives the program for commands, and the one for the window."""
    archive = max((ROOT / "dist").glob("tiltyard-*"), key=lambda path: path.stat().st_mtime)
    shutil.unpack_archive(archive, folder)
    app = folder / "tiltyard"
    expect(any(app.rglob("*qwebp*")), "it carries the reader for WebP maps")
    if sys.platform == "win32":
        return app / "tiltyard-cli.exe", app / "tiltyard.exe"
    inside = "Tiltyard.app/Contents/MacOS/tiltyard" if sys.platform == "darwin" else "tiltyard"
    return app / inside, app / inside


def install(folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", f"git+{ROOT.as_uri()}"], cwd=folder, check=True)
    (wheel,) = folder.glob("tiltyard-*.whl")
    subprocess.run([*pip, "install", "--constraint", HERE / "constraints.txt", wheel], check=True)
    return programs / "tiltyard", programs / "tiltyard"


def try_commands(program, folder):
    def run(*arguments):
        done = subprocess.run(
            [program, *arguments],
            cwd=folder,
            env=bare_environment(folder),
            stdout=subprocess.PIPE,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
        return done.stdout

    run("convert", "duel.toml", "duel.tiltyard")
    for name in ("duel.toml", "duel.tiltyard"):
        bandit = json.loads(run("play", name, "--json"))["combatants"]["Bandit"]
        expect(bandit["health"] == 20, f"{name} leaves the bandit at 20 health")
    expect(0.5 < json.loads(run("odds", "duel.toml", "--json"))["hit"] < 1, "the odds favour a hit")
    fought = json.loads(
        run("simulate", "duel.toml", "--fights=100", "--seed=1", "--workers=2", "--json")
    )
    expect(
        fought["wins"]["heroes"] > fought["wins"]["foes"],
        "two workers find the hunter the stronger",
    )
    run("convert", "duel.toml", "duel.pdf")
    expect((folder / "duel.pdf").read_bytes().startswith(b"%PDF"), "it prints a PDF")


def try_window(program, folder):
    log = folder / "home" / "tiltyard.log"

    def wait_for(text):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while first.poll() is None and time.monotonic() < deadline:
            if log.exists() and text in log.read_text("utf-8"):
                return True
            time.sleep(0.2)
        return False

    with screen() as display:
        how = {"cwd": folder, "env": bare_environment(folder) | display}
        first = subprocess.Popen([program, "duel.tiltyard"], **how)
        try:
            expect(wait_for("duel.tiltyard"), "the window makes a library and opens a file")
            subprocess.run([program, "duel.toml"], timeout=PATIENCE_SECONDS, check=True, **how)
            expect(wait_for("duel.toml"), "a second launch hands its file over")
            time.sleep(2)
            lines = log.read_text("utf-8").splitlines()
            trouble = "\n".join(line for line in lines if " INFO " not in line)
            expect(first.poll() is None and not trouble, f"it stays up without a fault {trouble}")
        finally:
            first.terminate()
            first.wait()


@contextmanager
def screen():
    """The variables that lead to a screen. On Linux it is a virtual one of our own."""
    if sys.platform != "linux":
        yield {}
        return
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


def bare_environment(folder):
    windows_needs = ("SYSTEMROOT", "WINDIR", "TEMP", "USERPROFILE") if os.name == "nt" else ()
    kept = {name: os.environ[name] for name in windows_needs}
    return kept | {"TILTYARD_HOME": str(folder / "home")}


def expect(holds, claim):
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] not in (["executable"], ["wheel"]):
        sys.exit(__doc__)
    main(sys.argv[1])
