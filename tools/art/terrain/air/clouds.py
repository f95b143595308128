"""Heaped clouds with flat bases."""

import math
import random

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, grow

# The rim, the shade and the light.
FAIR, FOUL = "st2 st3 white", "pu1 st2 st3"
PUFF_STRETCH = 1.35
# Back to front: how far a rank spreads, its level and the size of its puffs, as shares of the cloud's size.
RANKS = ((0.35, 0.46, 0.43), (1.0, 0.72, 0.3), (0.55, 0.76, 0.34))


def cloud(width: int, height: int, seed: int, colours: str = FAIR) -> Image:
    """Ranks of puffs, highest in the middle, each puff shaded on its lower right."""
    rim, shade, light = (COLOUR[name] for name in colours.split())
    chance = random.Random(seed)
    y, x = np.indices((height, width)) + 0.5
    image = np.zeros((height, width), int)
    for reach, level, size in RANKS:
        span = reach * (width / 2 - 1 - size * height * PUFF_STRETCH)
        for place in np.linspace(1, -1, math.ceil(span / (size * height) * 1.05) + 1).tolist():
            radius = size * height * chance.uniform(0.7, 1)
            across, down = (x - width / 2 - place * span) / PUFF_STRETCH, y - height * level
            dimness = np.hypot(across + radius * 0.3, down + radius * 0.35) / radius
            puff = np.hypot(across, down) < radius
            image[puff] = np.where(dimness > 1.12, shade, light)[puff]
    image[(image > 0) & (y > height - 3)] = shade
    image[-1] = 0
    image[grow(image > 0) & (image == 0)] = rim
    return image
