"""Flat things: the painted emblem, bridges, and what horses and admirers leave on the ground."""

import math

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, blit, grow, stamp
from tools.art.terrain.ground.corners import CROP, scatter
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.settings.tournament import floors
from tools.art.terrain.settings.tournament.parts import GRIDS, beam, marks, slab
from tools.art.terrain.tile import SIZE

CROWN = ((-19, 11), (-25, -10), (-11, -1), (0, -16), (11, -1), (25, -10), (19, 11))


def draw_patches() -> dict[str, Patch]:
    """Every patch, by the name that layouts use."""
    return {
        "emblem": _emblem(),
        "bridge_across": _bridge(2, 2, across=True),
        "long_bridge_across": _bridge(3, 2, across=True),
        "bridge_down": _bridge(2, 2, across=False),
        "long_bridge_down": _bridge(2, 3, across=False),
        "hoof_trail": _hoof_trail(),
        "roses": _strewn("rose", "re2 re3 gr2", 3, 1),
        "petals": _strewn("petal", "pink white go3", 7, 2),
        "daisies": _strewn("daisy", "white go3", 5, 3),
        "straw": _strewn("straw", "go3 go2", 6, 4),
        "lilies": _strewn("pad", "gr2 gr5 pink white", 3, 5),
        "drawbridge": _bridge(4, 3, across=False),
        "carpet": floors.carpet(),
        "rug": floors.rug(),
        "ring": floors.ring(),
        "bastion": floors.bastion(),
    }


def _strewn(prefix: str, colours: str, count: int, seed: int) -> Patch:
    return Patch([scatter(marks(prefix, colours), count, seed)[CROP]])


def _emblem() -> Patch:
    """A crown in a sun, in chalk and ochre: the melee is fought on it, and brighter paint would muddle it."""
    canvas = Canvas(6 * SIZE, 5 * SIZE)
    canvas.x, canvas.y = canvas.x - 3 * SIZE, canvas.y - 2.5 * SIZE
    radius = np.hypot(canvas.x, canvas.y / 0.72)
    turn = np.arctan2(canvas.y / 0.72, canvas.x) / math.tau
    ray = (turn * 16 + 0.5) % 1 - 0.5
    sun = radius < np.where(np.round(turn * 16) % 2, 62, 74) - abs(ray) * np.where(np.round(turn * 16) % 2, 44, 68)
    image: Image = (radius < 92) * COLOUR["sa2"]
    image[sun] = np.where(ray > 0, COLOUR["sa1"], COLOUR["sa3"])[sun]
    image[(radius > 77) & (radius < 90)] = COLOUR["sa3"]
    image[abs(radius - 83.5) / 4.6 + abs((turn * 32) % 1 - 0.5) * 2.6 < 1] = COLOUR["sa1"]
    image[(abs(radius - 91) < 1.1) | (abs(radius - 76.5) < 0.9)] = COLOUR["wo3"]
    image[radius < 41] = COLOUR["sa3"]
    image[radius < 37.5] = COLOUR["sa1"]
    crown = canvas.inside(CROWN) & (abs(canvas.y - 6) > 1)
    for x, y in CROWN[1::2]:
        crown |= np.hypot(canvas.x - x, canvas.y - y) < 2.8
    image[crown] = COLOUR["sa3"]
    scuffs = np.block(
        [[scatter(marks("scuff", "sa2"), 4, row * 6 + column)[CROP] for column in range(6)] for row in range(5)]
    )
    blit(image, scuffs * (image > 0), 0, 0)
    return Patch([image])


def _hoof_trail() -> Patch:
    image = np.zeros((SIZE, 3 * SIZE), int)
    for step, x in enumerate(range(2, 3 * SIZE - 6, 8)):
        blit(image, stamp(GRIDS["hoof-right"], "wo3 sa3"), x, round(16 - 11 * math.sin(x / 32)) + step % 2 * 6)
    return Patch([image])


def _bridge(columns: int, rows: int, across: bool) -> Patch:
    """A middle tile may be repeated. It has kerbs instead of rails, for nothing stops a character stepping off."""
    canvas = Canvas(columns * SIZE, rows * SIZE)
    left, top, width, height = box = 6, 7, columns * SIZE - 12, rows * SIZE - 14
    along, sideways = (canvas.x.astype(int), canvas.y.astype(int))[:: 1 if across else -1]
    grain = (sideways + along // 8 % 4 * 11) % 16 < 5
    deck = slab(canvas, "wood", np.where(along % 8 == 7, 1, 3 - (grain & (along % 8 == 3))), box)
    slab(canvas, "wood", 1, (left, top + height - 2, width, 2), 0)
    right, bottom = left + width - 4, top + height - 5
    for x, y in ((left, top), (left, bottom) if across else (right, top)):
        beam(canvas, "wood", x, y, *((width, 4) if across else (4, height - 1)))
    for x in (left, right):
        for y in (top, bottom):
            canvas.grid(GRIDS["bollard"], x, y - 4)
    return Patch([canvas.image()], "ground", grow(deck))
