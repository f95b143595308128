"""Small things that burst: a tomato, a miss, a bonus taken."""

import math

import numpy as np

from tools.art.effects.frame import Effect, Frame
from tools.art.effects.particles import radiate, spread
from tools.art.effects.puffs import DUST, puffs, wisps
from tools.art.effects.shapes import burst, disc, union


def splat(frame: Frame) -> None:
    """A tomato flattens, sprays, and drips."""
    y = frame.key(0, 0, 0, 1, 2.5)
    radius = frame.key(3.5, 4.5, 4.2, 3.6, 2.8, 1.8)
    pulp = [disc(frame, 0, y, radius) + 0.15 * np.cos(5 * np.arctan2(frame.y - y, frame.x))]
    if frame.index:
        for drop in range(6):
            angle, out = drop * math.tau / 6 + 0.4, frame.key(2, 5, 5.8, 6, 5) * (0.85 + 0.15 * spread(drop))
            height = min(out * math.sin(angle) + y * 1.3, 5.6)
            pulp.append(disc(frame, out * math.cos(angle), height, frame.key(1.7, 1.3, 0.7)))
    frame.bands(union(pulp), "re2 re2 re3", "re1")
    if frame.index < 5:
        for across, down in ((-1.5, -0.5), (1.5, 0.5), (0.5, -2.5)):
            frame.fill(disc(frame, across, round(y) + down, 0.6) > 0, "go4")


def dust(frame: Frame) -> None:
    """A little dust, kicked up and thinning."""
    out, radius = frame.key(1.5, 3.6, 4.6, 5.4), frame.key(2, 3, 3, 3, 2.7, 2.3)
    y = frame.key(3, 1, 0)
    lobes = [(0.5, y - out * 0.8, radius * 1.1), (-out, y, radius), (out, y + 0.5, radius * 0.92)]
    if frame.index < 3:
        puffs(frame, lobes, DUST)
    else:
        wisps(frame, lobes, DUST, 0.22 * (frame.index - 2))


def sparkle(frame: Frame) -> None:
    """A flash that scatters into glints."""
    if frame.index < 4:
        frame.bands(burst(frame, 0, (7, 14, 11, 5)[frame.index], 4, 0.78), "go4 white white", "go2")
    if frame.index:
        radiate(frame, "glint", 8, frame.key(4, 11, 13, 14), frame.key(0.5, 1, 0.7, 0.25), frame.progress + 0.4)


EFFECTS = (
    Effect(splat, 16, 6),
    Effect(dust, 16, 6),
    Effect(sparkle, 32, 8),
)
