"""The melee: blows that land or are turned, the fall of a fighter, and the battle cry."""

import math

import numpy as np

from tools.art.effects.frame import Effect, Frame
from tools.art.effects.lights import GOLDEN, HOT, flash, glow, rays, shock_wave
from tools.art.effects.particles import PICTURES, scatter
from tools.art.effects.puffs import WHITE, smoke, wisps, wreath
from tools.art.effects.shapes import burst, polar, stroke


def spark(frame: Frame) -> None:
    """A star that flashes and flies apart."""
    frame.place(PICTURES[f"spark_{frame.index}"], 0, 0)


def parry(frame: Frame) -> None:
    """Two edges cross with a cold glint, and the steel rings."""
    shock_wave(frame, 14, frame.beat(2, 0.6, 0.8), "st1 st3 wa4 white", 0, 1)
    if reach := frame.beat(0, 9, 12):
        for side in (-1, 1):
            edge = [(-side * reach, -reach, 0.3), (0, 0, 2.6 - frame.index), (side * reach, reach, 0.3)]
            glow(frame, stroke(frame, edge) * 1.5, "st1 st3 white")
    flash(frame, frame.beat(0, 7, 13, 5), 4, "bl2 wa4 white white")
    scatter(frame, "frost", 5, 13, frame.age(3, 2), 2)


def smash(frame: Frame) -> None:
    """A glint, a jagged star that is eaten hollow, and flying sparks."""
    flash(frame, frame.beat(0, 18), 4, GOLDEN)
    flash(frame, frame.beat(1, 21, 22.5), 7, "re1 fi go3 go4 white white")
    frame.image[burst(frame, 0, frame.beat(2, 10), 7, 0.25, frame.index * 0.35) > 0] = 0
    shock_wave(frame, 23, frame.beat(3, 0.55, 0.72, 0.88), HOT, 0, 1)
    scatter(frame, "cinder", 9, 21, frame.age(3, 4), 2)


def knockout(frame: Frame) -> None:
    """A white poof, from which stars spin out and fall."""
    if age := frame.age(1, 9):
        out = 6 + 13 * age**0.6
        smoke(
            frame,
            [*wreath(-5 * age, out, out * 0.8, 8 - 2 * age, 9), (0, 0, frame.beat(1, 9, 9, 6))],
            WHITE,
            age + 0.08,
        )
    flash(frame, frame.beat(0, 22), 6, GOLDEN)
    rays(frame, 8, 32, frame.age(1, 2), GOLDEN)
    if age := frame.age(1, 10):
        for star in range(5):
            x, y = polar(star * math.tau / 5 + age * 2.5, 29 * age**0.4, -34 * age * (1 - age), 0.7)
            frame.place(PICTURES["star" if age < 0.7 else "far_star" if age < 0.88 else "glint_1"], x, y)


def cry(frame: Frame) -> None:
    """Arcs of sound ring out on both sides, over a shock wave that sweeps the ground."""
    shock_wave(frame, 78, frame.age(0, 12), "go1 go2 go3 go4 white", squash=0.55)
    shock_wave(frame, 58, frame.age(3, 8), "cl2 fi go2 go3", squash=0.55)
    frame.pass_behind()
    mouth = -5
    distance, slope = (
        np.hypot(frame.x, frame.y - mouth),
        np.arctan2(abs(frame.y - mouth + abs(frame.x) * 0.2), abs(frame.x)),
    )
    for first in (0, 2, 4):
        if age := frame.age(first, 7):
            width = (4.2 - 3.2 * age) * (1 - (slope / (0.75 - 0.35 * age)) ** 2)
            glow(frame, (width - abs(distance - 8 - 58 * age)) / 2.5, "cl2 go3 go4 white")
    for bolt in range(5):
        if age := frame.age(bolt % 2, 5):
            angle = -math.pi / 2 + (bolt - 2) * 0.33
            zigzag = ((0, 0, 0.4), (0.08, 6, 1.7), (-0.06, 7, 1.7), (0, 15, 0.4))
            joints = [
                (*polar(angle + turn, 14 + 26 * age + out, mouth), radius * (1.3 - age)) for turn, out, radius in zigzag
            ]
            glow(frame, stroke(frame, joints), "cl2 go3 white")


def step(frame: Frame) -> None:
    """A wisp of dust under a foot. With an outline it would look like pebbles."""
    age = frame.age(0, 5)
    lobes = [(-1 - 3.5 * age, -3 * age, 1.8 + 1.4 * age), (1.5 + 4 * age, -age, 1.3 + 1.1 * age)]
    wisps(frame, lobes, "ro3 ro4 ro4 white", age**2)


EFFECTS = (
    Effect(spark, 16, 5),
    Effect(parry, 32, 5),
    Effect(smash, 48, 7),
    Effect(knockout, 72, 11),
    Effect(cry, 160, 12),
    Effect(step, 16, 5),
)
