"""The spectators who throw things in: typed heads, bodies and hands, with arms drawn for each pose."""

from typing import NamedTuple

import numpy as np

from tools.art.canvas import Canvas
from tools.art.court.parts import paste
from tools.art.icons.inks import outlined
from tools.art.raster import Image, blit

SIDE = 32
NECK_X, NECK_Y = 17, 23
THROWING_HAND = 6, 8
"""Where the game draws the item during the wind-up."""

Pixel = tuple[int, int]


class Fan(NamedTuple):
    """The name of its grids, the ramp of its sleeves, and how far each shoulder is from its neck."""

    name: str
    sleeves: str
    breadth: int


class Arm(NamedTuple):
    elbow: Pixel
    hand: Pixel
    grid: str


class Pose(NamedTuple):
    """The left and right arm as they are seen. A shouting fan has its mouth open."""

    lean: int
    bob: int
    shouting: bool
    left: Arm
    right: Arm


FANS = (Fan("peasant", "snow", 5), Fan("boy", "amber", 4), Fan("monk", "wood", 7), Fan("lady", "lilac", 4))
POSES = (
    Pose(0, 1, False, Arm((8, 29), (12, 29), "fist"), Arm((25, 29), (24, 29), "fist")),
    Pose(0, 1, False, Arm((5, 19), THROWING_HAND, "palm"), Arm((25, 27), (28, 24), "fist")),
    Pose(-1, 0, True, Arm((7, 27), (5, 29), "fist"), Arm((25, 20), (28, 11), "flung")),
    Pose(-1, -1, True, Arm((6, 19), (4, 10), "palm"), Arm((26, 19), (27, 10), "palm")),
)


def fan(who: Fan) -> list[Image]:
    """Watching, winding up, throwing and cheering."""
    return [_frame(who, pose) for pose in POSES]


def _frame(who: Fan, pose: Pose) -> Image:
    frame = np.zeros((SIDE, SIDE), int)
    x, y = NECK_X + pose.lean, NECK_Y + pose.bob
    for side, arm in ((-1, pose.left), (1, pose.right)):
        canvas = Canvas(SIDE, SIDE)
        shoulder = x + side * who.breadth, y + 3
        canvas.limb(who.sleeves, (*shoulder, 2.4), (*arm.elbow, 2.1), (arm.hand[0] + 0.5, arm.hand[1] + 1, 1.7))
        blit(frame, outlined(canvas.image(outline=False)), -1, -1)
    paste(frame, f"{who.name}-body", x, y)
    paste(frame, who.name, x, y)
    if pose.shouting:
        paste(frame, f"{who.name}-shouting", x, y, outline=False)
    for arm in (pose.left, pose.right):
        paste(frame, arm.grid, *arm.hand)
    return frame
