from collections import Counter

import pytest

from desktop_app.core.errors import BadInput
from desktop_app.forecast.balance import Danger, SetCount, balance, foe_kinds
from desktop_app.forecast.simulation_job import SimulationJob
from desktop_app.forecast.tally import Tally
from tests.forecast.armies import mirrored


def test_as_many_equals_as_heroes_are_an_even_fight():
    fight = mirrored("warhammer", each=3, mapped=False)
    found = {one.danger: one for one in balance(fight.game, fight.state, "foes", seed=1)}
    assert found[Danger.EASY].count < found[Danger.EVEN].count == 3 < found[Danger.DEADLY].count
    assert found[Danger.EASY].wins.value >= 0.9 and found[Danger.DEADLY].wins.value <= 0.2


def test_one_unlucky_probe_does_not_make_a_fight_hard(monkeypatch):
    """Up to 5 foes always lose, except that 2 win their very first fight. More always win."""

    def fight(job, numbers):
        foes = sum(one.side == "foes" for one in job.state.combatants.values())
        lost = foes > 5 or (foes, numbers.start) == (2, 0)
        return Tally(1, Counter({"foes" if lost else "heroes": 1}))

    monkeypatch.setattr(SimulationJob, "fight", fight)
    army = mirrored("warhammer", mapped=False)
    found = [(one.danger, one.count) for one in balance(army.game, army.state, "foes", seed=1)]
    assert found == [(Danger.EASY, 5), (Danger.DEADLY, 6)]


def test_a_sure_win_that_costs_a_life_is_not_easy(monkeypatch):
    """The heroes beat up to 5 foes, but from 3 on, one of them dies."""

    def fight(job, numbers):
        sides = {one.id: one.side for one in job.state.combatants.values()}
        foes, hero = [*sides.values()].count("foes"), min(sides, key=lambda n: sides[n] != "heroes")
        winner = "foes" if foes > 5 else "heroes"
        return Tally(1, Counter({winner: 1}), deaths=Counter({hero: foes >= 3}))

    monkeypatch.setattr(SimulationJob, "fight", fight)
    army = mirrored("warhammer", mapped=False)
    easy = balance(army.game, army.state, "foes", seed=1)[0]
    assert (easy.danger, easy.count) == (Danger.EASY, 2)


def test_a_cancelled_search_gives_nothing():
    fight = mirrored("warhammer")
    assert balance(fight.game, fight.state, "foes", 1, cancelled=lambda: True) == []


def test_copies_are_added_on_spots_of_their_own_and_removed_from_the_end():
    fight = mirrored("witcher", each=2).start().do(SetCount("foes", 4))
    foes = [one for one in fight.state.combatants.values() if one.side == "foes"]
    assert [one.name for one in foes] == ["foes 0", "foes 1", "foes 2", "foes 3"]
    assert len({one.at for one in foes}) == 4 and all(one.initiative for one in foes)
    assert foe_kinds(fight.game, fight.do(SetCount("foes", 0)).state) == []
    with pytest.raises(BadInput, match="No foe"):
        fight.do(SetCount("foes", 1))
