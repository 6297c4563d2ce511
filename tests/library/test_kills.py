import json
import os
import subprocess
import sys

import pytest

KILLS = 200


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_after_each_of_200_kills_the_library_opens_with_every_confirmed_action(pytestconfig):
    command = [sys.executable, "-m", "tests.library.busy_fight", str(KILLS)]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert len(reports) == KILLS

    hits = 0
    for report in reports:
        said = report["said"]
        confirmed = hits + said.count("+") - said.count("-")
        under_way = {"!": 1, "?": -1}.get(said[-1:], 0)
        assert report["orc"] in (confirmed, confirmed + under_way), report
        assert report["hero"] == report["orc"], "half a step was kept"
        hits = report["orc"]
    assert sum(report["said"].endswith(("!", "?")) for report in reports) > KILLS / 4
    assert hits > KILLS / 2
