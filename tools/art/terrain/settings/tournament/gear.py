"""What stands about the lists: arms, targets, hay, barrels, braziers and clipped trees."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import blit, stamp
from tools.art.terrain.flames import flames
from tools.art.terrain.foliage import foliage
from tools.art.terrain.scenery.standing import oval, over_shadow
from tools.art.terrain.settings.tournament.parts import GRIDS, beam, ellipse, obstacle, stripes
from tools.art.terrain.tile import FRAMES, Tile, rectangle


def weapon_rack() -> Tile:
    canvas = _rack()
    for name, x in (("halberd", 10), ("sword", 18), ("mace", 25)):
        canvas.grid(GRIDS[name], x, 37)
    return _racked(canvas)


def lances(colour: str) -> Tile:
    """A rack of them, and a shield."""
    canvas = _rack()
    for x in (9, 17, 25):
        shaft = (abs(canvas.x - x) < 0.6 + canvas.y / 26) & (canvas.y > 2) & (canvas.y < 37)
        stripes(canvas, shaft, (canvas.y + canvas.x) % 8 < 4, colour, 2 - (canvas.x > x + 1))
        canvas.poly("steel", 3 - (canvas.x > x), (x - 1, 26), (x + 1, 26), (x + 4, 31), (x - 4, 31))
    canvas.grid(GRIDS["arms_a"], 30, 27, {"c": colour, "b": "snow"}, edge=2)
    return _racked(canvas)


def target() -> Tile:
    """A straw boss on an easel, with an arrow in it."""
    canvas = Canvas(34, 36)
    for x in (6, 22):
        canvas.limb("wood", (14, 8, 1.3), (x, 31, 1.3))
    canvas.ball("gold", 15, 14, 11.5, dim=1)
    for material, tone, radius in (("bone", 4, 10), ("blue", 2, 7.6), ("red", 2, 5.2), ("gold", 3, 2.4)):
        canvas.put(ellipse(canvas, 14, 13.5, radius, radius), material, tone, 0)
    canvas.line("umber", 1, (15, 13), (22, 9))
    canvas.poly("green", 4, (21, 9), (23, 5), (27, 8), (24, 11))
    return obstacle([over_shadow(canvas, ellipse(canvas, 18, 31, 13, 3.5))], oval(14, 29, 10, 4))


def hay(bales: Sequence[tuple[int, int]]) -> Tile:
    """Bales at these offsets, the lowest first."""
    canvas = Canvas(50, 34)
    width = 20 + max(dx for dx, _ in bales)
    image = over_shadow(canvas, canvas.inside(rectangle(5, 20, width + 1, 10)))
    for dx, dy in bales:
        blit(image, stamp(GRIDS["bale"], "wo1 go1 go2 go3 go4 wo2"), 1 + dx, 12 + dy)
    return obstacle([image], rectangle(2, 17, width, 11))


def barrel() -> Tile:
    canvas = Canvas(26, 26)
    across = (canvas.x - 10) / (8 - (canvas.y - 13) ** 2 / 50)
    height = canvas.y + across**2 * 2.5
    body = (abs(across) < 1) & (canvas.y > 5) & (height < 23)
    tone = 3 - np.digitize(across, (-0.2, 0.5))
    canvas.put(body, "wood", tone - (canvas.x % 4 < 1))
    canvas.put(body & (abs(abs(height - 15.5) - 4) < 1), "steel", tone, 0)
    canvas.put(ellipse(canvas, 10, 5.5, 7, 3.5), "wood", 4 - 2 * ellipse(canvas, 10, 5.5, 5.5, 2.3), 0)
    return obstacle([over_shadow(canvas, ellipse(canvas, 14, 21, 10, 4))], oval(10, 19, 8, 4))


def brazier() -> Tile:
    """The fire is out of reach, so it is an obstacle."""
    canvas = Canvas(30, 48)
    canvas.grid(GRIDS["brazier"], 12, 22, {"m": "stone", "k": "iron"})
    frames = []
    for frame in range(FRAMES):
        image = over_shadow(canvas, ellipse(canvas, 17, 43, 10, 3.5))
        blit(image, flames(canvas.x, canvas.y, [(12, 24, 19, 5.5), (8, 24, 11, 3), (16, 24, 13, 3)], frame), 0, 0)
        image[7 - frame * 2, 16 + frame] = COLOUR["go3"]
        frames.append(image)
    return obstacle(frames, oval(12, 41, 6, 4))


def topiary() -> Tile:
    """A rose tree in a tub."""
    canvas = Canvas(32, 44)
    canvas.limb("wood", (14, 20, 1.3), (14, 32, 1.3))
    canvas.grid(GRIDS["tub"], 14, 30, {"c": "clay"})
    foliage(canvas, "leaf", [(14, 14, 9, -0.5)], 3)
    for x, y in ((9, 10), (16, 8), (19, 15), (12, 16)):
        canvas.ball("rose", x, y, 1.6, edge=0)
    return obstacle([over_shadow(canvas, ellipse(canvas, 18, 38, 10, 3.5))], oval(14, 36, 6, 4))


def _rack() -> Canvas:
    canvas = Canvas(44, 44)
    for y in (20, 34):
        beam(canvas, "wood", 3, y, 29, 3)
    for x in (2, 30):
        beam(canvas, "wood", x, 17, 3, 22)
    return canvas


def _racked(canvas: Canvas) -> Tile:
    return obstacle([over_shadow(canvas, canvas.inside(rectangle(5, 36, 33, 6)))], rectangle(2, 33, 31, 7))
