"""The water spells, and the splash of water itself."""

import math

import numpy as np

from tools.art.effects.frame import CROWN, FEET, Effect, Frame
from tools.art.effects.lights import COLD, GOLDEN, flash, glow, shock_wave
from tools.art.effects.particles import PICTURES, fountain, radiate, rise, spread
from tools.art.effects.puffs import STORM, WHITE, cumulus, puffs
from tools.art.effects.shapes import disc, polar, ring, stroke
from tools.art.icons.inks import outlined

WATER = "wa2 wa3 wa4 white"


def cloud(frame: Frame) -> None:
    """Three little clouds circle in, billow into one, and settle at the feet."""
    shock_wave(frame, 30, frame.age(6, 6), COLD)
    frame.pass_behind()
    if age := frame.age(0, 6):
        places = [polar(start * math.tau / 3 + age * 3.4, 31 - 21 * age**2, -20 + 28 * age, 0.4) for start in range(3)]
        for x, y in sorted(places, key=lambda place: place[1]):
            puffs(frame, cumulus(x, y, 0.4 + 0.65 * age**0.5, frame.index), WHITE)
    if size := frame.beat(6, 1.25, 1.4, 1.15, 0.9, 0.75, 0.65):
        for side in (-1, 1):
            puffs(frame, cumulus(side * 10 * size, 14 - 7 * size + side, size, frame.index), WHITE)
    if size := frame.beat(7, 1, 0.9, 0.7, 0.5, 0.3):
        radiate(frame, "frost", 7, frame.key(0, 10, 26, 31), size)


def rainy_day(frame: Frame) -> None:
    """A thundercloud swells overhead, strikes once, and pours."""
    for first in (3, 6, 8):
        shock_wave(frame, 24, frame.age(first, 5), "wa1 wa3 wa4")
    frame.pass_behind()
    sky = frame.key(-30, -32, -32, -32, -30, -19)
    for streak in range(16):
        fallen = (frame.index - 2) * 11 - 40 * spread(streak)
        if 0 < fallen < 80:
            frame.place(PICTURES["rain"], streak * 2.5 - 15 - fallen % 40 * 0.2, -27 + fallen % 40)
    if width := frame.beat(3, 2.6, 1.2):
        bolt = [(x, y, width) for x, y in ((3, -30), (-4, -19), (4, -17), (-1, -8))]
        glow(frame, stroke(frame, [*bolt, (1, -4, 0.4)]), GOLDEN)
        flash(frame, width * 4, 5, GOLDEN, -6)
    size = frame.key(0.6, 1.4, 1.5, 1.5, 1.5, 1.4, 0.7)
    puffs(frame, cumulus(0, sky - 4 * size, size * 0.9, frame.index), "ink st0 st1 st2")
    for side in (-1, 1):
        puffs(
            frame,
            cumulus(side * 7 * size, sky, size * 0.75, frame.index + side),
            "st1 st3 go4 white" if frame.index == 3 else STORM,
        )
    fountain(frame, "drop", 8, FEET, 22, 9, frame.age(6, 6))


def energy_drink(frame: Frame) -> None:
    """A flask tips over the head, and rings and arrows climb the body in a fizz of bubbles."""
    for first, colours in ((4, GOLDEN), (6, COLD), (8, GOLDEN)):
        if age := frame.age(first, 5):
            y, width = FEET + 4 - 38 * age, 20 - 8 * age**2
            band = ring(frame, y, width, width * 0.3, 1.5) & ((frame.y > y) | (abs(frame.x) > 8) | (frame.y < CROWN))
            glow(frame, np.where(band, 0.6, 0), colours)
    if foot := frame.beat(2, -18, -9, -9):
        glow(frame, stroke(frame, [(2, -29, 1), (0, -24, 1.5), (0, foot, 2.6)]), "bl1 go3 go4 white")
    if frame.index < 6:
        flask = outlined(PICTURES["flask"], "bl0")
        frame.place(np.rot90(flask) if frame.index > 1 else flask, 10, frame.beat(0, -26, -32, -30, -31, -30, -32))
    flash(frame, frame.beat(3, 8, 16), 6, GOLDEN, -6)
    if frame.index > 2:
        rise(frame, "bubble", 14, 22, FEET + 2, 44)
    for x, first in ((-22, 5), (22, 6)):
        if age := frame.age(first, 7):
            frame.place(PICTURES["up_arrow"], x, FEET - 40 * age)


def water_of_angels(frame: Frame) -> None:
    """A drop falls, bursts into a bubble, and wings spread from it."""
    if frame.index < 3:
        y = -32 + frame.index * 12
        flash(frame, 13 - 4 * frame.index, 4, GOLDEN, -32)
        taper = np.clip((frame.y - y + 10) / 10, 0.01, 1)
        frame.bands(1 - np.hypot(frame.x / (4 * taper), (frame.y - y) / np.where(frame.y < y, 9, 4)), WATER, "bl1")
        return
    shock_wave(frame, 38, frame.age(3, 8), COLD)
    frame.pass_behind()
    _crown(frame, FEET + 2, frame.key(10, 28, 40, 44), frame.beat(3, 22, 40, 34, 16))
    frame.pass_behind()
    fountain(frame, "bead", 12, FEET, 40, 50, frame.age(3, 9))
    radius = frame.key(0, 0, 0, 12, 21, 17, 19, 18, 18, 18, 18, 18)
    if 4 < frame.index < 11:
        wing = outlined(PICTURES["wing"], "bl2")
        lift = frame.beat(5, 2, -4, -7, -5, -2, -5)
        frame.place(wing, 21, lift)
        frame.place(wing[:, ::-1], -21, lift)
    if frame.index == 3:
        frame.bands(disc(frame, 0, 0, radius) * 2, WATER)
    bubble_rim(frame, radius, 2.3 + frame.index * 0.3, frame.key(6, 5, 3, 1))
    radiate(frame, "glint", 8, frame.key(4, 14, 25, 30), 1.7 - frame.progress * 1.5)
    if frame.index > 4:
        frame.place(PICTURES["halo"], 0, frame.key(-30, -25, -17))


def bubble_rim(frame: Frame, radius: float, shine: float, width: float = 1) -> None:
    """The skin of a bubble, with a highlight that faces the angle `shine`."""
    facing = np.cos(np.arctan2(frame.y, frame.x) - shine)
    rim = ring(frame, 0, radius, radius, width)
    frame.fill(rim, "bl3")
    frame.fill(rim & (abs(facing) > 0.45), "wa4")
    frame.fill(rim & (abs(facing) > 0.85), "white")
    gleam = ring(frame, 0, radius - width - 1.5, radius - width - 1.5, 1.4)
    frame.fill(gleam & (frame.x + frame.y < -1.33 * np.hypot(frame.x, frame.y)), "white")


def _crown(frame: Frame, surface: float, width: float, height: float) -> None:
    """A sheet of water thrown up from a surface, with points along its crest."""
    if height:
        up = surface + 2 - frame.y
        across = frame.x / (width * 0.6 + np.maximum(up, 0) * 0.3)
        crest = height * (1 - 0.5 * abs(np.sin(across * 6.5))) * (1 - 0.25 * np.minimum(across**2, 1))
        crown = (abs(across) < 1) & (up > width * 0.2 * across**2 - 1) & (up < crest)
        frame.bands(np.where(crown, 0.1 + np.maximum(up, 0) / crest, 0), WATER, "wa1")


def splash(frame: Frame) -> None:
    """A crown of water at the feet, and its ripple."""
    surface, width = FEET - 2, frame.key(6, 11, 13, 15)
    ripple = ring(frame, surface, width, width * 0.28)
    frame.fill(ripple, "white" if frame.progress < 0.7 else "wa3")
    _crown(frame, surface, width, frame.beat(0, 6, 13, 15, 9, 3))
    fountain(frame, "drop", 7, surface, 14, 23, (frame.index + 0.5) / 6.8)


def loop_wade(frame: Frame) -> None:
    """Ripples that spread from a swimmer. The waterline is the frame's centre."""
    for age in frame.ages(2):
        radius = 9 + 10 * age
        whole = np.cos(np.arctan2(frame.y * 3, frame.x) * 6) > age * 3 - 2.6
        ripple = ring(frame, 0, radius, radius * 0.38, 1.2) & whole & ((frame.y > 0) | (abs(frame.x) > 8))
        frame.fill(ripple, "white" if age < 0.35 else "wa4" if age < 0.75 else "wa3")
    foam = ring(frame, 0, 9.5, 3, 1.6 + 0.6 * math.sin(frame.phase)) & (frame.y > 0)
    frame.fill(foam, "wa4")
    frame.fill(foam & (np.sin(frame.x * 1.1 + frame.phase) > -0.3), "white")


EFFECTS = (
    Effect(cloud, 80, 12),
    Effect(rainy_day, 104, 13),
    Effect(energy_drink, 96, 13),
    Effect(water_of_angels, 96, 12),
    Effect(splash, 32, 7),
    Effect(loop_wade, 40, 8),
)
