"""Planks of uneven length, nailed to two beams. The middle tiles are all alike, so it can have any length."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Image, Mask
from tools.art.terrain.scenery.standing import over_shadow
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import SIZE

# Where each plank of a tile starts, its width, how far it juts out on either side, and its ramp.
PLANKS = (
    (0, 6, 1, -2, "wood"),
    (7, 5, -2, 2, "driftwood"),
    (13, 6, 2, 0, "wood"),
    (20, 4, -1, -3, "wood"),
    (25, 6, 0, 2, "driftwood"),
)
NEAR, FAR = 52, 11


def boardwalk(tiles: int, up_down: bool) -> tuple[Image, Mask]:
    """The picture and the deck."""
    length = tiles * SIZE
    canvas = Canvas(2 * SIZE, length) if up_down else Canvas(length, 2 * SIZE)
    along, across = (canvas.y, canvas.x) if up_down else (canvas.x, canvas.y)
    within = (along > 7) & (along < length - 8)
    deck = within & (across > FAR) & (across < NEAR)
    canvas.put(within & (abs(abs(across - 32) - 13) < 3), "umber", 1)
    grain = GRIDS["bark"].cells.T if up_down else GRIDS["bark"].cells
    for start, width, far, near, material in PLANKS:
        inset = along % SIZE - start
        plank = within & (inset > 0) & (inset < width) & (across > FAR - far) & (across < NEAR + near)
        canvas.put(plank, material, 2 + (inset < 1) - (across > NEAR + near - 2), edge=0)
        canvas.texture(plank & (inset > 1) & ((across + start * 3) % 19 < 6), grain)
        canvas.put(plank & (abs(inset - 2.5) < 1) & (abs(abs(across - 32) - 13.5) < 0.5), "iron", 1, edge=0)
    for place in range(14, length, SIZE):
        for side in (FAR - 3, NEAR):
            x, y = (side, place) if up_down else (place, side - 3)
            canvas.grid(GRIDS["stake"], x, y)
    shadow = np.roll(deck, 5, axis=int(up_down)) & (abs(along - length / 2) < length / 2 - 16)
    return over_shadow(canvas, shadow), deck
