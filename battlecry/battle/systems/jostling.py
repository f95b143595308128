"""Making room for each other."""

from bisect import bisect_left
from math import isqrt

from battlecry.battle.components import FINE, Fighter
from battlecry.battle.state import State
from battlecry.battle.systems.movement import STILL, step
from battlecry.core.geometry import resized

_PERSONAL_SPACE = 10 * FINE
"""Those who can keep this much between them, so that a melee stays readable."""
_NUDGE = FINE * 5 // 8
_SIDESTEP = FINE
_SHOVE = 2 * FINE
_NARROW_PX = 10


def jostle(battle: State) -> None:
    """Part bodies that are too close. Sorted by x, each needs to look only at its next few neighbours."""
    space = 2 * battle.tuning.body.radius_px * FINE + _PERSONAL_SPACE
    lined_up = sorted([(fighter.body.x, fighter.body.y, fighter.id, fighter) for fighter in battle.fighters.values()])
    for index, (x, y, _, one) in enumerate(lined_up, 1):
        top, bottom = y - space, y + space
        for other_x, other_y, _, other in lined_up[index : bisect_left(lined_up, (x + space,), index)]:
            if top < other_y < bottom:
                dx, dy = other_x - x, other_y - y
                if (overlap := space - isqrt(dx * dx + dy * dy)) > 0:
                    _part(battle, one, other, dx, dy or 1, overlap)


def _part(battle: State, one: Fighter, other: Fighter, dx: int, dy: int, overlap: int) -> None:
    """Two who stand edge apart, unless a player holds them. One who stands holds its ground against a walker."""
    one_walks, other_walks = one.body.velocity != STILL, other.body.velocity != STILL
    if one_walks:
        _give_way(battle, one, other, -dx, -dy, overlap)
    if other_walks:
        _give_way(battle, other, one, dx, dy, overlap)
    if not (one_walks or other_walks):
        dx, dy = resized(dx, dy, overlap if overlap < _NUDGE else _NUDGE)
        if not one.instinct.held:
            step(battle, one.body, -dx, -dy, one.powers.barred)
        if not other.instinct.held:
            step(battle, other.body, dx, dy, other.powers.barred)


def _give_way(battle: State, walker: Fighter, other: Fighter, away_x: int, away_y: int, overlap: int) -> None:
    """A player is stopped by enemies, and otherwise never moved."""
    body, barred = walker.body, walker.powers.barred
    if walker.instinct.held:
        if walker.who.party != other.who.party and overlap > _PERSONAL_SPACE:
            step(battle, body, *resized(away_x, away_y, min(overlap - _PERSONAL_SPACE, _SHOVE)), barred)
    elif battle.ground.room_at(body.pixel, barred) > _NARROW_PX and battle.tick >= walker.instinct.detour_until:
        # Instinct steps round whoever is in the way, and squeezes past where there is no room for that, or it failed.
        ahead_x, ahead_y = body.velocity
        side = 1 if ahead_x * away_y - ahead_y * away_x > 0 else -1
        dx, dy = resized(-ahead_y * side, ahead_x * side, min(overlap, _SIDESTEP, walker.stats.speed * 2 // 3))
        step(battle, body, dx, dy, barred)
