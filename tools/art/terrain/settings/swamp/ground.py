"""Moss, sedge, mud, banks of peat and briars. Light enough for dark fighters, and duller than the poison."""

import math
import random
from functools import cache

import numpy as np

from tools.art.canvas import Canvas, Tones
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, shift
from tools.art.terrain.ground.corners import (
    Painting,
    X,
    Y,
    blades,
    frayed,
    layered,
    noise,
    own_noise,
    region,
    scatter,
    widen,
)
from tools.art.terrain.ground.escarpment import Escarpment
from tools.art.terrain.ground.thicket import SHRUB_SIZE, undergrowth
from tools.art.terrain.stamps import stamps


def moss(corners: int, variant: int, frame: int) -> Painting:
    """Low cushions."""
    spores = scatter(stamps("speck", "mo3"), 7, variant + 50)
    return Painting(layered(COLOUR["mo4"], spores, scatter(stamps("cushion", "mo3 gr5"), 3 + variant % 4, variant)))


def sedge(corners: int, variant: int, frame: int) -> Painting:
    """Wetter ground, where coarse blades grow."""
    return Painting(_tussocks("mo3", "mo2 mo4", variant) * blades(frayed(region(corners, variant, 0.07, 0.12))))


def gloom(corners: int, variant: int, frame: int) -> Painting:
    """The shade round briars and trees."""
    return Painting(_tussocks("mo2", "mo1 mo3", variant + 8) * blades(frayed(widen(region(corners, variant, 0.07), 7))))


def hummock(corners: int, variant: int, frame: int) -> Painting:
    """A swell of yellow bog moss, dotted with sundew."""
    mask = blades(region(corners, variant, 0.07, 0.12))
    image = shift(mask, 1, 3) * COLOUR["mo2"]
    cushions = scatter(stamps("cushion", "ol1 ol3"), 4 + variant % 3, variant + corners)
    image[mask] = layered(COLOUR["ol2"], scatter(stamps("speck", "cl2"), 3, variant), cushions)[mask]
    image[mask & ~shift(mask, 1, 2)] = COLOUR["ol3"]
    image[mask & ~shift(mask, 0, -2) & (X % 4 > 0)] = COLOUR["ol1"]
    return Painting(image)


def mud(corners: int, variant: int, frame: int) -> Painting:
    """Rutted and shining, under a lip of moss."""
    area = blades(region(corners, variant, 0.06, 0.12))
    ruts = (own_noise(variant, 2) + 0.5 * noise(26, 3) > 0.5) & (np.sin(Y * np.pi / 4 + noise(27, 1)) > 0.7)
    image = frayed(widen(area, 1)) * COLOUR["mo3"]
    image[area] = layered(COLOUR["mu2"], scatter(stamps("wallow", "ro1 gv2"), 3 + variant % 3, variant + corners))[area]
    image[area & shift(ruts, 0, 1)] = COLOUR["gv2"]
    image[area & ruts] = COLOUR["ro1"]
    image[area & ~shift(area, 1, 2)] = COLOUR["wo1"]
    image[~area & shift(area, 0, 1)] = COLOUR["gr5"]
    return Painting(image)


def briars(corners: int, variant: int, frame: int) -> Painting:
    """Ferns and thorns."""
    return undergrowth(corners, variant, _briar, "ink", "mo1")


def _tussocks(base: str, colours: str, variant: int) -> Image:
    return layered(COLOUR[base], scatter(stamps("sedge", colours), 4 + variant % 4, variant + 20))


@cache
def _briar(dim: float, seed: int) -> Image:
    """A rosette of saw-edged fronds, and now and then a thorny cane looped over it."""
    canvas, chance, middle = Canvas(SHRUB_SIZE, SHRUB_SIZE), random.Random(seed), SHRUB_SIZE / 2
    canvas.ball("bog", middle, middle + 1, 9, 8, dim=3)
    for angle in sorted((step * math.tau / 8 + chance.uniform(0, 0.6) for step in range(8)), key=math.sin):
        dx, dy = math.cos(angle), math.sin(angle) * 0.8
        spine = (
            (middle + dx, middle + dy),
            (middle + dx * 6, middle + dy * 6 - 2),
            (middle + dx * 10.5, middle + dy * 10 + 1),
        )
        frond = canvas.limb("fern", (*spine[0], 1), (*spine[1], 2.5), (*spine[2], 0.8), edge=2)
        tone = round(2.7 - dim - dx * 0.4 - dy * 0.5)
        canvas.put(
            frond, "fern", np.maximum(tone - (canvas.x + canvas.y * np.sign(dx * dy)).astype(int) % 3 // 2, 1), edge=0
        )
        canvas.line("fern", tone + 1, *spine[:2])
    if seed in (4, 7):
        cane = [(middle + 8 * math.cos(turn), middle + 4 - 11 * math.sin(turn)) for turn in np.linspace(0, 3, 7)]
        canvas.limb("night", *((x, y, 1.3) for x, y in cane), edge=2)
        for x, y in cane[1:-1]:
            canvas.line("night", 2, (x, y), (x + (x - middle) / 4, y - 2))
    return canvas.image(outline=False)


@cache
def _peat(variant: int) -> Tones:
    """Black earth with roots winding down it."""
    across = (X + 2.2 * np.sin(Y * np.pi / 16 + np.sin(X * np.pi / 16) * 2) + 2 * own_noise(variant)) % (32 / 3)
    tones: Tones = np.select([across < 1.2, across < 3.2, across < 4.4], [4, 3, 0], 1 + (noise(8, 7) > 0.2))
    return tones


def _heath(variant: int) -> Image:
    return _tussocks("mo1", "gr0 mo2", variant)


BANK = Escarpment(_peat, "ink wo0 wo1 mu2 gv2", _heath, ("mo2", "mo3"))
