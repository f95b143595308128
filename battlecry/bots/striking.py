"""Closing in on an enemy, winding up and striking."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.components import Fighter, Phase
from battlecry.battle.formulas import distance
from battlecry.battle.targets import in_reach
from battlecry.bots.player import Player
from battlecry.bots.walking import wade_ashore, walk_to
from battlecry.core.command import NO_COMMAND, Command


@dataclass
class Strike:
    enemy: int
    absorbing: ClassVar[bool] = False

    def command(self, player: Player) -> Command | None:
        enemy = player.battle.fighters.get(self.enemy)
        if enemy is None:
            return None
        close = in_reach(player.battle, player.held, enemy)
        walk = (wade_ashore(player) or NO_COMMAND) if close else walk_to(player, enemy.body.pixel)
        if walk is None:
            return None
        return Command(walk.dx, walk.dy, attack=_holds_attack(player, enemy, close))


def _holds_attack(player: Player, enemy: Fighter, close: bool) -> bool:
    battle, held, knack = player.battle, player.held, player.knack
    action = held.action
    windup_ticks = battle.tuning.blow.full_windup_ticks * knack.force_percent // 100
    lead = (held.stats.speed + enemy.stats.speed) * windup_ticks * knack.foresight_percent // 200
    near = close or distance(held, enemy) < held.stats.reach + lead
    if action.phase is Phase.WINDUP:
        if battle.tick - action.began_at < windup_ticks:
            return player.seat.command.attack
        return near and not close
    return near and (action.phase is Phase.READY or action.ends_at - battle.tick <= knack.beat_ticks)
