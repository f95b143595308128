"""Walking toward a point with eight directions."""

from collections.abc import Callable

from battlecry.battle.components import FINE
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.bots.player import Player
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import UNIT, Point, resized, scale

_HEADINGS = {Command(dx, dy): resized(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}
_STEADY_COSINE = UNIT * 3 // 4
"""It keeps its direction until the point is 41 degrees off, so a walk is a few long legs and not a zigzag."""
_SHORE_PX = 2
"""How far it keeps from barred ground."""
_STEP_PX = 20
_STEADY_PX = 2
"""How much better another step must be to turn it."""


def steer(player: Player, toward: Point, barred: int) -> Command:
    """The best direction in which a beat's walk is clear; or else one in which it slides along an obstacle."""
    battle, held, last = player.battle, player.held, player.seat.command
    x, y = here = held.body.pixel
    wanted_x, wanted_y = resized(toward[0] - x, toward[1] - y)
    stride_px = held.stats.speed * player.knack.beat_ticks // FINE + 1

    def cosine(direction: Command) -> int:
        heading_x, heading_y = _HEADINGS[direction]
        return (heading_x * wanted_x + heading_y * wanted_y) // UNIT

    def ahead(direction: Command, px: int) -> Point:
        heading_x, heading_y = _HEADINGS[direction]
        return x + scale(heading_x, px, UNIT), y + scale(heading_y, px, UNIT)

    def is_safe(direction: Command) -> bool:
        stop = battle.ground.first_barred(here, ahead(direction, stride_px + _SHORE_PX), barred)
        return stop is None or not battle.ground.room_at(stop, WALLS)

    def is_open(direction: Command) -> bool:
        return not battle.ground.first_barred(here, ahead(direction, stride_px), WALLS, CLEARANCE_PX)

    kept = Command(last.dx, last.dy)
    if kept in _HEADINGS and cosine(kept) >= _STEADY_COSINE and is_open(kept) and is_safe(kept):
        return kept
    onward = [direction for direction in sorted(_HEADINGS, key=cosine, reverse=True)[:4] if is_safe(direction)]
    return next((direction for direction in onward[:2] if is_open(direction)), onward[0] if onward else NO_COMMAND)


def best_step(player: Player, safety: Callable[[Point], int]) -> Command | None:
    """The direction in which a short, clear walk ends on the safest spot. None if it is hemmed in."""
    ground, held, last = player.battle.ground, player.held, player.seat.command
    x, y = here = held.body.pixel
    steps: dict[Command, int] = {}
    for direction in _HEADINGS:
        dx, dy = resized(direction.dx, direction.dy, _STEP_PX)
        end = x + dx, y + dy
        if ground.is_clear(here, end, held.powers.barred) and not ground.first_barred(here, end, WALLS, CLEARANCE_PX):
            steps[direction] = safety(end) + _STEADY_PX * (direction == Command(last.dx, last.dy))
    return max(steps, key=steps.__getitem__, default=None)
