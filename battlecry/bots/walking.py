"""Getting somewhere."""

from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.bots.player import Player
from battlecry.bots.steering import steer
from battlecry.bots.worth import is_rotten
from battlecry.core.command import NO_COMMAND, Command
from battlecry.core.geometry import Point, distance_to_segment, length, resized

_THERE_PX = 6
_LOOKOUT_PX = 48
_BERTH_PX = 10


def walk_to(player: Player, goal: Point) -> Command | None:
    """The next stretch of the safe way to a goal. None if there is no way."""
    held = player.held
    here, routes = held.body.pixel, player.battle.routes[held.powers.barred]
    if ashore := wade_ashore(player):
        return ashore
    if apart_px(here, goal) <= _THERE_PX:
        return NO_COMMAND
    if waypoint := routes.waypoint(here, goal):
        return steer(player, _past_rotten_things(player, waypoint), held.powers.barred)
    # A knock-back can leave it on a ledge too narrow for any route.
    return _make_for_room(player) if routes.cell_seen_from(here) is None else None


def wade_ashore(player: Player) -> Command | None:
    """None unless it stands in fire or water that it cannot bear."""
    held = player.held
    return None if player.battle.ground.room_at(held.body.pixel, held.powers.barred) else _make_for_room(player)


def is_in_the_way(thing: Point, radius_px: int, start: Point, end: Point) -> bool:
    """It lies close ahead, on a straight walk."""
    away_px = apart_px(start, thing)
    return away_px < _LOOKOUT_PX and distance_to_segment(thing, start, end) < min(radius_px, away_px - 1)


def apart_px(one: Point, other: Point) -> int:
    return length(one[0] - other[0], one[1] - other[1])


def _make_for_room(player: Player) -> Command:
    battle, held = player.battle, player.held
    here, routes = held.body.pixel, battle.routes[held.powers.barred]
    spot = routes.posts[routes.nearest(here, list(routes.posts))]
    return steer(player, battle.routes[WALLS].waypoint(here, spot) or spot, WALLS)


def _past_rotten_things(player: Player, waypoint: Point) -> Point:
    """A spot beside one that lies in the way, if there is room; or else the waypoint."""
    battle, held = player.battle, player.held
    x, y = here = held.body.pixel
    berth_px = battle.tuning.item.pick_up_px + _BERTH_PX
    for row in battle.items().values():
        spot_x, spot_y = spot = row.item.spot
        if is_rotten(battle, row.item) and is_in_the_way(spot, berth_px - _BERTH_PX // 2, here, waypoint):
            aside_x, aside_y = resized(y - spot_y, spot_x - x, berth_px)
            sides = (spot_x + aside_x, spot_y + aside_y), (spot_x - aside_x, spot_y - aside_y)
            for beside in sorted(sides, key=lambda side: apart_px(side, waypoint)):
                if not battle.ground.first_barred(here, beside, held.powers.barred, CLEARANCE_PX):
                    return beside
    return waypoint
