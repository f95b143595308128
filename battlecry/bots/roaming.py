"""Where to go when there is nobody to strike."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.components import DYING_HEALTH, FINE, MILLI, Fighter
from battlecry.battle.formulas import distance
from battlecry.battle.ground import WALLS
from battlecry.battle.routes import Routes
from battlecry.bots.errand import Errand
from battlecry.bots.player import Player
from battlecry.bots.steering import steer
from battlecry.bots.walking import apart_px, walk_to
from battlecry.core.command import TICKS_PER_SECOND, Command
from battlecry.core.geometry import Point

_LOYALTY_PX = 40
"""How much better another spot must be to change its mind."""
_BANK_PX = 10


@dataclass
class Go:
    spot: Point
    absorbing: ClassVar[bool] = False

    def command(self, player: Player) -> Command | None:
        return walk_to(player, self.spot)


@dataclass
class Wade:
    landing: Point
    absorbing: ClassVar[bool] = True
    _until: int = 0

    def command(self, player: Player) -> Command | None:
        tick = player.battle.tick
        # An enemy on the far bank may bar the way, so it does not try for ever.
        self._until = self._until or tick + 2 * _wading_ticks(player, player.held.body.pixel, self.landing)
        if tick > self._until or apart_px(player.held.body.pixel, self.landing) <= _BANK_PX // 2:
            return None
        return steer(player, self.landing, WALLS)


def flee(player: Player, current: Errand | None) -> Go:
    """Far from them all, and not somewhere that they would get to first."""
    battle, held = player.battle, player.held
    routes, here = battle.routes[held.powers.barred], held.body.pixel
    dangers = [enemy.body.pixel for enemy in battle.enemies(held)]

    def safety(spot: Point) -> int:
        theirs = min(apart_px(spot, danger) for danger in dangers)
        return theirs - 2 * max(apart_px(spot, here) - theirs, 0) + _LOYALTY_PX * (current == Go(spot))

    return Go(max(routes.posts_joined_to(here, routes.landmarks), key=safety, default=here))


def draw_near(player: Player, current: Errand | None) -> Go:
    """Wait as close as it can get to one whom it cannot reach."""
    held, there = player.held, _nearest_enemy(player).body.pixel
    spot = _nearest_joined(player.battle.routes[held.powers.barred], held.body.pixel, there)
    if isinstance(current, Go) and apart_px(current.spot, there) < apart_px(spot, there) + _LOYALTY_PX:
        return current
    return Go(spot)


def wade_across(player: Player) -> Go | Wade | None:
    """To the ground on which the nearest enemy stands, if it would get there fit to fight."""
    battle, held = player.battle, player.held
    routes, here, there = battle.routes[held.powers.barred], held.body.pixel, _nearest_enemy(player).body.pixel
    if routes.cell_seen_from(there) is None:
        return None
    bank = _nearest_joined(routes, here, _nearest_joined(routes, there, here))
    landing = _nearest_joined(routes, there, bank)
    harm_milli = battle.tuning.terrain.harm_milli * _wading_ticks(player, bank, landing) // TICKS_PER_SECOND
    if held.life.milli - harm_milli < 2 * DYING_HEALTH * MILLI or not battle.ground.can_walk(bank, landing, WALLS):
        return None
    return Wade(landing) if apart_px(here, bank) <= _BANK_PX else Go(bank)


def _wading_ticks(player: Player, start: Point, end: Point) -> int:
    speed = player.held.stats.speed * player.battle.tuning.body.wading_percent // 100
    return apart_px(start, end) * FINE // max(speed, 1)


def _nearest_enemy(player: Player) -> Fighter:
    held = player.held
    return min(player.battle.enemies(held), key=lambda enemy: distance(held, enemy))


def _nearest_joined(routes: Routes, start: Point, goal: Point) -> Point:
    """The spot nearest to the goal that can be walked to from the start."""
    region = routes.region[routes.joined_cell(start)]
    return routes.posts[routes.nearest(goal, [cell for cell, own in routes.region.items() if own == region])]
