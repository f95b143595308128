"""Flat things of the desert: dunes, a mosaic and a carpet."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import blit, shift, stamp
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import SIZE
from tools.art.terrain.tones import banded, mesh


def dune(columns: int, rows: int, sweep: int) -> Patch:
    """A winding crest: a long lit slope behind it and a steep shaded one before. `sweep` mirrors the winding."""
    height, width = rows * SIZE, columns * SIZE
    y, x = np.indices((height, width))
    along = (x + 0.5) / width
    bulk = np.sin(along * np.pi) ** 1.3
    below = y - height * (0.52 - 0.1 * bulk + 0.13 * sweep * np.sin(along * 7.5 - 0.4) - 0.2 * sweep * (along - 0.5))
    lit, steep = -below / (height * 0.3 * bulk + 0.01), below / (height * 0.3 * bulk + 0.01)
    image = mesh((lit > 0) & (lit < 1.15), "du2")
    image[(lit > 0) & (lit < 0.9)] = COLOUR["du2"]
    image[(lit > 0) & (lit < 0.4 + 0.12 * np.sin(x / 2.2 + y / 1.5))] = COLOUR["sa3"]
    blit(image, mesh((steep > 0) & (steep < 1.15), "sa1"), 0, 0)
    image[(steep >= 0) & (steep < 0.95)] = COLOUR["sa1"]
    image[(steep >= 0) & (steep < 0.32 + 0.2 * np.sin((x - y) / 1.3))] = COLOUR["wo3"]
    image[(below < 0) & shift(below >= 0, 0, -1) & (bulk > 0.55)] = COLOUR["go4"]
    return Patch([image])


def sun_mosaic() -> Patch:
    """A faded sun in a round floor."""
    y, x = np.indices((2 * SIZE, 4 * SIZE)) + 0.5
    u, v = x - 2 * SIZE, (y - SIZE) * 1.5
    radius, angle = np.hypot(u, v), np.arctan2(v, u)
    image = banded(radius, "cl3 sa3 du1 wo3 sa3 te2 sa3 wo3 none", (9, 11, 34, 35.5, 37, 43, 44.5, 46))
    image[(radius > 37) & (radius < 43) & (angle * 32 / np.pi % 2 < 0.7)] = COLOUR["du2"]
    ray = angle * 6 / np.pi % 1 - 0.5
    rays = (radius > 13) & (radius < 33 - abs(ray) * 42)
    image[rays] = np.where(ray > 0, COLOUR["sa2"], COLOUR["sa3"])[rays]
    return Patch([image])


def carpet() -> Patch:
    """Laid before a tent."""
    image = np.zeros((SIZE, SIZE), int)
    blit(image, stamp(GRIDS["carpet"], "wo1 pu1 go2 te2 sa3"), 2, 8)
    return Patch([image])
