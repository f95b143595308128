"""What the painters of corner (Wang) tiles share: a tile with a margin, seamless noise and masks."""

import math
import random
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.art.raster import Field, Image, Mask, blit, grow, shift
from tools.art.terrain.tile import FRAMES, SIZE

# Banks, cliff faces and foam are shifted masks, so they need to see beyond the tile.
MARGIN = 24
Y: Image = np.indices((SIZE + 2 * MARGIN,) * 2)[0] - MARGIN
X: Image = Y.T
CENTRES: tuple[Field, Field] = X.astype(float) + 0.5, Y.astype(float) + 0.5
CROP = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]

NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST = 1, 2, 4, 8
ALL_CORNERS = 15


class Painting(NamedTuple):
    """A tile with its margin, and where it has its terrain's nature."""

    image: Image
    extent: Mask | None = None


@cache
def noise(seed: int, detail: int) -> Field:
    """Smooth noise of deviation 1 that repeats with the tiles, in up to `detail` waves a tile."""
    chance = random.Random(seed)
    total = np.zeros(X.shape)
    for across in range(-detail, detail + 1):
        for down in range(detail + 1):
            if down or across > 0:
                phase = (across * X + down * Y) * math.tau / SIZE + chance.random() * 7
                total += np.sin(phase) / math.hypot(across, down)
    total /= total.std()
    return total


def region(corners: int, variant: int, rough: float, sway: float = 0.075, upright: int = 0) -> Mask:
    """The part of a tile that its corner bits cover.

    Variants differ only away from the border, so that any two join. The outline runs straight up and
    down within `upright` pixels of the top and the bottom.
    """
    u = np.clip((X + 0.5) / SIZE, 0, 1)
    v = np.clip((Y + 0.5 - upright) / (SIZE - 2 * upright), 0, 1)
    weights = ((1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v)
    cover = sum(weight for bit, weight in enumerate(weights) if corners >> bit & 1)
    # Without this bias a diagonal edge is a staircase of rounded corners.
    chamfer = {1: -0.1, 3: 0.1}.get(corners.bit_count(), 0)
    middle = 16 * u * (1 - u) * v * (1 - v)
    mask: Mask = cover + rough * noise(1, 3) + (chamfer + sway * noise(10 + variant, 1)) * middle > 0.5
    return mask


def widen(mask: Mask, pixels: int) -> Mask:
    """Grow a mask several times."""
    for _ in range(pixels):
        mask = grow(mask)
    return mask


def narrow(mask: Mask, pixels: int) -> Mask:
    """Wear a mask's edge away."""
    return ~widen(~mask, pixels)


def blades(mask: Mask) -> Mask:
    """Shift each column a little, so that a smooth edge becomes blades of grass."""
    lift = np.array([0, 2, 0, -1, 1, -1, 0, 1])[X % 8]
    return np.take_along_axis(mask, np.clip(Y + MARGIN + lift, 0, len(mask) - 1), 0)


def frayed(mask: Mask) -> Mask:
    """Break an edge into flecks for three pixels on either side."""
    flecks = noise(3, 9)
    return narrow(mask, 3) | mask & (flecks > -0.5) | widen(mask, 3) & (flecks > 0.2)


def scatter(stamps: Sequence[Image], count: int, seed: int) -> Image:
    """Up to nine stamps on a jittered lattice: never touching, never cut by the tile's border."""
    chance, image = random.Random(seed), np.zeros_like(X)
    for cell in chance.sample(range(9), count):
        stamp = chance.choice(stamps)
        height, width = stamp.shape
        x = cell % 3 * 11 + chance.randint(0, max(10 - width, 0))
        y = cell // 3 * 11 + chance.randint(0, 10 - height)
        blit(image, stamp, MARGIN + x, MARGIN + y)
    return image


def layered(colour: int, *layers: Image) -> Image:
    """A flat colour under the layers, the last on top."""
    image = np.full_like(X, colour)
    for layer in layers:
        blit(image, layer, 0, 0)
    return image


def combed(mask: Mask, frame: int = 0) -> Mask:
    """Pull an edge apart into scan lines, which sway."""
    reach = (2, 3, 2, 1)[frame]
    return np.where(Y % 2, shift(mask, reach, 0), shift(mask, -reach, 0))


def own_noise(variant: int, detail: int = 1) -> Field:
    """Noise that differs from variant to variant, and dies away at the tile's border so that any two join."""
    field: Field = np.sin(X * math.pi / SIZE) * np.sin(Y * math.pi / SIZE) * noise(50 + variant, detail)
    return field


def pulse(frame: int, detail: int = 1) -> Field:
    """Noise that swells and sinks in place, and loops with the frames."""
    time = frame * math.tau / FRAMES
    return noise(21, detail) * math.cos(time) + noise(22, detail) * math.sin(time)
