"""What the creatures of Light and Dark attack with: missiles, pointing right, and rings.

Duels are fought on pale floors and on dark ones, so each has a dark rim and a bright core.
"""

import math

import numpy as np

from tools.art.effects.frame import Effect, Frame
from tools.art.effects.lights import glow
from tools.art.effects.particles import PICTURES, sized, spread
from tools.art.effects.shapes import disc, polar, stroke, tongue, union
from tools.art.effects.solids import boulder, crystal
from tools.art.icons.inks import outlined
from tools.art.raster import Field


def trail(frame: Frame, head: float, length: float, width: float, y: float = 0, lag: float = 0) -> Field:
    """A flame that streams to the left from (head, y)."""
    return tongue(frame, y, head, length, width, frame.phase + lag).T


def shot_starbolt(frame: Frame) -> None:
    """A spinning golden star with a blue tail."""
    glow(frame, trail(frame, 9, 24, 4.6) * 1.5, "bl1 bl2 bl3 wa4 white")
    corners = [polar(frame.phase / 5 + corner * math.tau / 5, 8.2) for corner in range(5)]
    star = union(stroke(frame, [(5, 0, 3.5), (5 + x, y, 0.4)]) for x, y in corners)
    frame.fill(star > 0, "go3", "go1")
    frame.fill(disc(frame, 5, 0, 3.2) > 0, "go4")
    frame.fill(disc(frame, 5, 0, 2) > 0, "white")
    for y, offset in ((-6, 0), (6, 0.5)):
        for age in frame.ages(1, offset):
            frame.place(sized("glint", 0.45 - age * 0.4), -4 - age * 9, y)


def shot_hex(frame: Frame) -> None:
    """A skull in violet flames."""
    flames = [trail(frame, 13, 28, 8), trail(frame, 6, 17, 3, -4, 2), trail(frame, 6, 17, 3, 4, 4)]
    glow(frame, union(flames) * 1.4, "pu0 pu2 pu3 pink")
    frame.place(outlined(PICTURES["hex_skull"], "pu0"), 5, 0)


def shot_frost(frame: Frame) -> None:
    """Three shards of ice in a freezing mist."""
    glow(frame, trail(frame, 6, 21, 6) * 1.2, "wa2 wa3 wa4 white")
    for y, start, length, width in ((-3.5, -5, 13, 2), (3.5, -5, 13, 2), (0, -3, 17, 2.8)):
        crystal(frame, (start, y), math.pi / 2 + y * 0.06, length, width, "wa0 wa2 wa3 wa4 white")
    for y, offset in ((-7, 0), (7, 0.5)):
        for age in frame.ages(1, offset):
            frame.place(sized("frost", 0.55 - age * 0.4), -5 - age * 8, y)


def shot_flame(frame: Frame) -> None:
    """A dragon's ball of fire, with three tails."""
    flames = [trail(frame, 17, 36, 8.5), trail(frame, 12, 25, 4, -5.5, 2), trail(frame, 12, 25, 4, 5.5, 4)]
    glow(frame, union([*flames, disc(frame, 8, 0, 9) * 1.3]) * 0.85, "re1 re2 fi go3 go4 white")
    for y, offset in ((-9, 0), (9, 0.5)):
        for age in frame.ages(1, offset):
            frame.place(sized("ember", 0.6 - age * 0.5), -6 - age * 11, y)


def shot_ray(frame: Frame) -> None:
    """A point of white light that draws a rainbow."""
    across = frame.y - np.sin(frame.x * 0.45 + frame.phase) * np.clip((4 - frame.x) / 14, 0, 1)
    ribbon = (abs(across) < 3) & (frame.x < 7) & (frame.x > -14 + abs(across) * 2)
    frame.fill(ribbon, "re3", "pu1")
    for edge, colour in ((-2, "fi"), (-1, "go3"), (0, "te3"), (1, "bl3"), (2, "pu3")):
        frame.fill(ribbon & (across > edge), colour)
    reach = 7.5 + math.cos(frame.phase)
    glint = 1 - (abs(frame.x - 6.5) / 8.5) ** 0.75 - (abs(frame.y) / reach) ** 0.75
    glow(frame, glint * 3, "pu1 pink white white")


def shot_gaze(frame: Frame) -> None:
    """A slit green eye that leaves ripples behind it."""
    for age in frame.ages(2):
        arc = [
            (-3 - 9 * age - 3 * along**2, along * (7 - 3 * age), 1.5 - 0.8 * abs(along))
            for along in np.linspace(-1, 1, 7)
        ]
        glow(frame, stroke(frame, arc), "gr1 ac1 ac2")
    frame.place(outlined(PICTURES["evil_eye"], "gr0"), 5, 0)


def shot_boulder(frame: Frame) -> None:
    """A tumbling rock that sheds clods."""
    for y, offset in ((-4, 0), (1, 0.35), (5, 0.7)):
        for age in frame.ages(1, offset):
            frame.place(sized("clod", 0.8 - age * 0.8), -6 - age * 8, y)
    boulder(frame, 3, 0, 8.5, seed=frame.index)
    frame.place(np.rot90(PICTURES["fissure"], -frame.index), 3, 0)


def shot_spikes(frame: Frame) -> None:
    """A volley of three quills."""
    quill, jostle = outlined(PICTURES["quill"], "re0"), frame.index % 2
    for x, y in ((-4 + jostle, -6), (-3 - jostle, 6), (4, 0)):
        frame.place(quill, x, y)


def shot_gust(frame: Frame) -> None:
    """A coil of wind that rolls ahead of its streaks."""
    streaks = [
        stroke(frame, [(-12 + 2 * math.sin(frame.phase + y), y, 0.6), (-4, y, 1.2), (2, y, 0.8)]) for y in (-5, 0, 5)
    ]
    glow(frame, union(streaks) * 1.3, "te1 te3 wa4")
    frame.fill(disc(frame, 5, 0, 6) > 0, "te2")
    for arm in (0, math.pi):
        coil = [(*polar(frame.phase / 2 + arm - turn * 4.6, 1 + 7.3 * turn), turn) for turn in np.linspace(0, 1, 20)]
        joints = [(x + 5, y, 0.7 + math.sin(turn * math.pi)) for x, y, turn in coil]
        glow(frame, stroke(frame, joints) * 1.5, "te1 wa4 white")


def shot_wave(frame: Frame) -> None:
    """A bow of water with foam on its front. It has no up or down, so that it can be turned any way."""
    front = 11 - frame.y**2 / 15
    length = (15 + 4 * np.cos(frame.y * 1.15) + 1.5 * np.sin(frame.phase + frame.y)) * (1 - (frame.y / 12.5) ** 2)
    depth = front - frame.x
    water = (depth > 0) & (depth < length) & (abs(frame.y) < 11)
    lobes = (disc(frame, 9.5 - y**2 / 15, y, 2.1 + 0.5 * math.sin(frame.phase + y * 0.7)) for y in range(-9, 10, 3))
    foam = union(lobes) > 0
    frame.fill(water | foam, "bl2", "bl0")
    frame.fill(water & (depth < length * 0.68), "wa3")
    frame.fill(water & (depth < length * 0.36), "wa4")
    frame.fill(foam, "white")
    for y, offset in ((-8, 0), (8, 0.5)):
        for age in frame.ages(1, offset):
            frame.place(sized("bead", 0.7 - age * 0.6), -5 - age * 8, y)


def ring_blaze(frame: Frame) -> None:
    """A wheel of flames that lick outward."""
    tongues, inner = 22, 35
    out, angle = np.hypot(frame.x, frame.y), np.arctan2(frame.y, frame.x)
    flames = [1 - abs(out - inner - 2.5) / 3]
    for number in range(tongues):
        up = (out - inner + 1) / (14.5 + 2.6 * math.sin(frame.phase + number * 2.4))
        aside = ((angle - number * math.tau / tongues + math.pi) % math.tau - math.pi) * out
        sway = up * (1.5 * up + 2.3 * np.sin(up * 6.5 - frame.phase + number * 1.7))
        half_width = 5.8 * np.sin(np.clip(up, 0, 1) ** 0.55 * math.pi) + 0.01
        flames.append(np.where((up > 0) & (up < 1), (1 - abs(aside - sway) / half_width) * (1.3 - up), -1))
    glow(frame, union(flames) * 0.95, "re1 re2 fi go3 go4")
    for spark in range(9):
        for age in frame.ages(1, spread(spark)):
            frame.place(sized("glint", age * 0.45), *polar(spark * math.tau / 9 + age * 0.2, 25 + 8 * age))


def ring_wail(frame: Frame) -> None:
    """Waves of sound that swell toward a shivering rim, between howling faces."""
    out, angle = np.hypot(frame.x, frame.y), np.arctan2(frame.y, frame.x)
    for age in frame.ages(3):
        radius = 36 + 22 * age
        width = (0.7 + 0.6 * math.sin(age * math.pi)) * np.clip(np.cos(angle * 6 + math.pi) * 1.2 + 0.4 + age, 0, 1)
        glow(frame, np.where(width > 0.45, width - abs(out - radius), 0) / 1.1, "te1 te3 wa4")
    shiver = np.sin(angle * 48 + frame.phase) * np.sin(angle * 3) ** 2
    glow(frame, 1.2 - abs(out - 60.3 - 1.3 * shiver), "pu1 pu3 white")
    for face in range(6):
        x, y = polar(face * math.tau / 6, 51 + 1.5 * math.sin(frame.phase + face * math.pi))
        frame.place(outlined(PICTURES[f"howl_{(frame.index // 3 + face) % 2}"], "te1"), x, y)


EFFECTS = (
    Effect(shot_starbolt, 32, 4),
    Effect(shot_hex, 32, 4),
    Effect(shot_frost, 32, 4),
    Effect(shot_flame, 40, 4),
    Effect(shot_ray, 32, 4),
    Effect(shot_gaze, 32, 4),
    Effect(shot_boulder, 32, 4),
    Effect(shot_spikes, 32, 2),
    Effect(shot_gust, 32, 4),
    Effect(shot_wave, 32, 4),
    Effect(ring_blaze, 104, 6),
    Effect(ring_wail, 128, 6),
)
