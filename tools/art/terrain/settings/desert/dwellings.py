"""Where the people of the desert live."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.masonry import archway, block, door
from tools.art.terrain.scenery.standing import over_shadow, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle


def adobe_house() -> Tile:
    """A flat roof on jutting beams, a domed upper room, and an awning."""
    canvas = Canvas(100, 96)
    canvas.texture(block(canvas, "adobe", 6, 34, 78, 54, 20), GRIDS["plaster"])
    canvas.poly("adobe", 1 + (canvas.y > 39) * (canvas.x > 11), *rectangle(9, 37, 72, 14), edge=0)
    canvas.texture(block(canvas, "adobe", 12, 20, 34, 29, 9), GRIDS["plaster"])
    dome = np.hypot(canvas.x - 29, (canvas.y - 22) * 0.9) < 13
    lit = canvas.light((canvas.x - 29) / 14, (canvas.y - 22) / 16, "ice")
    canvas.put(dome & (canvas.y < 27 - abs(canvas.x - 29) / 5), "teal", lit)
    canvas.grid(GRIDS["finial"], 27, 4)
    for x, top in ((22, 35), (35, 35), (72, 66)):
        canvas.put(archway(canvas, x, top - 1, top + 10, 4), "adobe", 3, edge=0)
        canvas.put(archway(canvas, x, top, top + 8, 3), "night", 1, edge=0)
    for x in range(12, 84, 11):
        canvas.ball("wood", x, 58, 2, edge=1)
    door(canvas, 52, 68, 88, "teal", "marble")
    canvas.poly("adobe", 1, *rectangle(11, 70, 27, 9), edge=0)
    for x in (10, 36):
        canvas.poly("wood", 2, *rectangle(x, 70, 2, 20))
    awning = canvas.inside([(12, 62), (36, 62), (40, 75), (8, 75)]) & (canvas.y < 73 + (canvas.x % 4 < 3))
    canvas.put(awning, "red", 2 - (canvas.y > 71))
    canvas.put(awning & (canvas.x % 8 < 4), "cream", 3 - (canvas.y > 71), edge=0)
    for x, y in ((16, 78), (62, 36), (70, 39)):
        canvas.grid(GRIDS["small_pot"], x, y, {"s": "clay"})
    shadow = canvas.inside([(10, 86), (84, 52), (91, 60), (91, 92), (14, 92)])
    return stand([over_shadow(canvas, shadow)], rectangle(5, 58, 80, 31))


def tent() -> Tile:
    """Striped cloth sagging from one pole, with its flap tied back."""
    canvas = Canvas(96, 76)
    x, y = canvas.x - 44, canvas.y
    for side in (-1, 1):
        canvas.line("wood", 3, (44 + side * 31, 42), (44 + side * 41, 64))
    walls = canvas.inside([(14, 40), (74, 40), (78, 64), (60, 68), (28, 68), (10, 64)])
    canvas.texture(canvas.put(walls, "cream", 2 - (x > 14)), GRIDS["folds"])
    canvas.put(walls & (abs(y - 61 + x * x / 300) < 1.5), "wine", 2 + (x < 14), edge=0)
    canvas.poly("wine", 2, (40, 44), (48, 44), (60, 68), (28, 68))
    canvas.poly("night", 0 + (y > 62), (43, 47), (45, 47), (48, 58), (54, 68), (34, 68), (40, 58), edge=0)
    reach = 2 + 33 * np.clip((y - 12) / 29, 0, 1) ** 1.45
    stripe = np.floor(x / reach * 4.5 + 0.5)
    hem = 47 - x * x / 200 + 2 * np.cos(x / reach * 4.5 * np.pi * 2).clip(-1, 0.5)
    roof, tone = (abs(x) < reach) & (y > 12) & (y < hem), 3 - (x > reach * 0.1) - (x > reach * 0.6)
    canvas.put(roof, "scarlet", tone, edge=1)
    canvas.put(roof & (stripe % 2 == 1), "cream", tone, edge=0)
    canvas.put(roof & (y > hem - 2), "gold", 2, edge=0)
    canvas.poly("wood", 2, *rectangle(43, 3, 2, 10), edge=0)
    canvas.poly("teal", 3, (45, 3), (56, 6), (45, 9), edge=0)
    return planted(canvas, 44, 58, 34, 10)


def pots() -> Tile:
    """Water jars, plain and glazed."""
    canvas = Canvas(42, 32)
    canvas.grid(GRIDS["tall_pot"], 10, 3, {"s": "clay", "c": "cream"})
    canvas.grid(GRIDS["small_pot"], 21, 16, {"s": "teal"})
    canvas.grid(GRIDS["small_pot"], 3, 17, {"s": "clay"})
    return planted(canvas, 16, 24, 13, 4)
