"""The landmark of each stop, and other sights. Each paints on a canvas of its own, and is trimmed."""

from collections.abc import Callable

import numpy as np

from tools.art.canvas import Canvas
from tools.art.journey.island import PLAN
from tools.art.journey.parts import battlement, box, cone, flag, house, turret, wall
from tools.art.journey.pieces import Piece, trimmed
from tools.art.terrain.flames import kindle

Painter = Callable[[Canvas], None]
PAINTERS: dict[str, Painter] = {}


def place_landmarks() -> list[Piece]:
    """All that plan.toml names."""
    feet = list(PLAN["landmarks"].items())
    feet += [(name, foot) for name, places in PLAN["sights"].items() for foot in places]
    pieces = []
    for name, (x, y) in feet:
        canvas = Canvas(56, 56)
        PAINTERS[name](canvas)
        pieces.append(Piece(trimmed(canvas.image(outline=name != "field")), x, y))
    return pieces


def _landmark(paint: Painter) -> Painter:
    PAINTERS[paint.__name__.lstrip("_")] = paint
    return paint


@_landmark
def _cottage(canvas: Canvas) -> None:
    house(canvas, "bone", "clay", 4, 14, 15)
    wall(canvas, "stone", 7, 4, 3, 5)


@_landmark
def _wood(canvas: Canvas) -> None:
    canvas.limb("wood", (14, 23, 3), (14, 14, 2))
    for x, y, radius in ((14, 8, 6.5), (7, 13, 5), (21, 13, 5), (14, 14, 4.5)):
        canvas.ball("autumn", x, y, radius)
    box(canvas, "ink", 0, 13, 22, 2, 3)


@_landmark
def _sheepfold(canvas: Canvas) -> None:
    box(canvas, "green", 3, 2, 5, 25, 14)
    for y in (5, 18):
        box(canvas, "wood", 3, 2, y, 25, 2)
        for x in range(2, 27, 6):
            box(canvas, "wood", 1, x, y - 1, 1, 4)
    for x in (2, 26):
        box(canvas, "wood", 2, x, 5, 1, 14)
    for x, y in ((9, 10), (19, 13)):
        canvas.ball("snow", x, y, 3.8, 2.8)
        box(canvas, "ash", 1, x + 2, y - 2, 3, 3)


@_landmark
def _mill(canvas: Canvas) -> None:
    house(canvas, "bone", "gold", 4, 12, 14)
    x, y = canvas.x - 21.5, canvas.y - 15.5
    out = np.hypot(x, y)
    canvas.put(out < 5.6, "wood", np.where((out > 4) | (x * y == 0) | (abs(x) == abs(y)), 3, 0))


@_landmark
def _bridge(canvas: Canvas) -> None:
    canvas.poly("wood", 3 - (canvas.y % 3 < 1), (4, 8), (14, 8), (14, 25), (4, 25))
    for x in (3, 13):
        wall(canvas, "stone", x, 7, 2, 19)
    for x in range(2, 16, 2):
        box(canvas, "red" if x % 4 else "white", 2, x, 21, 2, 2)


@_landmark
def _causeway(canvas: Canvas) -> None:
    canvas.ball("fern", 15, 15, 13, 6, edge=0)
    for step in range(7):
        wall(canvas, "wood", 3 + step * 3, 14 - step // 2, 3, 5)
    box(canvas, "wood", 2, 24, 3, 1, 11)
    canvas.ball("lemon", 22, 6, 2)


@_landmark
def _toadstools(canvas: Canvas) -> None:
    for material, x, y, radius in (("red", 11, 10, 8), ("purple", 22, 16, 5)):
        wall(canvas, "bone", x - 2, y, 4, 21 - y)
        tone = canvas.light((canvas.x - x) / radius, (canvas.y - y) / radius, material)
        canvas.put((np.hypot(canvas.x - x, canvas.y - y) < radius) & (canvas.y < y + 1), material, tone)
    for x, y in ((6, 7), (10, 4), (14, 7), (20, 13)):
        box(canvas, "white", 3, x, y, 2, 2)


@_landmark
def _marsh_fires(canvas: Canvas) -> None:
    canvas.ball("fern", 15, 21, 13, 4)
    for frame, (x, y, height) in enumerate(((7, 21, 13), (15, 20, 19), (23, 22, 13))):
        kindle(canvas, x, y, height, frame, "acid")


@_landmark
def _barrows(canvas: Canvas) -> None:
    for x, y, radius in ((20, 12, 8), (12, 17, 10)):
        tone = canvas.light((canvas.x - x) / radius, (canvas.y - y) / radius, "olive")
        canvas.put((np.hypot(canvas.x - x, canvas.y - y) < radius) & (canvas.y < y + 2), "olive", tone)
    wall(canvas, "stone", 8, 12, 8, 8)
    box(canvas, "ink", 0, 10, 14, 4, 6)
    wall(canvas, "stone", 24, 13, 3, 7)


@_landmark
def _hut(canvas: Canvas) -> None:
    for x in (7, 15):
        box(canvas, "gold", 2, x, 21, 1, 6)
        box(canvas, "gold", 2, x - 1, 26, 4, 1)
    wall(canvas, "umber", 5, 14, 13, 8)
    canvas.poly("purple", 3 - (canvas.x > 9) - (canvas.x > 13), (15, 1), (14, 7), (22, 15), (1, 15), (9, 7))
    box(canvas, "acid", 3, 8, 17, 3, 3)
    box(canvas, "ink", 0, 13, 17, 3, 5)


@_landmark
def _tents(canvas: Canvas) -> None:
    for material, x, foot, reach in (("sky", 21, 15, 7), ("red", 11, 19, 10)):
        cone(canvas, material, x, foot - reach - 4, reach, foot)
        canvas.poly("white", 3, (x, foot - reach - 3), (x + 3, foot), (x - 3, foot), edge=0)
        canvas.poly("ink", 0, (x, foot - 7), (x + 2, foot), (x - 2, foot), edge=0)


@_landmark
def _palm(canvas: Canvas) -> None:
    canvas.limb("wood", (8, 16, 1), (8, 11, 1), (9, 6, 1))
    for dx, dy in ((-6, 2), (6, 2), (-4, -2), (4, -2)):
        canvas.limb("green", (9, 6, 1), (9 + dx / 2, 4.5 + dy / 2, 1.2), (9 + dx, 6 + dy, 0.7), edge=0)


@_landmark
def _wall_of_fire(canvas: Canvas) -> None:
    box(canvas, "ash", 1, 3, 20, 25, 2)
    for frame, x in enumerate((6, 24, 12, 18)):
        kindle(canvas, x, 22, 15 + frame * 2, frame)


@_landmark
def _columns(canvas: Canvas) -> None:
    wall(canvas, "marble", 2, 19, 26, 3)
    for x, top in ((4, 6), (13, 6), (22, 11)):
        wall(canvas, "marble", x, top, 4, 19 - top)
    wall(canvas, "marble", 2, 3, 17, 3)


@_landmark
def _obelisk(canvas: Canvas) -> None:
    canvas.poly("clay", 3 - 2 * (canvas.x > 9), (6, 7), (11, 7), (12, 25), (5, 25))
    cone(canvas, "gold", 8.5, 2, 3, 7)
    wall(canvas, "marble", 3, 24, 11, 3)
    for y in (10, 14, 18):
        box(canvas, "teal", 3, 7, y, 1, 2)


@_landmark
def _tomb(canvas: Canvas) -> None:
    tone = 3 - 2 * (canvas.x > 15 + (canvas.y - 2) / 4) - (canvas.y % 3 < 1) * (canvas.x < 15 + (canvas.y - 2) / 4)
    canvas.poly("sand", tone, (15, 1), (29, 21), (1, 21))
    cone(canvas, "gold", 15, 2, 4, 7)
    wall(canvas, "clay", 9, 14, 7, 7)
    box(canvas, "ink", 0, 11, 16, 3, 5)


@_landmark
def _gap(canvas: Canvas) -> None:
    for x, y, rx, ry in ((7, 18, 4.5, 5), (23, 18, 4.5, 5), (7, 11, 3.6, 4), (23, 11, 3.6, 4), (15, 6, 11, 3.6)):
        canvas.rock("bone", x, y, rx, ry, x)
    flag(canvas, "gold", 14, 1)


@_landmark
def _mine(canvas: Canvas) -> None:
    canvas.rock("granite", 14, 13, 12, 10, 3)
    wall(canvas, "wood", 8, 11, 12, 12)
    box(canvas, "ink", 0, 10, 13, 8, 10)
    box(canvas, "fire", 2, 13, 20, 3, 2)
    cone(canvas, "purple", 24, 12, 3, 23)
    cone(canvas, "teal", 4, 15, 2.5, 23)


@_landmark
def _icefall(canvas: Canvas) -> None:
    canvas.rock("iron", 14, 13, 12, 10, 1)
    for x, foot in ((8, 20), (20, 19), (12, 26), (16, 24)):
        canvas.poly(
            "ice", 3 + (canvas.x < x) - (canvas.x > x + 1), (x - 3, 5), (x + 3, 5), (x + 2, 15), (x, foot), (x - 2, 15)
        )
    canvas.ball("snow", 14, 5, 9, 2.5, edge=0)


@_landmark
def _tower(canvas: Canvas) -> None:
    turret(canvas, "iron", "purple", 14, 18, 5, 28)
    turret(canvas, "iron", "purple", 6, 12, 8, 29)
    box(canvas, "purple", 3, 8, 24, 3, 5)
    cone(canvas, "lilac", 3, 22, 2, 29)


@_landmark
def _dragon(canvas: Canvas) -> None:
    for x, y in ((8, 8), (12, 5), (16, 5), (20, 8)):
        cone(canvas, "gold", x, y - 2, 2, y + 3)
    for hump in ((14, 15, 9, 8), (26, 15, 4, 4), (3.5, 15, 2, 4)):
        canvas.ball("red", *hump)
    canvas.ramp[15:] = 0
    box(canvas, "ink", 0, 25, 13, 3, 1)
    box(canvas, "ice", 3, 1, 15, 30, 1)


@_landmark
def _burnt_village(canvas: Canvas) -> None:
    for x, y in ((16, 14), (3, 18)):
        canvas.poly(
            "ash",
            2 - (canvas.x > x + 7),
            (x, y + 7),
            (x, y - 1),
            (x + 4, y - 6),
            (x + 6, y),
            (x + 11, y - 2),
            (x + 11, y + 7),
        )
        box(canvas, "fire", 2, x + 2, y + 1, 2, 2)
        box(canvas, "ink", 0, x + 6, y + 3, 3, 4)
    kindle(canvas, 12, 18, 9, 1)
    for x, y, radius in ((14, 7, 1.6), (17, 4, 2.4)):
        canvas.ball("granite", x, y, radius)


@_landmark
def _gatehouse(canvas: Canvas) -> None:
    battlement(canvas, 7, 9, 11, 10)
    for x in (2, 17):
        battlement(canvas, x, 5, 5, 14)
    box(canvas, "ink", 0, 10, 13, 4, 6)
    canvas.poly("wood", 3 - (canvas.y % 2 < 1), (9, 19), (15, 19), (16, 26), (8, 26))


@_landmark
def _yard(canvas: Canvas) -> None:
    battlement(canvas, 2, 8, 26, 5)
    box(canvas, "sand", 2, 2, 13, 26, 7)
    for material, x in (("blue", 9), ("red", 21)):
        cone(canvas, material, x, 9, 5, 18)
    for x in (2, 20):
        battlement(canvas, x, 21, 8, 4)


@_landmark
def _castle(canvas: Canvas) -> None:
    for x in (12, 30):
        turret(canvas, "bone", "blue", x, 22, 6, 38)
    turret(canvas, "bone", "blue", 19, 18, 10, 38)
    flag(canvas, "gold", 23, 2)
    battlement(canvas, 9, 34, 30, 11)
    for x in (3, 37):
        turret(canvas, "bone", "blue", x, 31, 8, 46)
        flag(canvas, "red", x + 3, 17)
    canvas.ball("gold", 24, 41, 4.5, edge=0)
    box(canvas, "wood", 1, 21, 39, 6, 7)
    for x in (14, 31):
        box(canvas, "red", 2, x, 37, 3, 5)


@_landmark
def _field(canvas: Canvas) -> None:
    canvas.poly("olive", 1, (5, 1), (25, 1), (21, 13), (1, 13))
    canvas.poly("gold", 2 + (canvas.y % 2 < 1), (6, 2), (24, 2), (20, 12), (2, 12), edge=0)


@_landmark
def _ship(canvas: Canvas) -> None:
    flag(canvas, "red", 11, 2)
    box(canvas, "wood", 1, 11, 6, 1, 12)
    canvas.poly("bone", 4 - (canvas.x > 13), (6, 6), (16, 6), (18, 10), (16, 15), (6, 15), (8, 10))
    canvas.poly("wood", 3 - (canvas.y > 18), (2, 15), (6, 17), (18, 17), (23, 15), (18, 22), (5, 22))


@_landmark
def _whale(canvas: Canvas) -> None:
    canvas.limb("steel", (9, 12, 5), (14, 13, 4), (20, 13, 1.6), (22, 8, 1))
    canvas.poly("steel", 2, (18, 5), (22, 7), (26, 5), (22, 10), edge=0)
    canvas.ramp[14:] = 0
    box(canvas, "ink", 0, 7, 11, 1, 1)
    canvas.line("ice", 3, (6, 3), (8, 2), (9, 5), (10, 2), (12, 3))


@_landmark
def _compass(canvas: Canvas) -> None:
    x, y = canvas.x - 28, canvas.y - 28
    out = np.hypot(x, y)
    canvas.put(out < 18, "navy", 1)
    canvas.put(abs(out - 17) < 1.2, "gold", 3 - (x + y > 0), edge=0)
    for material, length, rays in (
        ("gold", 12, ((1, 1), (-1, 1), (1, -1), (-1, -1))),
        ("bone", 27, ((1, 0), (-1, 0), (0, 1))),
        ("red", 27, ((0, -1),)),
    ):
        for dx, dy in rays:
            along, aside = (x * dx + y * dy) / (dx * dx + dy * dy), x * dy - y * dx
            ray = (abs(aside) <= along) & (abs(aside) < (length - along) * 5.5 / length)
            canvas.put(ray, material, np.where(aside > 0, 3, 1) + (material == "bone"), edge=0)
    canvas.ball("gold", 28, 28, 2.6)
