"""The Witcher, as the record that the engine reads."""

from desktop_app.encounter.game import HouseScale
from desktop_app.encounter.options import COVER_STOPS_DAMAGE, FACING
from desktop_app.encounter.run import Run
from desktop_app.games.witcher.fight import (
    actions,
    attack_menu,
    casting,
    checks,
    consequences,
    economy,
    injury,
    movement,
    planning,
    power_defences,
    status,
    turn_hooks,
    zones,
)
from desktop_app.games.witcher.fight.options import OPTIONS
from desktop_app.games.witcher.fight.plan_key import plan_key
from desktop_app.games.witcher.sheet import conditions
from desktop_app.games.witcher.sheet.checks import testable
from desktop_app.games.witcher.sheet.rules import SHEETS
from desktop_app.games.witcher.sheet.wounds import settable_wounds
from desktop_app.games.witcher.wording import KEY
from desktop_app.rules.game import GameRules


def _start_turn(run: Run, who: str) -> None:
    turn_hooks.start_turn(run, who)
    zones.strike_from_zones(run, who)


GAME = GameRules(
    key=KEY,
    title="The Witcher",
    sheets=SHEETS,
    house=HouseScale(
        native=(FACING, COVER_STOPS_DAMAGE),
        facing=3,
        percent_per_point=10,
        damage_per_critical_value=3,
    ),
    options=OPTIONS,
    own_conditions=(*conditions.SETTABLE, *settable_wounds()),
    economy=economy.ECONOMY,
    own_actions=actions.ACTIONS,
    efforts=(economy.AIM, economy.ACTIVE_DODGE),
    status=status.status,
    build=status.build,
    readiness=status.readiness,
    initiative_roll=status.initiative_roll,
    initiative_terms=status.initiative_terms,
    allowance=movement.allowance,
    bands=planning.bands,
    testable=testable,
    roll_check=checks.roll_check,
    plan=planning.plan_attack,
    plan_key=plan_key,
    menu=attack_menu.attack_menu,
    hurt=injury.hurt,
    roll_location=power_defences.roll_harm_location,
    casting=casting.CASTING,
    settled=consequences.settle,
    moved=movement.moved,
    turn_started=_start_turn,
    turn_ended=turn_hooks.end_turn,
    healed=injury.healed,
)
