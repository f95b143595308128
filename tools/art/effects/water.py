"""The water spells, and the splash of water itself."""

import numpy as np

from tools.art.effects.frame import CROWN, FEET, Effect, Frame
from tools.art.effects.particles import PICTURES, fountain, radiate, rise, spread
from tools.art.effects.puffs import STORM, WHITE, cumulus, puffs, wreath
from tools.art.effects.shapes import disc, ring
from tools.art.icons.inks import outlined

WATER = "wa2 wa3 wa4 white"


def cloud(frame: Frame) -> None:
    """Wisps gather round the body, billow, and sink to a little cloud."""
    lobes = wreath(
        frame.key(0, 1, 2, 5, 10),
        frame.key(20, 14, 11, 12, 9),
        frame.key(17, 11, 7, 5, 1.5),
        frame.key(2.2, 5, 8, 6.5, 3.5),
        8,
        frame.progress * 2,
    )
    puffs(frame, lobes, WHITE)
    if frame.index > 4:
        radiate(frame, "frost", 6, frame.key(10, 17, 22), 1.5 - frame.progress * 1.2)


def rainy_day(frame: Frame) -> None:
    """A storm cloud swells overhead and pours."""
    if frame.index > 3:
        width = frame.key(0, 2, 11, 15, 18)
        frame.fill(ring(frame, FEET + 1, width, width * 0.35), "wa4")
        frame.fill(ring(frame, FEET + 1, width - 5, (width - 5) * 0.3), "wa3")
    for streak in range(11):
        fallen = (frame.index - 1) * 7 - 28 * spread(streak)
        if fallen > 0:
            frame.place(PICTURES["rain"], streak * 2.8 - 11 - fallen % 28 * 0.2, CROWN + fallen % 28)
    puffs(frame, cumulus(0, -14.5, frame.key(0.5, 1.1, 1.3, 1.3, 1.3, 1.3, 1), frame.phase * 2), STORM)


def energy_drink(frame: Frame) -> None:
    """Rings of energy and arrows climb the body in a fizz of bubbles."""
    for delay, colour in ((0, "go4"), (0.2, "wa4"), (0.4, "go3")):
        age = (frame.progress - delay) / 0.62
        if 0 <= age <= 1:
            y, width = FEET - 30 * age, 15 - 5 * age**2
            hidden = (frame.y < y) & (abs(frame.x) < 7) & (frame.y > CROWN)
            frame.fill(ring(frame, y, width, width * 0.3, 1.4) & ~hidden, colour, "bl2")
    rise(frame, "bubble", 12, 17, FEET + 2, 36)
    if 1 < frame.index < 8:
        for x, lag in ((-17, 0), (17, 6)):
            frame.place(PICTURES["up_arrow"], x, 17 + lag - frame.index * 4.7)


def water_of_angels(frame: Frame) -> None:
    """A drop falls, bursts into a bubble, and wings spread from it."""
    if frame.index < 3:
        y = -21 + frame.index * 7
        taper = np.clip((frame.y - y + 10) / 10, 0.01, 1)
        frame.bands(1 - np.hypot(frame.x / (4 * taper), (frame.y - y) / np.where(frame.y < y, 9, 4)), WATER, "bl1")
        return
    radius = frame.key(0, 0, 0, 10, 19, 17, 18, 18, 18, 18)
    if 3 < frame.index < 9:
        wing = outlined(PICTURES["wing"], "bl2")
        lift = (2, -4, -7, -5, -2)[frame.index - 4]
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


def splash(frame: Frame) -> None:
    """A crown of water at the feet, and its ripple."""
    surface, width = FEET - 2, frame.key(6, 11, 13, 15)
    ripple = ring(frame, surface, width, width * 0.28)
    frame.fill(ripple, "white" if frame.progress < 0.7 else "wa3")
    height = frame.key(6, 13, 15, 9, 3, 0, 0)
    if height:
        up = surface + 2 - frame.y
        across = frame.x / (width * 0.6 + np.maximum(up, 0) * 0.3)
        crest = height * (1 - 0.5 * abs(np.sin(across * 6.5))) * (1 - 0.25 * np.minimum(across**2, 1))
        crown = (abs(across) < 1) & (up > 2 * across**2 - 1) & (up < crest)
        frame.bands(np.where(crown, 0.25 + np.maximum(up, 0) / crest * 0.8, 0), WATER, "wa1")
    fountain(frame, "drop", 7, surface, 14, 23, (frame.index + 0.5) / 6.8)


EFFECTS = (
    Effect(cloud, 48, 9),
    Effect(rainy_day, 48, 10),
    Effect(energy_drink, 48, 9),
    Effect(water_of_angels, 64, 10),
    Effect(splash, 32, 7),
)
