"""Madam Hush's summit: her tower, and the jars in which she keeps stolen sounds."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import blit, cells, shift
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.scenery.masonry import archway, block, door
from tools.art.terrain.scenery.standing import animated, footed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import FRAMES, SIZE, Tile, rectangle

GLOWS = ("gold", "teal", "rose", "blue", "purple", "leaf", "fire")
NOTES = cells("..xx. ..x.x ..x.. xxx.. xx..."), cells(".xxxx .x..x .x..x xx.xx xx.xx")
PITCH, STOREY = 13, 19


def _jar(canvas: Canvas, x: int, foot: int, seed: int, frame: int) -> None:
    """Corked, 11 pixels wide and 15 high. The note in it bobs, and now and then flares."""
    across, up, glow = canvas.x - x - 0.5, foot - canvas.y, GLOWS[seed % len(GLOWS)]
    belly = (abs(across) < 5.5 - (abs(up - 5.5) > 4.5)) & (up > 0) & (up < 11)
    canvas.put(belly | (abs(across) < 3) & (abs(up - 11) < 1), "snow", 2 + (across < 0) - (across > 4), edge=2)
    flare = (seed + frame) % FRAMES == 0
    inside = (abs(across) < 4.5 - (abs(up - 5.5) > 3.5)) & (up > 1) & (up < 10)
    canvas.put(inside, glow, 1 + (np.hypot(across, up - 5) < 3.2 + flare), edge=0)
    note = np.zeros_like(canvas.tone)
    blit(note, (NOTES[seed % 3 // 2] == "x") * 1, x - 2, foot - 8 - flare)
    canvas.put(note > 0, "cream", 4, edge=0)
    canvas.put((abs(across) < 2) & (abs(up - 13.5) < 1.5), "wood", 3 - (across > 0) + (up > 14), edge=0)


def shelf(columns: int, rows: int, seed: int) -> Tile:
    """A case full of jars under a gilt cornice."""
    width, foot = columns * PITCH + 7, 14 + rows * STOREY

    def draw(frame: int) -> Canvas:
        canvas = Canvas(width + 20, foot + 10)
        canvas.poly("night", 0 + (canvas.x % 13 < 2), *rectangle(4, 10, width, foot - 10))
        for row in range(rows):
            board = 10 + (row + 1) * STOREY - 2
            for column in range(columns):
                _jar(canvas, 14 + column * PITCH - 1, board, seed + column * 3 + row * 5 + column * row, frame)
            canvas.poly("wood", 2 + (canvas.y < board + 1), *rectangle(4, board, width, 3), edge=0)
        for x in (4, 1 + width):
            canvas.poly("wood", 2 + (canvas.x < x + 1) - (x > 4), *rectangle(x, 10, 3, foot - 10), edge=0)
        block(canvas, "wood", 3, foot - 3, width + 2, 5, 0)
        block(canvas, "wood", 2, 5, width + 4, 6, 3)
        canvas.line("gold", 2, (3, 9), (width + 4, 9))
        for x in (5, width + 3):
            canvas.ball("gold", x, 4, 2.2)
        return canvas

    frames = [footed(draw(frame), 4 + width // 2, foot - 2, width // 2, 5) for frame in range(FRAMES)]
    return stand(frames, rectangle(3, foot - 14, width + 2, 16))


def heap(base: int, seed: int) -> Tile:
    """A pyramid of jars, `base` of them at the bottom."""
    foot = 6 + base * 12

    def draw(frame: int) -> Canvas:
        canvas = Canvas(base * 12 + 18, foot + 8)
        for row in reversed(range(base)):
            for column in range(base - row):
                x = 9 + row * 6 + column * 12
                _jar(canvas, x, foot - row * 11 - (column + row) % 2, seed + column * 2 + row * 3, frame)
        return canvas

    return animated(draw, 3 + base * 6, foot - 3, base * 6, 4)


def tower() -> Tile:
    """Round and dark, with a turret on either side and every window lit."""

    def draw(frame: int) -> Canvas:
        canvas = Canvas(124, 134)
        for x in (23, 89):
            _drum(canvas, x, 14, 72, 116)
            _cone(canvas, x, 18, 40, 72)
            _window(canvas, x, 88, frame + x)
        _drum(canvas, 56, 25, 48, 119)
        _cone(canvas, 56, 31, 6, 48)
        for x, top in ((42, 66), (56, 68), (70, 66)):
            _window(canvas, x, top, frame + x)
        door(canvas, 56, 102, 125, "purple", "gold")
        canvas.ball("teal", 56, 92, 3)
        block(canvas, "slate", 44, 124, 24, 4, 2)
        return canvas

    return animated(draw, 56, 113, 48, 14)


def _drum(canvas: Canvas, middle: int, radius: int, top: int, foot: int) -> None:
    across = np.clip((canvas.x - middle) / radius, -1, 1)
    level, turn = canvas.y - radius / 4 * np.sqrt(1 - across**2), np.arcsin(across) * radius
    mortar = (level % 6 < 1) | ((turn + level // 6 % 2 * 5) % 10 < 1)
    tone = 3 - (across > -0.35) - (across > 0.55) - (mortar | (level < top + 5))
    canvas.put((abs(across) < 1) & (level > top - 4) & (level < foot), "iron", np.maximum(tone, 0), edge=2)


def _cone(canvas: Canvas, middle: int, radius: int, tip: int, eaves: int) -> None:
    reach = radius * np.clip((canvas.y - tip) / (eaves - tip), 0.01, 1) ** 1.25 + 0.6
    across = (canvas.x - middle) / reach
    hem = eaves + radius / 4 * np.sqrt(np.clip(1 - across**2, 0, 1))
    roof = (abs(across) < 1) & (canvas.y > tip) & (canvas.y < hem)
    canvas.texture(canvas.put(roof, "night", 3 - (across > 0.25), edge=2), GRIDS["shingles"])
    canvas.put(roof & (canvas.y > hem - 2), "gold", 3 - (across > -0.2) - (across > 0.6), edge=0)
    canvas.ball("gold", middle, tip, 2.2)


def _window(canvas: Canvas, x: int, top: int, beat: int) -> None:
    canvas.put(archway(canvas, x, top - 1, top + 13, 4), "iron", 0, edge=0)
    canvas.put(archway(canvas, x, top, top + 12, 3), "lemon", 2 + (canvas.y < top + 5 + beat % 3), edge=0)
    canvas.line("iron", 4, (x - 4, top + 13), (x + 3, top + 13))


def staves() -> Patch:
    """A ring of five ruled lines, inlaid in the paving round a star. Not one note is left on it."""
    y, x = np.indices((4 * SIZE, 6 * SIZE)) + 0.5
    across, down = (x - 3 * SIZE) / 94, (y - 2 * SIZE) / 62
    out, turn = np.hypot(across, down), np.arctan2(down, across)
    image = (out < 1) * COLOUR["st2"]
    image[out < 0.95] = COLOUR["st3"]
    image[(out < 0.68) & (out > 0.63)] = COLOUR["st2"]
    for radius in np.linspace(0.72, 0.92, 5):
        disc = out < radius
        image[disc & ~(shift(disc, 1, 0) & shift(disc, -1, 0) & shift(disc, 0, 1) & shift(disc, 0, -1))] = COLOUR["st2"]
    image[out < 0.63] = COLOUR["ro3"]
    for offset, length in ((np.pi / 4, 0.42), (0, 0.62)):
        aside = (turn + offset + np.pi / 4) % (np.pi / 2) - np.pi / 4
        ray = out * (np.cos(aside) + 4 * abs(np.sin(aside))) < length
        image[ray] = np.where(aside < 0, COLOUR["pu3"], COLOUR["pu2"])[ray]
    return Patch([image])
