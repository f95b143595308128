"""Typed parts, curved outlines, and the bevel that makes a flat shape look cast in metal."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tools.art.canvas import Point
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Field, Image, Mask, read_grids, shift

GRIDS = read_grids(Path(__file__).with_name("grids.txt"))
CURVE_STEPS = 10


def curve(outline: str) -> list[Point]:
    """Read `x,y` points. One marked `~` pulls the line between its neighbours into a curve."""
    words = outline.split()
    places = [complex(*map(float, word.lstrip("~").split(","))) for word in words]
    points = []
    for index, (word, place) in enumerate(zip(words, places, strict=True)):
        if word.startswith("~"):
            before, after = places[index - 1], places[(index + 1) % len(places)]
            shares = (step / CURVE_STEPS for step in range(1, CURVE_STEPS))
            points += [(1 - t) ** 2 * before + 2 * t * (1 - t) * place + t * t * after for t in shares]
        else:
            points.append(place)
    return [(point.real, point.imag) for point in points]


def distance(mask: Mask, limit: int) -> Field:
    """How far each pixel is from the mask, up to `limit`."""
    nearest = np.full(mask.shape, float(limit))
    for dx in range(-limit, limit + 1):
        for dy in range(-limit, limit + 1):
            nearest = np.where(shift(mask, dx, dy), np.minimum(nearest, np.hypot(dx, dy)), nearest)
    return nearest


def bevel(mask: Mask, width: int) -> tuple[Mask, Field]:
    """The sloping rim of a shape, and how it faces the light: from 1, straight at it, to -1."""
    depth = distance(~mask, width + 2)
    smooth = sum((shift(depth, dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)), depth * 3)
    down, across = np.gradient(smooth)
    facing: Field = (0.58 * across + 0.81 * down) / (np.hypot(across, down) + 1e-9)
    return mask & (depth < width + 0.3), facing


def bands(value: Field, colours: str, cuts: Sequence[float]) -> Image:
    """A colour for each stretch between the cuts."""
    return np.array([COLOUR_INDEX[name] for name in colours.split()])[np.digitize(value, cuts)]
