"""The oasis, and basins of burning tar."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, grow, shift
from tools.art.terrain.ground.corners import (
    Painting,
    X,
    Y,
    combed,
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
from tools.art.terrain.ground.water import basin, depths, lapping, ripples
from tools.art.terrain.stamps import stamps
from tools.art.terrain.tile import FRAMES
from tools.art.terrain.tones import banded


def oasis(corners: int, variant: int, frame: int) -> Painting:
    """Clear water with a net of sunlight on its bed, inside a pale beach."""
    hollow, wet, extent = basin(corners, variant, 3)
    image = widen(hollow, 3) * COLOUR["sa3"]
    image[grow(hollow)] = COLOUR["sa1"]
    image[hollow] = COLOUR["wo3"]
    light = abs(noise(12, 2) + 1.3 * own_noise(variant, 2) + 0.3 * pulse(frame, 2))
    image[wet] = layered(0, banded(light, "wa3 wa2", (0.17,)), _glitter(variant, frame))[wet]
    image[wet & ~combed(narrow(wet, 6), frame)] = COLOUR["wa3"]
    image[wet & ~narrow(wet, 2)] = COLOUR["te3"]
    image[lapping(wet, frame)] = COLOUR["wa4"]
    image[wet & grow(~wet) & (pulse(frame, 3) > -0.4)] = COLOUR["white"]
    return Painting(image, extent)


def deep_oasis(corners: int, variant: int, frame: int) -> Painting:
    """Where the spring wells up."""
    surface = layered(0, ripples("wa1", "wa2 te3", variant, frame), _glitter(variant, frame))
    return depths(surface, corners, variant + 6, frame)


def burning_tar(corners: int, variant: int, frame: int) -> Painting:
    """Pitch that is all alight, in a basin with a kerb of dressed stone."""
    pit = region(corners, 0, 0, 0)
    tar, kerb = pit & shift(pit, 0, 3), widen(pit, 5)
    image = (grow(kerb) | grow(shift(kerb, 0, 3))) * COLOUR["wo1"]
    image[shift(kerb, 0, 3)] = COLOUR["sk1"]
    image[kerb] = np.where(shift(kerb, 1, 1), COLOUR["sa3"], COLOUR["go4"])[kerb]
    image[widen(pit, 3) & ~widen(pit, 2) & ((X + Y // 4 * 4) % 8 < 5)] = COLOUR["te2"]
    image[grow(pit)] = COLOUR["wo3"]
    image[pit] = COLOUR["wo0"]
    image[tar] = banded(licks(tar, variant, frame), "re0 re1 re2 fi", (0.24, 0.55, 0.85))[tar]
    light_flames(image, tar, corners * 16 + variant, frame, most=1)
    return Painting(image, pit & shift(pit, 0, 2))


def _glitter(variant: int, frame: int) -> Image:
    return scatter([stamps("glint", "wa4 white")[(frame + variant) % FRAMES]], 1, variant)
