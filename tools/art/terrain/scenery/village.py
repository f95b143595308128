"""A village's buildings, whole and burnt."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.flames import kindle
from tools.art.terrain.scenery.farmyard import STRAW
from tools.art.terrain.scenery.masonry import archway, door
from tools.art.terrain.scenery.standing import over_shadow, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, Tile, rectangle

SHUTTERS = {"c": "blue", "e": "gold", "h": "green", "r": "rose"}
PADDLES = 8


def croft() -> Tile:
    """Long and low, of stone under thatch."""
    canvas = Canvas(108, 84)
    canvas.texture(canvas.poly("stone", 3 - (canvas.y < 52), *rectangle(9, 42, 84, 36)), GRIDS["bricks"])
    for x in (17, 70):
        canvas.grid(GRIDS["window"], x, 56, SHUTTERS)
    door(canvas, 51, 56, 78, "teal", "bone")
    brow = 4 * np.exp(-(((canvas.x - 51) / 12) ** 2))
    for eaves, reach, tone in ((49, 48, 2), (38, 45, 3), (26, 41, 3)):
        slope = abs(canvas.x - 51) < reach - np.maximum(eaves - canvas.y, 0) ** 1.5 / 16
        course = slope & (canvas.y > max(eaves - 16, 13)) & (canvas.y < eaves - brow + canvas.x % 3 / 2)
        canvas.texture(canvas.put(course, "sand", tone - (canvas.x + canvas.y / 3 > 92)), STRAW)
    canvas.texture(canvas.limb("wood", (16, 13, 2.6), (86, 13, 2.6)), "...x")
    canvas.texture(canvas.poly("stone", 2, *rectangle(72, 5, 10, 17)), GRIDS["bricks"])
    canvas.grid(GRIDS["chimney_cap"], 71, 2, {"s": "stone"})
    return stand([over_shadow(canvas, canvas.inside(rectangle(13, 48, 88, 34)))], rectangle(8, 36, 86, 42))


def mill() -> Tile:
    """Its wheel turns on the left, and should stand in water."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(124, 108)
        canvas.texture(canvas.poly("stone", 2, *rectangle(36, 70, 74, 30)), GRIDS["bricks"])
        canvas.poly("bone", 3 - (canvas.y < 48), *rectangle(35, 42, 76, 29))
        for beam in ((35, 68, 76, 3), *((x, 42, 3, 27) for x in (35, 59, 84, 108))):
            canvas.poly("wood", 1, *rectangle(*beam), edge=0)
        for start, end in ((38, 59), (107, 86)):
            canvas.limb("wood", (start, 67, 1), (end, 46, 1), dim=1, edge=0)
        canvas.grid(GRIDS["window"], 65, 52, SHUTTERS, edge=0)
        door(canvas, 86, 79, 100, "wood", "stone")
        roof = canvas.poly("blue", 1 + (canvas.y + canvas.x / 4 < 52), (41, 8), (105, 8), (116, 45), (30, 45))
        canvas.texture(roof, GRIDS["shingles"])
        canvas.limb("slate", (41, 8, 2), (105, 8, 2))
        _wheel(canvas, 28, 78, frame)
        frames.append(over_shadow(canvas, canvas.inside(rectangle(52, 48, 66, 56))))
    return stand(frames, rectangle(35, 40, 76, 60))


def burnt_house(flip: bool) -> Tile:
    """Broken walls, a chimney and rafters, still alight."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(92, 84, flip)
        back = canvas.poly("ash", 2, (9, 30), (30, 26), (38, 38), (58, 34), (64, 42), (81, 36), (81, 70), (9, 70))
        canvas.texture(back, GRIDS["bricks"])
        canvas.texture(canvas.poly("stone", 2 - (canvas.y < 18), *rectangle(16, 7, 11, 40)), GRIDS["bricks"])
        for x, y, top_x, top_y in ((36, 50, 52, 12), (78, 46, 54, 13), (48, 56, 60, 28), (44, 28, 70, 31)):
            canvas.texture(canvas.limb("raven", (x, y, 2), (top_x, top_y, 1.5)), GRIDS["bark"])
        canvas.texture(canvas.poly("rust", 2, (5, 46), (11, 24), (22, 30), (30, 44)), GRIDS["shingles"])
        kindle(canvas, 60, 62, 34, frame)
        kindle(canvas, 37, 56, 20, frame + 2)
        wall = (8, 46), (28, 44), (36, 52), (50, 50), (56, 62), (68, 60), (74, 50), (82, 48), (82, 77), (8, 77)
        soot = canvas.y + 4 * np.sin(canvas.x / 4) + canvas.x % 2 * 2
        canvas.poly("marble", np.digitize(soot, (53, 57, 61)), *wall, edge=2)
        canvas.texture(canvas.poly("stone", 2, *rectangle(7, 70, 76, 8)), GRIDS["bricks"])
        for x in (8, 29, 79):
            canvas.poly("raven", 2, *rectangle(x, 44, 3, 26), edge=0)
        canvas.put(archway(canvas, 43, 57, 78, 6), "ink", 0)
        canvas.poly("ink", 0, *rectangle(15, 54, 10, 10))
        kindle(canvas, 20, 65, 12, frame + 1)
        frames.append(over_shadow(canvas, canvas.inside(rectangle(12, 52, 78, 30))))
    return stand(frames, rectangle(7, 40, 78, 38))


def well() -> Tile:
    """With a tiled roof and a bucket."""
    canvas = Canvas(48, 56)
    drum = np.hypot((canvas.x - 21) / 15, (canvas.y - np.clip(canvas.y, 36, 44)) / 7) < 1
    canvas.texture(canvas.put(drum, "stone", 2 - (canvas.x > 30)), GRIDS["bricks"])
    for material, tone, rx, ry in (("stone", 4, 15, 7), ("sea", 0, 11, 4.4), ("sea", 2, 7, 2)):
        canvas.put(np.hypot((canvas.x - 21) / rx, (canvas.y - 36) / ry) < 1, material, tone, edge=0)
    for x in (8, 34):
        canvas.limb("wood", (x, 14, 1.6), (x, 36, 1.6))
    canvas.limb("wood", (8, 21, 1.4), (38, 21, 1.4), (39, 25, 1))
    canvas.line("sand", 3, (21, 20), (21, 26))
    canvas.poly("wood", 3 - (canvas.x > 22), *rectangle(18, 26, 7, 6))
    canvas.texture(canvas.poly("clay", 2, (8, 3), (34, 3), (40, 17), (2, 17)), GRIDS["shingles"])
    return planted(canvas, 21, 44, 15, 7)


def _wheel(canvas: Canvas, x: int, y: int, frame: int) -> None:
    radius = np.hypot(canvas.x - x, canvas.y - y)
    turn = np.arctan2(canvas.y - y, canvas.x - x) / math.tau * PADDLES + frame / FRAMES
    canvas.put((radius < 25) & (radius > 18) & (turn * 2 % 1 < 0.4), "wood", 2)
    canvas.put((radius < 18) & (abs(turn % 1 - 0.5) * radius < 1.7), "wood", 2)
    canvas.put(abs(radius - 18.5) < 2.2, "wood", 3 - (canvas.x - x + canvas.y - y > 8))
    canvas.ball("iron", x, y, 4)
    for index, across in enumerate(range(-15, 12, 5)):
        canvas.ball("sky", x + across, y + 23, 2.5 + (index + frame) % 2, edge=0)
