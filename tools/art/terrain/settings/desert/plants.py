"""Palms and cacti."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.scenery.standing import planted
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile

# Degrees above the horizontal, length and tone, back to front.
FRONDS = ((62, 20, 2), (112, 21, 3), (-12, 21, 1), (192, 21, 2), (28, 26, 2), (150, 26, 3), (-62, 13, 2), (236, 14, 3))


def palm(height: int, lean: int) -> Tile:
    """A ringed trunk that bends by `lean` pixels, under feathered fronds."""
    canvas = Canvas(88, 88)
    for step in range(height // 3 + 1):
        rise = step * 3 / height
        middle, y = 44 + lean * rise**1.7, 78 - step * 3
        ring = canvas.ball("wood", middle, y, 4.2 - 1.6 * rise**0.5, 2.8, edge=0)
        canvas.put(ring, "wood", 3 + (canvas.x < middle - 1) - (canvas.x > middle + 1) - (canvas.y > y + 1.5), edge=0)
    x, y = 44 + lean, 77 - height
    for index, (degrees, length, tone) in enumerate(FRONDS):
        if index == 6:
            for dx, dy in ((-3, 4), (3, 4), (0, 6)):
                canvas.ball("amber", x + dx, y + dy, 2.3)
        _frond(canvas, x, y, math.radians(degrees), length * (0.65 + height / 150), tone)
    return planted(canvas, 44, 78, 5, 3)


def _frond(canvas: Canvas, x: float, y: float, angle: float, length: float, tone: int) -> None:
    """A rib that arches and droops, with leaflets hanging from it."""
    steps = np.linspace(0, 1, 11)
    rib = [(x + math.cos(angle) * length * t, y - math.sin(angle) * length * t * 1.15 + 12 * t * t) for t in steps]
    widths = [0.7 + 2.1 * math.sin(t * math.pi) for t in steps]
    blade = canvas.limb(
        "green", *((u, v + width * 0.4, width) for (u, v), width in zip(rib, widths, strict=True)), edge=2
    )
    canvas.put(blade, "leaf", tone, edge=0)
    for index, ((u, v), width) in enumerate(zip(rib, widths, strict=True)):
        if index > 1:
            tip = u + math.cos(angle) * 2, v + width * (1.2 + index % 2) + 1
            canvas.line("leaf", max(tone - 1 + index % 2, 1), (u, v), tip)
    canvas.line("leaf", tone + 1, *((u, v - 0.6) for u, v in rib))


def cactus(flip: bool) -> Tile:
    """Ribbed, with two arms and a flower."""
    canvas = Canvas(40, 52, flip)
    for limb in (
        ((19, 33, 2.6), (11, 32, 2.8), (9.5, 28, 2.8), (9.5, 20, 2.8)),
        ((21, 27, 2.6), (29, 26, 2.8), (30.5, 22, 2.8), (30.5, 14, 2.8)),
        ((20, 42, 4.2), (20, 9, 4.2)),
    ):
        canvas.texture(canvas.limb("green", *limb), GRIDS["cactus_ribs"])
    canvas.grid(GRIDS["cactus_flower"], 18, 3, {"r": "blush"})
    return planted(canvas, 20, 44, 5, 3)


def prickly_pear() -> Tile:
    """Flat pads, one upon another, in fruit."""
    canvas = Canvas(38, 36)
    for x, y, rx, ry in ((7, 17, 4, 4.5), (25, 14, 4, 5), (15, 12, 4, 5), (22, 24, 5, 6), (13, 24, 5, 6.5)):
        canvas.texture(canvas.ball("green", x, y, rx, ry, edge=2), GRIDS["spines"])
    for x, y in ((4, 11), (13, 5), (17, 6), (26, 8)):
        canvas.grid(GRIDS["berry"], x, y, {"r": "rose"}, edge=0)
    return planted(canvas, 17, 28, 9, 3)


def agave() -> Tile:
    """A rosette of blue blades."""
    canvas = Canvas(38, 30)
    for dx, dy in ((-6, 16), (6, 16), (0, 19), (-12, 10), (12, 10), (-14, 2), (14, 2), (-5, 9), (5, 8)):
        canvas.limb("teal", (17, 23, 1.6), (17 + dx * 0.45, 22 - dy * 0.45, 2.3), (17 + dx, 22 - dy, 0.5))
    return planted(canvas, 17, 23, 7, 3)
