"""What catches things in the swamp: hungry plants, a cage, and jars that hold stolen songs."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.standing import animated, planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle

NOTE = "..ee. ..eee ..e.e ..e.. eee.. eee.."


def man_eater(material: str, flip: bool) -> Tile:
    """Jaws on a stalk, which open and shut."""

    def draw(frame: int) -> Canvas:
        canvas, gape = Canvas(52, 60, flip), (0.75, 0.6, 0.3, 0.55)[(frame + flip * 2) % 4]
        for dx, dy in ((-11, 13), (12, 12), (-19, 4), (19, 3)):
            canvas.limb("green", (26, 51, 1.5), (26 + dx * 0.55, 49 - dy * 0.7, 3.4), (26 + dx, 51 - dy, 0.6))
        canvas.limb("green", (26, 51, 3), (28, 42, 2.4), (18, 33, 2.2), (15, 24, 2.2), (20, 18, 3))
        u, v = (canvas.x - 29) / 13, (canvas.y - 17) / 11
        head, bite = np.hypot(u, v) < 1, (u + 0.45) * gape - abs(v - 0.1)
        canvas.put(head & ((bite < 0) | (u < 0.4)), material, canvas.light(u, v, material))
        for x, y in ((22, 12), (27, 9), (20, 18), (23, 23)):
            canvas.ball("cream", x, y, 1.3, edge=0)
        canvas.put(head & (bite > 0) & (u < 0.4), "wine", 1, edge=0)
        canvas.put(head & (bite > -0.14) & (bite <= 0), "lime", 3, edge=0)
        canvas.put(head & (bite > 0) & (bite < 0.32 - abs(canvas.x % 4 - 1.5) * 0.17), "white", 3, edge=0)
        for dx in (-8, 9):
            canvas.limb("green", (26, 51, 1.4), (26 + dx * 0.6, 53, 2.4), (26 + dx * 1.4, 55, 0.6))
        return canvas

    return animated(draw, 26, 51, 8, 4)


def pitchers() -> Tile:
    """Three veined jugs with their lids up."""
    canvas = Canvas(40, 42)
    for x, top, foot in ((19, 10, 32), (9, 19, 35), (28, 21, 36)):
        canvas.ball("rose", x + 2, top - 4, 3.6, 3, dim=1)
        jug = canvas.limb("lime", (19 + (x - 19) * 0.6, foot - 2, 3), (x, foot - 7, 4.4), (x, top + 2, 3))
        canvas.put(jug & (canvas.x.astype(int) % 3 == 0) & (canvas.y < top + 9), "red", 1, edge=0)
        canvas.ball("red", x, top, 4.8, 2.6)
        canvas.ball("ink", x, top, 2.8, 1.1, edge=0)
    return planted(canvas, 18, 34, 10, 3)


def cage() -> Tile:
    """A dome of wicker, too dark inside to see who is caught."""
    canvas = Canvas(60, 62)
    canvas.ball("wood", 27, 7, 4)
    canvas.ball("ink", 27, 7, 1.8, edge=0)
    dome = (np.hypot((canvas.x - 27) / 20, np.minimum(canvas.y - 32, 0) / 22) < 1) & (canvas.y < 50)
    canvas.put(dome, "bog", 1)
    canvas.ball("olive", 27, 48, 19, 5, dim=1, edge=0)
    for out in (-20, 20, -14, 14, -5, 5):
        arch = [(27 + out * math.sin(turn), 32 - 21 * math.cos(turn), 1.2) for turn in np.linspace(0, 1.57, 6)]
        canvas.limb("sand", *arch, (27 + out, 53 - abs(out) / 4, 1.2), dim=int(out > 10), edge=0)
    for y, reach, girth in ((21, 17, 1.2), (35, 20, 1.2), (49, 20, 2.3)):
        hoop = [(27 + reach * math.cos(turn), y + 4 * math.sin(turn), girth) for turn in np.linspace(0, 3.14, 9)]
        canvas.texture(canvas.limb("wood", *hoop, edge=0), "x.+. .x.+")
    canvas.grid(".ggg. .g.g. g+ggg gg#gg gg#gg ggggg", 25, 38)
    canvas.grid(GRIDS["feather"], 45, 24, {"c": "purple"}, edge=0)
    return planted(canvas, 27, 49, 21, 6)


def song_jars() -> Tile:
    """Corked jars on a stump. A note glows and bobs in each."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(58, 52)
        for x in (11, 41):
            canvas.limb("wood", (26, 36, 5), (x, 44, 1.6))
        canvas.texture(canvas.poly("wood", 2 - (canvas.x > 31), (14, 27), (38, 27), (37, 44), (15, 44)), GRIDS["bark"])
        canvas.put(canvas.ball("wood", 26, 27, 15, 5), "wood", 3 + (canvas.x + canvas.y < 50), edge=0)
        for index, (x, y, glow) in enumerate(((19, 20, "lemon"), (32, 22, "blush"), (44, 40, "mint"))):
            canvas.poly("wood", 3, *rectangle(x - 2, y - 12, 5, 4))
            canvas.poly("ice", 3, *rectangle(x - 3, y - 9, 7, 3))
            glass = abs(canvas.x - x - 0.5) ** 3 / 6**3 + abs(canvas.y - y) ** 3 / 7**3
            canvas.put(glass < 1, "ice", 2 + (canvas.x < x))
            canvas.put(glass < 0.55, "navy", 1, edge=0)
            canvas.put(canvas.grid(NOTE, x - 2, y - 3 - (frame + index) % 4 // 2, edge=0), glow, 2 + frame % 2, edge=0)
        return canvas

    return animated(draw, 28, 42, 19, 5)
