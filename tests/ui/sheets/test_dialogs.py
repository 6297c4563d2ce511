from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from desktop_app.characters.character import Role
from desktop_app.characters.ledger import award
from desktop_app.characters.purchases import Wish, buy
from desktop_app.characters.shop import Shop
from desktop_app.games.registry import TITLES, game_named
from tests.ui.sheets.hands import Key, choose, click, hero, press, type_in, words_on
from ui.sheets.creation import CreationDialog
from ui.sheets.merge_dialog import MergeDialog
from ui.sheets.party import award_party, pass_time
from ui.sheets.printed_form import PrintedCreatureDialog


@pytest.mark.parametrize("game", TITLES)
def test_the_guided_start_gives_an_armed_hero_as_previewed(bench, game):
    dialog = bench.show(CreationDialog(bench.workspace))
    click(dialog.games[game])
    type_in(dialog.name, "Ilsa")
    assert dialog.steps.currentRow() == 1
    while dialog.next.isEnabled():
        click(dialog.next)
    previewed = [int(tile.figure.text()) for tile in dialog.preview.rows.values()]
    click(dialog.finish)
    made, rules = dialog.character, game_named(game).sheets
    assert (made.name, made.game, rules.faults(made.sheet)) == ("Ilsa", game, ())
    assert made.sheet.gear
    assert [value.value.total for value in rules.values(made.sheet)[:6]] == previewed


def test_an_overspent_budget_holds_the_start_up_until_it_is_mended(bench):
    dialog = bench.show(CreationDialog(bench.workspace, game="witcher"))
    type_in(dialog.name, "Ilsa")
    click(dialog.next)
    luck = dialog.step.form.editors["LUCK"]
    usual = luck.value()
    type_in(luck, str(usual + 1))
    assert dialog.step.budgets["Stat points"].figure.text() == "61 / 60"
    click(dialog.next)
    click(dialog.finish)
    assert dialog.isVisible() and "61 are spent" in dialog.step.faults.text()
    click(dialog.back)
    choose(dialog.step.form.editors["stat_points"].input, "70")
    click(dialog.finish)
    assert dialog.character.sheet.stats["LUCK"] == usual + 1


def test_a_character_needs_a_name_and_may_start_blank(bench):
    dialog = bench.show(CreationDialog(bench.workspace))
    click(dialog.finish)
    assert "cannot be empty" in dialog.error.text()
    type_in(dialog.name, "Ilsa", then=None)
    click(dialog.blank)
    assert set(dialog.character.sheet.stats.values()) == {11}
    assert dialog.character.sheet.gear == ()


@pytest.mark.parametrize(
    ("game", "damage"), [("dark-eye", "2d6+4"), ("witcher", "5d6"), ("warhammer", "5")]
)
def test_an_ogre_from_its_printed_numbers(bench, game, damage):
    dialog = bench.show(PrintedCreatureDialog(game_named(game)))
    type_in(dialog.name, "Ogre", Key.Key_Tab)
    press(Key.Key_Up)
    for key, number in (("max_health", "45"), ("armor", "3"), ("attack", "x")):
        type_in(dialog.form.editors[key], number, Key.Key_Tab)
    type_in(dialog.attacks[0].name, "Club", Key.Key_Tab)
    type_in(dialog.attacks[0].form.editors["damage"], damage, Key.Key_Tab)
    click(dialog.another)
    click(dialog.confirm)
    assert dialog.isVisible() and "not a number" in dialog.form.editors["attack"].error
    type_in(dialog.form.editors["attack"], "14")
    ogre, rules = dialog.character, game_named(game).sheets
    assert (ogre.role, dialog.count, rules.pools(ogre.sheet)[0].current) == (Role.CREATURE, 2, 45)
    assert [item.name for item in ogre.sheet.gear] == ["Club"]
    assert {part.armor.total for part in rules.body(ogre.sheet)} == {3}


def test_a_party_is_awarded_together_and_one_click_takes_it_back(bench):
    party = [bench.keep(hero(points=50)), bench.keep(hero("warhammer", "Odo"))]
    dialog = bench.show(award_party(bench.workspace, [one.id for one in party], None))
    press(Key.Key_Return)
    assert "other than 0" in dialog.error.text()
    type_in(dialog.form.editors["points"], "200", Key.Key_Tab)
    assert [line.text() for line in dialog.lines] == ["50 → 250 AP", "0 → 200 XP"]
    type_in(QApplication.focusWidget(), "The ford")
    assert [bench.stored(one).points for one in party] == [250, 200]
    assert bench.stored(party[1]).ledger[0].label == "The ford"
    bench.notices[-1].action()
    assert [bench.stored(one) for one in party] == party


def test_undoing_an_award_spares_a_later_edit(bench):
    ilsa = bench.keep(hero())
    dialog = bench.show(award_party(bench.workspace, [ilsa.id], None))
    type_in(dialog.form.editors["points"], "200")
    later = bench.keep(replace(bench.stored(ilsa), notes="Later"))
    bench.notices[-1].action()
    assert bench.stored(ilsa) == later and "changed since" in bench.notices[-1].text


def test_time_heals_each_by_their_game_and_as_shown(bench):
    def hurt(character, by):
        return bench.keep(replace(character, sheet=character.sheet.shifted("health", -by)))

    odo, ilsa = hurt(hero("warhammer", "Odo"), 5), hurt(hero(), 20)
    dialog = bench.show(pass_time(bench.workspace, [odo.id, ilsa.id], None))
    type_in(dialog.form.editors["days"], "3", then=None)
    shown = [line.text() for line in dialog.lines]
    click(dialog.confirm)
    assert "Wounds 6 → 9" in shown[0] and bench.stored(odo).sheet.tally("health") == -2
    vitality = 27 + bench.stored(ilsa).sheet.tally("health")
    assert 7 + 3 <= vitality <= 7 + 18 and f"Vitality 7 → {vitality}" in shown[1]


@pytest.fixture
def returned(bench):
    """The GM dealt damage and gave points, while the player bought."""

    def come_back(*wanted):
        handed = bench.keep(hero(points=300, stats={"ST": 12}))
        bench.library.bundle([handed.id])
        theirs = buy(Shop(game_named("dark-eye").sheets), handed, map(Wish, wanted), force=True)
        ours = bench.keep(award(replace(handed, sheet=handed.sheet.shifted("health", -4)), 50))
        return ours, bench.show(MergeDialog(bench.workspace, ours, theirs))

    return come_back


def test_merging_joins_the_players_purchases_and_the_gms_wounds(bench, returned):
    ours, dialog = returned("Mighty Blow")
    assert "Bought: Mighty Blow (−200 AP)" in words_on(dialog)
    assert "No rule is broken, and nothing is overspent." in words_on(dialog)
    click(dialog.merge)
    merged = bench.stored(ours)
    assert merged.sheet.knows("Mighty Blow")
    assert (merged.points, merged.sheet.tally("health")) == (150, -4)
    assert bench.library.undo_character(ours.id) == ours


def test_a_file_that_cheats_is_flagged_and_enter_declines_it(bench, returned):
    ours, dialog = returned("Mighty Blow", "Feint")
    assert "Feint needs AG 12 (have 11 / need 12)." in words_on(dialog)
    assert "Ilsa has spent 50 AP too many." in words_on(dialog)
    press(Key.Key_Return)
    assert not dialog.isVisible() and bench.stored(ours) == ours


def test_keeping_both_leaves_ours_alone(bench, returned):
    ours, dialog = returned("Mighty Blow")
    click(dialog.keep_both)
    (copy,) = (bench.stored(card) for card in bench.library.cards() if card.id != ours.id)
    assert copy.sheet.knows("Mighty Blow") and bench.stored(ours) == ours


def test_a_long_step_scrolls_rather_than_squeezing_its_boxes(bench, qtbot):
    dialog = bench.show(CreationDialog(bench.workspace, game="witcher"))
    dialog.resize(860, 500)
    for _ in range(4):
        click(dialog.next)
    editors = dialog.step.form.editors.values()
    qtbot.waitUntil(lambda: all(e.height() >= e.input.sizeHint().height() for e in editors))


def test_a_file_that_was_merged_before_offers_no_second_merge(bench, returned):
    ours, dialog = returned("Mighty Blow")
    click(dialog.merge)
    theirs = bench.library.merge_base(ours.id)
    again = bench.show(MergeDialog(bench.workspace, bench.stored(ours), theirs))
    assert "Your copy already has all that is in this file." in words_on(again)
    assert not again.merge.isVisible() and again.decline.hasFocus()


def test_a_name_that_is_too_long_leads_back_to_it(bench):
    dialog = bench.show(CreationDialog(bench.workspace))
    type_in(dialog.name, "n" * 201)
    assert not dialog.name.isVisible()
    click(dialog.finish)
    assert dialog.name.hasFocus() and "at most 200" in dialog.error.text()


def test_the_arrow_keys_choose_the_game_whichever_was_offered(bench):
    dialog = bench.show(CreationDialog(bench.workspace, game="warhammer"))
    type_in(dialog.name, "Vesna", Key.Key_Tab)
    press(Key.Key_Left)
    click(dialog.finish)
    assert dialog.character.game == "witcher"
