"""Loops that stay on a character while something helps it."""

import math

from tools.art.effects.frame import CROWN, FEET, Effect, Frame
from tools.art.effects.particles import PICTURES, sized
from tools.art.effects.puffs import WHITE, cumulus, puffs
from tools.art.effects.shapes import ring
from tools.art.effects.water import bubble_rim


def loop_cloud(frame: Frame) -> None:
    """A little cloud round the legs."""
    puffs(frame, cumulus(-7, 9, 0.62, frame.phase) + cumulus(7, 10.5, 0.62, frame.phase + 2), WHITE)


def loop_drink(frame: Frame) -> None:
    """Bubbles rising on both sides."""
    for x, offset in ((-11, 0), (11, 0.5)):
        for age in frame.ages(3, offset):
            frame.place(sized("bubble", 0.25 + age * 0.7), x + math.sin(age * 9), FEET - 25 * age)


def loop_angels(frame: Frame) -> None:
    """A shining bubble and a halo."""
    bubble_rim(frame, 18, frame.phase / 2)
    frame.place(PICTURES["halo"], 0, CROWN - 4)
    for x, y, lag in ((14, -11, 0), (-14, 11, math.pi)):
        frame.place(sized("glint", 0.45 + 0.4 * math.cos(frame.phase + lag)), x, y)


def loop_shield(frame: Frame) -> None:
    """Small shields that circle the waist, and pass behind the body."""
    waist = 6
    frame.fill(ring(frame, waist, 15, 5.5) & ((frame.y > waist) | (abs(frame.x) > 10)), "wa4")
    for age in frame.ages(3):
        x, depth = 15 * math.cos(age * math.tau), math.sin(age * math.tau)
        if depth > 0.3:
            frame.place(PICTURES["shield"], x, waist + 5 * depth)
        elif abs(x) > 10:
            frame.place(PICTURES["shield_edge"], x, waist + 5 * depth)


def loop_gather(frame: Frame) -> None:
    """Motes that spiral inward."""
    for stream in range(7):
        for age in frame.ages(1, stream * 3 % 4 / 4):
            for lag, size in ((0.3, 0), (0.17, 0.4), (0, 0.9 - age * 0.5)):
                angle, out = stream * math.tau / 7 + (age - lag) * 0.6, 19 - 12 * (age - lag)
                frame.place(sized("mote", size), out * math.cos(angle), out * math.sin(angle))


EFFECTS = (
    Effect(loop_cloud, 32, 4),
    Effect(loop_drink, 32, 4),
    Effect(loop_angels, 48, 4),
    Effect(loop_shield, 48, 4),
    Effect(loop_gather, 48, 4),
)
