"""The witch's hut, and what she has set about it."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.flames import kindle
from tools.art.terrain.scenery.masonry import door
from tools.art.terrain.scenery.standing import animated, planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, Tile, rectangle


def hut() -> Tile:
    """On stilts, under a roof like her hat. Its chimney puffs green."""
    house = Canvas(104, 124)
    _stilts(house)
    _cabin(house)
    _thatch(house)

    def draw(frame: int) -> Canvas:
        canvas = Canvas(104, 124)
        canvas.ramp, canvas.tone = house.ramp, house.tone
        for puff in range(3):
            age = puff + frame / FRAMES
            canvas.ball("acid", 72 + age * age * 1.6, 25 - age * 7, 1.5 + 2.2 * np.sin(age * 1.05))
        return canvas

    return animated(draw, 46, 108, 35, 9)


def _stilts(canvas: Canvas) -> None:
    for x, foot, dim in ((28, 106, 2), (64, 106, 2), (16, 113, 0), (76, 113, 0)):
        canvas.limb("driftwood", (x, 90, 2.2), (x + (x - 46) / 20, 101, 2), (x + (x - 46) / 14, foot, 2.6), dim=dim)
    canvas.limb("driftwood", (16, 108, 1.2), (38, 94, 1.2), dim=1)
    canvas.limb("driftwood", (76, 108, 1.2), (62, 94, 1.2), dim=1)
    canvas.texture(
        canvas.poly("wood", 3 - 2 * (canvas.y > 92), (13, 82), (79, 82), (84, 92), (84, 95), (8, 95), (8, 92)),
        GRIDS["planks"],
    )
    for y in range(97, 116, 5):
        canvas.poly("wood", 2 + (canvas.y < y + 1), *rectangle(48, y, 14, 2), edge=0)
    for x in (47, 62):
        canvas.limb("wood", (x, 92, 1.2), (x, 116, 1.2), edge=0)


def _cabin(canvas: Canvas) -> None:
    walls = canvas.poly("driftwood", 3 - (canvas.y < 66) - (canvas.x > 66), (17, 54), (75, 54), (71, 87), (21, 87))
    canvas.texture(walls, GRIDS["clapboards"])
    door(canvas, 54, 66, 87, "purple", "wood")
    canvas.ball("wood", 32, 73, 7.5)
    canvas.put(canvas.ball("acid", 32, 73, 5.3), "acid", 3 + (canvas.x + canvas.y < 103), edge=0)
    canvas.line("wood", 1, (32, 68), (32, 78))
    canvas.line("wood", 1, (27, 73), (37, 73))
    canvas.grid(GRIDS["skull"], 10, 82)


def _thatch(canvas: Canvas) -> None:
    canvas.limb("iron", (64, 46, 3), (70, 38, 2.6), (70, 30, 2.6))
    canvas.ball("iron", 70, 29, 4.5, 2)
    canvas.limb("night", (43, 20, 5), (39, 10, 3.2), (31, 6, 2), (26, 10, 0.8))
    for y, reach, middle in ((58, 41, 46), (49, 29, 46), (40, 20, 45), (31, 13, 44), (23, 8, 43)):
        across = (canvas.x - middle) / reach
        fringe = np.array([0, 2, 3, 1, 0, 3, 1])[(canvas.x.astype(int) + y) % 7]
        hem = y + 3 - 5 * across**2 + fringe
        tier = (canvas.y < hem) & (abs(across) < 1 - np.clip(y - 2 - canvas.y, 0, 99) / 26) & (canvas.y > y - 13)
        straw = (across * reach / (1 - (y - canvas.y).clip(0, 12) / 30) + y) % 4 < 1
        canvas.put(tier, "purple", np.maximum(3 - (across > -0.45) - (across > 0.35) - straw, 1), edge=1)
    for x, y in ((9, 56), (74, 57)):
        canvas.grid(GRIDS["hanging_moss"], x, y, {"h": "willow"}, edge=0)


def cauldron() -> Tile:
    """On the boil."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(44, 46)
        for side in (-1, 1):
            canvas.limb("wood", (19, 37, 2), (19 + side * 13, 40, 1.8))
        canvas.ball("iron", 19, 27, 13, 10.5)
        canvas.put(canvas.ball("iron", 19, 19, 12.5, 5, edge=2), "iron", 3, edge=0)
        canvas.put(canvas.ball("acid", 19, 19, 10, 3.4), "acid", 2 + (canvas.y > 18), edge=0)
        canvas.line("acid", 3, (12, 22), (12, 26 + frame % 2))
        canvas.limb("wood", (24, 18, 1), (30, 7, 1))
        for index, x in enumerate((14, 20)):
            age = (frame + index * 2) % FRAMES
            canvas.ball("acid", x + age % 2, 18 - age * 4, (2.6, 2.6, 2, 1.2)[age])
        for index, x in enumerate((12, 26, 19)):
            kindle(canvas, x, 41 + index // 2, 11, (frame + index) % FRAMES)
        return canvas

    return animated(draw, 19, 37, 12, 5)


def skull_pole() -> Tile:
    """A warning, hung with feathers."""
    canvas = Canvas(36, 58)
    canvas.limb("wood", (15, 51, 2), (16, 34, 1.6), (15, 12, 1.5))
    canvas.limb("wood", (4, 23, 1), (27, 21, 1))
    for x, y, material in ((4, 24, "red"), (24, 22, "purple")):
        canvas.grid(GRIDS["feather"], x, y, {"c": material}, edge=0)
    canvas.grid(GRIDS["horned_skull"], 6, 2, {"e": "acid"})
    canvas.grid(GRIDS["skull"], 12, 27)
    canvas.rock("granite", 15, 51, 5, 3, 1)
    return planted(canvas, 15, 51, 5, 3)


def lantern() -> Tile:
    """Hung from a crook, to show the way."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(34, 54)
        canvas.limb("wood", (9, 47, 2.2), (7, 28, 1.7), (8, 10, 1.5), (14, 5, 1.3), (21, 7, 1))
        canvas.grid(GRIDS["lantern"], 17, 8, {"m": "iron", "e": "amber"})
        kindle(canvas, 21, 21, 8, frame, "lemon")
        return canvas

    return animated(draw, 9, 47, 4, 3)


def gravestone() -> Tile:
    """Sinking, and green with age."""
    canvas = Canvas()
    canvas.grid(GRIDS["gravestone"], 5, 4, {"s": "stone", "h": "willow"})
    return planted(canvas, 13, 23, 8, 3)
