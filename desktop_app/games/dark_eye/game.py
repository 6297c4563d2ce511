"""The Dark Eye, 4th edition, as a record of its parts."""

from desktop_app.core.text import tr, tr_name
from desktop_app.games.dark_eye.fight import (
    attack_menu,
    damage,
    movement,
    planning,
    readiness,
    status,
)
from desktop_app.games.dark_eye.fight.actions import ACTIONS
from desktop_app.games.dark_eye.fight.advantages import AIMING
from desktop_app.games.dark_eye.fight.casting import CASTING
from desktop_app.games.dark_eye.fight.checks import OPENING, roll_check
from desktop_app.games.dark_eye.fight.economy import (
    BLADE_STORM,
    ECONOMY,
    ONSLAUGHT,
    TRADING,
    WALL_OF_BLADES,
)
from desktop_app.games.dark_eye.fight.modifiers import DARK_MELEE
from desktop_app.games.dark_eye.fight.plan_key import plan_key
from desktop_app.games.dark_eye.fight.turn_hooks import end_turn, start_turn
from desktop_app.games.dark_eye.sheet.checks import testable
from desktop_app.games.dark_eye.sheet.defences import initiative_terms
from desktop_app.games.dark_eye.sheet.rules import SHEETS
from desktop_app.rules.game import GameRules
from desktop_app.rules.house import critical_hits
from desktop_app.rules.status import cached_on_sheet

GAME = GameRules(
    key="dark-eye",
    title=tr_name("The Dark Eye"),
    sheets=SHEETS,
    house=status.HOUSE,
    options=(*critical_hits.OPTIONS, DARK_MELEE, TRADING),
    own_conditions=status.CONDITIONS,
    economy=ECONOMY,
    own_actions=ACTIONS,
    efforts=(OPENING.key, BLADE_STORM.name, WALL_OF_BLADES.name, ONSLAUGHT.key, AIMING),
    status=status.status,
    build=status.build,
    readiness=readiness.readiness,
    initiative_roll=status.initiative_roll,
    initiative_label=tr("initiative"),
    initiative_terms=cached_on_sheet(initiative_terms),
    allowance=movement.allowance,
    bands=planning.bands,
    testable=testable,
    roll_check=roll_check,
    plan=planning.plan_attack,
    plan_key=plan_key,
    menu=attack_menu.attack_menu,
    hurt=damage.hurt,
    moved=lambda run, who: run.unmark(who, AIMING),
    turn_started=start_turn,
    casting=CASTING,
    turn_ended=end_turn,
    healed=status.healed,
)
