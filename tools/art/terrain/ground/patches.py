"""Flat things of one or more tiles: bridges, a jetty, a waterfall, flowers."""

import random
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit, grow
from tools.art.terrain.ground.corners import CROP, scatter
from tools.art.terrain.stamps import GRIDS, stamps
from tools.art.terrain.tile import FRAMES, SIZE, Nature, rectangle


@dataclass(frozen=True, eq=False)
class Patch:
    """A picture to be cut into tiles, and where it has which nature."""

    frames: list[Image]
    nature: Nature | None = None
    extent: Mask | None = None


def draw_patches() -> dict[str, Patch]:
    """Every patch, by the name that layouts use."""
    return {
        "bridge": _bridge(3),
        "long_bridge": _bridge(4),
        "jetty": _jetty(),
        "waterfall": _waterfall(),
        "daisies": _strewn("flower", "white go3 gr2", 6, 1),
        "pinks": _strewn("flower", "pink go3 gr2", 6, 2),
        "buttercups": _strewn("flower", "go3 go2 gr2", 6, 3),
        "lilies": _strewn("lily", "gr3 gr5 wa0 pink white", 4, 1),
        "lily_pads": _strewn("lily", "gr3 gr5 wa0 pink white", 4, 5),
        "pebbles": _strewn("pebble", "ro0 ro1 ro2 ro3", 3, 2),
        "bones": _strewn("bone", "wo0 ro2 ro3", 2, 7),
    }


def _strewn(family: str, colours: str, count: int, seed: int) -> Patch:
    return Patch([scatter(stamps(family, colours), count, seed)[CROP]])


def _bridge(tiles: int) -> Patch:
    """Runs left to right. Its middle tiles are all alike, so it can have any length.

    It has low kerbs instead of rails, for nothing stops a character from stepping off.
    """
    canvas = Canvas(tiles * SIZE, 2 * SIZE)
    left, length = 4, tiles * SIZE - 8
    posts = range(6, tiles * SIZE, 16)
    for x in posts[1:-1]:
        canvas.limb("wood", (x + 2, 54, 2), (x + 2, 60, 2), dim=1)
    # The last planks slope down, away from the light.
    deck = canvas.poly("wood", 3 - (canvas.x > left + length - 4), *rectangle(left, 7, length, 47))
    canvas.texture(deck, GRIDS["planks"])
    canvas.poly("wood", 1, *rectangle(left, 54, length, 3))
    for y in (6, 51):
        canvas.texture(canvas.poly("wood", 2 + (canvas.y < y + 1), *rectangle(left, y, length, 3)), GRIDS["log"])
        for x in posts:
            canvas.grid(GRIDS["post"], x, y - 4)
    image = canvas.inside(rectangle(18, 56, tiles * SIZE - 36, 7)) * COLOUR["wa0"]
    blit(image, canvas.image(), 0, 0)
    return Patch([image], "ground", canvas.inside(rectangle(left, 6, length, 49)))


def _jetty() -> Patch:
    """Runs from the water on its left to the bank on its right."""
    canvas = Canvas(2 * SIZE, SIZE)
    for x in (5, 25):
        canvas.limb("wood", (x, 24, 1.8), (x, 29, 1.8), dim=1)
    canvas.texture(canvas.poly("wood", 3 - 2 * (canvas.y > 24), *rectangle(2, 5, 54, 21)), GRIDS["planks"])
    for x in (3, 23, 43):
        canvas.grid(GRIDS["post"], x, 1)
    image = canvas.inside([(5, 24), (38, 24), (38, 32), (8, 32)]) * COLOUR["wa0"]
    blit(image, canvas.image(), 0, 0)
    return Patch([image], "ground", canvas.inside(rectangle(1, 4, 56, 22)))


def _waterfall() -> Patch:
    """A stream that crosses a hill's top, and falls down the southern face in its second row of tiles."""
    y, x = np.indices((3 * SIZE, 2 * SIZE))
    lip, foot = 38 + 2 * (abs(x - 31.5) < 14), 61
    inset = 20 + np.where(y < lip, 1.6 * np.sin(y / 5) + (y - 38) / 12, (y - 38) / 14) - abs(x - 31.5)
    stream = (inset > 0) & (y < foot)
    falling = stream & (y >= lip)
    chance = random.Random(1)
    lags = np.array([chance.randrange(16) for _ in range(2 * SIZE)])
    streaks = np.array([COLOUR[name] for name in ("wa3", "wa3", "wa3", "wa4", "wa4", "white", "wa2", "wa3")])
    frames = []
    for frame in range(FRAMES):
        image: Image = np.where(y < lip, COLOUR["gr1"], COLOUR["wo0"]) * grow(stream)
        image[stream] = np.where(inset < 2.5, COLOUR["wa1"], COLOUR["wa2"])[stream]
        image[stream & (x % 3 == 0) & (inset > 2) & ((y + lags[x] - frame * 4) % 16 < 3)] = COLOUR["wa3"]
        image[falling] = streaks[np.where(x % 4 < 3, (y + lags[x // 4] - frame * 4) % 16 // 2, 6)][falling]
        image[stream & (abs(y - lip + 0.5) < 1)] = COLOUR["wa4"]
        for colour, drop, swell in (("wa3", 3, 2), ("wa4", 1, 1), ("white", -1, -0.8)):
            for index, middle in enumerate(range(11, 56, 6)):
                radius = 3.2 + swell + (0, 1, 1.6, 0.8)[(frame + index * 3) % FRAMES]
                image[np.hypot(x - middle, (y - foot - drop - index % 2 * 2) * 1.2) < radius] = COLOUR[colour]
        frames.append(image)
    return Patch(frames)
