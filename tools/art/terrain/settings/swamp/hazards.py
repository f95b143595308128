"""Pools of poison, and burning marsh gas."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, grow, shift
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
    pulse,
    region,
    scatter,
    widen,
)
from tools.art.terrain.ground.fire import blaze
from tools.art.terrain.ground.water import basin, lapping
from tools.art.terrain.stamps import stamps
from tools.art.terrain.tile import FRAMES
from tools.art.terrain.tones import banded, mesh

GAS = "pu2 re3 go3 wa4 bl3"


def poison(corners: int, variant: int, frame: int) -> Painting:
    """It lies deep under a black bank, and lights the moss round it."""
    hollow, wet, extent = basin(corners, variant)
    image = mesh(widen(hollow, 6), "gr3")
    image[widen(hollow, 4)] = COLOUR["gr3"]
    image[widen(hollow, 2)] = COLOUR["gr0"]
    image[hollow] = np.where(noise(8, 7) > 0, COLOUR["pu0"], COLOUR["ink"])[hollow]
    image[hollow & shift(wet, 0, -2) & (X % 4 < 3) | grow(wet)] = COLOUR["gr1"]
    image[hollow & ~wet & blades(shift(~hollow, 0, 1))] = COLOUR["mo1"]
    image[wet] = _brew("ac1 ac2 ac1 gr4", variant, frame)[wet]
    image[wet & ~shift(wet, 1, 3)] = COLOUR["gr4"]
    image[lapping(wet, frame)] = COLOUR["ac2"]
    image[wet & grow(~wet)] = np.where(pulse(frame, 3) > 0, COLOUR["go4"], COLOUR["ac2"])[wet & grow(~wet)]
    return Painting(layered(0, image, _bubbles(variant + corners, frame) * narrow(wet, 1)), extent)


def deep_poison(corners: int, variant: int, frame: int) -> Painting:
    """The deeper it is, the more it glows."""
    mask = region(corners, variant, 0.06)
    image = layered(0, _brew("ac2 go4 ac2 ac1", variant, frame), _bubbles(variant + 30, frame))
    return Painting(image * combed(mask), mask)


def marsh_gas(corners: int, variant: int, frame: int) -> Painting:
    """Flames, blue at the root, on a bed of charred peat, split by glowing cracks."""
    bed = region(corners, variant, 0.035)
    image = frayed(widen(bed, 4)) * COLOUR["ro1"]
    image[widen(bed, 2)] = COLOUR["wo0"]
    cracks = abs(noise(13, 3) + own_noise(variant, 2)) - 0.1 * pulse(frame, 2)
    image[bed] = banded(cracks, "bl2 pu1 pu0 ink", (0.1, 0.35, 1))[bed]
    image[bed & grow(~bed)] = banded(pulse(frame, 4), "pu1 pu2 pu3", (-0.2, 1))[bed & grow(~bed)]
    blaze(image, bed, corners, variant, frame, GAS)
    return Painting(image, bed)


def _brew(colours: str, variant: int, frame: int) -> Image:
    """Long, level swirls of scum that heave."""
    swirl = np.sin(Y * np.pi / 8 + 0.9 * noise(12, 1) + 2 * own_noise(variant) + 0.3 * pulse(frame))
    return banded(swirl + 0.3 * noise(19, 2), colours, (-1.3, -1, 0.95))


def _bubbles(seed: int, frame: int) -> Image:
    """Each swells and bursts at its own time."""
    stages = stamps("bubble", "gr1 ac1 ac2 white")
    return layered(0, *(scatter([stages[(frame + lag + seed) % FRAMES]], 1, seed * 4 + lag) for lag in (0, 2)))
