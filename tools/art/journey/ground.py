"""Paints what is flat: the sea, the coast, each country's floor, rivers and lakes."""

import random

import numpy as np

from tools.art.journey.island import HEIGHT, WIDTH, Island, X, Y, noise
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit, grow, shift, stamp
from tools.art.terrain.tones import banded

FLOORS = {
    "hills": "gr3 gr4 gr5",
    "swamp": "mo1 mo2 mo3",
    "desert": "sa1 sa2 sa3",
    "mountains": "gv1 ro2 gv2",
    "home": "gr4 gr5 gr6",
}
SPECKS = {
    "hills": (("0.0 .0.", "gr2"), ("0.0 .0.", "gr6"), ("0", "white")),
    "swamp": (("0.0 0.0 .0.", "mo4"), ("00", "gr0")),
    "desert": ((".000.. 0...00", "wo3"), ("0", "wo3")),
    "mountains": (("00 11", "ro3 ro1"), ("000", "ro1")),
    "home": (("0.0 .0.", "gr3"), ("0", "go3"), ("0", "pink")),
}
CHEQUER = (X + Y) % 2 - 0.5
CLIFF_PX = 5


def paint_ground(island: Island) -> Image:
    """The whole picture, opaque."""
    land = island.land
    cliff = np.any([shift(land, 0, down) for down in range(CLIFF_PX + 1)], axis=0)
    image = _sea(cliff)
    image[grow(cliff)] = COLOUR["wo0"]
    rock = noise(20, 2)[Y.astype(int) // 4, X.astype(int)] + shift(land, 0, 2) * 0.5
    image[cliff] = banded(rock, "wo1 wo2 wo3", (-0.1, 0.6))[cliff]
    patches = noise(21, 18) + 0.4 * noise(22, 6) + 0.12 * CHEQUER
    for seed, (name, country) in enumerate(island.countries.items()):
        floor = banded(patches, FLOORS[name], (-0.45, 0.45))
        for index, speck in enumerate(SPECKS[name]):
            _strew(floor, stamp(*speck), 900, seed * 10 + index)
        image[country] = floor[country]
    _snow(image, island)
    beach = land & (_steps(~land, 8) < 3.2 + 3 * noise(23, 14))
    image[beach] = np.where(shift(land, 0, -1), COLOUR["sa3"], COLOUR["sa2"])[beach]
    _fresh_water(image, island)
    return image


def _sea(shore: Mask) -> Image:
    out = _steps(shore, 30)
    depth = out + CHEQUER * 1.5 + noise(24, 9) * out / 5
    image = banded(depth, "wa3 wa2 wa1 wa0", (5, 12, 25))
    waves = np.zeros_like(image)
    _strew(waves, stamp("..00.... 00..0000", "wa2"), 520, 1)
    _strew(waves, stamp(".00. 0..0", "wa3"), 200, 2)
    image = np.where((waves > 0) & (out > 13), waves, image)
    image[(out == 6) & (noise(25, 4) > 0.1)] = COLOUR["wa4"]
    image[out <= 2] = np.where(noise(26, 3) > -0.2, COLOUR["white"], COLOUR["wa4"])[out <= 2]
    return image


def _snow(image: Image, island: Island) -> None:
    high = np.hypot(X - 545, Y - 175) + 16 * noise(27, 8) + 5 * CHEQUER < 58
    snow = island.countries["mountains"] & high
    image[snow] = np.where(shift(snow, 0, -1) & (noise(28, 4) < 0.45), COLOUR["white"], COLOUR["st3"])[snow]


def _fresh_water(image: Image, island: Island) -> None:
    water, swamp = island.fresh_water, island.bog
    mouths = np.any([shift(water & ~swamp, 0, down) for down in range(CLIFF_PX + 2)], axis=0) & ~island.land
    depth = _steps(~water, 8) + CHEQUER
    clear, murky = banded(depth, "wa3 wa2 wa1", (2, 7)), np.full(water.shape, COLOUR["te1"])
    _strew(clear, stamp("000", "wa4"), 1500, 3)
    _strew(murky, stamp("000", "te2"), 3000, 4)
    _strew(murky, stamp("00", "ac1"), 1200, 5)
    image[grow(water) & island.land] = COLOUR["gr1"]
    image[water] = np.where(swamp, murky, clear)[water]
    bank = water & ~shift(water, 0, 1)
    image[bank] = np.where(swamp, COLOUR["gr0"], COLOUR["wa1"])[bank]
    image[mouths] = np.where(X % 2 < 1, COLOUR["wa4"], COLOUR["wa3"])[mouths]


def _steps(mask: Mask, most: int) -> Image:
    """How far each pixel is from the mask, up to `most`. Every other step may be diagonal."""
    steps = np.zeros(mask.shape, int)
    for step in range(most):
        steps += ~mask
        tall = mask | shift(mask, 0, 1) | shift(mask, 0, -1)
        mask = tall | shift(tall, 1, 0) | shift(tall, -1, 0) if step % 2 else grow(mask)
    return steps


def _strew(image: Image, speck: Image, count: int, seed: int) -> None:
    chance = random.Random(seed)
    for _ in range(count):
        blit(image, speck, chance.randrange(WIDTH), chance.randrange(HEIGHT))
