"""Small fights for the tests of the tactics."""

from dataclasses import replace

from desktop_app.battlefield.terrain import Terrain
from desktop_app.encounter.acting import Act
from desktop_app.encounter.commands.gm import AddCondition
from desktop_app.encounter.commands.turn import EndTurn
from desktop_app.files.toml.combatant import read_condition
from desktop_app.forecast.tactics.player import Explained, TurnPlayer
from tests.fight import Fight
from tests.fighters import fighter


def scene(game, *places, obstacles=(), **options):
    """Each place is a name, x, y and a sheet. Ada and Cleo are heroes. All act in this order."""
    fighters = (
        fighter(game, n, "heroes" if n in ("Ada", "Cleo") else "foes", x, y, **s)
        for n, x, y, s in places
    )
    fight = Fight(game, seed=0, subject="Ada")
    return fight.set_up(*fighters, terrain=Terrain(tuple(obstacles)), options=options).start(
        in_order=True
    )


def played(fight):
    """The commands of one turn, up to its end."""
    player, commands = TurnPlayer(fight.game, fight.state), []
    while (command := player.next_command(fight.state)) not in (None, EndTurn()):
        fight.do(command)
        commands.append(command.command if isinstance(command, Explained) else command)
    return commands


def orders(fight):
    return [command.order for command in played(fight) if isinstance(command, Act)]


def give(fight, who, condition):
    return fight.do(AddCondition((who,), read_condition(fight.game, condition)))


def hurt_to(fight, who, health):
    hurt = replace(fight[who], sheet=fight.sheet(who).shifted("health", health - fight.health(who)))
    fight.state = replace(fight.state, combatants=fight.state.combatants.put(who, hurt))
    return fight
