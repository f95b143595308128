"""Going for an item."""

from dataclasses import dataclass
from typing import ClassVar

from battlecry.battle.components import FINE, Item
from battlecry.bots.errand import Errand
from battlecry.bots.player import Player
from battlecry.bots.walking import apart_px, is_in_the_way, walk_to
from battlecry.bots.worth import FIGHT_TICKS_PER_POINT, item_worth
from battlecry.core.command import Command
from battlecry.core.geometry import Point

_LOYALTY_POINTS = 3
"""How much better another plan must be to turn it back."""


@dataclass
class Fetch:
    item: int
    absorbing: ClassVar[bool] = False

    def command(self, player: Player) -> Command | None:
        row = player.battle.items().get(self.item)
        return walk_to(player, row.item.spot) if row else None


def fetch_item(player: Player, current: Errand | None, only_current: bool = False) -> Fetch | None:
    """The item that best repays the blows given up on the way."""
    best, most = None, 0
    for row in player.battle.items().values():
        begun = current == Fetch(row.id)
        if begun or not only_current:
            gain = _gain(player, row.item, _LOYALTY_POINTS * begun)
            if gain > most and _can_get_to(player, row.item.spot):
                best, most = Fetch(row.id), gain
    return best


def _can_get_to(player: Player, spot: Point) -> bool:
    """There is a way, and no enemy stands in it: a player's character cannot push past one."""
    battle, held = player.battle, player.held
    here, width_px = held.body.pixel, 2 * battle.tuning.body.radius_px
    waypoint = battle.routes[held.powers.barred].waypoint(here, spot)
    return waypoint is not None and not any(
        is_in_the_way(enemy.body.pixel, width_px, here, waypoint) for enemy in battle.enemies(held)
    )


def _gain(player: Player, item: Item, loyalty: int) -> int:
    battle, held = player.battle, player.held
    away_px = apart_px(held.body.pixel, item.spot)
    ticks = away_px * FINE // max(held.stats.speed, 1)
    if (away_px > player.knack.item_px and not loyalty) or battle.tick + ticks >= item.gone_at:
        return 0
    worth = item_worth(battle, held, item)
    return worth + loyalty - ticks // FIGHT_TICKS_PER_POINT if worth > 0 else 0
