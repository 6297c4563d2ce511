from dataclasses import replace
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from desktop_app.battlefield.terrain import Point
from desktop_app.characters.character import Role
from desktop_app.core.answers import SeededDice, TableDice
from desktop_app.core.breakdown import Term
from desktop_app.core.errors import BadInput, Refusal
from desktop_app.core.frozen import FrozenMap, evolve
from desktop_app.core.requests import Rolled
from desktop_app.core.tables import resource
from desktop_app.encounter.acting import Act
from desktop_app.encounter.commands.turn import EndTurn
from desktop_app.encounter.execute import execute
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Blow, Pipeline, Stage
from desktop_app.encounter.preview import attack_menu, preview
from desktop_app.encounter.run import Run
from desktop_app.files.toml.character import character_from_file
from desktop_app.files.toml.context import Context
from desktop_app.files.toml.script import load_script, play
from desktop_app.forecast.branching import EveryAnswer
from desktop_app.forecast.fight import fight_out
from desktop_app.forecast.odds import exact_odds, odds_of
from tests.games.witcher.fighters import GAME, RULES, bandit, before, blow

SAMPLES = Path(str(resource("samples/witcher")))
HOUSE_RULES = ("facing", "cover_stops_damage", "critical_hits")


def open_die():
    climbing = {
        10 * n + face: Fraction(1, 10 ** (n + 1)) for n in range(9) for face in range(1, 10)
    }
    fumbles = {-total: chance / 10 for total, chance in climbing.items()}
    return {total: chance for total, chance in climbing.items() if total != 1} | fumbles


def test_the_odds_of_the_plain_attack_match_plain_enumeration():
    pairs = product(open_die().items(), repeat=2)
    margins = [(max(0, 14 + a) - max(0, 10 + d), p * q) for (a, p), (d, q) in pairs]
    played = before(blow())
    odds = exact_odds(GAME, played.state, played.last_order)
    assert odds.hit == pytest.approx(float(sum(p for m, p in margins if m > 0)), abs=1e-6)
    assert odds.critical == pytest.approx(float(sum(p for m, p in margins if m >= 7)), abs=1e-6)


def test_mean_damage_against_a_dc_by_hand():
    # The house rule leaves out critical wounds. 14 beats 10 unless a fumble takes 4 or more.
    target = bandit(max_health=500, armor=[])
    played = before(blow(defence="none"), b=target, options={"critical_hits": True})
    # 2d6 + 6 averages 13, and halved with rounding down 6.25.
    mean = 0.1 * 39 + 0.3 * 13 + 0.6 * 6.25
    assert exact_odds(GAME, played.state, played.last_order).mean_damage == pytest.approx(
        0.93 * mean
    )


@pytest.mark.parametrize(("answers", "title"), [([True], "hits"), ([False], "who dodges")])
def test_an_outcome_given_in_words_settles_the_exchange(answers, title):
    played = before(blow())
    table = TableDice(Random(1), lambda request: False)
    table.give(Rolled(9, called=answers[0]))
    entry, _ = execute(GAME, played.state, Act(played.last_order), table)
    assert title in entry.title
    assert "critically" not in entry.title


def test_the_samples_are_sound():
    context = Context()
    heroes, creatures = (
        sorted((SAMPLES / kind).glob("*.toml")) for kind in ("heroes", "creatures")
    )
    sheets = [
        character_from_file(path, context, Role.HERO, "").sheet for path in (*heroes, *creatures)
    ]
    assert (len(heroes), len(creatures), context.warnings) == (5, 8, [])
    assert [sum(sheet.stats.values()) for sheet in sheets[:5]] == [70] * 5
    assert not any(figure.incomplete for s in sheets for figure in remarks(s))


def remarks(sheet):
    return [RULES.item_remark(sheet, item) for item in sheet.gear]


def sample_fight(switches, mapped=True):
    state = play(load_script(SAMPLES / "encounter.toml")).state
    options = FrozenMap(zip(HOUSE_RULES, switches, strict=True))
    return replace(state, settings=replace(state.settings, options=options, mapped=mapped))


def random_order(state, random):
    actor = state[state.turn.active]
    actions = GAME.actions(state, actor)
    action = random.choice(actions[:3] if random.random() < 0.7 else actions)
    target = random.choice([c.id for c in state.combatants.values() if c.id != actor.id])
    order = Order(actor.id, action.name, target)
    if action.moves:
        return replace(order, to=Point(random.uniform(8, 18), random.uniform(8, 14)))
    if not action.attacks:
        return order
    menu = attack_menu(GAME, state, order)
    places = [None, None, *(part.location for part in RULES.body(state[target].sheet))]
    return replace(
        order,
        weapon=random.choice([None, *(option.key for option in menu.weapons)]),
        defence=random.choice([None, *(option.key for option in menu.defences)]),
        location=random.choice(places),
    )


@pytest.mark.parametrize("switches", list(product((False, True), repeat=3)))
def test_random_orders_never_raise_even_when_the_gm_overrules(switches):
    random = Random(str(switches))
    state, dice, carried_out = sample_fight(switches, mapped=switches[0]), SeededDice(random), 0
    for _ in range(250):
        waits = state.turn.active is None or random.random() < 0.25
        command = EndTurn() if waits else Act(random_order(state, random))
        try:
            entry, after = execute(GAME, state, command, dice, force=random.random() < 0.6)
        except (Refusal, BadInput):
            continue
        assert entry.title
        assert entry.apply(state) == after
        state, carried_out = after, carried_out + 1
        for fighter in state.combatants.values():
            health, stamina, luck, *_ = RULES.pools(fighter.sheet)
            assert min(stamina.current, luck.current) >= 0
            assert health.current >= 0 or not switches[2]
            assert GAME.readiness(state, fighter).actions
    assert carried_out > 125


@pytest.mark.parametrize("rule", [None, *HOUSE_RULES])
def test_fights_played_by_the_tactics_come_to_an_end(rule):
    state = sample_fight([name == rule for name in HOUSE_RULES])
    assert all(fight_out(GAME, state, Random(seed)).winner for seed in range(6))


@pytest.mark.parametrize("options", [{}, {"critical_hits": True}])
def test_coarsening_the_damage_changes_no_odds(options):
    played = before(blow(), b=bandit(health=12), options=options)
    previewed = preview(GAME, played.state, played.last_order)
    plain = Pipeline(
        tuple(
            replace(stage, damage_bucket=None, odds_projection=None)
            for stage in previewed.plan.stages
        )
    )
    slow = odds_of(GAME, replace(previewed, plan=replace(previewed.plan, stages=plain)))
    quick = odds_of(GAME, previewed)
    assert 0 < quick.takes_out == pytest.approx(slow.takes_out)
    assert quick.critical == pytest.approx(slow.critical)


def hopeless(defence, **target):
    """An attack that cannot land, so that only the defender's own fumble can take them out."""
    played = before(blow(defence=defence), b=bandit(armor=[], **target))
    order = replace(played.last_order, defence_extra=(Term("out of reach", 500),))
    return exact_odds(GAME, played.state, order)


def test_a_knock_on_the_head_counts_towards_taking_out():
    # Fumbles of 8, 9 and 10+ come 1% each, and a save under 6 fails half the time.
    # 9 drains 3 × 1d6 of 12 STA: all of it on a 4 or more. 10+ takes 9 HP on a 3 or more.
    odds = hopeless("dodge", health=9, pools={"stamina": 12})
    stays_up = (0.5, 0.5 * 3 / 6, 0.5 * (2 / 6 + 4 / 6 * 0.5))
    assert odds.takes_out == pytest.approx(sum(0.01 * (1 - up) for up in stays_up), abs=1e-9)
    assert (odds.hit, odds.mean_damage) == pytest.approx((0, 0), abs=1e-9)


def test_hitting_oneself_counts_towards_taking_out():
    # 8 is a Stun save. At 10+ the dagger's 1d6+2 takes 6 HP: always on the head, on a 4 or more
    # on the torso, never on a limb. The death save then fails half the time.
    dying = 0.1 + 0.3 * 3 / 6
    assert hopeless("block", health=6).takes_out == pytest.approx(
        0.01 * 0.5 * (1 + dying), abs=1e-9
    )


@pytest.mark.parametrize("defence", ["dodge", "block"])
def test_a_fumbles_harm_and_the_blow_add_up_as_in_plain_replay(defence):
    played = before(blow(defence=defence), b=bandit(health=14, armor=["Gambeson"]))
    previewed = preview(GAME, played.state, played.last_order)
    fumbled = Stage("defence", lambda run, strike, blow: Blow(roll=-10))
    stages = previewed.plan.stages.replacing("defence", fumbled).starting_at("defence")
    plan = replace(previewed.plan, stages=stages)
    answers, fallen = EveryTotal(1.0), 0.0
    while True:
        run = Run(GAME, previewed.state, answers)
        plan.resolve(run)
        fallen += answers.chance * (not GAME.status(run.state, run[plan.attack.target]).can_act)
        if not answers.advance():
            break
    assert odds_of(GAME, replace(previewed, plan=plan)).takes_out == pytest.approx(fallen, abs=1e-9)


class EveryTotal(EveryAnswer):
    """Takes no short cuts, but for saves, which have two outcomes."""

    def roll(self, roll):
        return super().roll(roll if roll.purpose == "test" else evolve(roll, outcome_key=None))
