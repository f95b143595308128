"""Splits the ground into angular cells that run on from tile to tile: slabs, plates of clay, columns of rock."""

import random
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.art.raster import Field, Image, Mask, shift
from tools.art.terrain.ground.corners import X, Y
from tools.art.terrain.tile import SIZE

Seeds = tuple[tuple[int, int], ...]


class Mosaic(NamedTuple):
    """For each pixel: its cell's seed, how far right of it and below it it lies, and whether it is on a joint."""

    cell: Image
    across: Field
    down: Field
    joint: Mask


@cache
def mosaic(seeds: Seeds, variant: int, squash: float = 1.3) -> Mosaic:
    """Cells are `squash` times as wide as high. Variants move only the seeds that are far from the border."""
    chance, points = random.Random(variant), []
    for x, y in seeds:
        for row, column in np.ndindex(3, 3):
            free = row == column == 1 and max(abs(x - SIZE / 2), abs(y - SIZE / 2)) < 8
            dx, dy = (chance.uniform(-4, 4), chance.uniform(-3, 3)) if free else (0, 0)
            points.append((x + (column - 1) * SIZE + dx, y + (row - 1) * SIZE + dy))
    xs, ys = np.array(points, float).T
    nearest = np.hypot(X[..., None] - xs, (Y[..., None] - ys) * squash).argmin(2)
    joint = (nearest != shift(nearest, -1, 0)) | (nearest != shift(nearest, 0, -1))
    return Mosaic(nearest // 9, X - xs[nearest], Y - ys[nearest], joint)
