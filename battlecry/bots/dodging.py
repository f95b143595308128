"""Stepping out of the way of shots."""

from collections.abc import Callable

from battlecry.battle.components import AIM, FINE, Fighter, Missile
from battlecry.battle.formulas import distance_px
from battlecry.battle.systems.shots import tip
from battlecry.battle.targets import blow_target, is_immune
from battlecry.bots.player import Player
from battlecry.bots.steering import best_step
from battlecry.bots.walking import apart_px
from battlecry.core.command import Command
from battlecry.core.geometry import Point, along, distance_to_segment

_BERTH_PX = 8


def dodge(player: Player) -> Command | None:
    """None unless a shot threatens that it has had the time to notice, and can still escape."""
    battle, held = player.battle, player.held
    if not held.stats.speed or held.intent.shot:
        return None
    for row in battle.missiles().values():
        if safety := _from_burst(player, row.missile):
            return best_step(player, safety)
    # A blow in hand is worth more than most shots take.
    if blow_target(battle, held) is None:
        for enemy in battle.enemies(held):
            if safety := _from_line(player, enemy):
                return best_step(player, safety)
    return None


def _from_burst(player: Player, missile: Missile) -> Callable[[Point], int] | None:
    battle, held, shot = player.battle, player.held, missile.shot
    hostile = shot.aim == "enemy" and battle.everyone[missile.shooter].who.party != held.who.party
    if not shot.burst_px or not hostile or is_immune(held, shot) or not player.has_noticed(missile.left_at):
        return None
    inside_px = shot.burst_px - apart_px(held.body.pixel, missile.end)
    if inside_px <= -_BERTH_PX or inside_px * FINE > held.stats.speed * (missile.arrives_at - battle.tick):
        return None
    return lambda spot: apart_px(spot, missile.end)


def _from_line(player: Player, shooter: Fighter) -> Callable[[Point], int] | None:
    """Aside from an aiming line that is growing toward it."""
    held, shot, line, tip_px = player.held, shooter.action.shot, shooter.aim, player.battle.tuning.shot.tip_px
    if shooter.action.phase is not AIM or not shot or shot.aim != "enemy" or line.touching or is_immune(held, shot):
        return None
    # The gathering of energy gave it away before the line appeared.
    if not player.has_noticed(shooter.action.began_at - player.battle.tuning.shot.gather_ticks // 2):
        return None
    (x, y), (dx, dy) = shooter.body.pixel, along(line.angle, line.limit_px)
    start, end = tip(shooter), (x + dx, y + dy)
    coming = line.length_px < distance_px(held, shooter) - tip_px
    if not coming or distance_to_segment(held.body.pixel, start, end) > tip_px + _BERTH_PX:
        return None
    return lambda spot: distance_to_segment(spot, start, end)
