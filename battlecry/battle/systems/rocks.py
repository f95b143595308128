"""Rocks that fade: they stop whatever meets them, or at their lightest slow it."""

from battlecry.battle.components import FINE, FINE_BITS, Body
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.battle.setup import LIGHTEST, ROCK_PX, Rock
from battlecry.battle.state import State
from battlecry.battle.systems.movement import step
from battlecry.core.geometry import length, resized, scale

PASSING_PERCENT = 35
"""What is left of a speed inside a rock."""
FOOTING_PX = ROCK_PX + CLEARANCE_PX
"""How far feet keep from the middle of a solid one."""


def rock_at(battle: State, x: int, y: int, radius_px: int) -> Rock | None:
    """One whose middle is that near to a point in fine units."""
    x, y = x >> FINE_BITS, y >> FINE_BITS
    for rock in battle.setup.rules.rocks:
        if -radius_px < rock.x - x < radius_px and (rock.x - x) ** 2 + (rock.y - y) ** 2 < radius_px * radius_px:
            return rock
    return None


def is_solid(rock: Rock, tick: int) -> bool:
    return rock.shade(tick) < LIGHTEST


def hinder(battle: State) -> None:
    """After everyone has moved."""
    if not battle.setup.rules.rocks:
        return
    for fighter in battle.fighters.values():
        body = fighter.body
        if rock := rock_at(battle, body.x, body.y, FOOTING_PX):
            if is_solid(rock, battle.tick):
                _turn_aside(battle, body, rock)
            else:
                back_x, back_y = (scale(walked, PASSING_PERCENT - 100, 100) for walked in body.velocity)
                step(battle, body, back_x, back_y, WALLS)


def _turn_aside(battle: State, body: Body, rock: Rock) -> None:
    """A walker slides round it. One who is inside as it hardens is squeezed out."""
    dx, dy = body.x - rock.x * FINE, body.y - rock.y * FINE
    (walked_x, walked_y), overlap = body.velocity, FOOTING_PX * FINE - length(dx, dy)
    out = min(overlap, length(walked_x, walked_y) + FINE)
    side = 1 if dx * walked_y - dy * walked_x >= 0 else -1
    (out_x, out_y), (round_x, round_y) = resized(dx, dy or 1, out), resized(-dy * side, dx * side, out // 2)
    step(battle, body, out_x + round_x, out_y + round_y, WALLS)
