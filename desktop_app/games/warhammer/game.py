"""Warhammer, as a record of its parts."""

from desktop_app.encounter.engagement import AUTOMATIC_OUTNUMBERING
from desktop_app.games.warhammer.fight import (
    attack_menu,
    checks,
    damage,
    movement,
    planning,
    status,
    turn_hooks,
)
from desktop_app.games.warhammer.fight.actions import ACTIONS
from desktop_app.games.warhammer.fight.casting import CASTING
from desktop_app.games.warhammer.fight.conditions import CONDITIONS, EFFORTS
from desktop_app.games.warhammer.fight.contests import FEINTED
from desktop_app.games.warhammer.fight.economy import ECONOMY
from desktop_app.games.warhammer.fight.grappling import end_empty_grips
from desktop_app.games.warhammer.fight.plan_key import plan_key
from desktop_app.games.warhammer.sheet.rules import SHEETS
from desktop_app.games.warhammer.sheet.skills import testable
from desktop_app.games.warhammer.wording import KEY
from desktop_app.rules.game import GameRules
from desktop_app.rules.house import critical_hits
from desktop_app.rules.status import cached_on_sheet, status_by_sheet

GAME = GameRules(
    key=KEY,
    title="Warhammer",
    sheets=SHEETS,
    house=status.HOUSE,
    options=(*critical_hits.OPTIONS, checks.OFFER_FORTUNE, AUTOMATIC_OUTNUMBERING),
    own_conditions=(*critical_hits.CONDITIONS, *CONDITIONS),
    counts_allies=True,
    economy=ECONOMY,
    own_actions=ACTIONS,
    efforts=(*(effort.name for effort in EFFORTS), FEINTED.key),
    status=status_by_sheet(status.status, status.status),
    build=cached_on_sheet(status.build),
    readiness=status.readiness,
    initiative_roll=status.initiative_roll,
    allowance=movement.allowance,
    bands=planning.bands,
    testable=testable,
    roll_check=checks.roll_check,
    plan=planning.plan_attack,
    plan_key=plan_key,
    menu=attack_menu.attack_menu,
    hurt=damage.hurt,
    roll_location=lambda run, harm: damage.roll_location(run, harm.source),
    casting=CASTING,
    moved=movement.moved,
    settled=end_empty_grips,
    turn_started=turn_hooks.start_turn,
    turn_ended=turn_hooks.end_turn,
)
