"""Carved stone, and people who were turned to it."""

import math

import numpy as np

from tools.art.canvas import Canvas, Joint
from tools.art.terrain.scenery.masonry import block
from tools.art.terrain.scenery.standing import over_shadow, planted, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile, rectangle

FACE = """
...ssssss... ..s+ssssss.. .s+ssssssss. .SSSSSSSSSS. ssssssssssss sss##ss##sss sss##ss##sss
.ssssssssss. .sssss#ssss. ..ssss#sss.. ...ssssss...
"""
ARMS: dict[str, tuple[tuple[Joint, ...], ...]] = {
    "cowering": (((14, 25, 2.2), (8, 21, 2), (8, 14, 2.3)), ((24, 25, 2.2), (30, 21, 2), (29, 13, 2.3))),
    "fighting": (((14, 25, 2.2), (11, 29, 2)), ((24, 25, 2.2), (29, 25, 2), (30, 21, 2.3))),
}


def petrified(pose: str, flip: bool = False) -> Tile:
    """Someone who met the wrong gaze: `cowering` or `fighting`."""
    canvas = Canvas(42, 50, flip)
    canvas.rock("granite", 20, 43, 11, 3.5, 2)
    for hip, foot in ((17, 14), (21, 25)):
        canvas.limb("stone", (hip, 33, 2.6), (foot, 41, 2.3), (foot + 2, 41, 2))
    canvas.poly("stone", 3 - (canvas.x > 19), (14, 22), (24, 22), (26, 36), (12, 36))
    canvas.line("stone", 1, (14, 31), (24, 31))
    if pose == "fighting":
        canvas.poly("stone", 3 + (canvas.x < 30), (29, 19), (29, 5), (30.5, 2), (32, 5), (32, 19))
        canvas.line("stone", 2, (27, 18), (33, 18))
        canvas.limb("stone", (19, 12, 2), (16, 8, 2), (12, 9, 1))
    for arm in ARMS[pose]:
        canvas.limb("stone", *arm)
    canvas.grid(FACE, 13, 11, {"s": "stone"})
    if pose == "fighting":
        canvas.ball("stone", 11, 30, 6, 6.5, edge=2)
        canvas.ball("stone", 11, 30, 2)
    return planted(canvas, 21, 43, 10, 4)


def serpent_plinth() -> Tile:
    """A hooded snake with red eyes, coiled on a painted block."""
    canvas = Canvas(64, 80)
    block(canvas, "marble", 4, 63, 50, 11, 6)
    canvas.texture(block(canvas, "clay", 10, 46, 38, 21, 1), GRIDS["bricks"])
    block(canvas, "marble", 7, 39, 44, 13, 9)
    canvas.poly("teal", 2 + (canvas.x % 4 < 2), *rectangle(10, 54, 38, 3), edge=0)
    for y, reach in ((41, 16), (36, 12)):
        canvas.texture(canvas.ball("teal", 29, y, reach, 5, edge=2), "x... ..x.")
    canvas.ball("teal", 29, 17, 12, 13)
    canvas.ball("gold", 29, 18, 8, 10, dim=1)
    neck = canvas.limb("teal", (30, 35, 4), (27, 27, 3.6), (29, 14, 3.6))
    canvas.put(neck & (canvas.y % 3 < 1), "gold", 3, edge=0)
    canvas.ball("teal", 29, 11, 6, 5.5, edge=2)
    canvas.grid("##....## .**..**. ........ ..####.. ..o..o..", 25, 9, {"e": "red"}, edge=0)
    return planted(canvas, 29, 68, 25, 6)


def sundial() -> Tile:
    """A round table of hours with a golden fin."""
    canvas = Canvas(64, 56)
    for y, rx, ry, height, material in ((41, 20, 8, 4, "marble"), (31, 12, 5, 10, "clay"), (23, 25, 11, 5, "marble")):
        drum = np.hypot((canvas.x - 30) / rx, (canvas.y - np.clip(canvas.y, y, y + height)) / ry) < 1
        canvas.put(drum, material, 2 - (canvas.x > 30 + rx / 2))
        canvas.put(np.hypot((canvas.x - 30) / rx, (canvas.y - y) / ry) < 1, material, 3, edge=0)
    canvas.put(abs(np.hypot((canvas.x - 30) / 25, (canvas.y - 23) / 11) - 0.88) < 0.06, "teal", 2, edge=0)
    for hour in range(12):
        dx, dy = math.cos(hour * math.tau / 12), math.sin(hour * math.tau / 12)
        canvas.line("clay", 1, (30 + dx * 15, 23 + dy * 6), (30 + dx * 18, 23 + dy * 7.5))
    canvas.poly("marble", 1, (23, 24), (36, 22), (46, 28), edge=0)
    canvas.poly("gold", 2 + (canvas.x + canvas.y * 0.7 < 42), (21, 25), (36, 3), (36, 24))
    return planted(canvas, 30, 46, 20, 7)


def sarcophagus() -> Tile:
    """A king in gold, with his arms crossed, lies on the lid."""
    canvas = Canvas(48, 66)
    canvas.texture(block(canvas, "clay", 3, 8, 34, 52, 41), GRIDS["bricks"])
    block(canvas, "marble", 2, 6, 36, 46, 42)
    body = canvas.limb("gold", (20, 25, 10), (20, 41, 6))
    canvas.put(body & (canvas.y > 31) & (canvas.y % 4 < 2), "teal", np.minimum(canvas.tone, 2), edge=0)
    hood = canvas.ball("blue", 20, 14, 10, 9)
    canvas.put(hood & (canvas.y % 4 < 2), "gold", canvas.tone, edge=0)
    canvas.grid(".ggggg. ggggggg g##g##g ggggggg ggggggg .ggGgg. ..ggg.. ...c...", 17, 11, edge=2)
    for side in (-1, 1):
        canvas.limb("gold", (20 + side * 7, 29, 1.8), (20 - side * 3, 24, 1.6))
    return stand([over_shadow(canvas, canvas.inside(rectangle(7, 18, 36, 45)))], rectangle(2, 16, 36, 44))


def enthroned_king() -> Tile:
    """The colossus whole, seated with his hands on his knees."""
    canvas = Canvas(96, 108)
    block(canvas, "clay", 10, 28, 70, 70, 4)
    for x in (5, 71):
        canvas.texture(block(canvas, "marble", x, 62, 14, 38, 12), GRIDS["bricks"])
    canvas.poly("adobe", 3 - (canvas.x > 52), (24, 52), (66, 52), (60, 80), (30, 80))
    collar = np.hypot(canvas.x - 45, (canvas.y - 52) * 1.2)
    canvas.put((collar < 19) & (canvas.y > 52), "gold", 2 + (canvas.x < 45))
    canvas.put((abs(collar - 15) < 1.3) & (canvas.y > 52), "teal", 2, edge=0)
    canvas.poly("teal", 2 + (canvas.x % 4 < 2), *rectangle(30, 73, 30, 18))
    for side in (-1, 1):
        canvas.limb("adobe", (45 + side * 10, 81, 7), (45 + side * 10, 96, 5), edge=2)
        canvas.ball("adobe", 45 + side * 11, 99, 7, 3.5)
        canvas.limb("adobe", (45 + side * 21, 57, 5.5), (45 + side * 24, 70, 4.5), (45 + side * 12, 77, 4), edge=2)
    canvas.grid(GRIDS["king"].cells[:52], 20, 3, {"s": "adobe", "b": "marble", "c": "teal"})
    return stand([over_shadow(canvas, canvas.inside(rectangle(10, 70, 81, 35)))], rectangle(5, 62, 80, 40))
