import pytest

from desktop_app.core.errors import Refusal
from tests.games.witcher.duel import Fight, archer, bandit, blow, hunter, step

FRIEND = hunter(name="Friend", at=[0, 1.5], initiative=5)


def fumbled(amount):
    return [1, amount] if amount < 10 else [1, 10, amount - 10 + 1]


def botched(amount, **faces):
    return blow({"attack": fumbled(amount), "defence": [9], **faces})


def slipped(amount, defence="dodge", **faces):
    """The attack comes to 0, so only the defender's fumble has any effect."""
    rolls = {"attack": [2], "defence": fumbled(amount), **faces}
    return blow(rolls, defence=defence, modifiers={"feeble": -20})


@pytest.mark.parametrize("amount", range(1, 6))
def test_a_small_fumble_only_lowers_the_roll(amount):
    after = Fight(botched(amount), slipped(amount))
    assert after.conditions("Hunter") == after.conditions() == set()


def test_melee_6_staggers():
    assert Fight(botched(6)).conditions("Hunter") == {"staggered"}


def test_melee_7_sticks_the_weapon_for_a_round():
    end = step("end turn")
    with pytest.raises(Refusal, match="stuck"):
        Fight(botched(7), end, blow())
    assert Fight(botched(7), end, end, blow()).conditions("Hunter") == set()


def test_melee_8_damages_the_weapon():
    assert Fight(botched(8, fumble=[9])).reliability("Arming sword", "Hunter") == 6


def test_melee_9_hits_oneself():
    after = Fight(botched(9, location=[3], damage=[1, 2]))
    assert (after["Hunter"].health, after.lost) == (30 - 9, 0)


@pytest.mark.parametrize(
    ("a", "damage", "left"), [(hunter(), [1, 2], 21), (archer(), [1, 1, 1], 24)]
)
def test_10_hits_an_ally(a, damage, left):
    after = Fight(botched(10, location=[3], damage=damage), a=a, others=[FRIEND])
    assert (after["Friend"].health, after["Hunter"].health) == (left, 30)


def test_a_die_picks_among_allies_and_those_out_of_reach_are_safe():
    far, second = (
        FRIEND | {"name": "Far", "at": [0, 9]},
        FRIEND | {"name": "Second", "initiative": 4},
    )
    far["initiative"] = 3
    wild = botched(10, fumble=[2], location=[3], damage=[1, 2])
    assert Fight(wild, others=[far, FRIEND, second])["Second"].health == 21
    assert "no ally" in Fight(botched(10), others=[far]).title


@pytest.mark.parametrize("amount", [6, 7])
def test_ranged_6_and_7_break_the_ammunition(amount):
    after = Fight(botched(amount), a=archer())
    assert "ammunition breaks" in after.title
    assert after.conditions("Hunter") == set()


@pytest.mark.parametrize("amount", [8, 9])
def test_ranged_8_and_9_lose_a_round(amount):
    end = step("end turn", "Bandit")
    assert Fight(botched(amount), end, a=archer()).up == "Bandit"
    assert Fight(botched(amount), end, end, a=archer()).up == "Hunter"


@pytest.mark.parametrize(("amount", "faces", "left"), [(6, [4], 6), (9, [4, 3], 3)])
def test_armed_defence_6_and_9_damage_the_weapon(amount, faces, left):
    # The block still succeeds against an attack of 0, which costs 1 more.
    assert Fight(slipped(amount, "block", fumble=faces)).reliability("Dagger") == left - 1


def test_armed_defence_7_loses_the_weapon_until_it_is_picked_up():
    lost = slipped(7, "block", fumble=[4])
    assert "flies 4 m" in Fight(lost).title
    assert Fight(lost).fighter().sheet.gear[0].slot == "carried"
    assert Fight(lost, step("pick up", "Bandit")).fighter().sheet.gear[0].slot == "hand"


def test_armed_defence_8_fells_and_may_stun():
    assert Fight(slipped(8, "block", test=[6])).conditions() == {"prone", "stunned"}


def test_armed_defence_10_hits_oneself():
    assert Fight(slipped(10, "block", location=[3], damage=[5])).lost == 7 - 3


@pytest.mark.parametrize(
    ("amount", "faces", "conditions", "health", "stamina"),
    [
        (6, {}, {"staggered"}, 30, 30),
        (7, {}, {"prone"}, 30, 30),
        (8, {"test": [6]}, {"prone", "stunned"}, 30, 30),
        (9, {"test": [5], "fumble": [4]}, {"prone"}, 30, 18),
        (10, {"test": [5], "fumble": [4]}, {"prone"}, 18, 30),
    ],
)
def test_the_row_for_dodges_and_bare_hands(amount, faces, conditions, health, stamina):
    dodge = Fight(slipped(amount, **faces), b=bandit(armor=[]))
    punch = Fight(botched(amount, **faces), a=hunter(weapons=[]))
    for fight, name in ((dodge, "Bandit"), (punch, "Hunter")):
        found = fight.conditions(name), fight[name].health, fight[name].stamina
        assert found == (conditions, health, stamina)


def test_a_fumbled_total_stops_at_zero():
    # 14 + 2 − 10 is 6: it beats 0 by less than 7, however deep the fumble went.
    rolls = {"attack": [2], "defence": [1, 7], "location": [3], "damage": [1, 1]}
    after = Fight(blow(rolls, modifiers={"tired": -10}), b=bandit(stats={"REF": 1}))
    assert (after.lost, after["Bandit"].wounds) == (5, ())
