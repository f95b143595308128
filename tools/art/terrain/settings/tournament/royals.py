"""The royal box: a king and a princess under a canopy."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.terrain.settings.tournament.parts import GRIDS, beam, ellipse, masonry, obstacle, outer_wall, slab
from tools.art.terrain.tile import Tile, rectangle

WIDTH, HEIGHT = 128, 118
MIDDLE = WIDTH // 2
KING_X, PRINCESS_X = 46, 81
EAVES, RAIL = 34, 88

# For each frame, where the hand is from the shoulder.
KING_HANDS = ((3, 8), (3, 8), (3, 8), (6, 1), (6, -7), (6, -9), (6, -9), (6, -2))
PRINCESS_HANDS = ((5, -8), (8, -6), (5, -8), (3, -9), (5, -8), (8, -6), (5, -8), (3, -9))


def royal_box() -> Tile:
    frames = []
    for frame, (king_hand, princess_hand) in enumerate(zip(KING_HANDS, PRINCESS_HANDS, strict=True)):
        canvas = Canvas(WIDTH, HEIGHT)
        _chamber(canvas)
        _king(canvas, *king_hand)
        _princess(canvas, *princess_hand, frame)
        _balcony(canvas)
        _canopy(canvas)
        frames.append(canvas.image())
    return obstacle(frames, rectangle(0, 0, WIDTH, HEIGHT), cheers=True)


def _chamber(canvas: Canvas) -> None:
    outer_wall(canvas, 0, WIDTH, RAIL)
    slab(canvas, "night", 1 + ((canvas.x % 8 < 3) & (canvas.y > EAVES + 16)), (2, EAVES, WIDTH - 4, RAIL - EAVES))
    for x, top in ((KING_X, 50), (PRINCESS_X, 54)):
        below = np.minimum(canvas.y - top - 13, 0)
        radius = np.hypot(canvas.x - x - 0.5, below)
        canvas.put((radius < 14) & (canvas.y < RAIL), "gold", 1 + (canvas.x < x - 4))
        canvas.put((radius < 12) & (canvas.y < RAIL), "teal", 1, 0)
    inward = MIDDLE - abs(canvas.x - MIDDLE)
    reach = np.where(canvas.y < 72, 11 + 17 * np.sqrt(np.maximum(72 - canvas.y, 0) / 32), 11 + (canvas.y - 72) / 4)
    drapes = (inward < reach) & (canvas.y > EAVES) & (canvas.y < RAIL)
    canvas.put(drapes, "purple", 2 - (inward / reach * 5 % 1 < 0.35))
    canvas.put(drapes & ((inward > reach - 1.5) | (abs(canvas.y - 73) < 1.5)), "gold", 2, 0)
    for x in (0, WIDTH - 5):
        canvas.tone[beam(canvas, "bone", x, EAVES, 5, RAIL - EAVES)] += 1


def _king(canvas: Canvas, dx: int, dy: int) -> None:
    canvas.grid(GRIDS["king"], KING_X, 52, {"b": "snow", "t": "ice", "m": "wine", "p": "purple"}, edge=2)
    x, y = KING_X - 8, 76
    canvas.limb("red", (x, y, 2.8), (x - dx, y + 2 + dy / 3, 2.6), (x - dx, y + dy + 3, 2.4), edge=2)
    canvas.grid(GRIDS["open_hand"], x - dx, y + dy, edge=1)
    canvas.grid(GRIDS["sceptre"], KING_X + 11, 68, {"t": "ice"})


def _princess(canvas: Canvas, dx: int, dy: int, frame: int) -> None:
    legend = {"h": "gold", "p": "lilac", "m": "red", "t": "ice", "b": "snow", "g": "snow"}
    canvas.grid(GRIDS["princess"], PRINCESS_X, 56, legend, edge=2)
    x, y = PRINCESS_X + 7, 77
    canvas.limb("lilac", (x, y, 2), (x + 4, y + 1, 1.7), (x + dx, y + dy + 3, 1.4))
    canvas.grid(GRIDS[f"kerchief-{frame // 2 % 2}"], x + dx, y + dy)


def _balcony(canvas: Canvas) -> None:
    masonry(canvas, 3 - (canvas.y > HEIGHT - 3), (0, RAIL, WIDTH, HEIGHT - RAIL))
    out = abs(canvas.x - MIDDLE)
    sag = canvas.y - RAIL + ((out - 20) % 22 - 11) ** 2 / 18
    swags = (canvas.y > RAIL) & (sag < 17)
    canvas.put(swags, "purple", 2 - (sag % 4 < 1))
    canvas.put(swags & (sag > 14.5), "gold", 3, 0)
    hem = np.minimum(21 - out, RAIL + 28 - out / 3 - canvas.y)
    canvas.put((hem > 0) & (canvas.y > RAIL), "gold", 2 + (canvas.x < MIDDLE), 2)
    canvas.put((hem > 2) & (canvas.y > RAIL), "purple", 1, 0)
    canvas.grid(GRIDS["royal_crown"], MIDDLE, RAIL + 7, {"t": "ice"})
    canvas.tone[beam(canvas, "bone", 0, RAIL - 1, WIDTH, 4)] += 1
    for x in (9, 21, WIDTH - 21, WIDTH - 9):
        canvas.grid(GRIDS["garland"], x, RAIL - 3, {"l": "green", "r": "rose"})


def _canopy(canvas: Canvas) -> None:
    across = (canvas.x - MIDDLE) / (14 + 50 * (canvas.y / EAVES) ** 1.3)
    roof = (abs(across) < 1) & (canvas.y < EAVES)
    canvas.put(roof, "purple", 3 - np.digitize(across, (-0.62, 0.38)), 2)
    canvas.put(roof & (np.floor(across * 8 + 0.5) % 2 == 1), "gold", 3 - np.digitize(across, (0.1, 0.8)), 0)
    hem = EAVES + 6 + np.sqrt(64 - (canvas.x % 16 - 8) ** 2) * 0.7 - canvas.y
    canvas.put((canvas.y > EAVES) & (hem > 0), "gold", 3, 2)
    canvas.put((canvas.y > EAVES) & (hem > 1.8), "purple", 2, 0)
    beam(canvas, "gold", 0, EAVES - 1, WIDTH, 3)
    for x in range(8, WIDTH, 16):
        canvas.put(ellipse(canvas, x, EAVES + 6, 1.5, 1.5), "gold", 4, 0)
