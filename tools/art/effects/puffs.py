"""Clouds, smoke and dust: heaps of lit lobes under one outline."""

import math
from collections.abc import Sequence

from tools.art.canvas import Joint
from tools.art.effects.frame import FEET, Frame
from tools.art.effects.shapes import disc
from tools.art.raster import shift

# Outline, shade, body, light.
WHITE = "st2 st3 white white"
STORM = "st0 st1 st2 st3"
SMOKE = "ro0 ro1 ro2 ro3"
SOOT = "ink ro0 ro1 ro2"
DUST = "wo3 sa2 sa3 ro4"
SOIL = "wo0 wo1 wo2 wo3"
LILAC = "pu1 pu3 ro4 white"
FUMES = "pu0 re0 pu1 pu2"


def puffs(frame: Frame, lobes: Sequence[Joint], colours: str) -> None:
    """Paint (x, y, radius) lobes back to front. Lobes outlined one by one would look like balloons."""
    outline, shade, body, light = colours.split()
    visible = [(x, y, radius) for x, y, radius in lobes if radius >= 1]
    for x, y, radius in visible:
        frame.fill(disc(frame, x, y, radius) > 0, shade, outline)
    for x, y, radius in visible:
        lobe = disc(frame, x, y, radius) > 0
        frame.fill(lobe, shade)
        frame.fill(lobe & (disc(frame, x - radius * 0.2, y - radius * 0.35, radius) > 0), body)
        frame.fill(lobe & (disc(frame, x - radius * 0.3, y - radius * 0.45, radius * 0.6) > 0), light)


def wisps(frame: Frame, lobes: Sequence[Joint], colours: str, worn: float) -> None:
    """Lobes eaten from below to crescents as `worn` nears 1. Shrinking them would make pebbles."""
    _, shade, body, light = colours.split()
    for x, y, radius in lobes:
        bite = disc(frame, x * (1 - 0.15 * (1 - worn)), y + radius * 1.3 * (1 - worn), radius * 0.95) > 0
        crescent = (disc(frame, x, y, radius) > 0) & ~bite
        frame.fill(crescent, shade)
        frame.fill(crescent & ~shift(bite, 0, -1), body)
        frame.fill(crescent & ~shift(bite, 0, -2) & (frame.x < x), light)


def wreath(y: float, rx: float, ry: float, radius: float, count: int, turn: float = 0.3) -> list[Joint]:
    """Lobes of uneven size round an ellipse on the frame's axis, the far ones first."""
    lobes = []
    for lobe in range(count):
        angle = turn + lobe * math.tau / count
        lobes.append((rx * math.cos(angle), y + ry * math.sin(angle), radius * (0.85 + 0.2 * math.sin(lobe * 2.4))))
    return sorted(lobes, key=lambda lobe: lobe[1])


def cumulus(x: float, y: float, size: float, phase: float) -> list[Joint]:
    """The lobes of a billowing cloud about 24 pixels wide at size 1."""
    layout = ((-2, -1.5, 4.6), (4, -0.8, 3.6), (-8, 1.2, 3), (8.5, 1.5, 2.7), (3.5, 2, 3), (-3, 2, 3))
    return [
        (x + across * size, y + down * size, (radius + 0.3 * math.sin(phase + across)) * size)
        for across, down, radius in layout
    ]


def smoke(frame: Frame, lobes: Sequence[Joint], colours: str, age: float) -> None:
    """Lobes that are whole for the first half of their life, and wear away in the second."""
    if age > 0.5:
        wisps(frame, lobes, colours, (age - 0.5) * 1.9)
    elif age:
        puffs(frame, lobes, colours)


def dust_ring(frame: Frame, reach: float, age: float) -> None:
    """Clumps of dust that roll outward along the ground. An unbroken ring would look like dough."""
    out = reach * (0.45 + 0.55 * age**0.6)
    for clump, (x, y, size) in enumerate(
        wreath(FEET - 3 * age, out, out * 0.42, 3 + reach * 0.05, round(reach * 0.27))
    ):
        if age and (y > FEET - 3 or abs(x) > 13):
            side = math.copysign(size, x)
            lobes = [(x, y - size * 0.3, size), (x - side, y + 1, size * 0.6), (x + side * 0.8, y + 1, size * 0.7)]
            smoke(frame, lobes, DUST, min(0.2 + age * 0.8 + clump % 3 * 0.04, 1))
