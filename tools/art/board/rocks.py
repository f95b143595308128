"""The rocks of a duel, which fade from dark to light."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image, Mask, grow
from tools.art.terrain.stamps import GRIDS

SIDE = 40
# Each boulder's lumps, back to front: x, y, the two radii, and a seed for its facets.
BOULDERS = (
    ((25, 24, 8, 11, 9), (17, 23, 10.5, 13, 3), (27, 32, 6, 5.5, 4), (15, 35, 5, 3.5, 8)),
    ((17, 19, 9, 14, 11), (26, 27, 7.5, 9, 5), (15, 31, 8, 7, 2)),
    ((20, 28, 13, 10, 7), (21, 16, 9, 8, 12), (10, 33, 3.5, 3.5, 1)),
)
# Five tones for each solid state: crevice, shade, body, light, glint.
SOLID = (
    "ink pu0 st0 st1 st2",
    "ink st0 st1 st2 st3",
    "st0 ro1 gv1 gv2 ro3",
    "ro0 gv1 gv2 ro3 ro4",
    "ro1 gv2 ro3 ro4 white",
)
GHOST = "bl2 bl2 bl2 wa4 white"


def rocks() -> Image:
    """A row for each boulder; the last column is the ghost that can be passed through."""
    rows = []
    for lumps in BOULDERS:
        canvas = Canvas(SIDE, SIDE)
        for x, y, rx, ry, seed in lumps:
            canvas.texture(canvas.rock("stone", x, y, rx, ry, seed), GRIDS["pitting"])
        body = (canvas.ramp > 0) & (canvas.y < SIDE - 1)
        rows.append(np.hstack([*(_solid(canvas, body, colours) for colours in SOLID), _ghost(canvas, body)]))
    return np.vstack(rows)


def _solid(canvas: Canvas, body: Mask, colours: str) -> Image:
    return np.where(body, _tones(canvas, colours), grow(body) * COLOUR_INDEX["ink"])


def _ghost(canvas: Canvas, body: Mask) -> Image:
    """It has a pale rim inside a blue one, so that one or the other shows on any floor."""
    checker = np.indices(body.shape).sum(axis=0) % 2 == 0
    image = np.where(body & checker, _tones(canvas, GHOST), 0)
    image[body & grow(~body)] = COLOUR_INDEX["white"]
    image[grow(body) & ~body] = COLOUR_INDEX["bl2"]
    return image


def _tones(canvas: Canvas, colours: str) -> Image:
    image: Image = np.array([COLOUR_INDEX[name] for name in colours.split()])[canvas.tone]
    return image
