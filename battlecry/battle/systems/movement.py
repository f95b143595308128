"""Walking and being pushed."""

from battlecry.battle.components import FINE, FINE_BITS, READY, RECOVER, WINDUP, Body, Fighter
from battlecry.battle.ground import CLEARANCE_PX, WALLS
from battlecry.battle.state import State
from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import UNIT, resized, scale, sign

STILL = (0, 0)
_LONGEST_STRIDE = (CLEARANCE_PX - 1) * FINE
"""No single step can jump a wall, however thin."""
_CORNER_PX = 10


def walk(battle: State) -> None:
    tick = battle.tick
    for fighter in battle.fighters.values():
        body = fighter.body
        if tick < body.pushed_until:
            body.velocity = STILL
            _slide(battle, body, *body.push, WALLS)
        elif fighter.intent.heading != STILL and (speed := _speed(battle, fighter)):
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
            body.velocity = STILL


def _speed(battle: State, fighter: Fighter) -> int:
    action, speed, tuning = fighter.action, fighter.stats.speed, battle.tuning
    if action.phase is not READY:
        if action.phase is WINDUP:
            speed = speed * tuning.blow.windup_speed_percent // 100
        elif action.phase is not RECOVER or battle.tick < action.began_at + tuning.blow.swing_ticks:
            return 0
    body = fighter.body
    if battle.ground.terrain[(body.y >> FINE_BITS) * WIDTH + (body.x >> FINE_BITS)]:
        return speed * tuning.body.wading_percent // 100
    return speed


def _shunned(fighter: Fighter) -> int:
    """Instinct never steps from safe ground onto ground that harms it. A player may."""
    return WALLS if fighter.instinct.held else fighter.powers.barred


def _slide(battle: State, body: Body, dx: int, dy: int, shunned: int) -> None:
    """Move, or else slide along what is in the way, or else edge round its corner."""
    if not -_LONGEST_STRIDE <= dx <= _LONGEST_STRIDE or not -_LONGEST_STRIDE <= dy <= _LONGEST_STRIDE:
        dx, dy = resized(dx, dy, _LONGEST_STRIDE)
    if step(battle, body, dx, dy, shunned):
        return
    main, lesser = ((dx, 0), (0, dy)) if abs(dx) >= abs(dy) else ((0, dy), (dx, 0))
    if step(battle, body, *main, shunned):
        return
    ahead_x, ahead_y, pace = sign(main[0]), sign(main[1]), min(abs(dx) + abs(dy), FINE)
    for aside_px in range(1, _CORNER_PX + 1):
        for side in (sign(sum(lesser)),) if any(lesser) else (1, -1):
            aside_x, aside_y = side * abs(ahead_y), side * abs(ahead_x)
            gap = Body(body.x + aside_x * aside_px * FINE, body.y + aside_y * aside_px * FINE, body.facing)
            if step(battle, gap, *main, shunned) and step(battle, body, aside_x * pace, aside_y * pace, shunned):
                return
    step(battle, body, *lesser, shunned)


def step(battle: State, body: Body, dx: int, dy: int, shunned: int) -> bool:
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
