"""Changes of shape. Each covers the body at once, so that the swap of sprites is not seen."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.lights import flash, glow, rays, shock_wave
from tools.art.effects.particles import PICTURES, fountain, mirrored, radiate, scatter
from tools.art.effects.puffs import LILAC, dust_ring, puffs, smoke, wreath
from tools.art.effects.shapes import disc, polar, ring, turbulence
from tools.art.effects.solids import crystal
from tools.art.icons.inks import outlined


def morph(frame: Frame) -> None:
    """A puff of lilac smoke, and glints."""
    reach = frame.key(5, 9, 11, 14, 16)
    lobes = wreath(frame.key(2, 1, -2), reach, reach, frame.key(6, 8, 7, 6, 5), 8)
    smoke(frame, [*lobes, (0, 0, frame.beat(0, 7, 9, 10, 9))], LILAC, frame.age(0, 9))
    scatter(frame, "mote", 9, 22, frame.age(3, 6))


def frog_morph(frame: Frame) -> None:
    """A blob of pond slime wobbles, opens its eyes and pops, leaving lily pads."""
    for first in (0, 4):
        shock_wave(frame, 30, frame.age(first, 7), "te1 te3 wa4")
    frame.pass_behind()
    if 1 < frame.index < 11:
        for pad, angle in enumerate((0.1, 2.2, 3.4)):
            frame.place(
                outlined(PICTURES["lily_pad" if pad else "lily"], "gr0"),
                *polar(angle, frame.key(15, 22, 24), FEET, 0.45),
            )
    if rx := frame.beat(0, 12, 18, 14, 17, 20):
        ry = frame.beat(0, 17, 12, 16, 15, 17)
        y = FEET + 2 - ry
        blob = disc(frame, 0, y, rx, ry) > 0
        frame.fill(blob, "gr2", "gr0")
        frame.bands(np.where(blob, disc(frame, -3, y - 4, rx, ry) * 1.3, 0), "gr4 gr5 gr6")
        frame.fill(disc(frame, -rx * 0.5, y - ry * 0.4, 2.4, 1.6) > 0, "white")
        if frame.index:
            throat = disc(frame, 0, y + ry * 0.5, rx * 0.15 * frame.index, ry * 0.11 * frame.index)
            frame.bands(throat, "sa3 go4", "ol2")
            frame.fill(ring(frame, y - 7, rx * 0.9, 8, 1.2) & (frame.y > y - 3), "gr0")
            for side in (-1, 1):
                frame.place(outlined(PICTURES["frog_eye"], "gr0"), side * rx * 0.5, y - ry + 2)
    rays(frame, 12, 33, frame.age(5, 2), "gr1 gr5 gr6", 3.4)
    scatter(frame, "venom", 14, 30, frame.age(5, 7), 10)


def sheep_morph(frame: Frame) -> None:
    """A fleece winds round the body, grows a face, and bursts into tufts."""
    shock_wave(frame, 33, frame.age(4, 5), "pu2 pink white", 0, 1)
    if size := frame.beat(0, 0.8, 1.1, 0.95, 1.05, 1.2):
        curls = wreath(0, 12 * size, 11 * size, 6 * size, 10, frame.index * 0.35) + wreath(0, 5, 5, 6.5 * size, 4)
        puffs(frame, curls, "ro1 ro3 ro4 white")
        for x, y, _ in curls[1::2]:
            frame.place(PICTURES["curl"], x, y)
        if frame.index:
            frame.place(outlined(mirrored("sheep_face")), 0, frame.beat(1, 3, 0, 1, -1))
    scatter(frame, "wool", 14, 31, frame.age(5, 7), 6)
    if age := frame.age(2, 9):
        radiate(frame, "blossom", 6, 22 + 11 * age, 1.3 - age, age * 2)


def stone_morph(frame: Frame) -> None:
    """A gorgon's eye opens, crags snap shut round the body, and crumble from the statue."""
    dust_ring(frame, 27, frame.age(5, 7))
    if grown := frame.beat(0, 0.85, 1.05, 1, 1, 1, 1, 0.45):
        for x, y, length in (
            (0, -2, 32),
            (-7, -1, 27),
            (8, -1, 25),
            (-13, 1, 17),
            (13, 1, 18),
            (-4, 4, 18),
            (5, 4, 14),
        ):
            lean = x * frame.beat(0, 0.04, -0.005, 0.01, 0.01, 0.01, 0.035, 0.06)
            crystal(frame, (x, FEET + y), lean, length * grown, 5, "ro0 ro1 ro2 ro3 ro4")
    if width := frame.beat(3, 0.08, 0.17, 0.3):
        frame.fill((frame.image > 0) & (abs(turbulence(frame, 0, 2.4)) < width * 0.6) & (frame.y < FEET), "go4")
    if lid := frame.beat(0, 1.5, 5, 7, 7, 7, 6, 3, 1):
        y = -30
        eye = lid * (1 - (frame.x / 14) ** 2) - abs(frame.y - y)
        glow(frame, eye / 6, "pu0 pu2 go2 go3 go3 go4")
        frame.fill((eye > 0) & (disc(frame, 0, y, 2, 6) > 0), "ink")
        for lash in range(5 if lid > 4 else 0):
            angle = (lash - 2) * 0.45
            crystal(frame, (15 * math.sin(angle), y + 5 - 13 * math.cos(angle)), angle, 6, 1.4, "pu0 pu2 pu3 pu3 pu3")
    flash(frame, frame.beat(6, 17), 4, "ro2 ro4 white")
    fountain(frame, "chip", 14, FEET, 32, 32, frame.age(6, 6))


EFFECTS = (
    Effect(morph, 48, 9),
    Effect(frog_morph, 80, 12),
    Effect(sheep_morph, 80, 12),
    Effect(stone_morph, 96, 12),
)
