"""The bosses' spells. Many go off at once, so each is short and leaves its middle open."""

import math

import numpy as np

from tools.art.effects.flames import cracks
from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import flash, glow, shock_wave
from tools.art.effects.particles import PICTURES, fountain, mirrored, sized, spread
from tools.art.effects.puffs import DUST, SOIL, cumulus, dust_ring, smoke, wreath
from tools.art.effects.shapes import disc, polar, ring, stroke, union
from tools.art.effects.solids import boulder, crystal
from tools.art.icons.inks import outlined

# Rounder than other circles on the ground, to show whom the spell reaches.
SQUASH = 0.75
SLIME = "gr1 ac1 ac2 go4"


def quake(frame: Frame) -> None:
    """Fissures race outward, and a ring of slabs heaves up in dust where they end."""
    _fissures(frame, frame.beat(0, 10, 10, 12, 14, 18, 26, 38, 50), frame.key(34, 68, 70, 70, 70))
    shock_wave(frame, 74, frame.age(0, 5), "wo2 sa2 sa3 white", squash=SQUASH)
    for number, (x, y, size) in enumerate(wreath(FEET, 62, 62 * SQUASH, 5, 14)):
        if height := frame.beat(2, 2.2, 3, 2.6, 1.8, 0.9) * size:
            crystal(frame, (x, y + 2), x * 0.008, height, 4.5, SOIL + " sa2")
        if age := frame.age(4 + number % 2, 5):
            lobes = cumulus(x * (1 + 0.08 * age), y + 3 - 5 * age, size * (0.13 + 0.05 * age), number)
            smoke(frame, lobes, DUST, 0.2 + 0.8 * age)
        if age := frame.age(2, 6):
            frame.place(sized("clod", 1.1 - age), x * (1 + 0.15 * age), y - 6 - size * 16 * age * (1 - age))


def _fissures(frame: Frame, inner: float, outer: float) -> None:
    """Forked cracks between two distances from the feet, which jolt from side to side."""
    if not inner:
        return
    lines = []
    for crack in range(9):
        angle = (crack + 0.5 * spread(crack)) * math.tau / 9
        bends = [
            polar(angle + (-1) ** bend * (1 + 4 * spread(crack + bend, 1)) / out, out, FEET, SQUASH)
            for bend, out in enumerate(range(10, 71, 10))
        ]
        lines.append([(x, y, width) for (x, y), width in zip(bends, (0.5, 1.3, 1.8, 1.8, 1.4, 1, 0.5), strict=True)])
        fork, tip = polar(angle + 0.25, 48, FEET, SQUASH), polar(angle + 0.3, 60, FEET, SQUASH)
        lines.append([(*bends[3], 1.3), (*fork, 0.9), (*tip, 0.4)])
    jolt = frame.beat(1, 1, -1, 1, -1)
    split = union(stroke(frame, [(x + jolt, y, width) for x, y, width in line]) for line in lines)
    out = np.hypot(frame.x, (frame.y - FEET) / SQUASH)
    glow(frame, split * ((inner < out) & (out < outer)), "wo3 wo0 wo0 fi" if frame.index < 4 else "wo3 wo0")


def rockfall(frame: Frame) -> None:
    """A boulder drops on to its shadow and flies to pieces."""
    if frame.index < 2:
        y = frame.beat(0, -22, -1)
        frame.fill(disc(frame, 0, FEET, frame.beat(0, 9, 13), frame.beat(0, 3.5, 5)) > 0, "ro0")
        for across, length in ((-9, 12), (-3, 19), (3, 16), (9, 11)):
            glow(frame, stroke(frame, [(across, y - 4 - length, 0.4), (across, y - 4, 1.3)]), "ro1 ro4 white")
        boulder(frame, 0, y, 13, 11)
    cracks(frame, frame.beat(2, 24, 28, 28, 22), "wo2 wo0")
    shock_wave(frame, 33, frame.age(2, 4), "ro1 ro3 ro4 white", squash=SQUASH)
    dust_ring(frame, 27, frame.age(3, 6))
    flash(frame, frame.beat(2, 22), 6, "go2 go4 white white", FEET - 7)
    if age := frame.age(2, 5):
        for piece in range(6):
            x, y = polar(0.3 + piece * math.tau / 6, 5 + 27 * age, FEET - 5, 0.5)
            boulder(frame, x, y - (16 + 40 * spread(piece)) * age * (1 - age), 6.5 - 4.5 * age, piece)
    fountain(frame, "chip", 8, FEET, 30, 30, frame.age(2, 7))


def frog_rain(frame: Frame) -> None:
    """A gout of pond slime splashes down, and little frogs hop off in all directions."""
    if frame.index == 0:
        glow(frame, stroke(frame, [(0, -34, 0.5), (0, -14, 2.5), (0, -3, 6)]), SLIME)
    shock_wave(frame, 35, frame.age(0, 7), SLIME, squash=SQUASH)
    if age := frame.age(1, 3):
        for jet in range(7):
            angle, length = math.pi * (1.08 + 0.14 * jet), (20 + 8 * (jet % 2)) * (0.6 + 0.8 * age)
            joints = ((age**2 * 1.3, 1), (0.85, 3.4 - 2 * age), (1, 1.5))
            glow(frame, stroke(frame, [(*polar(angle, length * out, FEET), width) for out, width in joints]), SLIME)
    fountain(frame, "venom", 6, FEET, 30, 36, frame.age(2, 4))
    for frog in range(5):
        if age := frame.age(2, 8 - frog % 2):
            x, y = polar(0.95 + frog * math.tau / 5, 11 + 23 * age, FEET - 2, SQUASH)
            hop = abs(math.sin((age * 2 + frog * 0.12) * math.pi))
            picture = outlined(mirrored(f"froglet_{int(hop > 0.5)}"), "gr0")
            frame.place(picture, x, y - hop * (15 - 9 * age))


def hush(frame: Frame) -> None:
    """Violet rings close in under a note, which is struck out and crumbles."""
    angle = np.arctan2(frame.y - FEET, frame.x)
    for first in (0, 2):
        if radius := frame.beat(first, 44, 41, 35, 26, 15):
            swell = np.cos(angle * 6 + frame.index + first)
            band = ring(frame, FEET, radius, radius * SQUASH, 2)
            frame.fill(band, "pu3", "pu1")
            frame.fill(band & (swell > 0.5), "white")
    frame.pass_behind()
    y = frame.key(-14, -24, -26, -26, -26)
    if frame.index < 8:
        frame.place(outlined(PICTURES["note"], "pu0"), frame.beat(0, -1, 1, -1), y)
    if radius := frame.beat(2, 16, 11, 12, 12, 12, 12):
        frame.fill(ring(frame, y, radius, radius, 2), "pu3", "pu0")
    if 2 < frame.index < 8:
        glow(frame, stroke(frame, [(-7, y - 7, 0.6), (7, y + 7, 0.6)]), "re2 re3")
    if age := frame.age(8, 2):
        for mote in range(8):
            frame.place(sized("mote", 1.1 - age - 0.3 * (mote % 2)), *polar(mote * math.tau / 8, 8 + 10 * age, y))


EFFECTS = (
    Effect(quake, 160, 10),
    Effect(rockfall, 94, 9),
    Effect(frog_rain, 88, 10),
    Effect(hush, 100, 10),
)
