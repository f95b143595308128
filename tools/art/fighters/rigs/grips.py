"""Where a humanoid's hands go in each pose, by its manner of fighting, and how an item is kept in the frame."""

import math
from typing import Literal, NamedTuple

import numpy as np

from tools.art.canvas import Point
from tools.art.fighters.figure import FRAME
from tools.art.fighters.poses import BLOW, CAST, FLEE1, FLEE2, HURT, WINDUP, Pose
from tools.art.raster import Grid

Grip = Literal["swing", "pole", "thrust", "bow", "claw", "kick", "ride"]


class Hold(NamedTuple):
    """Hands are measured from the neck."""

    far: Point  # has the item, except in flight
    turn: float  # of the item, clockwise from upright
    near: Point  # has the shield
    in_front: bool = False  # whether the far arm and item cover the body


COMMON = {
    HURT: Hold((9, 4), 45, (-7, 1)),
    CAST: Hold((11, -4), 0, (-10, -4)),
    FLEE1: Hold((11, -5), -135, (-7, 3)),
    FLEE2: Hold((12, -1), -110, (-7, 1)),
}
# A weapon is raised in front: a big head would hide it behind.
HOLDS: dict[Grip, dict[Pose, Hold]] = {
    "swing": {WINDUP: Hold((13, -6), -25, (-7, 4)), BLOW: Hold((6, 5), 90, (-8, 3), True)},
    "pole": {WINDUP: Hold((13, -4), -20, (-7, 2)), BLOW: Hold((6, 5), 90, (-8, 2), True)},
    "thrust": {WINDUP: Hold((4, 3), 55, (-7, 8), True), BLOW: Hold((9, 4), 90, (0, 4), True)},
    "bow": {WINDUP: Hold((11, 2), 0, (1, 2), True), BLOW: Hold((11, 2), 0, (-11, -1), True)},
    "claw": {WINDUP: Hold((11, -6), 0, (-8, -5)), BLOW: Hold((11, 4), 90, (-9, -1), True)},
    "kick": {WINDUP: Hold((10, -2), -90, (-8, -2)), BLOW: Hold((-11, 2), 0, (-11, -1))},
    "ride": {
        WINDUP: Hold((9, 1), 45, (-7, -2)),
        BLOW: Hold((-3, 4), -90, (-6, 4), True),
        HURT: Hold((8, 9), 105, (-7, 0)),
        CAST: Hold((6, 7), 80, (-10, -3)),
        FLEE1: Hold((8, 8), 90, (-10, -2)),
        FLEE2: Hold((8, 2), 65, (-10, 1)),
    },
}


def fit(item: Grid, hand: Point, turn: float) -> tuple[Point, Point]:
    """Where an item's pivot and the hand must be for all of it to show. A long shaft slides through the hand."""
    rows, columns = np.nonzero(item.cells != ".")
    across, down = columns - item.pivot[0], rows - item.pivot[1]
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    xs, ys = (across * cos - down * sin).round(), (across * sin + down * cos).round()
    x = round(min(max(hand[0], 1 - xs.min()), FRAME - 2 - xs.max()))
    y = round(min(max(hand[1], 1 - ys.min()), FRAME - 3 - ys.max()))
    slide = min(max((hand[1] - y) * cos - (hand[0] - x) * sin, 1 - down.max()), down.max() - 1)
    return (x, y), (x - slide * sin, y + slide * cos)
