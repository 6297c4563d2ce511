import pytest

from desktop_app.core.errors import BadInput
from desktop_app.files.toml.combatant import read_condition
from desktop_app.games.witcher.sheet.stats import stats_of
from desktop_app.games.witcher.tables import Stat
from tests.fight import dice
from tests.games.witcher.fighters import GAME, RULES, sheet_of, values


def stat(sheet, key):
    return stats_of(sheet).stat(Stat(key)).total


def sp(sheet):
    return {str(part.location): part.armor.total for part in RULES.body(sheet)}


def test_derived_values_round_down():
    found = values(sheet_of(stats={"BODY": 8, "WILL": 7, "SPD": 8}))
    expected = {"max_health": 35, "max_stamina": 35, "recovery": 7, "stun": 7}
    expected |= {"wound_threshold": 7, "encumbrance": 80, "run": 24, "leap": 4}
    assert found.items() >= (expected | {"punch": 2, "kick": 6}).items()


def test_stun_stops_at_ten():
    found = values(sheet_of(stats={"BODY": 13, "WILL": 12}))
    assert (found["stun"], found["recovery"], found["max_health"]) == (10, 12, 60)


def test_a_typed_maximum_sets_the_wound_threshold():
    assert values(sheet_of(max_health=84))["wound_threshold"] == 16


def test_the_melee_bonus_by_body():
    found = [values(sheet_of(stats={"BODY": body}))["melee_bonus"] for body in range(1, 16)]
    assert found == [-4, -4, -2, -2, 0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 8]


def test_a_dying_character_has_a_third_not_a_sixth_and_keeps_max_hp():
    sheet = sheet_of(stats={"REF": 9, "DEX": 12, "BODY": 9, "WILL": 9, "SPD": 6})
    dying = sheet.shifted("health", -45)
    assert [stat(dying, key) for key in ("REF", "DEX", "BODY", "WILL", "SPD")] == [3, 4, 3, 3, 2]
    assert (values(dying)["max_health"], values(dying)["max_stamina"]) == (45, 45)


@pytest.mark.parametrize(("health", "expected"), [(9, [9, 7, 5, 9, 9]), (8, [4, 3, 2, 4, 9])])
def test_four_stats_are_halved_only_below_the_threshold(health, expected):
    sheet = sheet_of(stats={"REF": 9, "DEX": 7, "BODY": 9, "WILL": 9}).shifted(
        "health", health - 45
    )
    assert [stat(sheet, key) for key in ("REF", "DEX", "INT", "WILL", "BODY")] == expected
    assert values(sheet)["max_health"] == 45


@pytest.mark.parametrize(("kilograms", "left"), [(50, 5), (50.5, 4), (55, 4), (56, 3)])
def test_each_started_five_kilograms_over_cost_a_point(kilograms, left):
    sheet = sheet_of(weapons=[{"name": "Anvil", "weight": kilograms}])
    assert [stat(sheet, key) for key in ("REF", "DEX", "SPD", "BODY")] == [left, left, left, 5]


def test_three_layers_give_24_and_add_their_ev():
    sheet = sheet_of(stats={"REF": 9, "DEX": 8}, armor=["Plate", "Gambeson", "Brigandine"])
    assert [sp(sheet)[part] for part in ("torso", "left arm", "head", "left leg")] == [24, 24, 0, 0]
    # EV 1 and 2, then 1 for the medium layer and 2 for the heavy.
    assert (stat(sheet, "REF"), stat(sheet, "DEX"), stat(sheet, "SPD")) == (3, 2, 5)


@pytest.mark.parametrize(
    ("gap", "bonus"), [(0, 5), (4, 5), (5, 4), (8, 4), (9, 3), (14, 3), (15, 2), (20, 2), (21, 0)]
)
def test_the_bonus_of_a_second_layer(gap, bonus):
    sheet = sheet_of(armor=[{"name": "Under", "sp": 2}, {"name": "Over", "sp": 2 + gap}])
    assert sp(sheet)["torso"] == 2 + gap + bonus


@pytest.mark.parametrize(
    ("armor", "fault"),
    [(["Gambeson"] * 4, "3 layers"), (["Plate"] * 2, "heavy"), (["Chain coif"] * 2, "medium")],
)
def test_too_many_layers_are_a_fault(armor, fault):
    (found,) = RULES.faults(sheet_of(armor=armor))
    assert fault in found


def test_the_races():
    def base(race, skill):
        return stats_of(sheet_of(race=race)).skill_base(skill).total - 5

    witcher = sheet_of(race="witcher", stats={"EMP": 3})
    assert [stat(witcher, key) for key in ("REF", "DEX", "EMP")] == [6, 6, 1]
    assert stat(sheet_of(race="witcher", stats={"EMP": 8}), "EMP") == 4
    assert (base("witcher", "Awareness"), base("human", "Deduction")) == (1, 1)
    assert (base("elf", "Archery"), base("elf", "Fine Arts")) == (2, 1)
    assert (base("dwarf", "Physique"), base("dwarf", "Business")) == (1, 1)
    assert values(sheet_of(race="dwarf"))["encumbrance"] == 75
    assert set(sp(sheet_of(race="dwarf")).values()) == {2}


def test_a_great_helm_switches_off_a_witchers_senses():
    helmed = sheet_of(race="witcher", armor=["Great helm"])
    assert stats_of(helmed).skill_base("Awareness").total == 5
    assert "switches off Scent Tracking" in " ".join(RULES.hints(helmed))


WEAPONS = """
Iron long sword | Swordsmanship | sp | 0 | 2d6+2 | 10 | 2 | 0 | 0 | 1.5
Arming sword | Swordsmanship | sp | 0 | 2d6+4 | 15 | 1 | 0 | 0 | 2.5
Hunter's falchion | Swordsmanship | sp | 0 | 3d6 | 15 | 1 | 0 | 0 | 2
Witcher's steel sword | Swordsmanship | sp | 0 | 4d6+2 | 15 | 2 | 0 | 0 | 2.5
Witcher's silver sword | Swordsmanship | sp | 0 | 1d6+2 | 10 | 2 | 0 | 0 | 1.5
Dagger | Small Blades | sp | 0 | 1d6+2 | 10 | 1 | 0 | 0 | 0.5
Hand axe | Melee | s | 0 | 2d6+1 | 10 | 1 | 0 | 0 | 1
Battle axe | Melee | s | 0 | 5d6 | 15 | 1 | 0 | 0 | 2
Mace | Melee | b | 0 | 5d6 | 15 | 1 | 0 | 0 | 2
Spear | Staff/Spear | pb | 0 | 3d6 | 10 | 2 | 2 | 0 | 3.5
Staff | Staff/Spear | b | 0 | 1d6+2 | 10 | 2 | 2 | 0 | 3
Short bow | Archery | p | 0 | 3d6+3 | 10 | 2 | 0 | 100 | 1
Long bow | Archery | p | 0 | 4d6 | 10 | 2 | 0 | 200 | 2
Hand crossbow | Crossbow | p | 1 | 2d6+2 | 5 | 1 | 0 | 50 | 0.5
Crossbow | Crossbow | p | 1 | 4d6+2 | 5 | 2 | 0 | 100 | 3
"""


@pytest.mark.parametrize("row", WEAPONS.strip().splitlines())
def test_the_weapon_catalogue(row):
    name, skill, types, *figures = row.split(" | ")
    numbers = sheet_of(weapons=[name]).gear[0].numbers
    keys = ("accuracy", "damage", "reliability", "hands", "reach", "range", "weight")
    assert [str(numbers.get(key, 0)).removesuffix(".0") for key in keys] == figures
    assert (numbers["skill"], "".join(kind[0] for kind in numbers["type"])) == (skill, types)


@pytest.mark.parametrize(
    ("name", "place", "expected"),
    [
        ("Gambeson", "torso", ("light", 3, 0, 1)),
        ("Double woven gambeson", "torso", ("light", 8, 0, 2.5)),
        ("Brigandine", "torso", ("medium", 12, 1, 7)),
        ("Plate", "right arm", ("heavy", 20, 2, 14)),
        ("Spectacled helm", "head", ("light", 8, 0, 1)),
        ("Chain coif", "head", ("medium", 12, 0, 1.5)),
        ("Great helm", "head", ("heavy", 20, 0, 3.5)),
        ("Padded trousers", "left leg", ("light", 5, 0, 1)),
        ("Armored trousers", "right leg", ("medium", 12, 0, 3.5)),
        ("Plate greaves", "left leg", ("heavy", 20, 1, 7.5)),
    ],
)
def test_the_armour_catalogue(name, place, expected):
    sheet = sheet_of(armor=[name])
    numbers = sheet.gear[0].numbers
    assert (numbers["class"], sp(sheet)[place], values(sheet)["ev"], numbers["weight"]) == expected


def test_the_shields():
    names = ("leather", "steel buckler", "steel kite", "pavise")
    found = [sheet_of(off_hand=name).gear[0].numbers["reliability"] for name in names]
    assert found == [4, 6, 16, 20]


def test_gear_may_be_written_in_the_tables_shorthand():
    axe = {"name": "Pick", "type": "P, B", "WA": 1, "damage": "3d6", "kg": 2}
    assert sheet_of(weapons=[axe]).gear[0].numbers["type"] == ("piercing", "bludgeoning")


@pytest.mark.parametrize(
    ("faces", "total"), [([4], 17), ([10, 10, 3], 36), ([1, 7], 6), ([1, 10, 9], 0)]
)
def test_a_skill_roll_explodes_and_fumbles(faces, total):
    sheet = sheet_of(stats={"DEX": 7}, skills={"Stealth": 5})
    assert RULES.test_skill(sheet, "stealth", 1, dice(test=faces)).summary == f"Stealth: {total}."


def test_a_stat_or_a_skill_of_ones_own_can_be_rolled():
    sheet = sheet_of(stats={"CRA": 8}, skills={"Cooking": {"level": 3, "stat": "CRA"}})
    assert RULES.test_skill(sheet, "Cooking", 0, dice(test=[2])).summary == "Cooking: 13."
    assert RULES.test_skill(sheet, "Craft", 0, dice(test=[2])).summary == "CRA: 10."
    with pytest.raises(BadInput, match="Stealth"):
        RULES.test_skill(sheet, "Stelth", 0, dice())


@pytest.mark.parametrize(
    ("traits", "bleeds"),
    [({}, True), ({"abilities": ["Construct"]}, False), ({"immune": ["bleeding"]}, False)],
)
def test_a_wound_does_not_make_the_immune_bleed(traits, bleeds):
    sheet = sheet_of(**traits).with_conditions((read_condition(GAME, "compound leg fracture"),))
    assert ("bleeding" in stats_of(sheet).ailments) == bleeds
