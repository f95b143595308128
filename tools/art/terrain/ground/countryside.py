"""Flat things of farms and woods."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import blit, stamp
from tools.art.terrain.ground.bridges import Bridge
from tools.art.terrain.ground.corners import CROP, scatter
from tools.art.terrain.ground.patches import Patch, strewn
from tools.art.terrain.tile import SIZE, rectangle

TOADSTOOL = ".111. 12111 11121 ..3.. .030."
CLUMP = "..33...... .3443..33. .3443.3443 ..33123443 .33212133. 344312121. 34431121.. .3301210.. ...0000..."
STONE_AND_TIMBER = Bridge("wood", "planks", "stone", "bricks", "pile", masonry=True)


def draw_patches(jetty: Patch) -> dict[str, Patch]:
    """Every patch, by the name that layouts use."""
    assert jetty.extent is not None
    return {
        "west_jetty": Patch([np.fliplr(jetty.frames[0])], "ground", np.fliplr(jetty.extent)),
        "broad_bridge": _broad_bridge(),
        "kitchen_garden": _kitchen_garden(),
        "poppies": strewn("flower", "re2 go3 gr2", 7, 11),
        "bluebells": strewn("flower", "bl3 white gr2", 8, 12),
        "tussocks": strewn("tuft", "gr2 gr5 gr6", 5, 13),
        "cinders": strewn("pebble", "ink ro0 re1 fi", 4, 14),
        "toadstools": Patch([scatter([stamp(TOADSTOOL, "gr1 re2 white ro4")], 3, 15)[CROP]]),
        "marguerites": _clumps("white go3", 16),
        "campion": _clumps("pink white", 17),
        "marigolds": _clumps("go3 fi", 18),
    }


def _clumps(petal_and_heart: str, seed: int) -> Patch:
    clump = stamp(CLUMP, f"gr1 gr2 gr5 {petal_and_heart}")
    return Patch([scatter([clump, np.fliplr(clump)], 2, seed)[CROP]])


def _broad_bridge() -> Patch:
    """Four tiles by three: rows from the middle of the deck are repeated."""
    image, deck = STONE_AND_TIMBER.across(4)
    rows = np.r_[:38, 22:38, 22 : 2 * SIZE]
    return Patch([image[rows]], "ground", deck[rows])


def _kitchen_garden() -> Patch:
    """Rows of cabbages and pumpkins."""
    soil, crops = Canvas(3 * SIZE, 2 * SIZE), Canvas(3 * SIZE, 2 * SIZE)
    soil.poly("wood", 3, *rectangle(4, 6, 88, 52))
    soil.texture(soil.poly("wood", 2 - (soil.y % 15 > 9), *rectangle(6, 8, 84, 48)), "x...... ....+.. ..x....")
    for x in range(14, 86, 14):
        for y in (16, 31):
            crops.ball("green", x - 1, y + 1, 5, 3.6)
            crops.ball("lime", x - 1, y, 2.8)
        crops.texture(crops.ball("amber", x - 1, 47, 4.6, 3.8), "..x")
        crops.line("green", 2, (x - 1, 43), (x, 42))
    image = soil.image()
    blit(image, crops.image(), 0, 0)
    return Patch([image])
