"""The earth spells, played where the creature rises. Each covers the spot until frame `REVEAL`."""

import math

import numpy as np

from tools.art.effects.flames import blaze, cracks
from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import GOLDEN, flash, glow, magic_circle, rays, shock_wave
from tools.art.effects.particles import PICTURES, fountain, rise, scatter, spread
from tools.art.effects.puffs import SOIL, dust_ring, puffs, wreath
from tools.art.effects.shapes import burst, disc, polar, stroke, turbulence, union
from tools.art.effects.solids import boulder, crystal
from tools.art.icons.inks import outlined
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import shift

REVEAL = 5
GHOST_LIGHT = "gr1 te2 te3 gr6 go4"


def summon(frame: Frame) -> None:
    """The earth bursts open, throws up clods, and settles in dust."""
    _spray(frame, frame.beat(0, 15, 25, 27, 17))
    dust_ring(frame, 18, frame.age(1, 8))
    fountain(frame, "clod", 9, FEET, 21, 29, frame.age(0, 8))


def _spray(frame: Frame, height: float) -> None:
    """A fan of soil out of a rim of rubble."""
    if height:
        fan = burst(frame, FEET + 2, height, 18, 0.5, 0.1) * 1.3 + 0.14 * turbulence(frame, frame.index * 5, 0.6)
        upward = (abs(frame.x) < 10 + (FEET - frame.y) * 0.45) & (frame.y < FEET + 2)
        frame.bands(fan * upward, "sa2 wo3 wo2 wo1 wo0", "wo0")
        puffs(frame, [lobe for lobe in wreath(FEET, 13, 4.5, 3.3, 11) if lobe[1] > FEET - 2], SOIL)


def worm(frame: Frame) -> None:
    """Slabs of earth heave up and fall open round a geyser of soil."""
    cracks(frame, frame.beat(0, 20, 28, 32, 34, 34, 32, 28, 22), "wo2 wo0")
    _spray(frame, frame.beat(0, 30, 42, 52, 54, 44))
    if length := frame.beat(0, 14, 19, 19, 18, 17, 15, 12, 8, 4):
        for x, y, share in ((-13, -1, 1), (13, -1, 0.95), (-9, 3, 0.8), (9, 3, 0.85), (-3, 6, 0.5), (4, 6, 0.45)):
            crystal(frame, (x, FEET + y), x * frame.key(0.02, 0.07, 0.09, 0.1), length * share, 4.5, SOIL + " sa2")
    dust_ring(frame, 30, frame.age(4, 8))
    for family, count, reach in (("clod", 16, 34), ("turf", 4, 27)):
        fountain(frame, family, count, FEET, reach, 54, frame.age(1, 11))


def spider(frame: Frame) -> None:
    """A web spins itself round an egg sac, which throbs and bursts, and spiderlings run off."""
    _web(
        frame, frame.key(15, 25, 31, 33, 33, 34, 35, 36, 37, 37, 37, 37), frame.beat(REVEAL, 11, 14, 18, 23, 28, 33, 37)
    )
    if swell := frame.beat(0, -1, 1, -0.5, 1.5, 2.5):
        rx, ry = 12 + swell, 14 + abs(swell) * 0.5
        sac = disc(frame, 0, 1, rx, ry) > 0
        lit = disc(frame, -3, -3, rx, ry)
        frame.fill(sac, "pu2", "pu0")
        frame.bands(np.where(sac, lit * 1.7, 0), "pu3 ro4 ro4 white")
        frame.fill(sac & ((frame.y + frame.x * 0.5 + frame.x**2 * 0.03) % 6 < 1) & (lit < 0.55), "pu3")
        if frame.index > 1:
            split = [(x, y, frame.index * 0.55 - 0.4) for x, y in ((1, -12), (-2, -6), (3, -1), (-2, 4), (1, 10))]
            glow(frame, stroke(frame, split), "pu0 pu1 re3" if frame.index < 4 else "pu0 pink white")
    rays(frame, 8, 34, frame.age(REVEAL, 2), "pu1 pu3 white", 2.4)
    scatter(frame, "silk", 9, 30, frame.age(REVEAL, 6), 8)
    if age := frame.age(REVEAL, 7):
        for young in range(6):
            place = polar(young * 0.8 - 0.4, 10 + 27 * age, FEET - 2, 0.55)
            frame.place(PICTURES[f"spiderling_{(frame.index + young) % 2}"], *place)


def _web(frame: Frame, radius: float, hollow: float) -> None:
    """An orb web of eight spokes, torn away within `hollow` of the centre."""
    spokes = [(spoke + 0.5) * math.tau / 8 for spoke in range(8)]
    threads = [[(*polar(angle, hollow), 0.55), (*polar(angle, radius), 0.55)] for angle in spokes]
    for out in (16, 23, 30):
        if hollow < out < radius:
            sagging = [polar((knot + 1) * math.tau / 16, out * (1, 0.85)[knot % 2]) for knot in range(17)]
            threads.append([(x, y, 0.5) for x, y in sagging])
    web = union(stroke(frame, thread) for thread in threads) > 0
    frame.fill(shift(web, 0, 1), "pu1")
    frame.fill(web, "white")


def golem(frame: Frame) -> None:
    """Boulders tear out of the ground, fly together, and fuse with a flash."""
    cracks(frame, frame.beat(0, 24, 34, 36, 36, 36, 38, 38, 34, 28), "wo0 go2 go4")
    shock_wave(frame, 44, frame.age(REVEAL - 1, 6), GOLDEN)
    if frame.index < REVEAL:
        boulder(frame, frame.index % 2, 0, 14, 11)
        dust_ring(frame, 22, frame.age(0, 4))
        places = (
            (-10, -3, 6),
            (10, -3, 6),
            (-5, 10, 5.5),
            (6, 10, 5.5),
            (-12, 5, 4.5),
            (12, 5, 4.5),
            (0, 1, 8),
            (0, -10, 6),
        )
        for stone, (x, y, radius) in enumerate(places):
            lifted, drawn = frame.beat(0, 0.15, 0.75, 1, 1, 1), frame.beat(2, 0.2, 0.72, 1)
            from_x, ground = polar(math.pi * (1.1, -0.1, 0.7, 0.3, 0.9, 0.1, 1.35, 1.65)[stone], 36, FEET, 0.45)
            from_y = ground - lifted * (14 + 16 * spread(stone))
            at = from_x + (x - from_x) * drawn, from_y + (y - from_y) * drawn
            if 0 < drawn < 1:
                glow(frame, stroke(frame, [(from_x, from_y + 2, 0.4), (*at, radius * 0.7)]), GOLDEN)
            boulder(frame, *at, radius, stone)
    if frame.index == REVEAL - 1:
        frame.fill(frame.image == COLOUR_INDEX["ro0"], "go3")
    flash(frame, frame.beat(REVEAL, 30), 6, GOLDEN)
    dust_ring(frame, 34, frame.age(REVEAL + 1, 7))
    fountain(frame, "chip", 12, FEET, 38, 36, frame.age(REVEAL + 1, 7))


def skeleton(frame: Frame) -> None:
    """A gravestone rises in green fire and splits, and ghosts escape."""
    magic_circle(frame, frame.key(16, 25, 26, 26, 26, 25, 16), 7, 2, -frame.index * 0.1, "gr0 te2 gr6")
    if height := frame.beat(0, 38, 44, 48, 54, 60, 56, 40, 26, 14):
        base, width = FEET + 3 - frame.beat(6, 16, 30, 42), frame.beat(0, 11, 13, 14, 14, 15, 13, 10, 7, 4)
        glow(frame, blaze(frame, base, height, width, frame.beat(3, 0.1, 0.1, 0.25, 0.3, 0.3, 0.2)) * 1.2, GHOST_LIGHT)
    stone = outlined(PICTURES["gravestone"])
    if shown := int(frame.beat(0, 12, 21, 26, 26, 26)):
        frame.place(stone[:shown], frame.beat(2, 1, -1, 1), FEET + 1 - shown / 2)
        puffs(frame, [(x, FEET + 2 - abs(x) * 0.15, 3.4) for x in (-11, 11, -6, 6, 0)], SOIL)
    if frame.index in (3, 4):
        split = [(x, y, frame.index - 2.3) for x, y in ((1, -12), (-2, -6), (2, 0), (-1, 5), (1, 10))]
        glow(frame, stroke(frame, split), "te2 gr6 white")
    if apart := frame.beat(REVEAL, 13, 19, 23):
        for side, half in zip((-1, 1), np.array_split(stone, 2, axis=1), strict=True):
            frame.place(half[: int(52 - apart * 1.8)], side * apart, apart * 0.7 - 9)
    fountain(frame, "chip", 8, FEET, 32, 22, frame.age(REVEAL + 1, 6))
    for ghost in range(3):
        if age := frame.age(REVEAL + ghost % 2, 7):
            path = [
                (
                    (ghost - 1) * 26 * past**0.6 + 5 * math.sin(past * 9 + ghost * 2),
                    -12 - 38 * past,
                    3.6 - 14 * (age - past),
                )
                for past in np.linspace(max(age - 0.23, 0), age, 6)
            ]
            glow(frame, stroke(frame, path), "gr1 te3 wa4")
            frame.place(outlined(PICTURES["ghost"], "gr1"), *path[-1][:2])
    rise(frame, "venom", 8, 24, FEET, 40)


EFFECTS = (
    Effect(summon, 48, 9),
    Effect(worm, 96, 12),
    Effect(spider, 80, 12),
    Effect(golem, 96, 13),
    Effect(skeleton, 112, 13),
)
