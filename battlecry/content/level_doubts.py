"""What a level's maker may have meant, but the game ignores."""

from collections.abc import Iterator

from battlecry.content.level import Level
from battlecry.core.errors import InputError


def doubts_of_level(level: Level) -> Iterator[InputError]:
    for spawn in level.spawns:
        if not spawn.race and (spawn.boss or spawn.agility or spawn.strength or spawn.magic):
            yield InputError("a spawn has attributes but no race", "give it a race", level.path, spawn.line)
    for area in level.hotspots + level.goals:
        if not area.name:
            yield InputError("a hot-spot or goal has no name", "name it, for the plot", level.path, area.line)
