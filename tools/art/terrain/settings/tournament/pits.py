"""Water and fire, sunk into the ground inside a stone kerb."""

import numpy as np

from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.palette import RAMPS
from tools.art.raster import Image, Mask, grow, shift
from tools.art.terrain.ground.corners import Painting, X, Y, layered, narrow, scatter, widen
from tools.art.terrain.ground.fire import licks
from tools.art.terrain.settings.tournament.ground import squared
from tools.art.terrain.settings.tournament.parts import marks
from tools.art.terrain.tile import FRAMES
from tools.art.terrain.tones import banded

KERB_WIDTH = 4
WALL_HEIGHT = 4


def moat(corners: int, variant: int, frame: int) -> Painting:
    """Still water that glitters."""
    image, hollow, wet = _pit(corners, "stone")
    stages = marks("glitter", "wa3 wa4 white")
    glitter = [scatter([stages[(frame + lag) % FRAMES]], 2, variant * 4 + lag) for lag in range(FRAMES)]
    image[wet] = layered(COLOUR["wa2"], *glitter)[wet]
    image[wet & ~shift(wet, 3, 4 + (frame > 1))] = COLOUR["wa1"]
    lapping = wet & grow(~wet)
    image[lapping] = np.where((X + Y + frame * 4) % 16 < 9, COLOUR["wa4"], COLOUR["wa3"])[lapping]
    return Painting(image, hollow & shift(hollow, 0, 2))


def fire_pit(corners: int, variant: int, frame: int) -> Painting:
    """A bed of coals, with flames all over it."""
    image, hollow, bed = _pit(corners, "ash")
    image[hollow & ~bed] = np.where(shift(bed, 0, -2), COLOUR["re1"], COLOUR["re0"])[hollow & ~bed]
    image[bed] = banded(licks(hollow, variant + 3, frame), "re0 re1 re2 fi", (0.2, 0.45, 0.75))[bed]
    return Painting(image, hollow)


def _pit(corners: int, material: str) -> tuple[Image, Mask, Mask]:
    """The stonework, the hole in it, and the hole's floor. Only the northern wall faces the viewer."""
    line, shade, body, light, glint = (COLOUR[name] for name in RAMPS[material].split())
    hollow = widen(narrow(squared(corners), 5), 5)
    floor = hollow & shift(hollow, 0, WALL_HEIGHT)
    outer = widen(hollow, KERB_WIDTH)
    image = (grow(outer) | grow(shift(outer, 0, 2))) * line
    image[shift(outer, 0, 2)] = shade
    image[outer] = np.where(shift(outer, 1, 1), light, glint)[outer]
    upright = shift(outer & ~hollow, 0, 4) & shift(outer & ~hollow, 0, -4)
    image[outer & (np.where(upright, Y, X) % 8 == 0)] = body
    image[grow(hollow)] = body
    image[hollow] = np.where((X + 4) % 8 == 0, line, shade)[hollow]
    return image, hollow, floor
