"""The fire spells, and the burn of fire itself."""

import numpy as np

from tools.art.effects.flames import FIREBALL, WITCHFIRE, blaze, comets, cracks
from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import HOT, flash, glow, magic_circle, shock_wave
from tools.art.effects.particles import mirrored, rise, scatter, sized, spread
from tools.art.effects.puffs import FUMES, SOOT, cumulus, puffs, smoke, wreath
from tools.art.effects.shapes import disc, polar, tongue, turbulence, union
from tools.art.icons.inks import outlined

BLAZE = "re1 re2 fi go3 go4"
HELLFIRE = "re0 re1 re2 fi go3 go4 white"


def fire(frame: Frame) -> None:
    """A flash that flares into flames, which lift off and tear apart."""
    shock_wave(frame, 26, frame.beat(2, 0.6, 0.82), "re2 fi go3", 0, 1)
    if height := frame.beat(2, 32, 41, 40, 33, 24, 14):
        base, width = frame.beat(2, 13, 14, 12, 5, -4, -13), frame.beat(2, 11, 11, 10, 8, 6, 4)
        glow(frame, blaze(frame, base, height, width, frame.beat(3, 0.1, 0.2, 0.3, 0.3, 0.25)), BLAZE)
    flash(frame, frame.beat(0, 14, 23), 7, HOT)
    scatter(frame, "cinder", 12, 27, frame.age(2, 7), -4)


def hellwave(frame: Frame) -> None:
    """A geyser of fire that curls over like a breaker. It is narrow, since a line of them makes the wave."""
    pool = frame.key(7, 12, 13, 13, 12, 11, 10, 8, 6, 4)
    glow(frame, disc(frame, 0, FEET + 1, pool, pool * 0.3) * frame.key(1.6, 1.2, 0.5), HELLFIRE)
    if height := frame.beat(0, 16, 42, 56, 54, 42, 30, 19, 10):
        base, width = frame.beat(0, 15, 15, 15, 14, 5, -8, -19, -29), frame.beat(0, 4, 5, 8, 8.5, 8, 6.5, 5, 3)
        heat = blaze(frame, base, height, width, frame.beat(1, 0.04, 0.1, 0.18, 0.24, 0.27, 0.25, 0.15))
        curl = frame.key(0, 9, 13, 13) * np.clip((FEET - frame.y[:, 0]) / 50, 0, 1) ** 2.5
        bent = np.array([np.roll(row, round(push)) for row, push in zip(heat, curl, strict=True)])
        glow(frame, bent * frame.key(1.15, 0.9, 0.85, 0.7), HELLFIRE)
    if height := frame.beat(4, 14, 17, 14, 11, 8, 5):
        glow(frame, blaze(frame, FEET + 2, height, 2 + height * 0.2, 0), BLAZE)
    rise(frame, "cinder", 5, 12, 0, 44)


def scorch(frame: Frame) -> None:
    """A low flame that licks up the legs of one who stands in fire."""
    base, height = frame.key(14, 14, 14, 12, 4, -4), frame.key(10, 22, 26, 22, 14, 8)
    glow(frame, blaze(frame, base, height, frame.key(5, 7, 6, 4, 2.5), frame.key(0, 0.1, 0.2)), BLAZE)


def volcano(frame: Frame) -> None:
    """The ground cracks, a cone heaves up, and lava shoots from it under a cloud of ash."""
    reach = frame.key(24, 42, 44, 44, 44, 44, 40, 26)
    burnt = disc(frame, 0, FEET + 2, reach * 0.8, reach * 0.33) + 0.16 * turbulence(frame, 0, 0.6)
    frame.bands(burnt * 3, "wo1 wo0")
    cracks(frame, reach, "re1 fi go3" if frame.index < 11 else "ink wo0 fi")
    shock_wave(frame, 46, frame.age(0, 5), HOT)
    top = FEET + 3 - frame.key(5, 13, 18, 17, 17, 17, 17, 17, 16, 14, 10, 6, 3, 0)
    if age := frame.age(4, 10):
        y, out = -42 - 10 * age, 10 + 19 * age**0.5
        ash = wreath(y, out, out * 0.32, 9, 11, age) + cumulus(0, y - 2, 1.5, frame.index)
        smoke(frame, ash, SOOT, max(age * 1.6 - 0.5, 0.1))
    comets(frame, 12, -6, 56, 40, 2, 9)
    if frame.index < 12:
        _cone(frame, top)
    if height := frame.beat(0, 10, 30, 46, 50, 48, 44, 42, 34, 20, 9):
        width = frame.beat(0, 4, 6, 10, 13, 13, 11, 9, 7, 5, 4)
        # Unlike a flame, a jet is widest at its head.
        jet = union(
            disc(frame, 0, top - height * along * 0.8, width * (0.42 + 0.58 * along**2), height * 0.17)
            for along in np.linspace(0.16, 0.97, 14)
        )
        glow(frame, jet * 1.1 + 0.25 * turbulence(frame, frame.index * 7, 0.9), BLAZE + " white")
    if size := frame.beat(3, 1.1, 1.3, 1.3, 1):
        puffs(frame, cumulus(0, -37, size, frame.index * 2), FIREBALL[frame.index - 3])


def _cone(frame: Frame, top: float) -> None:
    """A ridged cone of rock with lava in its crater."""
    below = np.maximum(frame.y - top, 0)
    across = frame.x / (8 + below * 0.35 + below**2 * 0.028)
    rock = (frame.y > top) & (abs(across) < 1) & (frame.y < FEET + 9 - 6 * across**2 + np.sin(across * 14))
    ridges = across + 0.35 * np.sin(across * 11) + 0.08 * np.sin(frame.y)
    frame.fill(rock, "ro0", "ink")
    frame.fill(rock & (ridges < 0.35), "wo1")
    frame.fill(rock & (ridges < -0.35), "wo2")
    runs = np.sin(across * 8 + 1 + 0.5 * np.sin(frame.y * 0.6)) - below / frame.key(8, 30, 40, 14)
    frame.bands(np.where(rock, runs * 1.5 - 0.2, 0), "re2 fi go3")
    frame.bands(disc(frame, 0, top, 8, 2.8), "re2 fi go3", "wo0")


def devils_breath(frame: Frame) -> None:
    """A devil's head looms out of the fumes, opens its jaws, and breathes on its victim."""
    magic_circle(frame, frame.key(14, 26, 27, 27, 27, 27, 26, 16), 5, 2, frame.index * 0.12, "re0 re2 re3")
    head = -39
    if age := frame.age(0, 14):
        out = frame.key(6, 17, 19, 19, 19, 17, 20)
        smoke(
            frame,
            wreath(head + 1, out, out * 0.55, frame.key(5, 8, 7, 7, 7, 8, 7), 9, age * 3),
            FUMES,
            max(age * 2 - 0.9, 0.1),
        )
    if 1 < frame.index < 12:
        gape = frame.beat(3, 1, 4, 6, 6, 6, 6, 5, 2)
        frame.fill(disc(frame, 0, head + 11, 7, 3 + gape) > 0, "ink")
        frame.place(outlined(mirrored("devil_jaw")), 0, head + 14 + gape)
        frame.place(outlined(mirrored("devil_head")), 0, head - 2 - gape // 3)
    if length := frame.beat(4, 10, 30, 46, 46, 46, 44):
        down = (frame.y - head - 11) / length
        cone = 1 - abs(frame.x) / (3 + 14 * np.clip(down, 0, 1) * length / 46) - np.clip(down, 0, 2) ** 5
        ragged = cone + (0.3 * turbulence(frame, -frame.index * 7) - frame.beat(7, 0.1, 0.3, 0.55)) * np.clip(
            down * 2, 0, 1
        )
        glow(frame, np.where(down > 0, ragged, 0), WITCHFIRE)
    for flame in range(6):
        if age := frame.age(6 + spread(flame), 8):
            x, y = polar(flame * 0.75 - 0.3, 12 + 12 * age, FEET + 1, 0.42)
            size = np.sin(age**0.7 * np.pi)
            glow(frame, tongue(frame, x, y, 21 * size, 2 + 2.5 * size, frame.index * 2 + flame), WITCHFIRE)
            frame.place(sized("ember", 1.2 - age), x, y - 12 - 26 * age)


EFFECTS = (
    Effect(fire, 64, 9),
    Effect(hellwave, 96, 10),
    Effect(scorch, 32, 7),
    Effect(volcano, 144, 14),
    Effect(devils_breath, 128, 15),
)
