"""Start-up beside a bare Qt script: pytest tests/benchmarks/test_startup.py -s"""

import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from desktop_app.files.samples import sample_campaign
from desktop_app.library.library import Library

ROUNDS = 9
PROBE = Path(__file__).with_name("startup_probe.py")


def marks(program):
    """Seconds from launch to each mark: on the clock, and of the processor."""
    compiled = {key: text for key, text in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    start = time.time()
    output = subprocess.check_output([sys.executable, PROBE, program], env=compiled, text=True)
    lines = map(str.split, output.splitlines())
    return {name: (float(clock) - start, float(used)) for name, clock, used in lines}


def test_start_up_beside_a_bare_window(home):
    library = Library.open(home)
    library.take(sample_campaign())
    library.close()
    marks("tiltyard")
    seen = defaultdict(list)
    for _ in range(ROUNDS):
        for name, times in (marks("empty") | marks("pausing") | marks("tiltyard")).items():
            seen[name].append(times)
    clock = {name: median(one for one, _ in times) for name, times in seen.items()}
    used = {name: median(one for _, one in times) for name, times in seen.items()}
    yardsticks = {"window": "empty_window"} | dict.fromkeys(
        ("list", "sheet"), "empty_window_and_sqlmodel"
    )
    for ours, bare in yardsticks.items():
        print(
            f"\n{ours}: {clock[ours] * 1000:.0f} ms against {clock[bare] * 1000:.0f} ms: "
            f"{clock[ours] / clock[bare]:.2f}× ({used[ours] / used[bare]:.2f}× in processor time)"
        )
    at_once, later = (used[f"{when}sheet"] - used[f"{when}list"] for when in ("", "late_"))
    print(f"the first click: {at_once * 1000:.0f} ms at once, {later * 1000:.0f} ms after a pause")
    assert later < at_once
    assert clock["window"] <= 2 * clock["empty_window"]
    assert clock["list"] <= 1.5 * clock["empty_window_and_sqlmodel"]
