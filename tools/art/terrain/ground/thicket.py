"""Undergrowth too dense to enter. Trees stand in it, so that no pockets are left between their trunks."""

import random
from collections.abc import Callable
from functools import cache

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, blit, grow, shift
from tools.art.terrain.foliage import foliage
from tools.art.terrain.ground.corners import ALL_CORNERS, MARGIN, Painting, X, narrow, region, widen
from tools.art.terrain.tile import SIZE

SHRUB_SIZE = 24


def thicket(corners: int, variant: int, frame: int) -> Painting:
    """A leafy wood."""
    return undergrowth(corners, variant, _shrub, "gr0", "gr2")


def undergrowth(corners: int, variant: int, shrub: Callable[[float, int], Image], floor: str, shadow: str) -> Painting:
    """Shrubs on a dark floor, brighter at the wood's edge. `shrub` draws one from its dimness and a seed."""
    shrubs = np.zeros_like(X)
    for x, y, dim, seed in sorted(_plant(corners, variant), key=lambda plant: plant[1]):
        blit(shrubs, shrub(dim, seed), MARGIN + x - SHRUB_SIZE // 2, MARGIN + y - SHRUB_SIZE // 2)
    mass = narrow(widen((shrubs > 0) | narrow(region(corners, 0, 0, 0), 4), 3), 3)
    image = (shift(mass, 3, 3) | shift(mass, 1, 2)) * COLOUR[shadow]
    image[grow(mass)] = COLOUR[floor]
    blit(image, shrubs, 0, 0)
    return Painting(image, mass)


def _plant(corners: int, variant: int) -> list[tuple[int, int, float, int]]:
    """Each shrub's x, y, dimness and seed.

    A shrub on a corner or a side is shared with the neighbours, so only the corners they share may
    decide its place and its look.
    """
    points = [(bit % 2 * SIZE, bit // 2 * SIZE) for bit in range(4)]
    covered = [bool(corners >> bit & 1) for bit in range(4)]
    shrubs = [(x, y, 1.1, 0) for (x, y), inside in zip(points, covered, strict=True) if inside]
    for first, second, across in ((0, 1, True), (2, 3, True), (0, 2, False), (1, 3, False)):
        if covered[first] or covered[second]:
            lean = covered[second] - covered[first]
            along, (x, y) = SIZE // 2 + 5 * lean, points[first]
            dim = 0.3 if lean else 1.0
            shrubs.append((along, y - 3, dim, 1) if across else (x + 2, along, dim, 2))
    chance = random.Random(variant * 16 + corners)
    if corners.bit_count() > 1:
        inside = [point for point, covers in zip(points, covered, strict=True) if covers]
        x, y = (round(10 + 12 * sum(axis) / len(axis) / SIZE) for axis in zip(*inside, strict=True))
        dim = chance.uniform(0.5, 1.3) if corners == ALL_CORNERS else 0.3
        shrubs.append((x + chance.randint(0, 2), y + chance.randint(0, 2), dim, 3 + variant))
    return shrubs


@cache
def _shrub(dim: float, seed: int) -> Image:
    canvas = Canvas(SHRUB_SIZE, SHRUB_SIZE)
    foliage(canvas, "leaf", [(SHRUB_SIZE / 2, SHRUB_SIZE / 2, 9.5, dim)], seed)
    return canvas.image(outline=False)
