"""From the couch to a battle's seats."""

from battlecry.battle.state import State
from battlecry.bots.aid import aided
from battlecry.core.command import Command
from battlecry.ui.stage import Stage


def players_commands(stage: Stage, battle: State) -> list[Command]:
    commands = stage.couch.commands()
    if stage.settings.aiming_aid:
        return [aided(battle, player, command) for player, command in enumerate(commands, 1)]
    return commands
