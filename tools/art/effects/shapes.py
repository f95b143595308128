"""Shapes as fields: positive inside, and rising to about 1 at the core, ready for `Frame.bands`."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from tools.art.canvas import Joint, Point
from tools.art.effects.frame import Frame
from tools.art.raster import Field, Mask


def union(fields: Iterable[Field]) -> Field:
    """Shapes melted into one."""
    merged: Field = np.max(list(fields), axis=0)
    return merged


def disc(frame: Frame, x: float, y: float, rx: float, ry: float | None = None) -> Field:
    """A circle or an ellipse."""
    return 1 - np.hypot((frame.x - x) / max(rx, 0.01), (frame.y - y) / max(ry or rx, 0.01))


def ring(frame: Frame, y: float, rx: float, ry: float, width: float = 1) -> Mask:
    """The rim of an ellipse on the frame's axis."""
    return (disc(frame, 0, y, rx, ry) > 0) & (disc(frame, 0, y, rx - width, ry - width) <= 0)


def burst(frame: Frame, y: float, radius: float, points: int, depth: float, turn: float = 0) -> Field:
    """A star on the frame's axis; `depth` is the share of the radius cut away between its points."""
    angle = np.arctan2(frame.y - y, frame.x) + turn
    notch = np.abs(np.sin(angle * points / 2)) ** 0.6
    star: Field = 1 - np.hypot(frame.x, frame.y - y) / (max(radius, 0.01) * (1 - depth * notch))
    return star


def stroke(frame: Frame, joints: Iterable[Joint]) -> Field:
    """A line that tapers from one (x, y, radius) joint to the next."""
    field = np.full(frame.x.shape, -1.0)
    for (x, y, radius), (to_x, to_y, to_radius) in pairwise(joints):
        dx, dy = to_x - x, to_y - y
        along = np.clip(((frame.x - x) * dx + (frame.y - y) * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        distance = np.hypot(frame.x - x - along * dx, frame.y - y - along * dy)
        field = np.maximum(field, 1 - distance / np.maximum(radius + along * (to_radius - radius), 0.01))
    return field


def polar(angle: float, out: float, y: float = 0, squash: float = 1) -> Point:
    """A point on an ellipse round (0, y)."""
    return out * math.cos(angle), y + out * squash * math.sin(angle)


def swirl(
    frame: Frame, y: float, radius: float, start: float, sweep: float, rise: float = 0, width: float = 1.5
) -> Field:
    """A streak of wind round the frame's axis, seen from above and in front, thickest near its head."""
    joints = []
    for along in np.linspace(0, 1, 24):
        angle = start + sweep * along
        thickness = 0.55 + (width - 0.55) * math.sin(math.pi * along**2)
        joints.append((radius * math.cos(angle), y + radius * 0.3 * math.sin(angle) - rise * along, thickness))
    return stroke(frame, joints)


def tongue(frame: Frame, x: float, base: float, height: float, width: float, phase: float) -> Field:
    """A swaying flame that stands on (x, base) and cools toward its tip."""
    up = (base - frame.y) / max(height, 0.01)
    half_width = width * np.sin(np.clip(up, 0, 1) ** 0.55 * math.pi) + 0.01
    sway = 0.4 * width * up * np.sin(up * 7 - phase)
    heat = (1 - np.abs(frame.x - x - sway) / half_width) * (1.3 - up)
    return np.where((up > 0) & (up < 1), heat, -1)


def turbulence(frame: Frame, drift: float, scale: float = 1) -> Field:
    """Smooth lumps from about -1 to 1, moved up by `drift` pixels."""
    x, y = frame.x / scale, (frame.y + drift) / scale
    lumps: Field = np.sin(x * 0.7 + 1.7 * np.sin(y * 0.33)) * np.cos(y * 0.5 + 1.3 * np.sin(x * 0.41 + 1))
    return lumps
