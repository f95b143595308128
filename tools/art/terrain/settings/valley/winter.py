"""Things of the snowy heights."""

import numpy as np

from tools.art.canvas import Canvas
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
