"""What a caravan carries."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.masonry import block
from tools.art.terrain.scenery.standing import planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile


def wagon() -> Tile:
    """Under a striped hood, with its shafts dropped in the sand."""
    canvas = Canvas(88, 60)
    canvas.limb("wood", (56, 36, 1.3), (82, 46, 1.2), dim=1)
    hood = canvas.limb("cream", (18, 22, 14), (48, 22, 14)) & (canvas.y < 33)
    canvas.put(hood & ((canvas.x + abs(canvas.y - 24) ** 2 / 70) % 12 < 5), "red", np.minimum(canvas.tone, 2), edge=0)
    canvas.ball("cream", 56, 23, 7, 12)
    canvas.ball("night", 57, 24, 4.4, 9, dim=3, edge=0)
    canvas.texture(block(canvas, "wood", 5, 30, 58, 12, 3), GRIDS["planks"].cells.T)
    canvas.limb("wood", (58, 41, 1.4), (80, 53, 1.3))
    for x in (17, 48):
        for spoke in range(4):
            dx, dy = 8 * math.cos(spoke * math.pi / 4), 8 * math.sin(spoke * math.pi / 4)
            canvas.line("wood", 4, (x - dx, 44 - dy), (x + dx, 44 + dy))
        rim = abs(np.hypot(canvas.x - x - 0.5, canvas.y - 44.5) - 8.5) < 1.3
        canvas.put(rim, "wood", 2 + (canvas.x - x + canvas.y < 44))
        canvas.ball("iron", x + 0.5, 44.5, 2.2)
    return planted(canvas, 35, 48, 30, 6)


def bales() -> Tile:
    """Crates, a rolled carpet and a sack of spice."""
    canvas = Canvas(54, 42)
    for x, y in ((5, 17), (22, 14), (12, 4)):
        block(canvas, "wood", x, y, 17, 18, 5)
        canvas.line("wood", 1, (x + 2, y + 7), (x + 14, y + 7), (x + 2, y + 16), (x + 14, y + 16))
    roll = canvas.limb("teal", (10, 34, 3.4), (28, 34, 3.4))
    canvas.put(roll & (canvas.x % 7 < 2), "gold", 2, edge=0)
    canvas.ball("cream", 39, 31, 7, 6.5)
    canvas.ball("cream", 39, 25, 6, 2.6)
    canvas.ball("red", 39, 24, 4, 2.6, edge=0)
    return planted(canvas, 25, 33, 20, 5)
