"""The gentle wind spells, which heal. Wind blows from left to right."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import GOLDEN, flash, glow, shock_wave
from tools.art.effects.particles import PICTURES, rise, sized, spread
from tools.art.effects.puffs import cumulus, smoke
from tools.art.effects.shapes import stroke

AIR = "wa4 white white"


def breeze(frame: Frame) -> None:
    """Three curling gusts carry leaves and blossom past."""
    for y, delay, curl in ((-11, 0, 8), (3, 0.15, 6), (15, 0.07, 4)):
        head = (frame.progress + 0.14 - delay) * 1.4
        joints = []
        for along in np.linspace(0, 1, 50):
            travelled = head - 0.5 * (1 - along)
            if 0 <= travelled <= 1:
                x, lift = _gust(travelled, curl)
                joints.append((x, y - lift, 0.5 + 1.1 * math.sin(along * math.pi)))
        if joints:
            frame.bands(stroke(frame, joints), AIR, "te2")
    for leaf, y in enumerate((-18, 9, -5, 17)):
        x = -28 + 56 * frame.progress
        frame.place(
            sized("blossom" if leaf % 2 else "leaf", 0.4 + (frame.index // 2 + leaf) % 2),
            x * (1 - leaf * 0.12) - leaf * 3,
            y + 3 * math.sin(x * 0.2 + leaf),
        )
    rise(frame, "cross", 4, 18, 6, 30)


def _gust(travelled: float, curl: float) -> tuple[float, float]:
    """The x and the lift of a point on a gust, which runs level and then curls back."""
    level = 0.6
    if travelled < level:
        share = travelled / level
        return -31 + 50 * share, 2.5 * math.sin(share * math.tau)
    angle = (travelled - level) / (1 - level) * 5.5
    radius = curl * (1 - angle * 0.07)
    return 19 + radius * math.sin(angle), curl - radius * math.cos(angle)


def heavenly_winds(frame: Frame) -> None:
    """Light falls from a golden cloud, great wings open on the healed, and dissolve into feathers."""
    sky = -56
    for first in (2, 6):
        shock_wave(frame, 44, frame.age(first, 7), GOLDEN)
    for beam in (-2, -1, 1, 2):
        if age := frame.age(2 + abs(beam), 8):
            tip = (beam * (11 + 7 * age), FEET - 4 * abs(beam), 0.3)
            frame.bands(stroke(frame, [(beam * 4, sky, 0.6 + 2.2 * math.sin(age * math.pi)), tip]), "go3 go4 white")
    if opened := frame.beat(3, 0.25, 0.6, 0.9, 1, 1, 0.95, 0.8, 0.6):
        _wings(frame, opened, frame.beat(9, 0.35, 0.7))
    frame.pass_behind()
    if half_width := frame.beat(0, 1.5, 5, 14, 11, 6, 2):
        across = abs(frame.x) / half_width
        foot = min(frame.index * 36 - 20, FEET + 5) - half_width * 0.35 * across**2
        frame.bands(np.where((frame.y > sky) & (frame.y < foot), 1 - across, 0), "go3 go4 white white", "go2")
    parted, size = frame.key(6, 14, 17, 20, 25), frame.key(0.7, 1.25, 1.25, 1.2, 1.1)
    flash(frame, frame.beat(0, 9, 14, 14, 13, 14, 13, 14, 13, 11, 8, 5), 6, GOLDEN, sky)
    for side in (-1, 1):
        smoke(
            frame,
            cumulus(side * parted, sky + 2, size, frame.index + side),
            "go1 sa3 go4 white",
            max(frame.progress * 1.6 - 0.65, 0.1),
        )
    if 4 < frame.index < 13:
        frame.place(PICTURES["halo"], 0, -19)
    for feather in range(10):
        if age := frame.age(8 + feather % 3, 5):
            side = (-1) ** feather
            x = side * (15 + 28 * spread(feather)) + 4 * math.sin(age * 7 + feather)
            frame.place(PICTURES["feather"][:, ::side], x, -32 + 26 * spread(feather, 1) + 20 * age)
    rise(frame, "cross", 8, 30, FEET + 6, 40)


def _wings(frame: Frame, opened: float, shed: float) -> None:
    """A pair of wings from the shoulders. `shed` is the share of their long feathers that has fallen."""
    span = 0.55 + 0.45 * opened
    bone = [(6 + 21 * along**1.3 * opened, -1 - 27 * along**0.75 * span) for along in np.linspace(0, 1, 8)]
    for share, colours in ((1, "go1 go3 go4 white white"), (0.5, "go2 go4 white white")):
        for quill, (x, y) in enumerate(bone):
            if spread(quill) >= shed * share:
                angle, length = 1.15 - quill * 0.245 * opened, (13 + quill * 1.5) * share * span
                vane = [
                    (x + out * length * math.cos(angle), y + out * length * math.sin(angle), radius)
                    for out, radius in ((0, 2), (0.6, 2.9), (1, 0.7))
                ]
                right = stroke(frame, vane) * 1.5
                glow(frame, np.maximum(right, right[:, ::-1]), colours)


EFFECTS = (
    Effect(breeze, 72, 10),
    Effect(heavenly_winds, 144, 15),
)
