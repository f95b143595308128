"""The stones of an old kingdom."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.terrain.flames import kindle
from tools.art.terrain.scenery.masonry import block
from tools.art.terrain.scenery.standing import animated, oval, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle
from tools.art.terrain.tones import banded


def obelisk() -> Tile:
    """Red stone, with a gilded tip and a line of signs."""
    canvas = Canvas(44, 92)
    block(canvas, "marble", 5, 76, 28, 10, 5)
    canvas.poly("clay", 1, (22, 16), (25, 14), (29, 75), (24, 78))
    canvas.poly("clay", 2 + (canvas.x + canvas.y * 0.055 < 16), (13, 16), (22, 16), (24, 78), (9, 78), edge=0)
    canvas.poly("gold", 3 + (canvas.x < 17), (13, 16), (18.5, 3), (22, 16), edge=0)
    canvas.poly("gold", 1, (18.5, 3), (25, 14), (22, 16), edge=0)
    canvas.put(canvas.grid(GRIDS["signs"], 15, 22, edge=0), "cream", 2, edge=0)
    return planted(canvas, 19, 81, 14, 5)


def column(height: int, whole: bool) -> Tile:
    """Fluted. A whole one keeps its painted capital."""
    canvas, top = Canvas(38, 68), 56 - height
    block(canvas, "marble", 5, 53, 20, 9, 4)
    across = canvas.x.astype(int) - 9
    flutes = np.array([3, 4, 3, 4, 3, 2, 3, 2, 1, 2, 1, 1])[across.clip(0, 11)]
    jagged = np.array([3, 1, 0, 0, 1, 3, 2, 4, 6, 5, 5, 7])[across.clip(0, 11)] * (not whole)
    shaft = (across >= 0) & (across < 12) & (canvas.y > top + jagged) & (canvas.y < 57 - abs(across - 5.5) / 4)
    canvas.put(shaft, "marble", flutes - (canvas.y.astype(int) % 14 == 0))
    if whole:
        canvas.put(shaft & (abs(canvas.y - top - 7) < 2), "teal", np.minimum(flutes, 3), edge=0)
        canvas.poly("marble", np.maximum(flutes - 1, 1), (5, top - 1), (25, top - 1), (21, top + 4), (9, top + 4))
        block(canvas, "marble", 4, top - 8, 22, 8, 4)
    else:
        canvas.put(shaft & (canvas.y < top + jagged + 3), "sand", 3 - (across > 6), edge=1)
    return planted(canvas, 15, 58, 10, 4)


def fallen_column() -> Tile:
    """Two drums that have rolled apart."""
    canvas = Canvas(60, 32)
    for left, length, y in ((4, 22, 15), (33, 12, 18)):
        down = (canvas.y - y + 6).astype(int).clip(0, 11)
        drum = canvas.limb("marble", (left + 4, y, 6), (left + length - 2, y, 6))
        canvas.put(drum, "marble", np.array([3, 4, 4, 3, 4, 3, 2, 3, 2, 1, 2, 1])[down], edge=0)
        canvas.put(canvas.ball("marble", left + length, y, 4, 6), "marble", 2, edge=0)
        canvas.poly("marble", 0, *rectangle(left + length - 1, y - 1, 2, 3), edge=0)
    return planted(canvas, 26, 20, 22, 5)


def buried_king() -> Tile:
    """A colossus, sunk to the chin, whose hand still reaches out of the sand."""
    canvas = Canvas(104, 80)
    canvas.grid(GRIDS["king"], 10, 8, {"s": "adobe", "b": "marble", "c": "teal"})
    canvas.grid(GRIDS["king_hand"], 66, 36, {"s": "adobe", "c": "teal"})
    image = canvas.image()
    # The drifts have no outline, so that they melt into the ground.
    for x, rx, ry in ((77, 17, 7), (14, 14, 10), (55, 15, 8), (34, 20, 6)):
        crest = 67 - ry * np.cos(np.clip((canvas.x - x) / rx, -1, 1) * np.pi / 2)
        mound = (canvas.y > crest) & (canvas.y < 67 + (67 - crest) / 3)
        slope = banded(canvas.x - x - (canvas.y - crest) * 0.8, "du2 sa3 sa1", (-9, -1))
        image[mound] = np.where(canvas.y < crest + 1, COLOUR["wo3"], slope)[mound]
    return stand([image], oval(46, 61, 40, 7))


def brazier() -> Tile:
    """A bronze bowl on a pedestal."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(32, 48)
        block(canvas, "marble", 7, 36, 14, 7, 3)
        canvas.limb("gold", (14, 36, 2.2), (14, 29, 1.5), dim=1)
        canvas.poly("gold", 1 + (canvas.x < 17) + (canvas.x < 11), (5, 24), (23, 24), (19, 31), (9, 31))
        canvas.ball("wine", 14, 23.5, 8, 2)
        kindle(canvas, 14, 25, 20, frame)
        canvas.line("gold", 3, (5, 24), (8, 25), (19, 25), (22, 24))
        return canvas

    return animated(draw, 14, 40, 7, 3)
