"""Going for an item."""

from battlecry.battle.components import Fighter, Item, Plan
from battlecry.battle.instinct.walking import head_for
from battlecry.battle.state import State
from battlecry.battle.systems.items import can_take
from battlecry.content.effects import Harm
from battlecry.core.geometry import length

_LOYALTY_PX = 12


def fetch_item(battle: State, fighter: Fighter) -> bool:
    """Go for the nearest good item that lies close. False if there is none."""
    x, y = fighter.body.pixel
    # Once it has set out, a step that spoils the straight way does not turn it back.
    set_out = fighter.instinct.plan is Plan.FETCH
    best, least = None, battle.tuning.instinct.bonus_px + _LOYALTY_PX * set_out
    for row in battle.items().values():
        item = row.item
        away = length(item.spot[0] - x, item.spot[1] - y)
        tempting = away < least and battle.tick >= item.lands_at and _wants(battle, fighter, item)
        if tempting and _has_way(battle, fighter, item, straight=not set_out):
            best, least = item, away
    if best is None:
        return False
    fighter.instinct.plan = Plan.FETCH
    return head_for(battle, fighter, best.spot)


def _has_way(battle: State, fighter: Fighter, item: Item, straight: bool) -> bool:
    here, barred = fighter.body.pixel, fighter.powers.barred
    waypoint = battle.routes[barred].waypoint(here, item.spot)
    return waypoint == item.spot if straight else waypoint is not None


def _wants(battle: State, fighter: Fighter, item: Item) -> bool:
    if not can_take(battle, fighter, item):
        return False
    if bonus := battle.catalogue.bonuses.get(item.key):
        return not any(isinstance(effect, Harm) for effect in bonus.effects)
    return fighter.powers.weapon is None and not fighter.life.dying
