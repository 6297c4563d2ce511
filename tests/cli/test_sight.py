import pytest

from tests.battlefield.vtt_files import write_map
from tests.cli.calling import EXAMPLES, tiltyard


def test_sight_on_a_map_gives_one_answer_for_each_target(tmp_path):
    done = tiltyard(
        "sight", write_map(tmp_path), "--from", "6,1", "--to", "3,5", "--to", "14,7", "--json"
    )
    door = {"material": "heavy wooden door", "sp": 15, "height": "full"}
    assert [(one["line_of_sight"], one["distance"], one["cover"]) for one in done.json] == [
        (True, 5, []),
        (False, 10, [door]),
    ]


def test_sight_on_an_encounter_whose_steps_are_refused():
    file = EXAMPLES / "witcher" / "no-line-of-sight.toml"
    done = tiltyard("sight", file, "--from", "-10,0", "--to", "30, 0")
    assert (done.status, done.err) == (0, "")
    assert done.out.splitlines()[-1].split("  ")[-1] == "stone wall (full, SP 30)"
    assert "40.0 m  blocked" in done.out


def test_sight_on_an_exported_encounter(tmp_path):
    exported = tmp_path / "cellar.tiltyard"
    assert tiltyard("convert", write_map(tmp_path), exported).status == 0
    (answer,) = tiltyard("sight", exported, "--from", "6,8", "--to", "14,8", "--json").json
    assert answer["line_of_sight"] is False


@pytest.mark.parametrize("point", ["4", "1,5,2,5", "a,b", "nan,0", "1e99,0", ""])
def test_a_bad_point_is_named(tmp_path, point):
    done = tiltyard("sight", write_map(tmp_path), "--from", "0,0", "--to", point)
    assert (done.status, done.err[:12]) == (2, "Error: --to:")


def test_sight_on_the_real_sample(real_files):
    """Less its origin, the room spans 2 to 18 m, and a wall runs down x = 10.

    That has a shut door from y = 3 to 5 and an open one about y = 16. A pillar stands at 8,16.
    """
    targets = {"13,16": True, "3,16": False, "9,3": True, "13,8": False, "19,16": False}
    ends = [word for target in targets for word in ("--to", target)]
    file = real_files / "maps" / "sample-v03-origin-objects.dd2vtt"
    done = tiltyard("sight", file, "--from", "9.5,16", *ends, "--json")
    assert [one["line_of_sight"] for one in done.json] == list(targets.values())
