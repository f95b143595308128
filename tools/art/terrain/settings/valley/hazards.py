"""Meltwater, which runs down the screen, and lava."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, grow, shift
from tools.art.terrain.ground.corners import (
    Painting,
    Y,
    frayed,
    narrow,
    noise,
    own_noise,
    pulse,
    widen,
)
from tools.art.terrain.ground.fire import light_flames
from tools.art.terrain.ground.mosaic import mosaic
from tools.art.terrain.ground.water import basin, depths, lapping, ripples
from tools.art.terrain.tile import FRAMES
from tools.art.terrain.tones import banded, coloured

BOULDERS = tuple((x * 8 + y % 2 * 4 + x * y % 3, y * 8 + x * 5 % 3) for x in range(4) for y in range(4))


def stream(corners: int, variant: int, frame: int) -> Painting:
    """Quick water between stones, with ice along its edge."""
    hollow, wet, extent = basin(corners, variant, 5)
    image = _stony_rim(hollow, "st0 st1 st2 st3")
    wavelets = (Y - frame * 16 / FRAMES + 2.2 * noise(14, 2) + 3 * own_noise(variant, 2)) % 16
    lively = noise(15, 3) + own_noise(variant + 9, 2)
    image[wet] = COLOUR["wa2"]
    image[wet & (wavelets < 3) & (lively > -0.3)] = COLOUR["wa3"]
    image[wet & (wavelets >= 2) & (wavelets < 3.2) & (lively > 0.5)] = COLOUR["wa4"]
    image[wet & ~shift(wet, 2, 4)] = COLOUR["wa1"]
    image[lapping(wet, frame)] = COLOUR["wa4"]
    image[wet & ~narrow(wet, 2) & (noise(16, 3) > 0)] = COLOUR["wa4"]
    image[wet & grow(~wet)] = COLOUR["white"]
    return Painting(image, extent)


def tarn(corners: int, variant: int, frame: int) -> Painting:
    """Still, dark and very cold."""
    return depths(ripples("wa1", "wa2 wa4", 3 + variant, frame), corners, variant + 3, frame)


def lava(corners: int, variant: int, frame: int) -> Painting:
    """Lava that winds in bright eddies round rafts of slag."""
    pit, molten, extent = basin(corners, variant, 4)
    image = frayed(widen(pit, 6)) * COLOUR["ro1"]
    rim = _stony_rim(pit, "re1 ink ro0 ro1")
    image[rim > 0] = rim[rim > 0]
    image[pit & widen(molten, 2)] = COLOUR["re1"]
    depth = sum(narrow(molten, pixels) * 0.5 for pixels in (1, 2, 4))
    eddies = abs(noise(17, 2) * 0.7 + 1.6 * own_noise(variant, 2) + 0.22 * pulse(frame, 2))
    image[molten] = banded(eddies + depth * 0.2, "go4 go3 fi re2 re1", (0.2, 0.42, 0.75, 1.15))[molten]
    slag = narrow(molten, 3) & (eddies > 1.15)
    image[slag] = np.where(shift(slag, 0, 1), COLOUR["re0"], COLOUR["wo1"])[slag]
    image[molten & grow(~molten)] = banded(pulse(frame, 3), "fi go3", (0,))[molten & grow(~molten)]
    light_flames(image, molten, corners * 16 + variant, frame, most=variant % 2)
    return Painting(image, extent)


def _stony_rim(hollow: Mask, colours: str) -> Image:
    """A kerb of small boulders, which go down into the hollow. The colours are their joints, then dark to light."""
    _, across, down, joint = mosaic(BOULDERS, 0)
    rim = widen(hollow, 2) | widen(hollow, 5) & (np.hypot(across, down) < 3.4)
    tones = np.where(joint, 0, 2 + (across + down * 1.5 < -1.5) - (across + down * 1.5 > 2.5) - hollow)
    return coloured(np.where(rim & ~shift(rim, 0, -1), 1, tones), colours) * rim
