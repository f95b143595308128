"""Loops that show a character gathering force for a blow, or magic for a spell."""

import math

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import glow, magic_circle
from tools.art.effects.particles import sized, spread
from tools.art.effects.shapes import polar, stroke, swirl


def loop_charge(frame: Frame) -> None:
    """Streaks that shoot up on both sides, bowing round the body."""
    for start in (0, math.pi):
        glow(frame, swirl(frame, FEET, 15, start + frame.phase / 2, 2.2, width=1.1), "cl2 go3 go4")
    frame.pass_behind()
    for streak, x in enumerate((-12, 16, -17, 12)):
        for age in frame.ages(1, streak / 4):
            y, length = FEET - 2 - 28 * age, 2 + 5 * math.sin(age * math.pi)
            joints = [
                (x * (1 - 0.25 * age**2) + 0.5, y + along * length, radius)
                for along, radius in ((-1, 0.5), (-0.4, 1.3), (1, 0.3))
            ]
            glow(frame, stroke(frame, joints), "cl2 go3 white")


def loop_gather(frame: Frame) -> None:
    """Motes that spiral inward."""
    for stream in range(7):
        for age in frame.ages(1, stream * 3 % 4 / 4):
            for lag, size in ((0.3, 0), (0.17, 0.4), (0, 0.9 - age * 0.5)):
                frame.place(
                    sized("mote", size), *polar(stream * math.tau / 7 + (age - lag) * 0.6, 19 - 12 * (age - lag))
                )


def _conjure(frame: Frame, points: int, skip: int, colours: str, family: str) -> None:
    """A turning magic circle, and motes that rise from its rim."""
    magic_circle(frame, 21, points, skip, frame.phase / points, colours)
    for mote, x in enumerate((-18, 13, -12, 19)):
        for age in frame.ages(1, mote / 4):
            sway = 1.5 * math.sin(age * 7 + mote)
            size = math.sin((0.15 + age * 0.85) * math.pi)
            frame.place(sized(family, size), x * (1 - 0.25 * age) + sway, FEET - age * (24 + 7 * spread(mote)))


def loop_gather_fire(frame: Frame) -> None:
    """A triangle, and flames."""
    _conjure(frame, 3, 1, "re1 fi go4", "flame")


def loop_gather_earth(frame: Frame) -> None:
    """A square, and floating clods."""
    _conjure(frame, 4, 1, "wo0 go2 sa3", "clod")


def loop_gather_water(frame: Frame) -> None:
    """A star of eight points, and drops."""
    _conjure(frame, 8, 3, "bl1 bl3 white", "bead")


def loop_gather_wind(frame: Frame) -> None:
    """A star of seven points, and leaves."""
    _conjure(frame, 7, 2, "te1 te3 white", "leaf")


EFFECTS = (
    Effect(loop_charge, 48, 6),
    Effect(loop_gather, 48, 8),
    Effect(loop_gather_fire, 48, 8),
    Effect(loop_gather_earth, 48, 8),
    Effect(loop_gather_water, 48, 8),
    Effect(loop_gather_wind, 48, 8),
)
