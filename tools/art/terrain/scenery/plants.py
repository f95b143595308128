"""Trees, bushes and reeds."""

import numpy as np

from tools.art.canvas import Canvas, Joint
from tools.art.terrain.foliage import foliage
from tools.art.terrain.scenery.standing import oval, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile

OAK_LOBES = (
    (42, 38, 10, 0.3),
    (20, 38, 10, -0.1),
    (47, 27, 11, 0),
    (31, 36, 10, 0),
    (15, 27, 11, -0.5),
    (40, 17, 11, -0.5),
    (24, 15, 11, -0.9),
    (30, 25, 11, -0.6),
)
DEAD_BOUGHS: tuple[tuple[Joint, ...], ...] = (
    ((23, 38, 2.6), (13, 30, 2), (9, 20, 1.3), (4, 15, 0.6)),
    ((10, 24, 1.1), (15, 17, 0.9), (14, 11, 0.6)),
    ((25, 33, 2.6), (35, 26, 1.8), (38, 16, 1.2), (44, 11, 0.6)),
    ((35, 26, 1.3), (42, 26, 0.9), (45, 22, 0.6)),
    ((26, 17, 1.2), (32, 11, 0.9), (33, 5, 0.6)),
    ((23, 50, 3), (15, 56, 1)),
    ((25, 50, 3), (33, 56, 1)),
    ((24, 54, 4.4), (22, 41, 3.4), (26, 26, 2.4), (24, 12, 1.3), (20, 4, 0.6)),
)


def oak(material: str, seed: int, in_thicket: bool = False) -> Tile:
    """A broad crown of eight lobes. In a thicket its trunk is in deep shade, and it casts no shadow."""
    canvas = Canvas(64, 72)
    for x, y in ((22, 58), (38, 58), (29, 60)):
        canvas.limb("wood", (30, 51, 3.5), (x, y, 1.2), edge=0)
    canvas.texture(canvas.limb("wood", (30, 55, 4.6), (29, 38, 4), edge=0), GRIDS["bark"])
    canvas.tone = np.where(canvas.y < 50, np.minimum(canvas.tone, 1), canvas.tone) - in_thicket
    foliage(canvas, material, OAK_LOBES, seed)
    if in_thicket:
        foliage(canvas, "leaf", [(22, 60, 6, 1), (37, 60, 6, 1.2), (30, 62, 5, 0.9)], seed)
    return stand([canvas.image() if in_thicket else shadowed(canvas, 35, 59, 19, 6)], oval(30, 56, 8, 5))


def pine(material: str = "leaf") -> Tile:
    """Five tiers of drooping boughs."""
    canvas = Canvas(36, 66)
    middle = 15.5
    canvas.limb("wood", (15, 58, 2.6), (15, 48, 2), dim=1)
    for y, reach in ((50, 13), (41, 11.5), (32, 9.5), (23, 7), (15, 4.5)):
        left, right = middle - reach * 0.8, middle + reach * 0.8
        canvas.poly(material, 0, (middle, y - 10), (left, y + 3), (middle, y + 6), (right, y + 3), edge=0)
        for side in (1, -1, 0.55, -0.55, 0):
            out, tip = reach * side, y + 3 - 4 * side * side
            bough = (middle, y - 11, 0.8), (middle + out * 0.55, tip - 4, 2.6), (middle + out, tip, 0.7)
            canvas.limb(material, *bough, dim=3 * (side > 0.6), edge=0)
            tone = 2 + (side < 0.3) + (y < 35 and side < 0)
            canvas.line(material, tone, (middle - 1 + out * 0.4, tip - 6), (middle - 1 + out * 0.75, tip - 3))
    return stand([shadowed(canvas, 19, 60, 12, 4)], oval(15, 57, 6, 4))


def dead_tree(flip: bool) -> Tile:
    """Charred and bare, with embers in its trunk."""
    canvas = Canvas(48, 64, flip)
    for bough in DEAD_BOUGHS:
        canvas.texture(canvas.limb("iron", *bough, dim=1, edge=0), GRIDS["bark"])
    canvas.line("fire", 1, (23, 52), (24, 48), (22, 44))
    canvas.line("fire", 2, (23, 49), (23, 47))
    return stand([shadowed(canvas, 27, 57, 13, 4)], oval(24, 54, 7, 4))


def stump() -> Tile:
    """What the fire left of a trunk."""
    canvas = Canvas()
    for x in (8, 24):
        canvas.limb("iron", (16, 21, 3), (x, 25, 1), dim=1, edge=0)
    canvas.grid(GRIDS["stump"], 11, 10, {"w": "iron"}, edge=0)
    return stand([shadowed(canvas, 18, 26, 11, 3)], oval(16, 23, 7, 4))


def bush(seed: int, berries: bool) -> Tile:
    """Three lobes."""
    canvas = Canvas(34, 32)
    foliage(canvas, "leaf", [(21, 20, 7, 0.2), (10, 20, 7, -0.2), (15, 15, 8, -0.5)], seed)
    for x, y in ((9, 18), (15, 12), (20, 17), (14, 21)) if berries else ():
        canvas.grid(GRIDS["berry"], x, y, {"r": "rose"}, edge=0)
    return stand([shadowed(canvas, 18, 26, 13, 4)], oval(16, 22, 12, 5))


def reeds(stem: str = "leaf", head: str = "clay") -> Tile:
    """Bulrushes, which stop nobody."""
    canvas = Canvas()
    stems = (11, 11, -2), (19, 9, 2), (15, 6, 0), (21, 17, 5), (9, 18, -4), (17, 17, 2), (13, 18, -1)
    for x, top, lean in stems:
        canvas.limb(stem, (x, 26, 1.3), (x + lean / 3, (27 + top) / 2, 1), (x + lean + 0.5, top, 0.6))
        if top < 15:
            canvas.line(head, 2, (x + lean, top), (x + lean, top + 3))
    return stand([canvas.image()], None)
