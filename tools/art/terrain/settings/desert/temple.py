"""A temple's front, and what stands of its walls."""

import random

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.masonry import block
from tools.art.terrain.scenery.standing import over_shadow, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle

# Lower than a character, so that whoever stands behind a wall still shows.
WALL_HEIGHT = 16
STONE = 16


def wall(across: int, deep: int, seed: int) -> Tile:
    """Red stone with a painted band, so many stones across and deep. The seed picks one to break."""
    width, depth = across * STONE, deep * STONE
    canvas, chance = Canvas(width + 12, depth + WALL_HEIGHT + 10), random.Random(seed)
    bare = seed % (across * deep)
    for index, (row, column) in enumerate(np.ndindex(deep, across)):
        x, y, drop = 2 + column * STONE, 2 + row * STONE, 5 * (index == bare)
        front = canvas.poly("clay", 2, *rectangle(x, y + STONE + drop, STONE, WALL_HEIGHT - drop), edge=0)
        canvas.texture(front, GRIDS["bricks"])
        top = canvas.poly("clay" if drop else "marble", 3, *rectangle(x, y + drop, STONE, STONE))
        if drop:
            canvas.texture(top, GRIDS["bricks"])
            shard = ((x, y + 1), (x + STONE, y + 1), (x + STONE, y + chance.randint(4, 7)), (x + 9, y + 6))
            canvas.poly("marble", 3 - (canvas.y > y + 5), *shard, (x + 5, y + 10), (x, y + chance.randint(8, 13)))
        else:
            canvas.put(top & ((canvas.x < x + 1) | (canvas.y < y + 1)), "marble", 4, edge=0)
            crack = x + chance.randint(4, 10)
            canvas.line("marble", 2, (crack, y + 1), (crack + 2, y + 4), (crack + 1, y + chance.randint(5, 9)))
            canvas.poly("marble", 2, *rectangle(x, y + STONE - 1, STONE, 3), edge=0)
            canvas.poly("teal", 2 + (canvas.x % 4 < 2), *rectangle(x, y + STONE + 3, STONE, 3), edge=0)
    shadow = canvas.inside(rectangle(6, WALL_HEIGHT - 2, width + 3, depth + 8))
    return stand([over_shadow(canvas, shadow)], rectangle(2, 2 + WALL_HEIGHT, width, depth))


def temple_front() -> Tile:
    """Two leaning towers, and between them a dark door under a winged sun."""
    canvas, middle = Canvas(204, 100), 98
    canvas.texture(canvas.poly("adobe", 1, *rectangle(middle - 30, 26, 60, 62)), GRIDS["bricks"])
    for side in (-1, 1):
        _tower(canvas, middle + side * 59)
    canvas.poly("marble", 3 - (canvas.x > middle + 12), *rectangle(middle - 20, 46, 40, 42))
    canvas.poly("umber", 1, *rectangle(middle - 12, 54, 24, 34), edge=0)
    canvas.poly("ink", 0, *rectangle(middle - 12, 54, 20, 29), edge=0)
    block(canvas, "marble", middle - 27, 31, 54, 18, 4)
    for side in (-1, 1):
        wing = ((middle, 38), (middle + side * 24, 38), (middle + side * 17, 44), (middle, 46))
        canvas.poly("teal", 2 + (canvas.x % 3 < 1) - (canvas.y > 42), *wing, edge=0)
    canvas.ball("gold", middle, 42, 5)
    for step in range(2):
        block(canvas, "marble", middle - 20 - 4 * step, 85 + 4 * step, 40 + 8 * step, 5, 3)
    return stand([over_shadow(canvas, canvas.inside(rectangle(8, 70, 192, 26)))], rectangle(2, 56, 192, 37))


def _tower(canvas: Canvas, x: int) -> None:
    face = canvas.poly("adobe", 3, (x - 30, 20), (x + 30, 20), (x + 36, 90), (x - 36, 90))
    canvas.put(face & (canvas.x - x > 22 + canvas.y / 12), "adobe", 2, edge=0)
    canvas.texture(face & (canvas.y > 72), GRIDS["bricks"])
    canvas.put(face & (abs(canvas.y - 27) < 2), "teal", 2 + (canvas.x % 4 < 2), edge=0)
    canvas.put(face & (abs(canvas.y - 71) < 1), "clay", 2, edge=0)
    for across in (-22, 16):
        canvas.put(canvas.grid(GRIDS["signs"], x + across, 32, edge=0), "clay", 2, edge=0)
    canvas.put(canvas.grid(GRIDS["eye"], x - 12, 40, edge=0), "teal", 1, edge=0)
    canvas.ball("gold", x - 0.5, 46.5, 3, edge=0)
    block(canvas, "marble", x - 33, 10, 66, 12, 6)
    block(canvas, "marble", x - 37, 86, 74, 7, 2)
