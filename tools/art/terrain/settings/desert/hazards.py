"""The oasis, and pits of burning tar."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, grow, shift
from tools.art.terrain.ground.corners import (
    Painting,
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
from tools.art.terrain.ground.water import basin, lapping, ripples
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
    image[wet & ~combed(narrow(wet, 6))] = COLOUR["wa3"]
    image[wet & ~narrow(wet, 2)] = COLOUR["te3"]
    image[lapping(wet, frame)] = COLOUR["wa4"]
    image[wet & grow(~wet) & (pulse(frame, 3) > -0.4)] = COLOUR["white"]
    return Painting(image, extent)


def deep_oasis(corners: int, variant: int, frame: int) -> Painting:
    """Where the spring wells up."""
    mask = region(corners, variant, 0.06)
    return Painting(
        layered(0, ripples("wa1", "wa2 wa3", variant, frame), _glitter(variant, frame)) * combed(mask), mask
    )


def burning_tar(corners: int, variant: int, frame: int) -> Painting:
    """Black pitch that mirrors its own flames, in a rim of baked clay."""
    pit, tar, extent = basin(corners, variant, 3)
    image = frayed(widen(pit, 4)) * COLOUR["sk1"]
    image[widen(pit, 2)] = np.where(noise(9, 6) > 0, COLOUR["cl1"], COLOUR["wo1"])[widen(pit, 2)]
    image[pit] = COLOUR["wo0"]
    glow = noise(13, 3) + own_noise(variant, 2) + 0.5 * pulse(frame, 2)
    image[tar] = banded(glow, "ink re0 re1 re2", (-0.4, 0.6, 1.5))[tar]
    shore = tar & ~(narrow(tar, 1) & shift(tar, 0, -2))
    image[shore] = banded(pulse(frame, 4), "re2 fi go3", (-0.3, 0.9))[shore]
    blaze(image, tar, corners, variant, frame)
    return Painting(image, extent)


def _glitter(variant: int, frame: int) -> Image:
    return scatter([stamps("glint", "wa4 white")[(frame + variant) % FRAMES]], 1, variant)
