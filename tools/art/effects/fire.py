"""The fire spells."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.particles import PICTURES, fountain, radiate, rise, sized
from tools.art.effects.puffs import FUMES, SMOKE, SOOT, puffs, wisps, wreath
from tools.art.effects.shapes import burst, disc, ring, stroke, tongue, turbulence, union
from tools.art.icons.inks import outlined

FLAME = "re2 fi go3 go4"


def fire(frame: Frame) -> None:
    """A flash that flares into flames, which lift off and tear apart."""
    if frame.index < 2:
        frame.bands(burst(frame, 0, 10 + 7 * frame.index, 8, 0.45, 0.4 * frame.index), "fi go3 go4 white", "re2")
        return
    base = frame.key(12, 12, 14, 14, 12, 5, -4, -11)
    height = frame.key(0, 0, 28, 35, 33, 26, 17, 9)
    width = frame.key(0, 0, 10, 10, 9, 7, 5, 3)
    flames = union(
        tongue(
            frame,
            side * width * 0.8,
            base - 2 * abs(side),
            height * share,
            width * share,
            frame.index * 1.6 + side * 2,
        )
        for side, share in ((0, 1), (-1, 0.66), (1, 0.74))
    )
    tearing = frame.key(0, 0, 0, 0.1, 0.2, 0.3, 0.35, 0.3) * (1 + turbulence(frame, frame.index * 4))
    frame.bands(flames - tearing, FLAME, "re1")
    if frame.index < 6:
        radiate(frame, "lava", 7, frame.key(8, 16, 21, 22), 0.7 - frame.progress * 0.7)


def hellwave(frame: Frame) -> None:
    """One tongue of flame that rises and dies."""
    base = frame.key(14.5, 14.5, 14.5, 14.5, 13, 9, 1, -6)
    height = frame.key(9, 19, 28, 30, 29, 23, 15, 8)
    width = frame.key(5, 6, 7, 7, 6, 4.5, 3, 2)
    flames = union(
        tongue(frame, side * width * 0.75, base, height * share, width * share, frame.index * 1.7 + side * 2)
        for side, share in ((0, 1), (-1, 0.5), (1, 0.62))
    )
    frame.bands(flames * frame.key(1.2, 1.2, 1, 0.6), FLAME, "re1")
    if frame.index > 4:
        for x in (-4, 3):
            frame.place(sized("ember", 1.3 - frame.progress), x, FEET - (frame.index - 5) * (x + 5) / 3)


def volcano(frame: Frame) -> None:
    """The ground cracks, a cone heaves up, and lava shoots from it."""
    _cracks(frame, frame.key(13, 22, 26, 26, 26, 26, 26, 24, 20, 14))
    top = FEET + 3 - frame.key(0, 4, 9, 11, 11, 11, 11, 10, 7, 3)
    if frame.index > 4:
        smoke = wreath(frame.key(0, -8, -16, -22), frame.key(0, 8, 12, 16), 4, frame.key(0, 9, 9, 8, 5), 6)
        if frame.index < 8:
            puffs(frame, smoke, SOOT)
        else:
            wisps(frame, smoke, SMOKE, 0.35 * (frame.index - 7))
    if frame.index:
        _cone(frame, top)
    height = frame.key(0, 12, 32, 37, 37, 35, 28, 15, 6, 0)
    width = frame.key(0, 5, 8, 11, 12, 10, 7, 5, 4, 0)
    # Unlike a flame, a jet is widest at its head.
    jet = union(
        disc(frame, 0, top - height * along * 0.76, width * (0.45 + 0.55 * along**2), height * 0.2 + 0.1)
        for along in np.linspace(0.15, 0.97, 14)
    )
    frame.bands(jet * 1.15 + 0.2 * turbulence(frame, frame.index * 6, 0.8), FLAME + " white", "re1")
    fountain(frame, "lava", 10, FEET - 3, 28, 34, (frame.index - 1) / 8.2)


def _cracks(frame: Frame, reach: float) -> None:
    """Scorched ground, with glowing fissures that run out from the feet."""
    scorch = disc(frame, 0, FEET + 2, reach, reach * 0.4) + 0.14 * turbulence(frame, 0, 0.6)
    frame.bands(scorch * 2, "wo1 wo0")
    for crack in range(9):
        angle = 0.1 + crack * math.tau / 9
        joints = [
            (
                out * math.cos(angle),
                FEET + 2 + out * 0.4 * math.sin(angle) + 0.7 * math.sin(out + crack),
                1.2 - out / reach * 0.6,
            )
            for out in np.linspace(0, reach * 0.88, 40)
        ]
        frame.bands(stroke(frame, joints), "fi go3" if frame.progress < 0.8 else "re1 re2")


def _cone(frame: Frame, top: float) -> None:
    """A ridged cone of rock with lava in its crater."""
    half_width = 7 + (frame.y - top) * 0.85
    across = frame.x / np.maximum(half_width, 1)
    rock = (frame.y > top) & (abs(across) < 1) & (frame.y < FEET + 7 - 5 * across**2)
    ridges = across + 0.35 * np.sin(across * 11) + 0.1 * np.sin(frame.y)
    frame.fill(rock, "wo1", "wo0")
    frame.fill(rock & (ridges < 0.3), "wo2")
    frame.fill(rock & (ridges < -0.5), "wo3")
    runs = frame.y - top < frame.key(0, 9, 12, 7) * np.sin(across * 9 + 1)
    frame.fill(rock & runs, "fi")
    frame.bands(disc(frame, 0, top, 7, 2.4), "re2 fi go3", "wo0")


def devils_breath(frame: Frame) -> None:
    """Fumes close in, a devil grins out of them, and they burn away."""
    circle = ring(frame, FEET, frame.key(13, 19, 20, 20, 15), frame.key(5, 7, 7, 7, 5))
    frame.fill(circle & ((frame.y > FEET) | (abs(frame.x) > 9)), "re2", "re0")
    if frame.index < 3:
        closing = wreath(0, 18 - frame.index * 5, 16 - frame.index * 4, 3 + frame.index * 1.5, 7, frame.index * 0.5)
        puffs(frame, closing, FUMES)
        return
    base = frame.key(16, 16, 16, 16, 16, 16, 15, 9, 1, -8)
    height = frame.key(0, 0, 0, 32, 38, 38, 37, 31, 23, 14)
    width = frame.key(0, 0, 0, 11, 12, 12, 12, 10, 7, 4)
    flames = union(
        tongue(frame, side * width * 0.75, base, height * share, width * share, frame.index * 1.5 + side * 2)
        for side, share in ((0, 1), (-1, 0.75), (1, 0.8))
    )
    frame.bands(flames * 1.4, "re2 re1 re0 re0 re0 re0", "pu1")
    rise(frame, "ember", 8, 20, FEET, 32)
    if frame.index < 8:
        frame.place(outlined(PICTURES["devil_face"], "re0"), 0, frame.key(2, 2, 0, -2, -8))


EFFECTS = (
    Effect(fire, 48, 8),
    Effect(hellwave, 32, 8),
    Effect(volcano, 64, 10),
    Effect(devils_breath, 48, 10),
)
