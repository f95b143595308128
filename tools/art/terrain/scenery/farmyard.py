"""What stands about a farm."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.masonry import archway, block
from tools.art.terrain.scenery.standing import over_shadow, planted, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, Tile, rectangle

STRAW = "..x....+ ..x..x.+ +....x.. +....x.. ...+...x x..+...x x......."


def coop() -> Tile:
    """A red hen house on legs, with a ramp."""
    canvas = Canvas(56, 56)
    for x in (9, 39):
        canvas.poly("wood", 1, *rectangle(x, 38, 3, 10))
    walls = canvas.poly("scarlet", 2, (25, 10), (43, 24), (43, 41), (8, 41), (8, 24))
    canvas.texture(walls, "....x")
    for trim in ((8, 24, 2, 17), (41, 24, 2, 17), (8, 39, 35, 2)):
        canvas.poly("bone", 3, *rectangle(*trim), edge=0)
    canvas.put(archway(canvas, 25.5, 24, 40, 7), "bone", 3)
    canvas.put(archway(canvas, 25.5, 26, 40, 5), "umber", 0, edge=0)
    canvas.ball("gold", 25.5, 19, 2.2)
    roof = canvas.poly("gold", 3 - (canvas.x > 25), (25, 2), (48, 19), (48, 27), (25, 12), (3, 27), (3, 19), edge=2)
    canvas.texture(roof, STRAW)
    canvas.poly("wood", 3 - 2 * (canvas.y % 3 < 1), (21, 39), (30, 39), (32, 52), (20, 52))
    return stand([shadowed(canvas, 29, 46, 23, 5)], rectangle(7, 32, 37, 16))


def haystack() -> Tile:
    """Built round a pole."""
    canvas = Canvas(48, 48)
    canvas.limb("wood", (21, 3, 1), (21, 12, 1))
    for y, rx, ry in ((32, 17, 10), (24, 14, 9), (16, 9, 7)):
        canvas.texture(canvas.ball("gold", 21, y, rx, ry), STRAW)
    return planted(canvas, 21, 37, 15, 6)


def trough() -> Tile:
    """Stone, and full of water."""
    canvas = Canvas(48, 28)
    canvas.texture(block(canvas, "stone", 3, 4, 38, 18, 9), GRIDS["bricks"])
    canvas.poly("sea", 2 - (canvas.y < 7), *rectangle(6, 6, 32, 5))
    for x, y in ((10, 8), (24, 9)):
        canvas.line("sea", 4, (x, y), (x + 4, y))
    return stand([over_shadow(canvas, canvas.inside(rectangle(6, 12, 40, 14)))], rectangle(3, 10, 38, 12))


def side_fence() -> Tile:
    """A length of 32 pixels, from top to bottom."""
    canvas = Canvas(12, 52)
    canvas.poly("wood", 2 + (canvas.x < 4), *rectangle(3, 4, 2, 32))
    for y in (14, 30):
        canvas.grid(GRIDS["pale"], 2, y)
    return stand([over_shadow(canvas, canvas.inside(rectangle(6, 16, 3, 32)))], rectangle(1, 15, 6, 32))


def sunflowers() -> Tile:
    """Three, which stop nobody."""
    canvas = Canvas(34, 38)
    for x, y in ((16, 7), (7, 14), (25, 16)):
        canvas.line("green", 1, (x, y), (x, 34))
        for side, down in ((-1, 11), (1, 14)):
            canvas.limb("green", (x, y + down, 0.8), (x + side * 3, y + down - 2, 1.6), edge=0)
        canvas.ball("lemon", x + 0.5, y + 0.5, 4.6)
        canvas.ball("umber", x + 0.5, y + 0.5, 2.2, edge=0)
    return stand([shadowed(canvas, 18, 34, 13, 2.5)], None)


def washing() -> Tile:
    """A line of it, in the wind."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(68, 40)
        for x in (4, 61):
            canvas.limb("wood", (x, 5, 1.3), (x, 34, 1.3))
        down = canvas.y - 10 + ((canvas.x - 32) / 16) ** 2
        canvas.put((abs(down) < 0.5) & (abs(canvas.x - 32) < 28), "bone", 2, edge=0)
        for left, width, drop, cloth in ((9, 17, 17, "snow"), (30, 11, 12, "sky"), (45, 11, 14, "rose")):
            across = canvas.x - left - down / 9 * (1 + math.sin(frame * math.tau / FRAMES + left))
            hung = (across > 0) & (across < width) & (down > -1) & (down < drop + np.sin(across))
            canvas.put(hung, cloth, 3 - (across % 6 > 4) * (down > 3))
        frames.append(shadowed(canvas, 35, 35, 30, 2))
    return stand(frames, rectangle(2, 30, 61, 6))


def woodpile() -> Tile:
    """Logs, seen from their ends."""
    canvas = Canvas(40, 32)
    for x, y in ((7, 22), (15, 22), (23, 22), (31, 22), (11, 15), (19, 15), (27, 15), (15, 8), (23, 8)):
        canvas.limb("wood", (x, y - 3, 4), (x, y, 4), dim=1)
        canvas.ball("sand", x, y, 3, edge=0)
        canvas.line("wood", 2, (x, y))
    return planted(canvas, 19, 23, 16, 4)
