import pytest

from desktop_app.encounter.state import State
from tests.games.warhammer.fighters import GAME, noble


@pytest.mark.parametrize(
    ("left", "state"), [(11, ()), (10, ("lightly wounded",)), (4, ("lightly wounded",))]
)
def test_lightly_wounded_is_above_three(left, state):
    assert GAME.status(State(), noble(health=left)).conditions == state
    assert GAME.status(State(), noble(health=3)).conditions == ("heavily wounded",)


def test_night_vision_sees_thirty_metres():
    assert [
        GAME.build(noble(abilities=known)).night_vision for known in ([], ["Night Vision"])
    ] == [0, 30]
