"""Fire as the spells and the bomb share it: blazes, flying embers and glowing cracks."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Frame
from tools.art.effects.lights import GROUND, glow
from tools.art.effects.particles import spread
from tools.art.effects.shapes import polar, stroke, tongue, turbulence, union
from tools.art.raster import Field

FLAME = "re2 fi go3 go4"
WITCHFIRE = "pu0 pu1 pu2 re2 re3 pink white"

# Outline, shade, body and light of a ball of fire as it cools.
FIREBALL = ("go2 go3 go4 white", "re2 fi go3 go4", "re1 re2 fi go3", "re0 re1 re2 fi")


def blaze(frame: Frame, base: float, height: float, width: float, torn: float) -> Field:
    """A tall flame between two lower ones, eaten into rags by `torn`."""
    flames = union(
        tongue(frame, side * width * 0.8, base - abs(side), height * share, width * share, frame.index * 1.6 + side * 2)
        for side, share in ((0, 1), (-1, 0.62), (1, 0.74))
    )
    return flames - torn * (1 + turbulence(frame, frame.index * 5))


def comets(frame: Frame, count: int, base: float, reach: float, height: float, first: int, frames: int) -> None:
    """Burning lumps thrown up from (0, base), each with a tail along its arc."""
    for comet in range(count):
        if age := frame.age(first + comet * 3 % 5 * 0.5, frames):
            across = reach * (-1) ** comet * (1 - 0.6 * comet / count)
            up, down = height * (0.5 + 0.5 * spread(comet, 2)), FEET - base + 20 * spread(comet, 1) - 4
            arc = [
                (across * past**0.8, base - up * 4 * past * (1 - past) + down * past**2, radius)
                for past, radius in zip(np.linspace(max(age - 0.13, 0), age, 4), (0.3, 0.9, 1.5, 2.5), strict=True)
            ]
            glow(frame, stroke(frame, arc) * 1.3, "re1 fi go3 go4")


def cracks(frame: Frame, reach: float, colours: str) -> None:
    """Wedges of split ground that zigzag out from the feet. Of even length, they would look like legs."""
    fissures = []
    for crack in range(15):
        length, angle = reach * (0.5 + 0.5 * spread(crack)), 0.1 + crack * math.tau / 15
        bends = ((0.2, 0), (0.55, 0.07), (0.68, -0.07), (1, 0))
        joints = [(*polar(angle + turn, length * out, FEET + 2, GROUND), 2.3 - 2.1 * out) for out, turn in bends]
        fissures.append(stroke(frame, joints))
    if reach:
        glow(frame, union(fissures), colours)
        frame.pass_behind()
