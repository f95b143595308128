"""Walking, being pushed, and making room for each other."""

from math import isqrt

from battlecry.battle.components import FINE, FINE_BITS, Body, Fighter, Phase
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import UNIT, resized, scale, sign

_STILL = (0, 0)
_LONGEST_STRIDE = (CLEARANCE_PX - 1) * FINE
"""No single step can jump a wall, however thin."""
_CORNER_PX = 10
_FRIENDLY_NUDGE = FINE * 3 // 8
"""Slower than anyone walks: friends part, but never block each other."""
_HOSTILE_SHOVE = 2 * FINE


def walk(battle: State) -> None:
    tick = battle.tick
    for fighter in battle.fighters.values():
        body = fighter.body
        if tick < body.pushed_until:
            body.velocity = _STILL
            _slide(battle, body, *body.push, WALLS)
        elif fighter.intent.heading != _STILL and (speed := _speed(battle, fighter)):
            heading = body.facing = fighter.intent.heading
            x, y = body.x, body.y
            _slide(
                battle,
                body,
                scale(heading[0], speed, UNIT),
                scale(heading[1], speed, UNIT),
                _shunned(fighter),
            )
            body.velocity = body.x - x, body.y - y
        else:
            body.velocity = _STILL


def jostle(battle: State) -> None:
    """Part overlapping bodies. Sorted by x, each needs to look only at its next few neighbours."""
    width = 2 * battle.tuning.body.radius_px * FINE
    lined_up = sorted([(fighter.body.x, fighter.body.y, fighter.id) for fighter in battle.fighters.values()])
    count = len(lined_up)
    for index, (x, y, one) in enumerate(lined_up, 1):
        while index < count:
            other_x, other_y, other = lined_up[index]
            dx, dy = other_x - x, other_y - y
            if dx >= width:
                break
            if dx * dx + dy * dy < width * width:
                _part(battle, battle.fighters[one], battle.fighters[other], dx, dy, width)
            index += 1


def _part(battle: State, one: Fighter, other: Fighter, dx: int, dy: int, width: int) -> None:
    overlap = width - isqrt(dx * dx + dy * dy)
    friends = one.who.party == other.who.party
    if abs(dy) < FINE:
        # Two who meet exactly head-on would otherwise never slip past each other.
        dy = FINE if one.id < other.id else -FINE
    shove_x, shove_y = resized(dx, dy, min(overlap, _FRIENDLY_NUDGE if friends else _HOSTILE_SHOVE))
    # One who stands holds its ground against one who walks.
    one_walks, other_walks = one.body.velocity != _STILL, other.body.velocity != _STILL
    if one_walks or not other_walks:
        _step(battle, one.body, -shove_x, -shove_y, one.powers.barred)
    if other_walks or not one_walks:
        _step(battle, other.body, shove_x, shove_y, other.powers.barred)


def _speed(battle: State, fighter: Fighter) -> int:
    action, speed, tuning = fighter.action, fighter.stats.speed, battle.tuning
    if action.phase is not Phase.READY:
        if action.phase is Phase.WINDUP:
            speed = speed * tuning.blow.windup_speed_percent // 100
        elif action.phase is not Phase.RECOVER or battle.tick < action.began_at + tuning.blow.swing_ticks:
            return 0
    body = fighter.body
    if battle.ground.terrain[(body.y >> FINE_BITS) * WIDTH + (body.x >> FINE_BITS)]:
        return speed * tuning.body.wading_percent // 100
    return speed


def _shunned(fighter: Fighter) -> int:
    return fighter.powers.barred if fighter.intent.careful else WALLS


def _slide(battle: State, body: Body, dx: int, dy: int, shunned: int) -> None:
    """Move, or else slide along what is in the way, or else edge round its corner."""
    if not -_LONGEST_STRIDE <= dx <= _LONGEST_STRIDE or not -_LONGEST_STRIDE <= dy <= _LONGEST_STRIDE:
        dx, dy = resized(dx, dy, _LONGEST_STRIDE)
    if _step(battle, body, dx, dy, shunned):
        return
    main, lesser = ((dx, 0), (0, dy)) if abs(dx) >= abs(dy) else ((0, dy), (dx, 0))
    if _step(battle, body, *main, shunned):
        return
    ahead_x, ahead_y, pace = sign(main[0]), sign(main[1]), min(abs(dx) + abs(dy), FINE)
    for aside_px in range(1, _CORNER_PX + 1):
        for side in (sign(sum(lesser)),) if any(lesser) else (1, -1):
            aside_x, aside_y = side * abs(ahead_y), side * abs(ahead_x)
            gap = Body(body.x + aside_x * aside_px * FINE, body.y + aside_y * aside_px * FINE, body.facing)
            if _step(battle, gap, *main, shunned) and _step(battle, body, aside_x * pace, aside_y * pace, shunned):
                return
    _step(battle, body, *lesser, shunned)


def _step(battle: State, body: Body, dx: int, dy: int, shunned: int) -> bool:
    """The only place where a body moves: never too near an obstacle, nor from safe ground onto shunned."""
    x, y, room = body.x + dx, body.y + dy, battle.ground.room
    there = (y >> FINE_BITS) * WIDTH + (x >> FINE_BITS)
    if room[shunned][there] < CLEARANCE_PX:
        if room[WALLS][there] < CLEARANCE_PX:
            return False
        if not room[shunned][there] and battle.ground.room_at(body.pixel, shunned):
            return False
    body.x, body.y = x, y
    return True
