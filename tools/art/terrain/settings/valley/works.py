"""What people built in the valley: a mine with its railway, and a watchtower."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import blit, stamp
from tools.art.terrain.flames import kindle
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.scenery.masonry import archway, door
from tools.art.terrain.scenery.standing import animated, planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import SIZE, Tile, rectangle


def mine() -> Tile:
    """A timbered mouth in a knoll, lit by a torch. It can stand free or against a cliff."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(104, 80)
        lumps = ((46, 22, 20, 16), (26, 32, 16, 16), (67, 34, 16, 17), (16, 56, 13, 15), (77, 56, 13, 15))
        for index, lump in enumerate(lumps):
            canvas.texture(canvas.rock("slate", *lump, index + 3, dim=index in (2, 4)), GRIDS["pitting"])
        canvas.poly("iron", 1, *rectangle(27, 34, 40, 37), edge=0)
        canvas.poly("ink", 0, *rectangle(34, 38, 26, 28), edge=0)
        for x, inward in ((41, 3), (52, -3)):
            canvas.line("iron", 3, (x, 70), (x + inward, 61))
        for x, tone in ((34, 1), (58, 1), (27, 2), (61, 2)):
            canvas.texture(canvas.poly("wood", tone, *rectangle(x, 36, tone * 4 - 2, 26 + tone * 5)), GRIDS["boards"])
        for x, inward in ((32, 8), (62, -8)):
            canvas.limb("wood", (x, 47, 1.6), (x + inward, 38, 1.6))
        canvas.texture(canvas.poly("wood", 2 + (canvas.y < 34), *rectangle(23, 31, 48, 7)), GRIDS["log"])
        canvas.grid(GRIDS["picks"], 41, 20)
        for x, y in ((14, 50), (72, 28), (24, 25)):
            canvas.grid(GRIDS["nugget"], x, y, edge=0)
        canvas.limb("wood", (72, 58, 1), (74, 50, 1.5))
        kindle(canvas, 74, 51, 13, frame)
        return canvas

    return animated(draw, 47, 61, 42, 10)


def ore_cart() -> Tile:
    """Heaped with gold."""
    canvas = Canvas(38, 34)
    for index, (x, y) in enumerate(((15, 8), (9, 11), (21, 11), (15, 12))):
        canvas.rock("gold", x, y, 4, 3.4, index)
    canvas.grid(GRIDS["cart"], 3, 13, {"m": "iron", "w": "rust"})
    return planted(canvas, 15, 25, 12, 4)


def rails(up_down: bool) -> Patch:
    """One tile of track, which joins the next."""
    image = np.zeros((SIZE, SIZE), int)
    blit(image, np.tile(stamp(GRIDS["track"], "ro1 wo2 wo3 st1 st3"), 4), 0, 7)
    return Patch([image.T if up_down else image])


def bend(fork: bool) -> Patch:
    """Track that comes down and turns left. A fork turns right instead, into a straight track."""
    straight = rails(up_down=False).frames[0]
    y, x = np.indices((SIZE, SIZE)) + 0.5
    out, turn = np.hypot(SIZE - x, y), np.arctan2(y, SIZE - x) / (np.pi / 2)
    image = straight[np.minimum(out, SIZE - 1).astype(int), (turn * 24).astype(int)]
    return Patch([np.where(image > 0, image, straight) if fork else image[:, ::-1]])


def ruined_tower() -> Tile:
    """Round, and broken open on the right, where ivy climbs."""
    canvas = Canvas(80, 116)
    x = canvas.x - 33
    bulge = 8 * np.sqrt(np.clip(1 - (x / 26) ** 2, 0, 1))
    level = canvas.y - bulge
    back = np.array([14, 14, 19, 13, 13, 18, 20, 26, 33, 38])[((x + 26) / 5.3).astype(int).clip(0, 9)]
    canvas.texture(canvas.put((abs(x) < 24) & (canvas.y + bulge > back) & (canvas.y < 70), "ash", 2), GRIDS["bricks"])
    canvas.limb("wood", (22, 36, 1.6), (50, 24, 1.4))
    broken = np.array([12, 12, 18, 12, 12, 18, 18, 26, 30, 38, 42, 42, 38])[((x + 26) / 4).astype(int).clip(0, 12)]
    wall = (abs(x) < 24 + 2 * (level > 88) + 2 * (level < 27)) & (level > broken) & (level < 99)
    course, turn = level // 6, np.arcsin(np.clip(x / 27, -1, 1)) * 27
    stone = (turn + course % 2 * 5) // 10
    lit = (
        3
        - (stone * 10 - course % 2 * 5 > -9)
        - (stone * 10 - course % 2 * 5 > 8)
        - ((stone * 7 + course * 3) % 11 == 0)
    )
    mortar = (level % 6 < 1) | ((turn + course % 2 * 5) % 10 < 1)
    canvas.put(wall, "stone", np.where(level < broken + 2, 4, lit - mortar - (abs(level - 28.5) < 1.5)), edge=2)
    for across, top in ((22, 44), (40, 58)):
        canvas.put(archway(canvas, across, top - 1, top + 13, 4), "stone", 3, edge=0)
        canvas.put(archway(canvas, across, top, top + 11, 2.5), "ink", 0, edge=0)
    door(canvas, 30, 84, 107, "wood", "bone")
    for across, y in ((49, 92), (51, 85), (47, 79), (50, 72), (50, 64), (45, 96), (8, 96), (7, 89)):
        canvas.grid(GRIDS["ivy"], across, y, {"h": "green"})
    for index, (across, y) in enumerate(((62, 101), (56, 106), (9, 106))):
        canvas.rock("stone", across, y, 4.5, 3.2, index)
    return planted(canvas, 33, 96, 27, 11)


def ruined_wall() -> Tile:
    """A stub of the tower's curtain."""
    canvas = Canvas(60, 44)
    top = np.array([20, 12, 4, 4, 8, 16, 16, 24])[((canvas.x - 4) / 5).astype(int).clip(0, 7)]
    wall = canvas.put((abs(canvas.x - 24) < 20) & (canvas.y > top) & (canvas.y < 37), "stone", 2)
    canvas.texture(wall, GRIDS["bricks"])
    canvas.put(wall & (canvas.y < top + 4), "stone", 3 + (canvas.y > top + 3))
    canvas.grid(GRIDS["ivy"], 6, 29, {"h": "green"})
    canvas.rock("stone", 42, 36, 4, 3, 2)
    return planted(canvas, 24, 33, 21, 5)
