"""Sand, clay, paving, the oasis's grass and the mesas."""

from functools import cache

import numpy as np

from tools.art.canvas import Tones
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, shift
from tools.art.terrain.ground.corners import (
    Painting,
    X,
    Y,
    blades,
    combed,
    frayed,
    layered,
    narrow,
    noise,
    own_noise,
    region,
    scatter,
    widen,
)
from tools.art.terrain.ground.escarpment import Escarpment
from tools.art.terrain.ground.land import cinders, turf
from tools.art.terrain.ground.mosaic import mosaic
from tools.art.terrain.stamps import stamps
from tools.art.terrain.tile import SIZE
from tools.art.terrain.tones import coloured

PLATES = ((2, 2), (14, 1), (24, 5), (9, 11), (20, 15), (30, 14), (3, 21), (13, 23), (25, 26))
BUTTRESSES = ((2, 4), (18, 18))
STRATA = np.repeat([4, 3, 2, 4, 3, 4, 3, 2, 1], [2, 7, 2, 1, 5, 3, 7, 4, 1])


def sand(corners: int, variant: int, frame: int) -> Painting:
    """Smooth, with a stray ripple here and there."""
    grains = scatter(stamps("speck", "du2"), 5, variant + 50)
    return Painting(layered(COLOUR["sa2"], grains, scatter(stamps("drift", "sa1 du2"), 1 + variant % 3, variant)))


def rippled_sand(corners: int, variant: int, frame: int) -> Painting:
    """Paler sand that the wind has raked. The ripples run on a little beyond it."""
    area = region(corners, variant, 0.05, 0.1)
    along = (Y + X / 4 + 1.3 * np.sin(X * np.pi / 8 + Y * np.pi / 16) + 2 * own_noise(variant)) % 8
    unbroken = noise(4, 2) + 1.5 * own_noise(variant + 9) > -1
    image = combed(area) * COLOUR["du2"]
    image[area & (along < 1) & unbroken] = COLOUR["sa3"]
    image[area & (along >= 1) & (along < 3) & unbroken] = COLOUR["sa2"]
    image[widen(area, 3) & (along >= 1) & (along < 2) & unbroken & (noise(7, 2) > -0.4)] = COLOUR["sa1"]
    return Painting(image)


def clay(corners: int, variant: int, frame: int) -> Painting:
    """A dry pan, a little lower than the sand. Its cracks close towards the edge."""
    mask, joint = region(corners, variant, 0.05, 0.1), mosaic(PLATES, variant).joint
    cracks = joint & narrow(mask, 2) & (noise(4, 3) + own_noise(variant) > -1.2)
    image = frayed(mask) * COLOUR["sa1"]
    image[mask] = COLOUR["du1"]
    image[shift(cracks, 0, 1)] = COLOUR["sa2"]
    image[cracks] = COLOUR["wo3"]
    image[cracks & (noise(8, 2) > 0.5)] = COLOUR["sk1"]
    return Painting(image)


def paving(corners: int, variant: int, frame: int) -> Painting:
    """The floor of a temple, with sand blown over its edges."""
    mask = region(corners, variant, 0.07, 0.12)
    across, down = (X + Y // 16 * 8) % 16, Y % 16
    tones = np.where((across == 0) | (down == 0), 0, 1 + ((down == 1) | (across == 1) & (down < 9)))
    image = layered(0, coloured(tones, "sa1 du2 sa3"), scatter(stamps("crack", "sa1 sa3"), variant % 3, variant)) * mask
    image[mask & ~shift(mask, 1, 1)] = COLOUR["wo3"]
    return Painting(image)


def fringe(corners: int, variant: int, frame: int) -> Painting:
    """Grass that lives on the oasis, yellow where it meets the sand."""
    area = region(corners, variant, 0.06, 0.1)
    lush = blades(narrow(area, 2))
    image = blades(frayed(widen(area, 1))) * COLOUR["ol3"]
    image[lush] = turf("gr5", "gr4", "gr6", 10 + variant, 7)[lush]
    return Painting(image)


@cache
def _sandstone(variant: int) -> Tones:
    """Level beds of rock, weathered into rounded buttresses."""
    _, across, _, joint = mosaic(BUTTRESSES, variant, 0.22)
    beds = STRATA[(Y - np.round(across**2 / -26).astype(int)) % SIZE]
    tones: Tones = np.where(joint, 1, np.maximum(beds - (across > 2) - (across > 6), 1))
    return tones


def _caprock(variant: int) -> Image:
    return cinders("cl3", "cl2", "sk2", 70 + variant)


MESA = Escarpment(_sandstone, "wo0 wo1 cl1 cl2 cl3", _caprock, ("cl2", "sk2"))
