"""Getting somewhere with eight directions."""

from battlecry.battle.components import FINE, Fighter
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.battle.state import State
from battlecry.bots.player import Player
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import UNIT, Point, length, resized, scale

_HEADINGS = {Command(dx, dy): resized(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}
_STEADY_COSINE = UNIT * 3 // 4
"""It keeps its direction until the goal is 41 degrees off, so a walk is a few long legs and not a zigzag."""
_THERE_PX = 8
_SHORE_PX = 2
"""How far it keeps from harmful ground."""


def walk_to(player: Player, goal: Point) -> Command | None:
    """The next stretch of the safe way to a goal. None if there is no way."""
    held = player.held
    here = held.body.pixel
    if ashore := wade_ashore(player):
        return ashore
    if length(goal[0] - here[0], goal[1] - here[1]) <= _THERE_PX:
        return NO_COMMAND
    waypoint = player.battle.routes[held.powers.barred].waypoint(here, goal)
    return steer(player, waypoint, held.powers.barred) if waypoint else None


def wade_ashore(player: Player) -> Command | None:
    """Make for the nearest safe spot. None unless it stands in fire or water that it cannot bear."""
    battle, held = player.battle, player.held
    here, routes = held.body.pixel, battle.routes[held.powers.barred]
    if battle.ground.room_at(here, held.powers.barred):
        return None
    shore = routes.posts[routes.nearest(here, list(routes.posts))]
    return steer(player, battle.routes[WALLS].waypoint(here, shore) or shore, WALLS)


def steer(player: Player, toward: Point, barred: int) -> Command:
    """The best direction in which a beat's walk is clear; or else one in which it slides along an obstacle."""
    battle, held, last = player.battle, player.held, player.seat.command
    x, y = here = held.body.pixel
    wanted_x, wanted_y = resized(toward[0] - x, toward[1] - y)
    stride_px = held.stats.speed * player.knack.beat_ticks // FINE + 1

    def cosine(direction: Command) -> int:
        heading_x, heading_y = _HEADINGS[direction]
        return (heading_x * wanted_x + heading_y * wanted_y) // UNIT

    def is_clear(direction: Command, px: int, barrier: int, margin_px: int) -> bool:
        heading_x, heading_y = _HEADINGS[direction]
        end = x + scale(heading_x, px, UNIT), y + scale(heading_y, px, UNIT)
        return not battle.ground.first_barred(here, end, barrier, margin_px)

    def is_safe(direction: Command) -> bool:
        return is_clear(direction, stride_px + _SHORE_PX, barred, 1)

    def is_open(direction: Command) -> bool:
        return is_clear(direction, stride_px, WALLS, CLEARANCE_PX)

    kept = Command(last.dx, last.dy)
    if kept in _HEADINGS and cosine(kept) >= _STEADY_COSINE and is_open(kept) and is_safe(kept):
        return kept
    onward = [direction for direction in sorted(_HEADINGS, key=cosine, reverse=True)[:4] if is_safe(direction)]
    return next((direction for direction in onward[:2] if is_open(direction)), onward[0] if onward else NO_COMMAND)


def has_way(battle: State, fighter: Fighter, goal: Point) -> bool:
    routes = battle.routes[fighter.powers.barred]
    start, end = routes.cell_seen_from(fighter.body.pixel), routes.cell_seen_from(goal)
    if start is None or end is None:
        return battle.ground.can_walk(fighter.body.pixel, goal, fighter.powers.barred)
    return routes.region[start] == routes.region[end]
