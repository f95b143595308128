"""Willows, dead wood and cattails."""

import random

import numpy as np

from tools.art.canvas import Canvas, Joint
from tools.art.terrain.foliage import foliage
from tools.art.terrain.scenery.standing import oval, planted, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile

# x, y, radius, tones darker, and the length of what hangs from it; back to front.
CROWNS = (
    (38, 26, 16, 1.6, 22),
    (58, 29, 12, 0.5, 30),
    (17, 29, 12, 0, 30),
    (49, 18, 12, 0, 22),
    (29, 16, 13, -0.6, 21),
)
TWISTED_BOUGHS: tuple[tuple[Joint, ...], ...] = (
    ((27, 58, 4), (17, 62, 2.2), (10, 68, 0.8)),
    ((30, 58, 4), (40, 61, 2.2), (45, 68, 0.8)),
    ((27, 36, 3), (15, 33, 2.4), (8, 25, 1.8), (9, 16, 1.3), (15, 14, 1), (16, 18, 0.6)),
    ((10, 28, 1.3), (4, 31, 0.9), (3, 36, 0.6)),
    ((32, 34, 3), (43, 31, 2.2), (50, 23, 1.6), (48, 16, 1.1), (53, 11, 0.6)),
    ((46, 28, 1.3), (53, 31, 0.9), (56, 27, 0.6)),
    ((29, 22, 1.8), (37, 16, 1.2), (37, 8, 0.6)),
    ((31, 34, 4), (28, 22, 2.4), (23, 13, 1.6), (26, 6, 1), (22, 3, 0.6)),
    ((28, 63, 6), (25, 52, 5.4), (30, 41, 6.4), (30, 35, 5)),
)


def willow(seed: int, flip: bool = False) -> Tile:
    """A low dome on a flared trunk, with curtains of moss."""
    canvas, chance = Canvas(76, 86, flip), random.Random(seed)
    for x, y in ((24, 76), (52, 76), (33, 79), (44, 79)):
        canvas.limb("umber", (38, 62, 4), ((38 + x) / 2, y - 6, 2.8), (x, y, 1))
    canvas.texture(canvas.limb("umber", (38, 69, 6), (36, 56, 4.5), (39, 40, 5), edge=0), GRIDS["bark"])
    canvas.tone = np.where(canvas.y < 58, np.minimum(canvas.tone, 1), canvas.tone)
    for x, y, radius, dim, length in CROWNS:
        for out in sorted(range(1 - radius, radius, 3), key=abs, reverse=True):
            drop = length * chance.uniform(0.6, 1.1)
            lit = out * (-1 if flip else 1) < 2
            strand = canvas.limb(
                "willow", (x + out * 0.8, y, 2), (x + out * 1.05, y + drop * 0.5, 1.6), (x + out * 1.05, y + drop, 0.7)
            )
            leaves = (canvas.y + out * 2) % 5 < 2
            tone = np.round(2.3 - dim * 0.7 + lit * 0.6 - leaves * 0.7 - (canvas.y - y) / 60).astype(int)
            canvas.put(strand, "willow", np.maximum(tone, 1), edge=0)
        foliage(canvas, "willow", [(x, y - 1, radius - 1, dim - 0.3)], seed + x)
    return stand([shadowed(canvas, 42, 77, 22, 6)], oval(38, 74, 11, 5))


def twisted_tree(flip: bool) -> Tile:
    """Something looks out of its knot hole."""
    canvas = Canvas(58, 74, flip)
    for bough in TWISTED_BOUGHS:
        canvas.texture(canvas.limb("ash", *bough, edge=0), GRIDS["bark"])
    canvas.grid(GRIDS["knot_hole"], 26, 40, {"e": "gold", "w": "ash"}, edge=0)
    for x, y in ((12, 33), (42, 31)):
        canvas.grid(GRIDS["hanging_moss"], x, y, {"h": "willow"}, edge=0)
    return planted(canvas, 29, 65, 9, 4)


def hollow_log() -> Tile:
    """Mossy, with toadstools on its back."""
    canvas = Canvas(62, 34)
    canvas.limb("wood", (22, 16, 2.6), (18, 7, 1.8))
    canvas.texture(canvas.limb("wood", (11, 20, 7), (42, 21, 7.5)), GRIDS["bark"].cells.T)
    canvas.put(canvas.ball("wood", 45, 21, 5.5, 7.5), "wood", 3, edge=0)
    canvas.ball("ink", 45.5, 21.5, 3.5, 5.4, edge=0)
    for x, y in ((7, 13), (12, 14), (28, 13)):
        canvas.grid(GRIDS["moss"], x, y, {"h": "willow"}, edge=0)
    canvas.grid(GRIDS["small_toadstool"], 32, 7, {"c": "amber"})
    return planted(canvas, 27, 24, 22, 5)


def cattails() -> Tile:
    """Taller than a man. They stop nobody."""
    canvas = Canvas(34, 44)
    for x, top, lean in ((11, 10, -2), (21, 8, 2), (16, 3, 0)):
        canvas.line("olive", 3, (x, 39), (x + lean, top))
        canvas.limb("rust", (x + lean + 0.5, top + 4, 1.6), (x + lean * 0.7 + 0.5, top + 10, 1.6))
    for x, top, lean in ((11, 24, -7), (21, 22, 8), (14, 21, -2), (18, 24, 3), (16, 30, -1)):
        canvas.limb("olive", (x, 39, 1.4), (x + lean / 3, (37 + top) / 2, 1.2), (x + lean, top, 0.6))
    return stand([canvas.image()], None)
