"""Integer geometry. x runs right and y down; angles run clockwise from the right."""

import math
from bisect import bisect_left

Point = tuple[int, int]

UNIT = 1024
"""The length of a direction."""

TURN = 1440
"""Angles in a full turn: a quarter of a degree each."""
DEGREE = TURN // 360

# Rounding to whole numbers hides the last-digit differences between platforms' maths libraries.
_DIRECTIONS = tuple(
    (round(UNIT * math.cos(math.tau * angle / TURN)), round(UNIT * math.sin(math.tau * angle / TURN)))
    for angle in range(TURN)
)
_SLOPES = tuple(round(UNIT * math.tan(math.tau * angle / TURN)) for angle in range(TURN // 8 + 1))


def scale(value: int, numerator: int, denominator: int) -> int:
    """value * numerator / denominator, rounded toward zero, so that left and right are treated alike."""
    product = value * numerator
    return product // denominator if product >= 0 else -(-product // denominator)


def length(dx: int, dy: int) -> int:
    return math.isqrt(dx * dx + dy * dy)


def resized(dx: int, dy: int, size: int = UNIT) -> Point:
    """The vector at another length. The zero vector stays as it is."""
    fine_length = math.isqrt((dx * dx + dy * dy) << 12)
    if not fine_length:
        return 0, 0
    # As `scale` does it, without the two calls.
    dx, dy = dx * size << 6, dy * size << 6
    return (
        dx // fine_length if dx >= 0 else -(-dx // fine_length),
        dy // fine_length if dy >= 0 else -(-dy // fine_length),
    )


def along(angle: int, distance: int) -> Point:
    dx, dy = _DIRECTIONS[angle % TURN]
    return scale(dx, distance, UNIT), scale(dy, distance, UNIT)


def angle_of(dx: int, dy: int) -> int:
    wide, high = abs(dx), abs(dy)
    if wide >= high:
        angle = bisect_left(_SLOPES, high * UNIT // wide) if wide else 0
    else:
        angle = TURN // 4 - bisect_left(_SLOPES, wide * UNIT // high)
    if dx < 0:
        angle = TURN // 2 - angle
    return -angle % TURN if dy < 0 else angle


def octant(dx: int, dy: int) -> Point:
    """The nearest of the eight directions, with each of its parts -1, 0 or 1."""
    wide, high = abs(dx), abs(dy)
    return sign(dx) * (wide * 29 > high * 12), sign(dy) * (high * 29 > wide * 12)  # 12/29 is the slope of 22.5 degrees


def turn_between(start: int, end: int) -> int:
    """The shorter turn from one angle to another; positive is clockwise."""
    return (end - start + TURN // 2) % TURN - TURN // 2


def distance_to_segment(point: Point, start: Point, end: Point) -> int:
    dx, dy = end[0] - start[0], end[1] - start[1]
    px, py = point[0] - start[0], point[1] - start[1]
    whole = dx * dx + dy * dy
    if not whole:
        return length(px, py)
    part = min(max(px * dx + py * dy, 0), whole)
    return length(px - scale(dx, part, whole), py - scale(dy, part, whole))


def sign(value: int) -> int:
    return (value > 0) - (value < 0)
