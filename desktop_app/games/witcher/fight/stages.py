"""The stages of an attack, in order."""

from desktop_app.core.frozen import evolve
from desktop_app.encounter.pipeline import Blow, Pipeline, Stage
from desktop_app.encounter.run import Run
from desktop_app.games.witcher.fight import damage_stages, roll_stages, weapon_effects
from desktop_app.games.witcher.fight.attack import Strike
from desktop_app.games.witcher.fight.options import stats_in

ROLLS: Pipeline[Strike] = Pipeline(
    (
        Stage("attack costs", roll_stages.pay_for_attack, skip_in_odds=True),
        Stage("defence costs", roll_stages.pay_for_defence),
        Stage("attack", roll_stages.roll_attack, table_key=roll_stages.attack_key),
        Stage("fumbled attack", roll_stages.fumble_attack, skip_in_odds=True),
        Stage("defence", roll_stages.roll_defence, table_key=roll_stages.defence_key),
        Stage("successful defence", roll_stages.reward_defence, always=True, skip_in_odds=True),
        Stage("fumbled defence", roll_stages.fumble_defence, always=True, skip_in_odds=True),
        Stage(
            "harm from a fumble",
            roll_stages.harm_from_fumble,
            always=True,
            side_effect_key=lambda blow: blow.roll,
        ),
        Stage("wear from a fumble", roll_stages.wear_from_fumble, always=True, skip_in_odds=True),
        Stage("save after a fumble", roll_stages.save_after_fumble, always=True),
    )
)
HIT: Pipeline[Strike] = Pipeline(
    (
        Stage("shrug it off", weapon_effects.shrug_it_off, skip_in_odds=True),
        Stage("location", damage_stages.find_location, table_key=damage_stages.location_key),
        Stage("critical wound", damage_stages.deal_wound, skip_in_odds=True),
        Stage(
            "damage",
            damage_stages.roll_damage,
            odds_projection=damage_stages.odds_projection,
            table_key=damage_stages.damage_key,
        ),
        Stage("armour wear", damage_stages.wear_armor, skip_in_odds=True),
        Stage("injury", damage_stages.take_damage, damage_bucket=damage_stages.damage_bucket),
        Stage("saves", damage_stages.make_saves),
        Stage("weapon effects", weapon_effects.after_damage, skip_in_odds=True),
    )
)
STAGES = ROLLS.then(*HIT)


def further_hit(run: Run, strike: Strike, blow: Blow | None = None) -> Blow:
    """One more hit of the same attack, on the target as they now stand."""
    state = run.state
    situation = evolve(
        strike.situation,
        state=state,
        target=state[strike.target],
        victim=stats_in(state, strike.target),
    )
    return HIT.resolve(run, evolve(strike, situation=situation), blow)
