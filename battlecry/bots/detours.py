"""Noticing that its walk is getting nowhere, and trying from another spot."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.instinct.detours import is_stalled
from battlecry.bots.player import Player
from battlecry.bots.steering import best_step
from battlecry.core.command import Command

_DETOUR_TICKS = 30


@dataclass
class Detour:
    direction: Command
    until: int
    absorbing: ClassVar[bool] = True

    def command(self, player: Player) -> Command | None:
        return self.direction if player.battle.tick < self.until else None


def detour(player: Player) -> Detour | None:
    """Any way that is clear. Eight directions miss some gaps, and a player cannot push past an enemy."""
    if not is_stalled(player.battle, player.held, player.headway):
        return None
    direction = best_step(player, lambda _: player.chance.below(100))
    return Detour(direction, player.battle.tick + _DETOUR_TICKS) if direction else None
