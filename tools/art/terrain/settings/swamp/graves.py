"""Where the old people of the swamp lie."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.flames import kindle
from tools.art.terrain.scenery.masonry import archway, block
from tools.art.terrain.scenery.standing import animated, over_shadow, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, Tile, rectangle


def crypt() -> Tile:
    """A gable with a horned skull, over a barred door between two ghostly flames."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(108, 98)
        roof = canvas.poly("slate", 1 + (canvas.x < 50), (10, 24), (50, 4), (90, 24), (90, 44), (10, 44))
        canvas.texture(roof, GRIDS["shingles"])
        front = canvas.poly("granite", 2 + (canvas.y > 50), (15, 42), (50, 22), (85, 42), (85, 84), (15, 84))
        canvas.texture(front, GRIDS["bricks"])
        for side in (-1, 1):
            canvas.poly("stone", 3 - (side > 0), (50, 19), (50 + side * 43, 41), (50 + side * 43, 46), (50, 25))
        canvas.put(archway(canvas, 50, 49, 84, 16), "stone", 3 - (canvas.x > 57))
        way = canvas.put(archway(canvas, 50, 53, 84, 12), "teal", (canvas.y > 70) * 1 + (canvas.y > 80 - frame % 2))
        canvas.put(way & ((canvas.x % 5 < 2) | (abs(canvas.y - 67) < 1)), "iron", (canvas.x % 5 < 1) * 2, edge=0)
        canvas.grid(GRIDS["horned_skull"], 41, 29, {"e": "mint"})
        for step in range(2):
            block(canvas, "stone", 32 - 4 * step, 83 + 4 * step, 36 + 8 * step, 5, 3)
        for index, x in enumerate((19, 81)):
            block(canvas, "stone", x - 6, 70, 12, 19, 4)
            kindle(canvas, x, 73, 19, (frame + index * 2) % FRAMES, "mint")
        for x, y in ((12, 43), (22, 38), (76, 41)):
            canvas.grid(GRIDS["hanging_moss"], x, y, {"h": "willow"}, edge=0)
        for x, y in ((24, 17), (31, 14), (66, 20)):
            canvas.grid(GRIDS["moss"], x, y, {"h": "willow"}, edge=0)
        frames.append(over_shadow(canvas, canvas.inside(rectangle(18, 60, 76, 33))))
    return stand(frames, rectangle(13, 52, 74, 39))


def barrow() -> Tile:
    """A turfed mound with a doorway of three slabs."""
    canvas = Canvas(108, 68)
    _turf(canvas, 50, 48, 45, 37)
    for index, (x, y) in enumerate(((9, 50), (91, 50), (18, 54), (82, 54), (28, 56), (72, 56))):
        canvas.rock("granite", x, y, 5, 4.5, index)
    canvas.poly("ink", 0, *rectangle(41, 36, 18, 23))
    for x in (46, 52):
        canvas.poly("mint", 2, *rectangle(x, 46, 2, 2), edge=0)
    for x, y, width, height in ((34, 35, 8, 25), (58, 35, 8, 25), (31, 27, 38, 11)):
        canvas.texture(block(canvas, "stone", x, y, width, height, 4), GRIDS["pitting"])
    canvas.grid(GRIDS["moss"], 34, 25, {"h": "willow"}, edge=0)
    canvas.grid(GRIDS["small_toadstool"], 68, 18, {"c": "purple"})
    return planted(canvas, 50, 48, 45, 12)


def mound() -> Tile:
    """Low, with a few stones at its foot."""
    canvas = Canvas(56, 34)
    _turf(canvas, 25, 22, 21, 14)
    for x, y in ((8, 24), (17, 27), (38, 26)):
        canvas.rock("granite", x, y, 3, 2.5, x)
    canvas.grid(GRIDS["skull"], 24, 20)
    return planted(canvas, 25, 22, 20, 6)


def _turf(canvas: Canvas, x: int, y: int, rx: int, height: int) -> None:
    u, v = (canvas.x - x) / rx, (canvas.y - y) / height
    ragged = np.array([0, 2, -1, 1, -2, 1, 0])[canvas.x.astype(int) % 7] / height
    heap = np.hypot(u, np.where(v < 0, v + ragged / 3, v * 3.4)) < 1
    canvas.put(heap, "olive", canvas.light(u * 0.9, v + ragged + 0.3, "olive", (0.25, 0.8, 2)))
    canvas.texture(heap, GRIDS["pitting"])


def wheel_stone() -> Tile:
    """A ringed cross on two steps, with candles."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(56, 76)
        block(canvas, "granite", 5, 57, 42, 13, 7)
        block(canvas, "stone", 13, 51, 26, 11, 5)
        ring = abs(np.hypot(canvas.x - 26, canvas.y - 20) - 12) < 1.6
        canvas.put(ring, "stone", 2 + (canvas.x + canvas.y < 44))
        cross = canvas.inside([(23, 3), (29, 3), (31, 55), (21, 55)]) | canvas.inside(rectangle(9, 17, 34, 6))
        canvas.texture(canvas.put(cross, "stone", 3 - (canvas.x + canvas.y / 9 > 32)), GRIDS["pitting"])
        canvas.ball("mint", 26, 20, 2.8)
        canvas.line("stone", 1, *((24 + step % 2 * 3, 30 + step * 3) for step in range(7)))
        canvas.grid(GRIDS["hanging_moss"], 11, 22, {"h": "willow"}, edge=0)
        for index, x in enumerate((9, 43)):
            canvas.poly("cream", 3, *rectangle(x - 1, 56, 3, 6))
            kindle(canvas, x, 57, 9, (frame + index) % FRAMES, "lemon")
        return canvas

    return animated(draw, 26, 64, 21, 6)


def railing() -> Tile:
    """Iron spears between two posts, 64 pixels from end to end."""
    canvas = Canvas(72, 38)
    _bars(canvas, 10, 60, 31)
    for x in (2, 58):
        block(canvas, "granite", x, 9, 8, 24, 4)
    return stand([over_shadow(canvas, canvas.inside(rectangle(6, 30, 64, 5)))], rectangle(2, 26, 64, 7))


def gatepost() -> Tile:
    """A tall pier with a horned skull on it."""
    canvas = Canvas(34, 62)
    canvas.texture(block(canvas, "granite", 7, 20, 15, 36, 1), GRIDS["bricks"])
    block(canvas, "stone", 5, 15, 19, 8, 4)
    block(canvas, "stone", 5, 51, 19, 6, 2)
    canvas.grid(GRIDS["horned_skull"], 5, 2, {"e": "mint"})
    canvas.grid(GRIDS["hanging_moss"], 6, 22, {"h": "willow"}, edge=0)
    return planted(canvas, 14, 53, 10, 4)


def _bars(canvas: Canvas, left: int, right: int, foot: int) -> None:
    for y in (foot - 15, foot - 5):
        canvas.line("iron", 2, (left, y), (right, y))
    for x in range(left + 4, right - 2, 8):
        canvas.line("iron", 3, (x, foot), (x, foot - 22 + x % 3))
