"""A cottage and its fence."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.standing import over_shadow, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle


def house() -> Tile:
    """Half-timbered, with a gabled porch."""
    canvas = Canvas(96, 96)
    _walls(canvas)
    _roof(canvas)
    _porch(canvas)
    canvas.grid(GRIDS["window"], 14, 62, {"c": "teal", "e": "ice", "h": "green", "r": "rose"}, edge=0)
    shadow = [
        (10, 86),
        (82, 52),
        (90, 60),
        (90, 87),
        (86, 92),
        (80, 92),
        (78, 94),
        (42, 94),
        (40, 91),
        (13, 91),
    ]
    return stand([over_shadow(canvas, canvas.inside(shadow))], rectangle(7, 44, 78, 46))


def fence() -> Tile:
    """A length of 32 pixels that joins the next."""
    canvas = Canvas()
    for y in (14, 21):
        canvas.poly("wood", 2 + (canvas.y < y + 1), *rectangle(0, y, 32, 2))
    for x in (6, 22):
        canvas.grid(GRIDS["pale"], x, 10)
    under_rails = (canvas.y > 27) & (canvas.y < 29)
    under_pales = (canvas.y > 25) & (canvas.y < 30) & ((canvas.x - canvas.y + 2) % 16 < 4)
    return stand([over_shadow(canvas, under_rails | under_pales)], rectangle(0, 20, 32, 8))


def _walls(canvas: Canvas) -> None:
    canvas.poly("bone", 3, *rectangle(9, 50, 74, 36))
    canvas.texture(canvas.poly("stone", 2, *rectangle(8, 79, 76, 9)), GRIDS["bricks"])
    for x in (9, 32, 80):
        canvas.poly("wood", 1, *rectangle(x, 50, 3, 29), edge=0)
    canvas.poly("wood", 2, *rectangle(9, 77, 74, 2))
    under_eaves = canvas.y < 59
    canvas.tone = np.maximum(canvas.tone - under_eaves, 0)


def _roof(canvas: Canvas) -> None:
    tone = 1 + (canvas.y < 46) + (canvas.y + canvas.x * 0.25 < 40)
    canvas.texture(canvas.poly("clay", tone, (12, 17), (80, 17), (89, 55), (3, 55)), GRIDS["shingles"])
    canvas.limb("clay", (12, 17, 2), (80, 17, 2))
    canvas.texture(canvas.poly("stone", 2, *rectangle(20, 8, 10, 18)), GRIDS["bricks"])
    canvas.grid(GRIDS["chimney_cap"], 19, 5, {"s": "stone"})


def _porch(canvas: Canvas) -> None:
    x, y = canvas.x - 57, canvas.y
    canvas.texture(canvas.poly("clay", 3, (57, 22), (57, 40), (34, 62), (35, 44)), GRIDS["shingles"])
    canvas.texture(canvas.poly("clay", 1, (57, 22), (79, 44), (80, 62), (57, 40)), GRIDS["shingles"])
    canvas.poly("bone", 3 - (y - abs(x) < 45), (57, 39), (75, 57), (75, 90), (39, 90), (39, 57))
    canvas.texture(canvas.poly("stone", 2, *rectangle(38, 83, 38, 8)), GRIDS["bricks"])
    for beam in ((39, 57, 3, 26), (72, 57, 3, 26), (39, 61, 36, 3)):
        canvas.texture(canvas.poly("wood", 1, *rectangle(*beam), edge=0), GRIDS["grain"])
    canvas.limb("wood", (35, 61, 1.7), (57, 38.5, 1.7), (79, 61, 1.7))
    canvas.grid(GRIDS["attic_window"], 54, 50, {"e": "gold"}, edge=0)
    canvas.limb("stone", (57, 75, 8.5), (57, 82, 8.5))
    door = (abs(x) < 6) & (y > 75) & (y < 90) | (np.hypot(x, y - 75) < 6)
    canvas.texture(canvas.put(door, "wood", 2), GRIDS["boards"])
    canvas.grid(GRIDS["door_irons"], 51, 77, edge=0)
