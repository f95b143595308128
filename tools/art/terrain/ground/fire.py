"""A sunken bed of lava with a charred rim, and the flames that all burning ground shares."""

import math
import random
from functools import cache

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Field, Image, Mask, blit, grow, shift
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
    own_noise,
    pulse,
    region,
    widen,
)
from tools.art.terrain.tile import FRAMES, SIZE
from tools.art.terrain.tones import banded

BANK_HEIGHT = 4
# How far a flame may rise over the ground north of its bed.
OVERHANG = 3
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


def light_flames(image: Image, bed: Mask, seed: int, frame: int, bands: str = BANDS, most: int = 2) -> None:
    """Up to `most` flames. The tile's border cuts none, and none rises far over safe ground."""
    chance = random.Random(seed)
    roots: list[tuple[int, int]] = []
    for _ in range(12):
        x, y = chance.randint(6, 24), chance.randint(11, 31)
        crowded = any(math.dist((x, y), root) < 14 for root in roots)
        under = bed[MARGIN + y - 6 : MARGIN + y + 1, MARGIN + x - 3 : MARGIN + x + 4]
        if len(roots) < most and not crowded and under.all():
            roots.append((x, y))
    for x, y in sorted(roots, key=lambda root: root[1]):
        headroom = int(bed[MARGIN + y - 20 : MARGIN + y, MARGIN + x - 1 : MARGIN + x + 4].all(1).sum()) + OVERHANG
        height = min(chance.uniform(11, 20), y / 1.15, headroom)
        tongues = [(x, y + 1, height, 4.6), (x + chance.choice((-3, 3)), y + 1, height * 0.6, 2.8)]
        stage = (frame + chance.randrange(FRAMES)) % FRAMES
        blit(image, flames(*CENTRES, tongues, stage, bands), 0, 0)
        image[MARGIN + max(int(y - height) - stage * 2, 0), MARGIN + x + 2 + stage] = COLOUR[bands.split()[3]]


def licks(bed: Mask, variant: int, frame: int) -> Field:
    """The heat of a bed that is all alight, from about 0 to 1: rows of low flames that run into one another."""
    time = frame * math.tau / FRAMES
    across, down = X + 3 * own_noise(variant), Y + 4 * own_noise(variant + 9) + 1.5 * noise(25, 1)
    heat = np.zeros(X.shape)
    for row, (root, tongues) in enumerate(((0, 3), (11, 4), (21, 3))):
        rise = (root - down) % SIZE
        phase = (across - rise / 5 + 1.2 * np.sin(rise / 2 - time + row)) * tongues / SIZE + row * 0.37
        peak = 1 - abs(phase % 1 * 2 - 1)
        height = 5 + peak * (9 + 3 * np.sin(time + np.floor(phase) % tongues * 2.4 + row))
        heat = np.maximum(heat, (1 - rise / height) * np.minimum(0.55 + rise / 6, 1) * (0.75 + 0.5 * peak))
    depth = np.mean([narrow(bed, pixels) for pixels in (1, 2, 4, 6)], axis=0)
    field: Field = heat * (0.45 + 0.55 * depth) + 0.12 * depth
    return field
