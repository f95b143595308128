"""Clouds and mist. They are opaque: their layer makes them see-through."""

import math
import random

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, shift

STREAK_HEIGHT = 4
PUFF_STRETCH = 1.5
# Back to front: how far a rank spreads, its level and the size of its puffs, as shares of the cloud's size.
RANKS = ((1.0, 0.7, 0.25), (0.35, 0.36, 0.32), (0.78, 0.58, 0.27), (0.5, 0.76, 0.2))


def cloud(width: int, height: int, seed: int) -> Image:
    """Ranks of puffs, highest in the middle, each puff shaded on its lower right."""
    chance = random.Random(seed)
    y, x = np.indices((height, width)) + 0.5
    image = np.zeros((height, width), int)
    for reach, level, size in RANKS:
        span = reach * (width / 2 - size * height * PUFF_STRETCH)
        count = math.ceil(span / (size * height) * 0.95) + 1
        for place in np.linspace(1, -1, count).tolist():
            radius = size * height * (1 - 0.25 * place**2) * chance.uniform(0.8, 1)
            middle = height * (level + chance.uniform(-0.04, 0.04))
            across, down = (x - width / 2 - place * span) / PUFF_STRETCH, y - middle
            puff = np.hypot(across, down) < radius
            lit = np.hypot(across + radius * 0.1, down + radius * 0.5) < radius * 1.12
            image[puff] = np.where(lit, COLOUR["white"], COLOUR["st3"])[puff]
    image[(image > 0) & (shift(image, 0, -1) == 0)] = COLOUR["st2"]
    return image


def mist(width: int, streaks: int, seed: int) -> Image:
    """Long streaks that taper and undulate, one above the other."""
    chance = random.Random(seed)
    y, x = np.indices(((streaks + 2) * STREAK_HEIGHT, width)) + 0.5
    body = np.zeros(x.shape, bool)
    for streak in range(streaks):
        half = width / 2 * math.sin((streak + 1) * math.pi / (streaks + 1)) * chance.uniform(0.55, 0.85)
        along = (x - chance.uniform(half, width - half)) / half
        middle = (streak + 1.5) * STREAK_HEIGHT + 1.6 * np.sin(x / 13 + streak * 0.7)
        body |= abs(y - middle) < STREAK_HEIGHT * 0.8 * (1 - along**2)
    image: Image = np.where(shift(body, 0, -1), COLOUR["white"], COLOUR["st3"]) * body
    return image
