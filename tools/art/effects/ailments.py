"""Loops that stay on a character while something harms it."""

import math

import numpy as np

from tools.art.effects.flames import FLAME, WITCHFIRE
from tools.art.effects.frame import CROWN, FEET, Effect, Frame
from tools.art.effects.lights import glow
from tools.art.effects.particles import PICTURES, sized, spread
from tools.art.effects.puffs import STORM, cumulus, puffs
from tools.art.effects.shapes import ring, stroke, tongue
from tools.art.raster import shift


def loop_rain(frame: Frame) -> None:
    """A rain cloud overhead."""
    for streak, x in enumerate((-10, -4, 5, 12)):
        for age in frame.ages(1, spread(streak)):
            frame.place(PICTURES["rain"], x - age * 2, CROWN + 1 + age * (20 if abs(x) > 5 else 7))
    puffs(frame, cumulus(0, -17.3, 0.9, frame.phase), STORM)


def loop_breath(frame: Frame) -> None:
    """Wisps of the devil's fire that rise on both sides."""
    for x, offset in ((-12, 0), (12, 0.5)):
        for age in frame.ages(2, offset):
            size = math.sin((0.15 + 0.8 * age) * math.pi)
            glow(frame, tongue(frame, x, FEET + 2 - 22 * age, 12 * size, 1 + 2 * size, frame.phase * 2 + x), WITCHFIRE)


def loop_venom(frame: Frame) -> None:
    """Green bubbles that swell beside the head."""
    for x, base, offset in ((-10, 2, 0), (10, 0, 0.5), (-3, 12, 0.25)):
        low = base > 10
        for age in frame.ages(1 if low else 2, offset):
            size = 0.3 + age * (0.4 if low else 0.8)
            frame.place(sized("venom", size), x + math.sin(age * 6), base - age * (6 if low else 14))


def loop_web(frame: Frame) -> None:
    """A trembling web that ties the legs to the ground."""
    hub = 2.5 + 0.6 * math.sin(frame.phase)
    anchors = [(-14, 9), (-8, 14), (0.5, 14), (8, 14), (14, 9)]
    strands = np.zeros(frame.x.shape, bool)
    for x, y in anchors:
        strands |= (
            stroke(frame, [(0.5 + (x - 0.5) * out, hub + (y - hub) * out, 0.6) for out in np.linspace(0, 1, 30)]) > 0
        )
    for out in (0.5, 0.9):
        strands |= ring(frame, hub, 14.5 * out, 11 * out) & (frame.y - hub > abs(frame.x) * 0.45)
    frame.fill(shift(strands, 0, 1), "st1")
    frame.fill(strands, "white")


def loop_stun(frame: Frame) -> None:
    """Stars that circle the head."""
    for age in sorted(frame.ages(3), key=lambda age: math.sin(age * math.tau)):
        depth = math.sin(age * math.tau)
        frame.place(
            PICTURES["star" if depth > -0.1 else "far_star"],
            11 * math.cos(age * math.tau),
            CROWN - 2 + 3 * depth,
        )


def loop_chill(frame: Frame) -> None:
    """Ice at the feet, and twinkling frost."""
    for x, y in ((-10, 10), (10, 10), (-6, 12), (5, 12)):
        frame.place(PICTURES["icicle"], x, y - 1)
    for flake, (x, y) in enumerate(((-11, -8), (11, -2), (8, -11), (-11, 1))):
        frame.place(sized("frost", 0.55 + 0.35 * math.cos(frame.phase + flake * math.pi / 2)), x, y)


def loop_burning(frame: Frame) -> None:
    """Small flames at the feet and on the back."""
    for flame, (x, base, height) in enumerate(((-9, 13, 12), (9, 13, 10), (0, 14, 7), (-10, -3, 6))):
        phase = frame.phase + flame * 2
        frame.bands(
            tongue(frame, x, base, height + 2 * math.sin(phase), 1.1 + height * 0.16, phase) * 1.2,
            FLAME,
            "re1",
        )


def loop_queasy(frame: Frame) -> None:
    """A wavering stink, and flies."""
    for x in (-12, 12):
        whiff = [
            (x + 1.7 * math.sin(up * 0.6 - frame.phase), -1 - up, 0.5 + 0.6 * math.sin(up / 15 * math.pi))
            for up in range(16)
        ]
        glow(frame, stroke(frame, whiff), "ol0 ol3")
    for fly, lag in enumerate((0, 2.4)):
        angle = frame.phase + lag
        frame.place(
            PICTURES[f"fly_{(frame.index + fly) % 2}"], 8 * math.cos(angle), CROWN - 3 + 3 * math.sin(2 * angle)
        )


EFFECTS = (
    Effect(loop_rain, 56, 4),
    Effect(loop_breath, 48, 8),
    Effect(loop_venom, 40, 8),
    Effect(loop_web, 32, 8),
    Effect(loop_stun, 48, 8),
    Effect(loop_chill, 32, 8),
    Effect(loop_burning, 32, 4),
    Effect(loop_queasy, 48, 8),
)
