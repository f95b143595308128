"""Loops that stay on a character while something helps it."""

import math

from tools.art.effects.frame import CROWN, FEET, Effect, Frame
from tools.art.effects.lights import glow
from tools.art.effects.particles import PICTURES, sized
from tools.art.effects.puffs import WHITE, cumulus, puffs
from tools.art.effects.shapes import polar, ring, stroke
from tools.art.effects.water import bubble_rim
from tools.art.icons.inks import outlined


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


def loop_nimble(frame: Frame) -> None:
    """Wings that beat at the heels, and green streaks of speed."""
    for streak, y in enumerate((-7, 0)):
        for age in frame.ages(1, streak / 2):
            for side in (-1, 1):
                dash = [(side * (10 + 7 * age), y + 0.5, 0.9), (side * (16 + 3 * age), y + 0.5, 0.5)]
                glow(frame, stroke(frame, dash), "gr1 gr6 go4")
    wing = outlined(PICTURES[f"heel_wing_{frame.index // 2 % 2}"], "gr1")
    for side in (-1, 1):
        frame.place(wing[:, ::side], side * 12, FEET - 5)


def loop_mighty(frame: Frame) -> None:
    """Red chevrons that climb on both sides."""
    for x, offset in ((-14, 0), (14, 0.5)):
        for age in frame.ages(2, offset):
            frame.place(sized("chevron", 1.3 * math.sin((0.1 + 0.85 * age) * math.pi)), x, FEET - 2 - 24 * age)


def loop_wise(frame: Frame) -> None:
    """Violet crystals that circle the shoulders."""
    for near in (False, True):
        for age in frame.ages(3):
            angle = age * math.tau
            if (math.sin(angle) > 0) == near:
                frame.place(sized("mote", 0.4), *polar(angle - 0.45, 16, 0, 0.35))
                frame.place(PICTURES["gem"], *polar(angle, 16, 0, 0.35))
        if not near:
            frame.pass_behind()


EFFECTS = (
    Effect(loop_cloud, 32, 8),
    Effect(loop_drink, 32, 8),
    Effect(loop_angels, 48, 8),
    Effect(loop_shield, 48, 8),
    Effect(loop_nimble, 48, 4),
    Effect(loop_mighty, 48, 6),
    Effect(loop_wise, 48, 8),
)
