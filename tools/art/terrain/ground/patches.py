"""Flat things of one or more tiles: bridges, a jetty, a waterfall, flowers."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit, grow
from tools.art.terrain.ground.bridges import TIMBER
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
        "bridge": crossing(TIMBER.across(3)),
        "long_bridge": crossing(TIMBER.across(4)),
        "jetty": _jetty(),
        "waterfall": waterfall(),
        "daisies": strewn("flower", "white go3 gr2", 6, 1),
        "pinks": strewn("flower", "pink go3 gr2", 6, 2),
        "buttercups": strewn("flower", "go3 go2 gr2", 6, 3),
        "lilies": strewn("lily", "gr3 gr5 wa0 pink white", 4, 1),
        "lily_pads": strewn("lily", "gr3 gr5 wa0 pink white", 4, 5),
        "pebbles": strewn("pebble", "ro0 ro1 ro2 ro3", 3, 2),
        "bones": strewn("bone", "wo0 ro2 ro3", 2, 7),
        "up_bridge": crossing(TIMBER.up_down(3)),
        "long_up_bridge": crossing(TIMBER.up_down(4)),
    }


def strewn(family: str, colours: str, count: int, seed: int) -> Patch:
    """One tile with a few stamps of a family."""
    return Patch([scatter(stamps(family, colours), count, seed)[CROP]])


def crossing(deck: tuple[Image, Mask]) -> Patch:
    """A bridge, which is ground whatever lies under it."""
    return Patch([deck[0]], "ground", deck[1])


def crossings(name: str, build: Callable[[int, bool], tuple[Image, Mask]]) -> dict[str, Patch]:
    """Bridges of three and four tiles, both ways. `build` takes the length and whether it runs up and down."""
    return {
        f"{size}{way}{name}": crossing(build(tiles, up_down))
        for way, up_down in (("", False), ("up_", True))
        for size, tiles in (("", 3), ("long_", 4))
    }


def _jetty() -> Patch:
    """Runs from the water on its left to the bank on its right."""
    canvas = Canvas(2 * SIZE, SIZE)
    for x in (5, 25):
        canvas.limb("wood", (x, 24, 1.8), (x, 29, 1.8), dim=1)
    canvas.texture(canvas.poly("wood", 3 - 2 * (canvas.y > 24), *rectangle(2, 5, 54, 21)), GRIDS["planks"])
    for x in (3, 23):
        canvas.grid(GRIDS["post"], x, 1)
    image = canvas.inside([(5, 24), (38, 24), (38, 32), (8, 32)]) * COLOUR["wa0"]
    blit(image, canvas.image(), 0, 0)
    return Patch([image], "ground", canvas.inside(rectangle(1, 4, 56, 22)))


def waterfall(colours: str = "gr1 wo0 wa1 wa2 wa3 wa4 white", drop: int = 1) -> Patch:
    """A stream that crosses a cliff's top, and falls down `drop` rows of tiles from the second on.

    The colours are the bank above, the bank below, and the liquid from dark to light.
    """
    upper_bank, lower_bank, deep, body, light, foam, spray = (COLOUR[name] for name in colours.split())
    y, x = np.indices(((2 + drop) * SIZE, 2 * SIZE))
    lip, foot = 38 + 2 * (abs(x - 31.5) < 14), 29 + drop * SIZE
    inset = 20 + np.where(y < lip, 1.6 * np.sin(y / 5) + (y - 38) / 12, (y - 38) / 14) - abs(x - 31.5)
    stream = (inset > 0) & (y < foot)
    falling = stream & (y >= lip)
    chance = random.Random(1)
    lags = np.array([chance.randrange(16) for _ in range(2 * SIZE)])
    streaks = np.array([light, light, light, foam, foam, spray, body, light])
    frames = []
    for frame in range(FRAMES):
        image: Image = np.where(y < lip, upper_bank, lower_bank) * grow(stream)
        image[stream] = np.where(inset < 2.5, deep, body)[stream]
        image[stream & (x % 3 == 0) & (inset > 2) & ((y + lags[x] - frame * 4) % 16 < 3)] = light
        image[falling] = streaks[np.where(x % 4 < 3, (y + lags[x // 4] - frame * 4) % 16 // 2, 6)][falling]
        image[stream & (abs(y - lip + 0.5) < 1)] = foam
        for colour, sink, swell in ((light, 3, 2), (foam, 1, 1), (spray, -1, -0.8)):
            for index, middle in enumerate(range(11, 56, 6)):
                radius = 3.2 + swell + (0, 1, 1.6, 0.8)[(frame + index * 3) % FRAMES]
                image[np.hypot(x - middle, (y - foot - sink - index % 2 * 2) * 1.2) < radius] = colour
        frames.append(image)
    return Patch(frames)
