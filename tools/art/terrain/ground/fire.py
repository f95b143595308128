"""A sunken bed of lava with a charred rim and licking flames."""

import math
import random
from functools import cache

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit, grow, shift
from tools.art.terrain.flames import BANDS, flames
from tools.art.terrain.ground.corners import (
    CENTRES,
    MARGIN,
    Painting,
    X,
    Y,
    frayed,
    narrow,
    noise,
    pulse,
    region,
    widen,
)
from tools.art.terrain.tile import FRAMES, SIZE
from tools.art.terrain.tones import banded

BANK_HEIGHT = 4
PLATES = ((4, 5), (22, 3), (15, 15), (1, 19), (17, 26))


def fire(corners: int, variant: int, frame: int) -> Painting:
    """The flames are rooted in the lava, and may rise past its northern rim."""
    pit = region(corners, variant, 0.035)
    molten = pit & shift(pit, 0, BANK_HEIGHT)
    image = _rim(pit, molten, frame)
    image[molten] = _lava(variant, frame)[molten]
    image[molten & ~narrow(molten, 2)] = COLOUR["fi"]
    shore = molten & grow(~molten)
    image[shore] = np.where(np.roll(noise(6, 3), frame * 8, 1) > -0.2, COLOUR["go3"], COLOUR["fi"])[shore]
    light_flames(image, molten, corners * 16 + variant, frame)
    return Painting(image, pit & shift(pit, 0, 2))


def _rim(pit: Mask, molten: Mask, frame: int) -> Image:
    """Soot, then clinker with glowing seams, then the bank, lit red from below."""
    lumps = noise(9, 6)
    image = frayed(widen(pit, 5)) * COLOUR["ro1"]
    clinker = widen(pit, 2) | widen(pit, 5) & (lumps > 0)
    image[clinker] = COLOUR["ro0"]
    image[clinker & (lumps > 0.3) & (np.roll(lumps, 1, 0) < lumps)] = COLOUR["ro1"]
    image[clinker & ~shift(clinker, 0, -1)] = COLOUR["ink"]
    seams = widen(pit, 4) & (lumps < -1.1)
    image[seams] = np.where(np.roll(noise(6, 3), frame * 8, 1) > 0, COLOUR["re2"], COLOUR["re1"])[seams]
    image[pit] = np.where(lumps > 0.2, COLOUR["re0"], COLOUR["ink"])[pit]
    image[widen(molten, 2) & pit & (lumps > -0.4) | grow(molten)] = COLOUR["re1"]
    return image


@cache
def _lava(variant: int, frame: int) -> Image:
    """Plates of crust that sway on the melt; the veins between them throb."""
    time = frame * math.tau / FRAMES
    # Each variant is warped in its own way, but not at the border.
    warp = 3.5 * np.sin(X * math.pi / SIZE) * np.sin(Y * math.pi / SIZE)
    across, down = X + warp * noise(30 + variant, 1), Y + warp * noise(40 + variant, 1)
    distances = []
    for index, (x, y) in enumerate(PLATES):
        dx = (across - x - 0.8 * math.cos(time + index * 2) + SIZE / 2) % SIZE - SIZE / 2
        dy = (down - y + SIZE / 2) % SIZE - SIZE / 2
        distances.append(np.hypot(dx, dy * 1.4))
    nearest, second = np.sort(distances, axis=0)[:2]
    coolness = second - nearest - 0.45 * pulse(frame) + 0.55 * noise(23, 4) + 0.7 * noise(24, 1)
    return banded(coolness, "go3 fi re2 re1 re0", (-0.1, 1.5, 3.6, 7.5))


def light_flames(image: Image, molten: Mask, seed: int, frame: int, bands: str = BANDS, most: int = 2) -> None:
    """Up to `most` flames, placed so that the tile's border cuts none."""
    chance = random.Random(seed)
    roots: list[tuple[int, int]] = []
    for _ in range(12):
        x, y = chance.randint(6, 24), chance.randint(11, 31)
        crowded = any(math.dist((x, y), root) < 14 for root in roots)
        if len(roots) < most and not crowded and molten[MARGIN + y, MARGIN + x - 3 : MARGIN + x + 4].all():
            roots.append((x, y))
    for x, y in sorted(roots, key=lambda root: root[1]):
        height = min(chance.uniform(13, 19), y / 1.15)
        tongues = [(x, y + 1, height, 4.6), (x + chance.choice((-3, 3)), y + 1, height * 0.6, 2.8)]
        stage = (frame + chance.randrange(FRAMES)) % FRAMES
        blit(image, flames(*CENTRES, tongues, stage, bands), 0, 0)
        image[MARGIN + max(int(y - height) - stage * 2, 0), MARGIN + x + 2 + stage] = COLOUR[bands.split()[3]]


def blaze(image: Image, bed: Mask, corners: int, variant: int, frame: int, bands: str = BANDS) -> None:
    """Flames all over a bed. Those on a corner or a side are shared with the neighbours, which hides the grid."""
    shared = [(0b0001, 0, 6), (0b0010, SIZE, 6), (0b0011, 17, 3), (0b0101, 2, 23), (0b1010, SIZE + 2, 23)]
    shared += [(0b1100, 17, SIZE + 3), (0b0100, 0, SIZE + 6), (0b1000, SIZE, SIZE + 6)]
    light_flames(image, bed, corners * 16 + variant, frame, bands)
    for needed, x, y in shared:
        if corners & needed == needed:
            phase = x % SIZE + y % SIZE
            tongues = [(x, y, 12 + phase % 4 * 2, 4.4), (x + 4 - phase % 2 * 7, y + 1, 8, 2.8)]
            blit(image, flames(*CENTRES, tongues, (frame + phase) % FRAMES, bands), 0, 0)
