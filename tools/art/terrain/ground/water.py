"""Water, with its bank and its foam, and the deep water that lies on it."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, grow, shift
from tools.art.terrain.ground.corners import (
    Painting,
    blades,
    combed,
    layered,
    narrow,
    noise,
    region,
    scatter,
    widen,
)
from tools.art.terrain.stamps import stamps
from tools.art.terrain.tile import FRAMES

BANK_HEIGHT = 6


def basin(corners: int, variant: int, depth: int = BANK_HEIGHT) -> tuple[Mask, Mask, Mask]:
    """A hollow, the liquid that is seen below its northern bank, and where feet are in it."""
    hollow = region(corners, variant, 0.025)
    return hollow, hollow & shift(hollow, 0, depth), hollow & shift(hollow, 0, depth - 2)


def lapping(wet: Mask, frame: int) -> Mask:
    """A broken line that runs up to the shore and back."""
    wave = narrow(wet, (2, 3, 4, 3)[frame])
    return wave & grow(~wave) & (noise(5, 3) > -0.3)


def water(corners: int, variant: int, frame: int) -> Painting:
    """Shallow water. Only its northern bank faces the viewer."""
    hollow, wet, extent = basin(corners, variant)
    image = ripples("wa2", "wa3 wa4", variant, frame) * hollow
    image[hollow & ~shift(wet, 2, 4)] = COLOUR["wa1"]
    image[lapping(wet, frame)] = COLOUR["wa3"]
    foam = wet & grow(~wet)
    image[foam] = np.where(np.roll(noise(6, 3), frame * 8, 1) > -0.6, COLOUR["wa4"], COLOUR["wa3"])[foam]
    _paint_bank(image, hollow, wet)
    return Painting(image, extent)


def deep_water(corners: int, variant: int, frame: int) -> Painting:
    """Darker water."""
    return depths(ripples("wa1", "wa2 wa3", 7 + variant, frame), corners, variant, frame)


def depths(surface: Image, corners: int, variant: int, frame: int) -> Painting:
    """A surface that lies on shallower water, its edge combed into scan lines."""
    mask = region(corners, variant, 0.06)
    return Painting(surface * combed(mask, frame), mask)


def ripples(base: str, colours: str, seed: int, frame: int) -> Image:
    """Ripples that grow and fade in place, each at its own stage."""
    stages = stamps("ripple", colours)
    layers = [scatter([stages[(frame + lag) % FRAMES]], 1 + lag % 2, seed * 4 + lag) for lag in range(FRAMES)]
    return layered(COLOUR[base], *layers)


def _paint_bank(image: Image, hollow: Mask, wet: Mask) -> None:
    land, bank = ~hollow, hollow & ~wet
    earth = np.array([COLOUR["wo1"], COLOUR["wo2"], COLOUR["wo3"]])
    image[bank] = earth[np.digitize(noise(8, 7), (-0.6, 0.7))][bank]
    image[bank & shift(wet, 0, -1)] = COLOUR["wo0"]
    overhang = blades(shift(land, 0, 1)) & bank
    image[bank & shift(overhang | land, 0, 1)] = COLOUR["wo1"]
    image[widen(hollow, 2) & land] = COLOUR["gr5"]
    image[overhang | grow(hollow) & land] = COLOUR["gr3"]
    image[land & (shift(wet, 1, 0) | shift(wet, -1, 0) | shift(wet, 0, 1))] = COLOUR["gr1"]
