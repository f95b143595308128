"""From the couch to a battle's seats."""

from battlecry.battle.state import State
from battlecry.bots.aid import aided
from battlecry.core.command import Command
from battlecry.ui.stage import Stage


def players_commands(stage: Stage, battle: State, first: int = 1) -> list[Command]:
    """`first` is the number of the first player at this machine."""
    commands = stage.couch.commands()
    if stage.settings.aiming_aid:
        return [aided(battle, player, command) for player, command in enumerate(commands, first)]
    return commands
