"""What lies on the castle's floors: carpets, the drill yard's ring, and a bastion's platform."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Field, Image, blit
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.settings.tournament.parts import masonry, slab
from tools.art.terrain.settings.tournament.towers import battlements
from tools.art.terrain.tile import SIZE
from tools.art.terrain.tones import banded

# From the outside in, by pixels from the edge.
HEM, HEM_CUTS = "none re0 go2 re0 go1 re1", (0, 1, 3, 5, 6)
RUNNER_HALF_WIDTH = 26


def carpet() -> Patch:
    """Two tiles across; it joins up and down."""
    return Patch([_runner(2, 1)])


def rug() -> Patch:
    """An oval with a star, which lies over the carpet. It is dull, for the fight is on it."""
    image = _runner(6, 4)
    radius, turn = _polar(6, 4)
    oval = banded(88 - radius, HEM, HEM_CUTS)
    oval[abs(radius - 73) / 5 + abs(turn * 28 % 1 - 0.5) * 3 < 1] = COLOUR["go1"]
    oval[abs(radius - 63) < 0.9] = COLOUR["re0"]
    ray = (turn * 8 + 0.5) % 1 - 0.5
    star = radius < 54 - abs(ray) * 70
    oval[star] = np.where(ray > 0, COLOUR["go1"], COLOUR["cl2"])[star]
    blit(image, oval, 0, 0)
    return Patch([image])


def ring() -> Patch:
    """A red and white rope laid round two chalked swords."""
    radius, turn = _polar(6, 4)
    canvas = Canvas(6 * SIZE, 4 * SIZE)
    image: Image = (abs(radius - 70) < 1) * (turn * 40 % 1 < 0.6) * COLOUR["sa3"]
    for side in (-1, 1):
        along = ((canvas.x - 96) * side - (canvas.y - 64) / 0.7) / math.sqrt(2)
        across = abs((canvas.x - 96) * side + (canvas.y - 64) / 0.7) / math.sqrt(2)
        blade = (along > -44) & (across < np.minimum(4 - 1.5 * (along < -26), (48 - along) / 2))
        image[blade | (abs(along + 26) < 2.5) & (across < 12)] = COLOUR["sa3"]
    rope = abs(radius - 85) < 2.2
    canvas.put(rope, "bone", 4)
    canvas.put(rope & (turn * 24 % 1 < 0.5), "red", 2, 0)
    blit(image, canvas.image(), 0, 0)
    return Patch([image])


def bastion() -> Patch:
    """Dresses an island of two corners, side by side in the moat."""
    canvas = Canvas(3 * SIZE, 2 * SIZE)
    slab(canvas, "wood", 3 - (canvas.x % 6 < 1), (16, 16, 64, 30))
    battlements(canvas, 16, 9, 64)
    for x in (15, 77):
        slab(canvas, "stone", 4 - 2 * (canvas.y % 7 > 4), (x, 12, 4, 32))
    masonry(canvas, 2, (15, 46, 66, 9))
    battlements(canvas, 16, 40, 64)
    return Patch([canvas.image()])


def _runner(columns: int, rows: int) -> Image:
    canvas = Canvas(columns * SIZE, rows * SIZE)
    out = abs(canvas.x - columns * SIZE / 2)
    image = banded(RUNNER_HALF_WIDTH - out, HEM, HEM_CUTS)
    image[abs(out + abs(canvas.y % SIZE - 16) - 7) < 1] = COLOUR["go1"]
    return image


def _polar(columns: int, rows: int) -> tuple[Field, Field]:
    """Distance from the middle and share of a turn round it, on foreshortened ground."""
    canvas = Canvas(columns * SIZE, rows * SIZE)
    x, y = canvas.x - columns * SIZE / 2, (canvas.y - rows * SIZE / 2) / 0.7
    return np.hypot(x, y), np.arctan2(y, x) / math.tau
