"""Noticing that it is getting nowhere, and trying from another spot."""

from battlecry.battle.components import FINE, READY, Fighter
from battlecry.battle.instinct.walking import head_for
from battlecry.battle.state import State
from battlecry.core.geometry import length

_HEADWAY_PX = 17
_PATIENCE_TICKS = 66
_DETOUR_TICKS = 48
_LEAST_DETOUR_PX = 20


def take_detour(battle: State, fighter: Fighter) -> bool:
    """Routes know nothing of bodies, so a friend in a gap, or two equal choices, can hold a walker fast."""
    instinct, (x, y) = fighter.instinct, fighter.body.pixel
    striving = fighter.intent.heading != (0, 0) and fighter.stats.speed and fighter.action.phase is READY
    headway_px = min(_HEADWAY_PX, fighter.stats.speed * _PATIENCE_TICKS // (2 * FINE))
    if not striving or length(x - instinct.stalled[0], y - instinct.stalled[1]) > headway_px:
        instinct.stalled, instinct.stalled_at = (x, y), battle.tick
    elif battle.tick - instinct.stalled_at >= _PATIENCE_TICKS:
        barred = fighter.powers.barred
        near = [
            post for post in battle.routes[barred].posts_round((x, y)) if battle.ground.can_walk((x, y), post, barred)
        ]
        if spots := [post for post in near if length(post[0] - x, post[1] - y) >= _LEAST_DETOUR_PX] or near:
            instinct.detour, instinct.detour_until = battle.chance.choice(spots), battle.tick + _DETOUR_TICKS
        instinct.stalled_at = battle.tick
    return bool(striving) and battle.tick < instinct.detour_until and head_for(battle, fighter, instinct.detour)
