"""Fire as the spells and the bomb share it: blazes, flying embers and glowing cracks."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Frame
from tools.art.effects.lights import GROUND, glow
from tools.art.effects.particles import spread
from tools.art.effects.shapes import polar, stroke, tongue, turbulence, union
from tools.art.raster import Field

FLAME = "re2 fi go3 go4"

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
        if age := frame.age(first + comet % 3 * 0.8, frames):
            across = reach * (-1) ** comet * (0.4 + 0.6 * spread(comet // 2, comet % 2))
            up, down = height * (0.5 + 0.5 * spread(comet, 2)), FEET - base + 20 * spread(comet, 1) - 4
            arc = [
                (across * past, base - up * 4 * past * (1 - past) + down * past**2, radius)
                for past, radius in zip(np.linspace(max(age - 0.17, 0), age, 4), (0.3, 0.9, 1.5, 2.5), strict=True)
            ]
            glow(frame, stroke(frame, arc) * 1.3, "re1 fi go3 go4")


def cracks(frame: Frame, reach: float, colours: str) -> None:
    """Fissures that zigzag out from the feet."""
    for crack in range(9 if reach else 0):
        length = reach * (0.75 + 0.25 * spread(crack))
        joints = [
            (
                *polar(
                    0.2 + crack * math.tau / 9 + (-1) ** bend * 0.4 / (bend + 1.5), length * share, FEET + 2, GROUND
                ),
                1.7 - 1.3 * share,
            )
            for bend, share in enumerate((0.25, 0.45, 0.62, 0.82, 1))
        ]
        glow(frame, stroke(frame, joints), colours)
    frame.pass_behind()
