"""Raised ground with a rock face. Nobody walks on its top."""

from functools import cache

import numpy as np

from tools.art.canvas import Canvas, Tones
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.palette import RAMPS
from tools.art.raster import Image, Mask, grow, shift
from tools.art.terrain.ground.corners import MARGIN, Painting, X, blades, region
from tools.art.terrain.ground.land import cinders, turf
from tools.art.terrain.tile import SIZE

HALF_HEIGHT = 9
INSET = 6


def hill(corners: int, variant: int, frame: int) -> Painting:
    """Sunlit turf on brown rock."""
    top, wall = top_and_wall(corners, variant)
    top |= blades(top) & shift(top, 0, 3)
    image = _face(top, wall, RAMPS["wood"], "gr1")
    image[grow(top)] = COLOUR["gr1"]
    image[top] = turf("gr5", "gr4", "gr6", 30 + variant, 5)[top]
    image[top & shift(~top, 0, -3)] = COLOUR["gr4"]
    image[top & shift(~top, 0, -1)] = COLOUR["gr2"]
    return Painting(image, top | wall)


def crag(corners: int, variant: int, frame: int) -> Painting:
    """Bare basalt, for burnt country."""
    top, wall = top_and_wall(corners, variant)
    image = _face(top, wall, "ink wo0 ro0 ro1 ro2", "wo0")
    image[grow(top)] = COLOUR["ink"]
    image[top] = cinders("ro1", "ro0", "ro2", 90 + variant)[top]
    image[top & (shift(~top, 0, -1) | shift(~top, 1, 0))] = COLOUR["ro2"]
    return Painting(image, top | wall)


def top_and_wall(corners: int, variant: int) -> tuple[Mask, Mask]:
    """The top is narrower than the wall, so that a cliff shows its face at the sides too."""
    # An outline that slants at the tile's border would have its face cut off there.
    plan = region(corners, variant, 0.045, 0.06, upright=6)
    wall = np.zeros_like(plan)
    for dy in range(-HALF_HEIGHT, HALF_HEIGHT + 1):
        for dx in (-4, 0, 4) if -6 < dy < 7 else (0,):
            wall |= shift(plan, dx, dy)
    return shift(plan & shift(plan, INSET, 0) & shift(plan, -INSET, 0), 0, -HALF_HEIGHT), wall


def _face(top: Mask, wall: Mask, ramp: str, shadow: str) -> Image:
    """The wall on its shadow, darker under the lip, at the foot and on the right."""
    shaded = shift(top, 0, 2) | ~shift(wall, 0, -3) | ~shift(wall, -4, 0)
    colours = np.array([COLOUR[name] for name in ramp.split()])
    image = (shift(wall, 4, 3) | shift(wall, 2, 1)) * COLOUR[shadow]
    image[grow(wall)] = colours[0]
    image[wall] = colours[np.maximum(_rock_tones() - shaded, 0)][wall]
    return image


@cache
def _rock_tones() -> Tones:
    """Three courses of four rocks that repeat with the tiles."""
    canvas = Canvas(*X.shape)
    for row in range(5, -2, -1):
        for column in range(-1, 5):
            seed = column % 4 + row % 3 * 4
            x, y = column * 8 + row % 3 * 3, row * SIZE / 3 + seed * 7 % 5
            canvas.rock("wood", MARGIN + x, MARGIN + y, 4.6, 7, seed)
    return canvas.tone
