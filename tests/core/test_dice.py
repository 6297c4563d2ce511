from random import Random

import pytest

from desktop_app.core.answers import AnswerNeeded, ScriptedDice, TableDice
from desktop_app.core.dice import D6, D10, D20, D100, Dice, Formula, Reading, read_formula
from desktop_app.core.errors import BadInput
from desktop_app.core.requests import Purpose, Roll, Rolled
from desktop_app.core.typed_dice import read_typed

OPEN = Dice(1, 10, Reading.OPEN)


def typed(dice, text, purpose=Purpose.ATTACK, **more):
    return read_typed(Roll(dice, purpose, **more), text, Random(1))


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("2d6+3", Formula(Dice(2, 6), 3)),
        (" 2 D 6 − 1 ", Formula(Dice(2, 6), -1)),
        ("d20", Formula(D20)),
        ("1W+4", Formula(D6, 4)),
        ("7", Formula(None, 7)),
    ],
)
def test_formulas_are_read_as_people_write_them(text, formula):
    assert read_formula(text) == formula


@pytest.mark.parametrize("text", ["", "2d", "d1", "101d6", "0d6", "1 2", "2d6+", "d6+9999999"])
def test_a_bad_formula_is_refused(text):
    with pytest.raises(BadInput):
        read_formula(text)


@pytest.mark.parametrize(
    ("dice", "text", "total"),
    [
        (Dice(3, 6), "5 5 4", 14),
        (Dice(3, 6), "5,5, 4", 14),
        (Dice(3, 6), "17", 17),
        (Dice(2, 10, Reading.HIGHEST), "3 9", 9),
        (OPEN, "10 10 3", 23),
        (OPEN, "17", 17),
        (OPEN, "1 7", -7),
        (OPEN, "1 10 2", -12),
        (OPEN, "10 1", 11),
        (D100, "00", 100),
        (D10, "0", 10),
    ],
)
def test_typed_faces_and_totals(dice, text, total):
    assert typed(dice, text).total == total


def test_a_finished_result_loses_its_bonus():
    assert typed(Dice(2, 6), "=15", bonus=4).total == 11


@pytest.mark.parametrize(
    ("dice", "text", "cause"),
    [
        (D20, "21", "1 to 20"),
        (Dice(2, 6), "13", "2 to 12"),
        (Dice(2, 6), "7 1", "1 to 6"),
        (Dice(3, 6), "1 2", "3 faces"),
        (D6, "1 2", "too many"),
        (OPEN, "10", "rolls again"),
        (OPEN, "1", "rolls again"),
        (OPEN, "20", "cannot come to 20"),
        (D6, "hit", "no roll"),
    ],
)
def test_an_impossible_die_names_its_cause(dice, text, cause):
    with pytest.raises(BadInput, match=cause):
        typed(dice, text)


@pytest.mark.parametrize(
    ("purpose", "word", "success"),
    [
        (Purpose.ATTACK, "Hit", True),
        (Purpose.ATTACK, "miss", False),
        (Purpose.DEFENCE, "parried", True),
        (Purpose.DEFENCE, "hit", False),
    ],
)
def test_a_called_outcome_comes_with_a_total_that_fits(purpose, word, success):
    rolled = typed(D100, word, purpose, passes=lambda total: total <= 30)
    assert rolled.called is success
    assert (rolled.total <= 30) is success


def test_a_script_reports_the_dice_it_did_not_need():
    dice = ScriptedDice({Purpose.DAMAGE: [3, 4, 5]}, Random(0))
    assert dice.roll(Roll(Dice(2, 6), Purpose.DAMAGE)).total == 7
    assert dice.left_over == {Purpose.DAMAGE: (5,)}


def test_table_dice_keep_earlier_rolls_when_they_stop_to_ask():
    dice = TableDice(Random(0), asks=lambda request: request.who == "player")
    foe, player = Roll(D100, Purpose.ATTACK, "foe"), Roll(D20, Purpose.DEFENCE, "player")
    first = dice.roll(foe)
    with pytest.raises(AnswerNeeded):
        dice.roll(player)
    dice.give(Rolled(12))
    dice.rewind()
    assert (dice.roll(foe), dice.roll(player)) == (first, Rolled(12))
