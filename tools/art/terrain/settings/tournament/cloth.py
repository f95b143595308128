"""What the wind moves: flags, bunting and pavilions. It blows from the left."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Field
from tools.art.terrain.scenery.standing import oval, over_shadow
from tools.art.terrain.settings.tournament.parts import GRIDS, ellipse, obstacle, slab, stripes
from tools.art.terrain.tile import FRAMES, Tile

BUNTING_COLOURS = ("blue", "lemon", "red", "white")


def stream(canvas: Canvas, colour: str, x: int, y: int, length: int, frame: int) -> None:
    """A tapering pennon with a stripe, whose hoist is centred on (x, y)."""
    out = canvas.x - x
    phase = out * 7 / length - frame * math.tau / FRAMES
    down = abs(canvas.y - y - np.sin(phase) * np.minimum(out / 6, length / 14))
    cloth = (out > 0) & (down < length / 4 - out / 7) & (out < length * 0.8 + down * 2.5)
    tone = 2 + (np.cos(phase) > 0.6) - (np.cos(phase) < -0.6)
    stripes(canvas, cloth, down < (length > 20) * 1.1, colour, tone)


def pole(canvas: Canvas, x: int, top: int, foot: int) -> None:
    """Two pixels wide, with a gilt knob."""
    slab(canvas, "wood", 2 + (canvas.x < x), (x - 1, top, 2, foot - top))
    canvas.ball("gold", x, top, 2.2)


def garland(canvas: Canvas, left: int, right: int, y: int, frame: int) -> None:
    """A sagging string of little flags."""
    middle, half = (left + right) / 2, (right - left) / 2
    heights = {x: y + 7 * (1 - ((x - middle) / half) ** 2) for x in range(left, right + 1)}
    canvas.line("bone", 2, *heights.items())
    for index, x in enumerate(range(left + 4, right - 7, 7)):
        tip = x + 3 + (0, 1, 2, 1)[(frame - index) % FRAMES], heights[x + 3] + 9
        canvas.poly(BUNTING_COLOURS[index % 4], 2, (x, heights[x]), (x + 6, heights[x + 6]), tip, edge=0)


def flag(colour: str) -> Tile:
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(40, 60)
        stream(canvas, colour, 7, 13, 26, frame)
        pole(canvas, 6, 4, 54)
        canvas.grid(GRIDS["socket"], 6, 51, {"m": "stone"})
        frames.append(over_shadow(canvas, ellipse(canvas, 10, 55, 8, 3)))
    return obstacle(frames, oval(6, 54, 4, 3))


def bunting() -> Tile:
    """Between two poles 64 pixels apart. Characters pass under it."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(80, 54)
        garland(canvas, 4, 68, 6, frame)
        for x in (4, 68):
            pole(canvas, x, 4, 50)
        frames.append(canvas.image())
    return obstacle(frames, oval(4, 49, 2, 2), oval(68, 49, 2, 2))


def pavilion(colour: str) -> Tile:
    """A knight's round tent."""
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(76, 88)
        _tent(canvas, colour, 33)
        stream(canvas, colour, 34, 8, 15, frame)
        pole(canvas, 33, 3, 17)
        frames.append(over_shadow(canvas, ellipse(canvas, 40, 75, 32, 10)))
    return obstacle(frames, oval(33, 69, 27, 13))


def _tent(canvas: Canvas, colour: str, middle: int) -> None:
    def panels(radius: Field | float, top: float, hem: float, scallop: float = 0) -> None:
        across = (canvas.x - middle) / radius
        turn = np.arcsin(across.clip(-1, 1))
        panel = turn * 3.5 + 0.5
        lowest = hem + 8 * np.cos(turn) + scallop * np.sin(panel % 1 * math.pi)
        tone = 2 + ((across < -0.25) & (across > -0.8) & (top < 20)) - (across > 0.42)
        stripes(canvas, (abs(across) < 1) & (canvas.y > top) & (canvas.y < lowest), panel % 2 > 1, colour, tone)

    panels(24 + (canvas.y - 45) / 9, 40, 74)
    canvas.tone[(canvas.ramp > 0) & (canvas.y < 53 + 8 * np.sqrt((1 - ((canvas.x - middle) / 27) ** 2).clip(0)))] -= 1
    gap = ((canvas.y - 54).clip(0) / 27) ** 1.5 * 10 - abs(canvas.x - middle)
    canvas.put((canvas.ramp > 0) & (canvas.y > 54) & (gap > -2), "gold", 2 + (canvas.x < middle), 0)
    canvas.put((canvas.ramp > 0) & (gap > 0), "umber", 0 + (canvas.y > 77), 0)
    panels(29, 41, 45, 3)
    panels(1.5 + 28.5 * ((canvas.y - 14).clip(0, 28) / 28) ** 1.35, 14, 41)
    rim = 41 + 8 * np.sqrt((1 - ((canvas.x - middle) / 30) ** 2).clip(0))
    canvas.put((abs(canvas.y - rim) < 1) & (abs(canvas.x - middle) < 30), "gold", 3 - (canvas.x > middle + 12), 0)
