"""Noticing that it is getting nowhere, and trying from another spot."""

from battlecry.battle.components import FINE, READY, Fighter, Headway
from battlecry.battle.instinct.walking import head_for
from battlecry.battle.state import State
from battlecry.core.geometry import length

_HEADWAY_PX = 17
_PATIENCE_TICKS = 66
_DETOUR_TICKS = 48
_LEAST_DETOUR_PX = 20


def take_detour(battle: State, fighter: Fighter) -> bool:
    """Routes know nothing of bodies, so a friend in a gap, or two equal choices, can hold a walker fast."""
    instinct, barred = fighter.instinct, fighter.powers.barred
    if is_stalled(battle, fighter, instinct.headway):
        x, y = here = fighter.body.pixel
        near = [post for post in battle.routes[barred].posts_round(here) if battle.ground.can_walk(here, post, barred)]
        if spots := [post for post in near if length(post[0] - x, post[1] - y) >= _LEAST_DETOUR_PX] or near:
            instinct.detour, instinct.detour_until = battle.chance.choice(spots), battle.tick + _DETOUR_TICKS
    return battle.tick < instinct.detour_until and _strives(fighter) and head_for(battle, fighter, instinct.detour)


def is_stalled(battle: State, fighter: Fighter, headway: Headway) -> bool:
    """True once for each second or so of walking on the spot. It keeps `headway` up to date."""
    x, y = here = fighter.body.pixel
    least_px = min(_HEADWAY_PX, fighter.stats.speed * _PATIENCE_TICKS // (2 * FINE))
    if not _strives(fighter) or length(x - headway.spot[0], y - headway.spot[1]) > least_px:
        headway.spot, headway.made_at = here, battle.tick
    if battle.tick - headway.made_at < _PATIENCE_TICKS:
        return False
    headway.made_at = battle.tick
    return True


def _strives(fighter: Fighter) -> bool:
    return fighter.action.phase is READY and fighter.intent.heading != (0, 0) and fighter.stats.speed > 0
