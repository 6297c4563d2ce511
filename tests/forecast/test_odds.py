import math
from dataclasses import astuple, replace
from random import Random

import pytest

from desktop_app.core.answers import SeededDice
from desktop_app.core.body import Location
from desktop_app.core.dice import Dice, Reading
from desktop_app.core.frozen import FrozenMap
from desktop_app.encounter.orders import Order
from desktop_app.encounter.pipeline import Pipeline
from desktop_app.encounter.preview import preview
from desktop_app.encounter.run import Run
from desktop_app.forecast.advice import Advice, Goal, best_options, ranked
from desktop_app.forecast.distributions import TooManyOutcomes, outcomes
from desktop_app.forecast.odds import Odds, exact_odds, odds_of
from tests.fighters import duel
from tests.forecast.attacks import ATTACKS

RUNS = 1500


def test_an_open_d10():
    chances = {rolled.total: chance for rolled, chance in outcomes(Dice(1, 10, Reading.OPEN))}
    assert [chances[total] for total in (5, 13, -7, -12)] == pytest.approx([0.1, 0.01, 0.01, 0.001])
    assert not {0, 1, 10} & set(chances)
    assert sum(chances.values()) == pytest.approx(1)


def test_ulrics_fury_is_exact_to_a_millionth():
    # A hit (45%) does 1d10 + 4 − 3. A 10 (10%) that is confirmed (45%) adds an exploding d10,
    # whose mean is 5.5 / 0.9.
    fight = duel("warhammer")
    odds = exact_odds(fight.game, fight.state, Order("Guard", target="Raider"))
    assert odds.mean_damage == pytest.approx(0.45 * (6.5 + 0.1 * 0.45 * 5.5 / 0.9), abs=1e-6)


def test_a_witcher_attack_on_a_target_that_does_not_defend():
    # 14 must beat 10: only a fumble of 4 or more fails, 1/10 × 7/10.
    # A critical needs 17: a 3 or more.
    fight = duel("witcher")
    odds = exact_odds(fight.game, fight.state, Order("Guard", target="Raider", defence="none"))
    assert (odds.hit, odds.critical) == pytest.approx((0.93, 0.8), abs=1e-6)


@pytest.mark.parametrize("name", ATTACKS)
def test_exact_odds_agree_with_the_resolver(name):
    fight, order = ATTACKS[name]()
    game, odds = fight.game, exact_odds(fight.game, fight.state, order)
    previewed, dice = preview(game, fight.state, order), SeededDice(Random(name))
    assert previewed.plan.refusals == ()
    hits = criticals = fallen = damage = 0
    for _ in range(RUNS):
        run = Run(game, previewed.state, dice)
        blow = previewed.plan.resolve(run)
        fallen += not game.status(run.state, run["Raider"]).can_act
        if not blow.stopped:
            hits, criticals, damage = (
                hits + 1,
                criticals + bool(blow.critical),
                damage + blow.damage,
            )
    for exact, count in ((odds.hit, hits), (odds.critical, criticals), (odds.takes_out, fallen)):
        assert abs(count - exact * RUNS) <= 4 * math.sqrt(RUNS * exact * (1 - exact)) + 1
    variance = sum(chance * (amount - odds.mean_damage) ** 2 for amount, chance in odds.damage)
    assert abs(damage / RUNS - odds.mean_damage) <= 4 * math.sqrt(variance / RUNS) + 1e-9
    assert sum(chance for _, chance in odds.damage) == pytest.approx(1, abs=1e-9)


def test_against_full_plate_a_lunge_deals_the_most():
    fight = duel("dark-eye", {"abilities": ["Feint", "Lunge"]}, {"armor": ["Full plate"]})
    order = Order("Guard", target="Raider")
    options = best_options(fight.game, fight.state, order, Goal.DAMAGE)
    assert "Lunge" in options[0].order.maneuvers
    assert FrozenMap() in [option.order.maneuvers for option in options]


def test_advice_counts_both_blows_of_a_fast_strike_and_tries_aimed_blows():
    fight = duel("witcher")
    options = best_options(fight.game, fight.state, Order("Guard", target="Raider"))
    blows = {(o.order.action, o.order.location): o.blows for o in options if not o.order.maneuvers}
    assert (blows["attack", None], blows["strong strike", Location.HEAD]) == (2, 1)


def test_dice_too_large_for_exact_odds_are_refused_at_once():
    fight = duel("witcher", guard={"weapons": [{"name": "Big", "damage": "100d1000"}]})
    with pytest.raises(TooManyOutcomes, match="at most 3,000, and 100d1000"):
        exact_odds(fight.game, fight.state, Order("Guard", target="Raider"))


def test_the_replays_of_one_attack_are_bounded(monkeypatch):
    monkeypatch.setattr("desktop_app.forecast.odds.MOST_REPLAYS", 50)
    fight = duel("witcher")
    with pytest.raises(TooManyOutcomes, match="more than 50 outcomes"):
        exact_odds(fight.game, fight.state, Order("Guard", target="Raider"))


def test_tables_and_side_effects_played_once_give_the_odds_of_replaying_every_blow():
    # In one test, so that each attack meets the tables that the others have left.
    attacks = [make() for name, make in ATTACKS.items() if name.startswith("witcher")]
    fight, plain = attacks[0]
    attacks += [(fight, replace(plain, defence=key)) for key in ("none", "dodge", "block", "parry")]
    for fight, order in attacks:
        quick = preview(fight.game, fight.state, order)
        bare = (replace(one, side_effect_key=None, table_key=None) for one in quick.plan.stages)
        slow = replace(quick, plan=replace(quick.plan, stages=Pipeline(tuple(bare))))
        assert slow.plan.stages != quick.plan.stages
        got, wanted = (odds_of(fight.game, one) for one in (quick, slow))
        assert astuple(got)[:4] == pytest.approx(astuple(wanted)[:4], abs=1e-9)


def test_no_option_leads_that_is_worse_in_every_column():
    # Against 10 health, the steady blow wastes less: 0.6 × 10 is more than 0.3 × 2 + 0.4 × 10.
    steady = Odds(0.6, 0, 0.3, 6.0, ((0, 0.4), (10, 0.6)))
    wild = Odds(0.7, 0, 0.4, 12.6, ((0, 0.3), (2, 0.3), (30, 0.4)))
    seldom = replace(wild, hit=0.5)
    for other, leader in ((wild, wild), (seldom, steady)):
        options = [Advice(Order("Ada"), "", odds, health=10) for odds in (steady, other)]
        assert ranked(options, Goal.OVERALL)[0].odds == leader
