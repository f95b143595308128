"""Leaves, for crowns, bushes and thickets."""

import math
import random
from collections.abc import Iterable

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import blit, shift
from tools.art.terrain.stamps import stamps

Lobe = tuple[float, float, float, float]  # x, y, radius, tones darker


def foliage(canvas: Canvas, material: str, lobes: Iterable[Lobe], seed: int) -> None:
    """Each lobe is lit like a ball, but painted in small clumps of one tone each."""
    chance = random.Random(seed)
    clumps = stamps("leaves", "ink")
    for x, y, radius, dim in lobes:
        canvas.ball(material, x + 1, y + 2, radius - 2, radius * 0.8 - 1, dim=3, edge=0)
        for row in np.arange(radius * 0.75, -radius * 0.9, -2.6):
            for column in np.arange(radius, -radius, -3.7):
                u, v = float(column) + chance.uniform(-1.3, 1.3), float(row) + chance.uniform(-1, 1)
                if math.hypot(u, v / 0.85) >= radius - 0.5:
                    continue
                clump = np.zeros_like(canvas.ramp)
                blit(clump, chance.choice(clumps), int(x + u - 2.5), int(y + v - 2))
                light = 2.6 - dim - (u * 0.7 + v * 1.5) / radius + chance.uniform(-0.4, 0.4)
                tone = min(max(int(light), 1), 4)
                canvas.put(shift(clump > 0, 1, 1), material, tone - 1, 0)
                canvas.put(clump > 0, material, tone, 0)
