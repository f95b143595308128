"""Bursts in a pattern. Each is marked on the ground before it goes off."""

from battlecry.battle.components import Fighter, Missile
from battlecry.battle.events import SpellCast
from battlecry.battle.ground import WALLS
from battlecry.battle.state import State
from battlecry.content.tables import Barrage
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.geometry import TURN, Point, along, angle_of, length

_RIPPLE_TICKS = 7
_RING_PX = 84
_SCATTER_PX = 130


def let_fly(battle: State, shooter: Fighter, barrage: Barrage, times: int) -> None:
    """`times` is how often it has done so before: a ring or a cross turns a little with each."""
    shot, start = battle.catalogue.shots[barrage.shot], shooter.body.pixel
    battle.history.append(SpellCast(battle.tick, shooter.id, shot.key, 0, 0))
    for ripple, (x, y) in _spots(battle, shooter, barrage, 3 * shot.burst_px // 2, times):
        if 0 <= x < WIDTH and 0 <= y < FLOOR and battle.ground.room_at((x, y), WALLS):
            flight = length(x - start[0], y - start[1]) // shot.speed_px if shot.speed_px else 0
            arrives_at = battle.tick + flight + shot.delay_ticks + ripple * _RIPPLE_TICKS
            battle.world.create(Missile(shot, shooter.id, 0, start, (x, y), battle.tick, arrives_at))


def _spots(battle: State, shooter: Fighter, barrage: Barrage, step_px: int, times: int) -> list[tuple[int, Point]]:
    """Each with its turn to go off."""
    (x, y), count, heroes = shooter.body.pixel, barrage.count, battle.survivors(3 - shooter.who.party)

    def out(angle: int, px: int) -> Point:
        dx, dy = along(angle, px)
        return x + dx, y + dy

    def rays(*angles: int) -> list[tuple[int, Point]]:
        return [(step, out(angle, (step + 1) * step_px)) for angle in angles for step in range(count)]

    aim_x, aim_y = battle.chance.choice(heroes).body.pixel
    match barrage.shape:
        case "self":
            return [(0, (x, y))]
        case "heroes":
            return list(enumerate(hero.body.pixel for hero in battle.chance.sample(heroes, min(count, len(heroes)))))
        case "scatter":
            near = [spot for spot in battle.open_spots if length(spot[0] - aim_x, spot[1] - aim_y) < _SCATTER_PX]
            return list(enumerate(battle.chance.sample(near, min(count, len(near)))))
        case "ring":
            return [(0, out((2 * step + times) * TURN // (2 * count), _RING_PX)) for step in range(count)]
        case "line":
            return rays(angle_of(aim_x - x, aim_y - y))
        case "cross":
            return rays(*((2 * arm + times) * TURN // 8 for arm in range(4)))
