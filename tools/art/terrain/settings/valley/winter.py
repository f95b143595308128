"""Things of the snowy heights."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import shift
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.scenery.masonry import door
from tools.art.terrain.scenery.standing import animated, planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, SIZE, Tile, rectangle


def lodge() -> Tile:
    """A cabin of logs under a load of snow, with a fire lit."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(100, 100)
        for y in range(61, 92, 5):
            canvas.limb("wood", *((x, y, 2.8) for x in range(12, 81, 17)), dim=y < 68)
            for x in (14, 78):
                canvas.ball("sand", x, y, 2.4)
        door(canvas, 33, 73, 94, "rust", "wood")
        canvas.poly("umber", 1, *rectangle(52, 71, 18, 14))
        canvas.poly("flame", 3 + (canvas.y > 78 + frame % 2), *rectangle(54, 73, 14, 10), edge=0)
        canvas.line("umber", 1, (61, 73), (61, 83))
        canvas.line("umber", 1, (54, 77), (68, 77))
        canvas.limb("snow", (52, 86, 1.6), (70, 86, 1.6))
        eaves = canvas.poly("rust", 2, (14, 32), (78, 32), (89, 65), (3, 65), edge=2)
        canvas.texture(eaves, GRIDS["shingles"])
        hem = 56 + 2 * np.sin(canvas.x / 5) + np.sin(canvas.x / 2.3)
        load = canvas.inside([(16, 28), (76, 28), (81, 33), (89, 61), (3, 61), (11, 33)]) & (canvas.y < hem)
        ridges = (np.round(canvas.y + 1.5 * np.sin(canvas.x / 6)) % 9 == 0) & (np.sin(canvas.x / 7 + canvas.y) > 0)
        canvas.put(load, "snow", 3 - ((canvas.y > hem - 3) | ridges | (canvas.x - canvas.y / 3.5 > 66)))
        for x, length in ((8, 6), (20, 4), (46, 7), (50, 4), (74, 5), (84, 7)):
            canvas.poly("ice", 3, (x - 1, 65), (x + 2, 65), (x + 0.5, 66 + length), edge=0)
        canvas.texture(canvas.poly("stone", 2 - (canvas.x > 67), *rectangle(60, 22, 11, 18)), GRIDS["bricks"])
        canvas.limb("snow", (60, 22, 2), (71, 22, 2))
        for puff in range(3):
            age = puff + frame / FRAMES
            canvas.ball("pale", 66 + age * age * 2, 18 - age * 5, 1.5 + 2 * np.sin(age * 1.05))
        return canvas

    return animated(draw, 46, 84, 38, 10)


def frozen_fall() -> Patch:
    """Icicles that hang from a cliff's edge, one row of tiles down."""
    canvas = Canvas(2 * SIZE, 3 * SIZE)
    behind = ((8, 22), (17, 38), (27, 47), (37, 43), (47, 34), (56, 18))
    before = ((13, 17), (22, 27), (32, 33), (42, 24), (51, 14))
    for icicles, dim in ((behind, 1), (before, 0)):
        for x, length in icicles:
            tone = 3 + (canvas.x < x - 1) - (canvas.x > x + 1) - dim
            canvas.poly("ice", tone, (x - 5, 36), (x + 5, 36), (x + 3, 36 + length / 2), (x, 38 + length))
    for x, y, reach in ((11, 35, 8), (53, 35, 8), (24, 34, 11), (40, 35, 11)):
        canvas.ball("snow", x, y, reach, 5, edge=0)
    return Patch([canvas.image()])


def snowy_spruce(tiers: int) -> Tile:
    """Each tier of boughs carries a cap of snow."""
    foot = 22 + 10 * tiers
    canvas = Canvas(48, foot + 8)
    canvas.limb("wood", (20, foot, 2.6), (20, foot - 10, 2), dim=1)
    across = canvas.x - 20.5
    for tier in reversed(range(tiers)):
        y, reach = 22 + 10 * tier, 7 + 2.7 * tier
        cone = abs(across) < reach * (canvas.y - y + 20) / 17
        hem = y + 1 - 4 * (across / reach) ** 2 - abs((across + tier * 2) % 5 - 2.5)
        boughs = canvas.put(cone & (canvas.y < hem), "spruce", 2 - (across > 2) + (across % 5 < 1))
        cap = canvas.y < hem - 4 - np.maximum(across, 0) / 3 + np.sin(across / 1.6 + tier)
        canvas.put(boughs & cap, "snow", 3 - (across > 0) - (across > reach / 2), edge=0)
    return planted(canvas, 20, foot - 1, 6, 4)


def great_frozen_fall() -> Patch:
    """A whole river, stopped in mid-leap over a cliff that is two rows of tiles high."""
    canvas = Canvas(4 * SIZE, 4 * SIZE)
    streaks = np.sin(canvas.x / 2.1 + np.sin(canvas.y / 9)) > 0.5
    canvas.put((abs(canvas.x - 64) < 26 + canvas.y / 3) & (canvas.y < 40), "ice", 3 - streaks)
    canvas.poly("ice", 1 + streaks, (22, 36), (106, 36), (112, 108), (16, 108))
    for rank, (top, reach) in enumerate(((70, 44), (52, 40), (34, 30))):
        for index, x in enumerate(range(20 + rank * 3, 112 - rank * 3, 9)):
            length = reach - index * (5 + rank * 2) % 17
            tone = 3 + (canvas.x < x - 1) - (canvas.x > x + 1) - (rank == 0)
            points = (x - 5, top + 4), (x, top - index % 3), (x + 5, top + 4), (x + 3, top + length / 2)
            canvas.poly("ice", tone, *points, (x, top + length), (x - 3, top + length / 2))
    for x, y, reach in ((18, 35, 11), (110, 35, 11), (28, 31, 8), (100, 31, 8)):
        canvas.ball("snow", x, y, reach, 5, edge=0)
    for index, x in enumerate(range(16, 116, 12)):
        canvas.rock(("ice", "snow")[index % 2], x, 110 + index * 3 % 5, 8, 6, index)
    return Patch([canvas.image()])


def floe(seed: int) -> Patch:
    """A plate of ice and a chip of it. Neither bears any weight."""
    canvas = Canvas()
    for x, y, rx, ry in ((14 + seed % 2 * 3, 12, 11, 7), (24 - seed % 2 * 16, 25, 4, 2.5)):
        plate = canvas.rock("ice", x, y, rx, ry, seed)
        canvas.put(shift(plate, 0, 2), "ice", 2, edge=0)
        canvas.put(plate, "ice", 3 + shift(plate, -2, -2), edge=0)
    return Patch([canvas.image(outline=False)])


def snowman() -> Tile:
    """In a red scarf, with a pail for a hat."""
    canvas = Canvas(40, 46)
    for side in (-1, 1):
        canvas.line("wood", 2, (17 + side * 6, 25), (17 + side * 13, 20), (17 + side * 14, 16))
    canvas.ball("snow", 17, 31, 10, 9)
    canvas.ball("snow", 17, 16, 7, 6.5)
    canvas.limb("red", (11, 22, 1.6), (21, 23, 1.6), (23, 29, 1.6))
    canvas.poly("iron", 3 - (canvas.x > 18), (13, 4), (20, 4), (22, 12), (11, 12))
    for coal in ((14, 15), (19, 15), (16, 28), (16, 32)):
        canvas.line("ink", 0, coal)
    canvas.line("fire", 2, (16, 17), (19, 18), (16, 18))
    return planted(canvas, 17, 36, 9, 4)
