"""The worked examples. Each says in its comments what to run and what to expect."""

import json
import re
import shlex

import pytest

from tests.cli.calling import EXAMPLES, tiltyard


@pytest.mark.parametrize(
    "example", sorted(EXAMPLES.rglob("*.toml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_worked_example(example):
    text = example.read_text("utf-8")
    call = next(iter(re.findall(r"^# run: (.+)$", text, re.M)), "play {}")
    done = tiltyard(*(example if word == "{}" else word for word in shlex.split(call)), "--json")
    claims = re.findall(r"^# expect: (.+)$", text, re.M)
    assert claims
    for claim in claims:
        if claim.startswith("refused "):
            assert done.status == 1, done.err
            assert json.loads(claim.removeprefix("refused ")).lower() in done.err.lower()
            continue
        path, verb, literal = claim.split(maxsplit=2)
        found, wanted = done.json, json.loads(literal)
        for key in path.split("."):
            found = found[int(key)] if isinstance(found, list) else found[key]
        if verb == "=":
            assert found == (pytest.approx(wanted, abs=1e-4) if type(wanted) is float else wanted)
        else:
            assert (wanted in found) == (verb == "has"), claim
