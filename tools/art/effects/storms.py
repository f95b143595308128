"""The two wind spells that are storms."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import COLD, flash, glow, shock_wave
from tools.art.effects.particles import rise, scatter, sized, spread
from tools.art.effects.shapes import polar, stroke, swirl
from tools.art.effects.solids import crystal

ICE = "wa0 wa2 wa3 wa4 white"


def hurricane(frame: Frame) -> None:
    """A swaying funnel winds up round the body, far above it, and lifts away."""
    for first in (0, 5):
        shock_wave(frame, 36, frame.age(first, 7), "te1 te3 wa4 white")
    lowest, highest = frame.key(0, 0, 0, 0, 1, 5, 9), frame.key(2, 8, 9, 9, 9, 9, 9)
    for near in (False, True):
        for tier in range(math.ceil(lowest), int(highest) + 1):
            y, radius = FEET - tier * 6.4, 10 + tier * 0.9 + tier**2 * 0.17
            sway = round(tier * 0.6 * math.sin(tier * 0.6 - frame.index * 0.7))
            streak = swirl(
                frame,
                y,
                radius,
                tier * 2.1 - frame.index * 1.5,
                -3.6 - tier * 0.2,
                1,
                (0.9 + tier * 0.28) * frame.key(1, 1, 1, 1, 1, 1, 0.3),
            )
            streak = np.roll(streak, sway, axis=1)
            if near:
                glow(frame, streak * (frame.y > y - 2), "te1 te3 wa4 white white")
            else:
                glow(frame, streak * (frame.y <= y), "te1 te2 te3")
        if not near:
            frame.pass_behind()
    for leaf in range(9):
        if age := frame.age(leaf * 0.6, 9):
            place = polar(leaf * 2.4 - frame.index * 0.8, 20 + 24 * age, FEET - 64 * age, 0.25)
            frame.place(sized("leaf" if leaf % 3 else "blossom", (frame.index + leaf) % 2 * 0.5 + 0.4), *place)
    rise(frame, "cross", 8, 32, FEET, 46)


def ice_storm(frame: Frame) -> None:
    """A blizzard sweeps past, a crown of ice springs up under a great snowflake, and both shatter."""
    shock_wave(frame, 76, frame.age(1, 8), COLD)
    frame.pass_behind()
    grown = frame.beat(2, 0.45, 1.1, 1, 1, 1, 1, 1, 0.55)
    for spike in sorted(range(12), key=lambda spike: math.sin((spike + 0.5) * math.tau / 12)):
        x, y = polar((spike + 0.5) * math.tau / 12, 29, FEET + 2, 0.42)
        length = (7 + abs(x) * 0.62) * (0.8 + 0.45 * spread(spike))
        if y > FEET or abs(x) > 10:
            crystal(frame, (x, y), x * 0.017, length * grown, 2 + length * 0.1, ICE)
    if radius := frame.beat(1, 8, 15, 21, 23, 23, 23, 24, 25, 27, 30):
        _snowflake(frame, -38, radius, frame.beat(9, 9, 21))
    flash(frame, frame.beat(7, 8, 20, 30), 4, COLD, -38)
    for flake in range(54):
        if age := frame.age(flake * 0.2 - 1.5, 4):
            x, y = -70 + 74 * spread(flake) + 64 * age, -62 + 72 * spread(flake, 1) + 40 * age
            if flake % 3:
                frame.place(sized("frost", 0.25 + 0.55 * spread(flake, 2)), x, y)
            else:
                glow(frame, stroke(frame, [(x - 11, y - 7, 0.2), (x, y, 1.3)]), "wa2 wa4 white")
    scatter(frame, "shard", 18, 60, frame.age(9, 4), 10)


def _snowflake(frame: Frame, y: float, radius: float, hollow: float) -> None:
    """Six barbed arms round a hexagon, which have melted within `hollow` of the centre."""
    across, down = frame.x - 0.5, frame.y - y + 0.5
    distance = np.hypot(across, down)
    spin = max(4 - frame.index, 0) * 0.25
    angle = (np.arctan2(across, down) + spin + math.pi / 6) % (math.pi / 3) - math.pi / 6
    along, aside = distance * np.cos(angle), abs(distance * np.sin(angle))
    flake = np.minimum(1.7 - aside, (radius - along) * 0.5 - aside)
    flake = np.maximum(flake, 0.9 - abs(along + aside * 0.58 - radius * 0.3))
    for root, length in ((0.47, 0.22), (0.72, 0.15)):
        flake = np.maximum(flake, np.minimum(1.25 - abs(along - root * radius - aside * 0.7), length * radius - aside))
    glow(frame, np.where(distance >= hollow, flake, 0), "bl1 wa3 wa4 white")


EFFECTS = (Effect(hurricane, 136, 14), Effect(ice_storm, 160, 13))
