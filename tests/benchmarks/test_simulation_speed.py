"""The simulator beside that of the first release, on that release's samples. Run with `-s`."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASE = "8f18a51"
FIGHTS = 1000
SLICES = 10
PROBE = Path(__file__).with_name("simulation_probe.py")


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    try:
        archive = subprocess.run(
            ["git", "archive", RELEASE, "desktop_app", "resources"],
            cwd=ROOT,
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("needs git and the history")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder, filter="data")
    return folder


def probe(tree, encounter):
    return subprocess.Popen(
        [sys.executable, PROBE, encounter, str(FIGHTS), str(SLICES)],
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def go_on(process):
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


@pytest.mark.parametrize("game", ["dark_eye", "witcher", "warhammer"])
def test_a_fight_costs_a_fifth_of_what_it_did(release, game):
    """The two take turns, so that a machine whose speed wanders treats them alike."""
    encounter = release / "resources" / "samples" / game / "encounter.toml"
    with probe(release, encounter) as old, probe(ROOT, encounter) as new:
        spent = [(go_on(old), go_on(new)) for _ in range(SLICES)]
        rounds = go_on(old), go_on(new)
    (then, now), (early_then, early_now) = spent[-1], spent[SLICES // 5 - 1]
    print(
        f"\n{game}: {then / FIGHTS * 1000:.1f} ms a fight then, {now / FIGHTS * 1000:.1f} ms now:"
        f" {then / now:.2f}× the speed ({early_then / early_now:.2f}× over the first fifth)."
        f" {rounds[0]:.1f} rounds then, {rounds[1]:.1f} now"
    )
    assert then / now >= 5
