"""Pools of poison, and burning marsh gas."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, grow, shift
from tools.art.terrain.ground.corners import (
    Painting,
    X,
    Y,
    blades,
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
from tools.art.terrain.ground.fire import licks, light_flames
from tools.art.terrain.ground.water import basin, depths, lapping
from tools.art.terrain.stamps import stamps
from tools.art.terrain.tile import FRAMES
from tools.art.terrain.tones import banded, mesh

GAS = "pu1 re2 fi go3 go4"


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
    image[wet & ~shift(wet, 1, 2)] = COLOUR["gr4"]
    image[lapping(wet, frame)] = COLOUR["ac2"]
    image[wet & grow(~wet)] = np.where(pulse(frame, 3) > 0, COLOUR["white"], COLOUR["ac2"])[wet & grow(~wet)]
    return Painting(layered(0, image, _bubbles(variant + corners, frame) * narrow(wet, 1)), extent)


def deep_poison(corners: int, variant: int, frame: int) -> Painting:
    """The deeper it is, the more it glows."""
    surface = layered(0, _brew("ac2 white ac2 ac1", variant, frame), _bubbles(variant + 30, frame))
    return depths(surface, corners, variant, frame)


def marsh_gas(corners: int, variant: int, frame: int) -> Painting:
    """A sheet of flame with violet fringes, in a ring of charred peat."""
    bed = region(corners, variant, 0.035)
    image = blades(frayed(widen(bed, 6))) * COLOUR["ro1"]
    image[frayed(widen(bed, 3))] = COLOUR["wo0"]
    image[widen(bed, 2) & (noise(9, 6) > 0.6)] = COLOUR["pu1"]
    image[bed] = banded(licks(bed, variant, frame), "re0 re1 re2 fi", (0.36, 0.6, 0.86))[bed]
    image[grow(bed) & ~bed] = banded(pulse(frame, 4), "pu1 pu2 pu3", (-0.4, 0.9))[grow(bed) & ~bed]
    light_flames(image, bed, corners * 16 + variant, frame, GAS, most=1)
    return Painting(image, bed)


def _brew(colours: str, variant: int, frame: int) -> Image:
    """Long, level swirls of scum that heave."""
    swirl = np.sin(Y * np.pi / 8 + 0.9 * noise(12, 1) + 2 * own_noise(variant) + 0.3 * pulse(frame))
    return banded(swirl + 0.3 * noise(19, 2), colours, (-1.3, -1, 0.95))


def _bubbles(seed: int, frame: int) -> Image:
    """Each swells and bursts at its own time."""
    stages = stamps("bubble", "gr1 ac1 ac2 white")
    return layered(0, *(scatter([stages[(frame + lag + seed) % FRAMES]], 1, seed * 4 + lag) for lag in (0, 2)))
