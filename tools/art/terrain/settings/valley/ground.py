"""Rock, whole and broken, and the cliffs. The floor is a warm grey and the cliffs a cold one."""

from functools import cache

import numpy as np

from tools.art.canvas import Tones
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, shift
from tools.art.terrain.ground.corners import (
    Painting,
    blades,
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

SLABS = ((1, 3), (19, 0), (15, 15), (31, 19))
SHARDS = ((3, 1), (20, 3), (11, 12), (22, 18), (2, 19), (12, 27))
BLOCKS = ((1, 1), (15, 14), (27, 22))


def bedrock(corners: int, variant: int, frame: int) -> Painting:
    """Worn smooth by ice, with fissures, and a ledge or a chip here and there."""
    fissures = mosaic(BLOCKS, variant, 2).joint & (own_noise(variant) + 0.3 * noise(4, 2) > 0.35)
    chips = scatter(stamps("speck", "ro3"), 5, variant + 50)
    ledges = scatter(stamps("ledge", "ro2 ro3"), 2 + variant % 2, variant)
    cracks = shift(fissures, 0, 1) * COLOUR["ro3"], fissures * COLOUR["gv1"]
    return Painting(layered(COLOUR["gv2"], chips, ledges, *cracks))


def gravel(corners: int, variant: int, frame: int) -> Painting:
    """The miners' road, of ochre spoil."""
    area = region(corners, variant, 0.05, 0.1)
    stones = scatter(stamps("pebble", "wo2 gv2 ro3 ro4"), 2, variant + 40)
    image = layered(COLOUR["sa1"], scatter(stamps("grit", "wo3 wo3 sa2"), 9, variant + corners), stones) * frayed(area)
    image[area & ~shift(area, 1, 2) & (noise(3, 9) > -0.5)] = COLOUR["wo3"]
    return Painting(image)


def scree(corners: int, variant: int, frame: int) -> Painting:
    """Loose stones, fallen from the cliffs."""
    area = region(corners, variant, 0.06, 0.1)
    grit = scatter(stamps("grit", "gv1 gv1 gv2"), 9, variant + 20)
    stones = scatter(stamps("pebble", "ro1 gv1 gv2 ro3"), 4 + variant % 3, variant + corners)
    return Painting(layered(0, layered(COLOUR["ro2"], grit) * frayed(area), stones * widen(area, 4)))


def slabs(corners: int, variant: int, frame: int) -> Painting:
    """A natural pavement that stands a finger above the bedrock."""
    mask, joint = region(corners, variant, 0.05, 0.1), mosaic(SLABS, variant, 1.5).joint
    stone = narrow(mask & ~joint, 1)
    stone |= shift(stone, 1, 0) & mask
    image = widen(mask, 1) * COLOUR["gv2"]
    image[shift(stone, 0, 1)] = COLOUR["ro2"]
    image[shift(stone, 0, 2) & ~mask] = COLOUR["gv1"]
    image[stone] = layered(COLOUR["ro3"], scatter(stamps("speck", "gv2"), 3, variant))[stone]
    image[stone & ~shift(stone, 0, 1) & (noise(4, 2) + own_noise(variant) > 0.5)] = COLOUR["ro4"]
    return Painting(image)


def alpine_turf(corners: int, variant: int, frame: int) -> Painting:
    """Thin grass, through which the rock shows."""
    area = region(corners, variant, 0.08, 0.12)
    mask = blades(area) & (own_noise(variant, 2) < 1.3)
    image = frayed(widen(area, 2)) * COLOUR["mo4"]
    image[shift(mask, 0, 2)] = COLOUR["mo2"]
    image[mask] = turf("ol2", "gr3", "ol3", 60 + variant, 8)[mask]
    image[mask & ~shift(mask, 0, 1)] = COLOUR["ol3"]
    return Painting(image)


def cracked_rock(corners: int, variant: int, frame: int) -> Painting:
    """Dark rock that the heat has split."""
    mask = region(corners, variant, 0.06, 0.1)
    cracks = mosaic(SHARDS, variant).joint & widen(mask, 3) & (noise(4, 2) + own_noise(variant) > -0.8)
    image = frayed(widen(mask, 2)) * COLOUR["ro2"]
    image[mask] = COLOUR["gv1"]
    image[shift(cracks, 0, 1)] = COLOUR["ro2"]
    image[cracks] = COLOUR["ro1"]
    return Painting(image)


def snow(corners: int, variant: int, frame: int) -> Painting:
    """Drifts. They keep back from a cliff's edge, when painted on the same corners as its top."""
    mask = shift(narrow(region(corners, variant, 0.07, 0.1), 5), 0, -4)
    image = (shift(mask, 1, 2) | frayed(mask)) * COLOUR["st3"]
    image[mask] = layered(COLOUR["white"], scatter(stamps("drift", "st3 white"), 2, variant))[mask]
    return Painting(image)


@cache
def _blocks(variant: int) -> Tones:
    """Great blocks, each with a lit side, a dark side and a ledge on top."""
    cell, across, down, joint = mosaic(BLOCKS, variant, 0.5)
    ledge = (cell != shift(cell, 0, 3)) & (down < -6)
    slant = across + down * 0.15 + 0.5 * noise(9, 4)
    facets = 3 - (slant > -2.5) - ((slant > 3) | (cell != shift(cell, 0, -3)))
    tones: Tones = np.where(joint, down < 0, np.where(ledge, 3 + (across < 1), facets))
    return tones


def _plateau(variant: int) -> Image:
    return cinders("st2", "st1", "st3", 70 + variant)


CLIFF = Escarpment(_blocks, "ink st0 st1 st2 st3", _plateau, ("st1", "st3"))
