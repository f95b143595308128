"""Making room for each other."""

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
    count = len(lined_up)
    for index, (x, y, _, one) in enumerate(lined_up, 1):
        while index < count:
            other_x, other_y, _, other = lined_up[index]
            dx, dy = other_x - x, other_y - y
            if dx >= space:
                break
            index += 1
            if -space < dy < space and (squared := dx * dx + dy * dy) < space * space:
                overlap = space - isqrt(squared)
                _give_way(battle, one, other, -dx, -dy or -1, overlap)
                _give_way(battle, other, one, dx, dy or 1, overlap)


def _give_way(battle: State, fighter: Fighter, other: Fighter, away_x: int, away_y: int, overlap: int) -> None:
    """A player is stopped by enemies, and otherwise never moved. One who stands holds its ground against a walker."""
    body, barred = fighter.body, fighter.powers.barred
    if fighter.instinct.held:
        if body.velocity != STILL and fighter.who.party != other.who.party and overlap > _PERSONAL_SPACE:
            step(battle, body, *resized(away_x, away_y, min(overlap - _PERSONAL_SPACE, _SHOVE)), barred)
    elif body.velocity == STILL:
        if other.body.velocity == STILL:
            step(battle, body, *resized(away_x, away_y, min(overlap, _NUDGE)), barred)
    elif battle.ground.room_at(body.pixel, barred) > _NARROW_PX and battle.tick >= fighter.instinct.detour_until:
        # Instinct steps round whoever is in the way, and squeezes past where there is no room for that, or it failed.
        ahead_x, ahead_y = body.velocity
        side = 1 if ahead_x * away_y - ahead_y * away_x > 0 else -1
        size = min(overlap, _SIDESTEP, fighter.stats.speed * 2 // 3)
        step(battle, body, *resized(-ahead_y * side, ahead_x * side, size), barred)
