"""The wind spells, which heal. Wind blows from left to right."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Effect, Frame
from tools.art.effects.particles import PICTURES, radiate, rise, sized, spread
from tools.art.effects.shapes import burst, disc, ring, stroke, swirl

AIR = "wa4 white white"


def breeze(frame: Frame) -> None:
    """Three curling gusts carry leaves past."""
    for y, delay, curl in ((-7, 0, 5), (3, 0.15, 4), (12, 0.07, 3)):
        head = (frame.progress + 0.14 - delay) * 1.4
        joints = []
        for along in np.linspace(0, 1, 50):
            travelled = head - 0.5 * (1 - along)
            if 0 <= travelled <= 1:
                x, lift = _gust(travelled, curl)
                joints.append((x, y - lift, 0.55 + 0.6 * math.sin(along * math.pi)))
        if joints:
            frame.bands(stroke(frame, joints), AIR, "te2")
    for leaf, y in enumerate((-12, 8)):
        x = -20 + 40 * frame.progress
        frame.place(
            sized("leaf", (frame.index // 2 + leaf) % 2),
            x * (1 - leaf * 0.2),
            y + 3 * math.sin(x * 0.2 + leaf),
        )
    rise(frame, "cross", 3, 14, 6, 24)


def _gust(travelled: float, curl: float) -> tuple[float, float]:
    """The x and the lift of a point on a gust, which runs level and then curls back."""
    level = 0.6
    if travelled < level:
        share = travelled / level
        return -21 + 34 * share, 1.5 * math.sin(share * math.tau)
    angle = (travelled - level) / (1 - level) * 5.5
    radius = curl * (1 - angle * 0.07)
    return 13 + radius * math.sin(angle), curl - radius * math.cos(angle)


def hurricane(frame: Frame) -> None:
    """A whirlwind winds up round the body and lifts away."""
    lowest, highest = frame.key(0, 0, 0, 0, 2, 5), frame.key(1, 5, 5, 5, 5, 5)
    for tier in range(6):
        if lowest <= tier <= highest:
            streak = swirl(frame, FEET + 1 - tier * 5.6, 7 + tier * 2.7, tier * 2.1 - frame.index * 1.4, -4, 1)
            frame.bands(streak, "te3 white white" if tier % 2 else AIR, "te1")
    for leaf in range(3):
        angle = leaf * 2.1 - frame.index * 0.9
        frame.place(sized("leaf", (frame.index + leaf) % 2), 19 * math.cos(angle), 17 - leaf * 7 - frame.index * 2.4)
    rise(frame, "cross", 6, 18, FEET, 33)


def ice_storm(frame: Frame) -> None:
    """Shards hail down, and a great snowflake forms and shatters."""
    for shard in range(10):
        age = (frame.index + 1 - shard * 0.45) / 3.2
        if 0 < age <= 1:
            x = -19 + 22 * spread(shard) + 16 * age
            frame.place(PICTURES["shard"], x, -26 + age * (36 + 8 * spread(shard, 1)) + 5 * (1 - age))
    if 2 < frame.index < 8:
        for x, y in ((-14, 11), (14, 12), (-8, 15), (1, 17), (9, 16)):
            frame.place(PICTURES["icicle"], x, y)
        _snowflake(frame, (8, 14, 18, 19, 20)[frame.index - 3], (0, 0, 0, 5, 12)[frame.index - 3])
    if frame.index > 6:
        radiate(frame, "frost", 10, frame.key(0, 10, 19, 22), 2.4 - frame.progress * 2)


def _snowflake(frame: Frame, radius: float, hollow: float) -> None:
    """Six barbed arms, which have melted within `hollow` of the centre."""
    distance = np.hypot(frame.x - 0.5, frame.y + 0.5)
    angle = (np.arctan2(frame.x - 0.5, frame.y + 0.5) + math.pi / 6) % (math.pi / 3) - math.pi / 6
    along, aside = distance * np.cos(angle), abs(distance * np.sin(angle))
    flake = aside < 0.75
    for root, length in ((0.42, 0.17), (0.7, 0.18)):
        flake |= (abs(along - root * radius - aside * 0.7) < 0.75) & (aside < length * radius)
    frame.fill(flake & (distance < radius) & (distance >= hollow), "white", "wa2")


def heavenly_winds(frame: Frame) -> None:
    """A pillar of light falls, golden winds climb it, and feathers drift down."""
    half_width = frame.key(2, 7, 13, 10, 4, 0, 0, 0, 0, 0)
    if half_width:
        across = abs(frame.x) / half_width
        foot = min(frame.index * 22 - 4, FEET + 5) - half_width * 0.35 * across**2
        head = -31 + 9 * across**2 + 4 * abs(np.sin(frame.x * 1.1))
        frame.bands(np.where((frame.y > head) & (frame.y < foot), 1 - across, 0), "go3 go4 white white")
    for ray, x in enumerate((-16, 12, -10, 18, 5)):
        y = FEET - (frame.index - 3) * 7 + 12 * spread(ray)
        if frame.index > 3 and y > -23:
            frame.bands(disc(frame, x + 0.5, y, 1.2, 7), "go3 white")
    if 1 < frame.index < 9:
        width = frame.key(4, 18, 25, 29)
        frame.fill(ring(frame, FEET + 1, width, width * 0.33, 1.3) & (frame.y > FEET - 3), "go4", "go2")
        for start in (0, math.pi):
            wind = swirl(frame, frame.key(22, 4, -20), 21, start - frame.index * 0.9, -2.8, 7)
            frame.bands(wind, "go4 white white", "go2")
    if 4 < frame.index < 9:
        star = burst(frame, -20, (7, 11, 10, 6)[frame.index - 5], 4, 0.75)
        frame.bands(star, "go4 white white", "go2")
    if frame.index > 3:
        for feather, x in enumerate((-24, 23, -13)):
            sway = 3 * math.sin(frame.index + feather * 2)
            frame.place(PICTURES["feather"], x + sway, -32 + frame.index * 3 + feather * 7)
    rise(frame, "cross", 8, 25, FEET + 4, 42)


EFFECTS = (
    Effect(breeze, 48, 9),
    Effect(hurricane, 48, 10),
    Effect(ice_storm, 48, 10),
    Effect(heavenly_winds, 64, 10),
)
