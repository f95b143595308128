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


def tent(cloth: str) -> Tile:
    """Low and wide: woven cloth that sags between three poles, open in front."""
    canvas = Canvas(108, 68)
    x, y = canvas.x - 51, canvas.y
    for side in (-1, 1):
        canvas.line("wood", 3, (51 + side * 38, 35), (51 + side * 48, 56))
    walls = canvas.inside([(14, 32), (88, 32), (92, 58), (10, 58)])
    canvas.texture(canvas.put(walls, "cream", 2 - (x > 26) - (y < 43)), GRIDS["folds"])
    canvas.put(walls & (abs(y - 52 - abs(x % 6 - 3) + 1.5) < 1.2), "clay", 2 - (x > 26), edge=0)
    mouth = (abs(x) < 21 - np.clip(y - 44, 0, 5) * 0.4) & walls
    canvas.put(mouth, "wine", 2 + (x < 0))
    canvas.put(walls & (abs(x) < 8 + np.clip(y - 36, 0, 12) * 0.7), "night", (y > 51) * 1, edge=0)
    canvas.grid(GRIDS["small_pot"], 54, 47, {"s": "gold"}, edge=0)
    for across in (31, 69):
        canvas.poly("wood", 3, *rectangle(across, 34, 2, 26))
    to_pole = np.minimum(abs(x), abs(abs(x) - 26) + 2.5)
    ridge = 8 + 12 * (1 - np.exp(-to_pole / 6)) + np.clip(abs(x) - 30, 0, 99) * 1.3
    hem = 35 + 3 * np.sin(abs(x) * np.pi / 19.5) ** 2 + (abs(x) > 20)
    roof, down = (abs(x) < 42) & (y > ridge) & (y < hem), (y - ridge) / np.maximum(hem - ridge, 1)
    tone = 2 + (np.gradient(ridge, axis=1) < -0.25) - (np.gradient(ridge, axis=1) > 0.25)
    canvas.put(roof, cloth, tone)
    canvas.put(roof & (abs(abs(down - 0.55) - 0.17) < 0.05), "cream", tone, edge=0)
    canvas.put(roof & (abs(down - 0.55) < 0.06) & (x % 4 < 2), "gold", tone, edge=0)
    canvas.put((abs(x) < 42) & (y > hem - 2) & (y < hem + 2 * (x % 4 < 1)), "gold", 2, edge=0)
    for across, top in ((24, 8), (50, 4), (76, 8)):
        canvas.poly("wood", 3, *rectangle(across, top, 2, 6), edge=0)
    return stand(
        [over_shadow(canvas, canvas.inside([(14, 56), (90, 38), (99, 50), (97, 62), (16, 62)]))],
        rectangle(10, 40, 82, 19),
    )


def pots() -> Tile:
    """Water jars, plain and glazed."""
    canvas = Canvas(42, 32)
    canvas.grid(GRIDS["tall_pot"], 10, 3, {"s": "clay", "c": "cream"})
    canvas.grid(GRIDS["small_pot"], 21, 16, {"s": "teal"})
    canvas.grid(GRIDS["small_pot"], 3, 17, {"s": "clay"})
    return planted(canvas, 16, 24, 13, 4)
