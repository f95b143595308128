"""Flashes, rays, shock waves and magic circles. Colours run from the rim to the core."""

import math

import numpy as np

from tools.art.effects.frame import FEET, Frame
from tools.art.effects.particles import spread
from tools.art.effects.shapes import burst, disc, polar, ring, stroke, union
from tools.art.raster import Field, shift

HOT = "re2 fi go3 go4 white"
GOLDEN = "go2 go3 go4 white white"
COLD = "bl2 bl3 wa4 white white"

# The height of a circle on the ground, as a share of its width.
GROUND = 0.42


def glow(frame: Frame, field: Field, colours: str) -> None:
    """Paint a field in bands, with the first colour as a rim that shows it on any ground."""
    rim, _, inner = colours.partition(" ")
    frame.bands(field, inner, rim)


def flash(frame: Frame, radius: float, points: int, colours: str, y: float = 0) -> None:
    """A star with long and short points in turn."""
    if radius:
        turn = 0.0 if points == 4 else frame.index * 0.35
        long = burst(frame, y, radius, points, 0.8 if points == 4 else 0.6, turn)
        short = burst(frame, y, radius * 0.62, points, 0.6, turn + math.pi / points)
        glow(frame, union([long, short]) * 1.4, colours)


def rays(frame: Frame, count: int, reach: float, age: float, colours: str, width: float = 1.6) -> None:
    """Needles of light that fly from the centre and shorten."""
    for ray in range(count if age else 0):
        angle, end = (ray + 0.6 * spread(ray)) * math.tau / count + 0.3, reach * (0.75 + 0.25 * spread(ray, 1))
        tail, head = end * (0.15 + 0.85 * age), end * (0.25 + 0.75 * age**0.35)
        needle = [(tail, 0.4), (tail * 0.3 + head * 0.7, 0.5 + width * (1 - age)), (head, 0.4)]
        glow(frame, stroke(frame, [(*polar(angle, out), radius) for out, radius in needle]) * 1.5, colours)


def shock_wave(frame: Frame, reach: float, age: float, colours: str, y: float = FEET, squash: float = GROUND) -> None:
    """A ring that races outward, brightest at its front, and wears to slivers. Even dashes would look ruled."""
    if not age:
        return
    radius = reach * (1 - 0.85 * (1 - age) ** 1.8)
    angle = np.arctan2((frame.y - y) / squash, frame.x)
    depth = disc(frame, 0, y, radius, radius * squash) * radius / np.hypot(np.cos(angle), np.sin(angle) / squash) ** 0.7
    wear = age**2 * (1 + 0.7 * np.sin(angle * 5 + 1) + 0.3 * np.sin(angle * 13))
    width = (2.4 + reach * 0.06) * (1 - 0.5 * age - 0.75 * wear)
    band = np.where((depth > 0) & (depth < width) & (width > 0.4), 1.25 - 0.5 * age - depth / np.maximum(width, 1.6), 0)
    if age < 0.7:
        glow(frame, band, colours)
    else:
        frame.bands(band, colours.partition(" ")[2])


def magic_circle(frame: Frame, radius: float, points: int, skip: int, turn: float, colours: str) -> None:
    """A ring under the feet round a star, whose lines join each point to the one `skip` further on."""
    if not radius:
        return
    shade, line, light = colours.split()
    corners = [polar(turn + point * math.tau / points, radius - 1, FEET, GROUND) for point in range(points)]
    sides = ([(*corner, 0.5), (*corners[point - skip], 0.5)] for point, corner in enumerate(corners))
    star = union(stroke(frame, side) for side in sides) > 0
    rim = ring(frame, FEET, radius, radius * GROUND, 1.3)
    frame.fill(shift(star, 0, 1), shade)
    frame.fill(star, line)
    frame.fill(rim, line, shade)
    frame.fill(rim & (np.cos((np.arctan2((frame.y - FEET) / GROUND, frame.x) - turn) * points) > 0.2), light)
    frame.pass_behind()
