"""Items on the field."""

from battlecry.battle.components import FINE, Fighter, Item
from battlecry.battle.effects.apply import Source, apply_effects
from battlecry.battle.events import Cause, ItemAppeared, ItemTaken, ItemVanished
from battlecry.battle.state import State
from battlecry.core.geometry import Point, length

_BESIDE_PX = 40


def throw(battle: State, key: str, start: Point, spot: Point, after_ticks: int = 0) -> None:
    tuning = battle.tuning.item
    thrown_at = battle.tick + after_ticks
    lands_at = thrown_at + tuning.flight_ticks
    battle.world.create(Item(key, start, spot, thrown_at, lands_at, lands_at + tuning.lying_ticks))
    battle.history.append(ItemAppeared(battle.tick, key, *spot))


def spot_beside(battle: State, point: Point) -> Point:
    """In the open area, and far enough that one who stands at the point does not pick it straight up."""
    return min(battle.open_spots, key=lambda spot: abs(length(spot[0] - point[0], spot[1] - point[1]) - _BESIDE_PX))


def can_take(battle: State, fighter: Fighter, item: Item) -> bool:
    if fighter.who.creator or fighter.stats.shape:
        return False
    return item.key not in battle.catalogue.weapons or not fighter.who.base.magic


def take_items(battle: State) -> None:
    for row in battle.items().values():
        item = row.item
        if battle.tick >= item.gone_at:
            battle.world.delete(row.id)
            battle.history.append(ItemVanished(battle.tick, item.key))
        elif battle.tick >= item.lands_at and (taker := _nearest_taker(battle, item)):
            battle.world.delete(row.id)
            _take(battle, taker, item.key)


def _nearest_taker(battle: State, item: Item) -> Fighter | None:
    x, y, near = item.spot[0] * FINE, item.spot[1] * FINE, battle.tuning.item.pick_up_px * FINE
    taker, least = None, near * near
    for fighter in battle.fighters.values():
        dx = fighter.body.x - x
        if -near < dx < near:
            squared = dx * dx + (fighter.body.y - y) ** 2
            if squared < least and can_take(battle, fighter, item):
                taker, least = fighter, squared
    return taker


def _take(battle: State, fighter: Fighter, key: str) -> None:
    battle.history.append(ItemTaken(battle.tick, fighter.id, key))
    if weapon := battle.catalogue.weapons.get(key):
        fighter.powers.weapon, fighter.powers.uses = weapon, weapon.uses
    else:
        apply_effects(battle, battle.catalogue.bonuses[key].effects, Source(fighter, Cause.ITEM), fighter)
