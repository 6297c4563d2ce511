import json

import pytest

from desktop_app.cli.app import run

# Nearly every blow kills, so whoever strikes first wins.
DUELLIST = """
[[combatant]]
name = "{side}"
side = "{side}"
at = [{x}, 0]
facing = {facing}
{more}
[combatant.sheet]
stats = {{ WS = 100, S = 100, T = 10, W = 1 }}
weapons = ["Hand weapon"]
"""


def written(folder, left="", right="", steps=""):
    path = folder / "duel.toml"
    one = DUELLIST.format(side="left", x=0, facing=0, more=left)
    other = DUELLIST.format(side="right", x=1.5, facing=180, more=right)
    path.write_text(f'game = "warhammer"\n{one}{other}{steps}', encoding="utf-8")
    return str(path)


def left_wins(capsys, path):
    assert run(["simulate", path, "--fights", "60", "--workers", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["wins"]["left"]


@pytest.mark.parametrize("both", ["", "initiative = 30"])
def test_a_written_duel_rolls_its_order_anew_for_each_fight(tmp_path, capsys, both):
    # Three standard errors of 60 even fights.
    assert left_wins(capsys, written(tmp_path, both, both)) == pytest.approx(0.5, abs=0.2)


def test_written_initiative_and_steps_are_kept(tmp_path, capsys):
    order = ("initiative = 40", "initiative = 30")
    assert left_wins(capsys, written(tmp_path, *order)) > 0.8
    passes = '[[step]]\nactor = "left"\ndo = "end turn"\n'
    assert left_wins(capsys, written(tmp_path, *order, passes)) < 0.2


@pytest.mark.parametrize(("conditions", "said"), [('["stunned"]', True), ("[]", False)])
def test_odds_say_when_the_target_is_already_down(tmp_path, capsys, conditions, said):
    attack = '[[step]]\nactor = "left"\ndo = "attack"\ntarget = "right"\n'
    path = written(tmp_path, "initiative = 99", f"conditions = {conditions}", attack)
    assert run(["odds", path]) == 0
    assert ("right already cannot act" in capsys.readouterr().out) == said


@pytest.mark.parametrize(("fights", "start"), [("1", "1 fight of"), ("2", "2 fights of")])
def test_the_fights_are_counted_in_good_english(tmp_path, capsys, fights, start):
    assert run(["simulate", written(tmp_path), "--fights", fights]) == 0
    assert capsys.readouterr().out.startswith(start)
