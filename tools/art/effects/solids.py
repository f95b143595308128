"""Things with flat, lit faces."""

import math

import numpy as np

from tools.art.canvas import Canvas, Point
from tools.art.effects.frame import Frame


def crystal(frame: Frame, root: Point, lean: float, length: float, width: float, colours: str) -> None:
    """A pointed prism that leans right by an angle. Its colours are outline, shade, body, light and ridge."""
    if length < 2:
        return
    outline, shade, body, light, ridge = colours.split()
    x, y = frame.x - root[0], root[1] - frame.y
    along, across = x * math.sin(lean) + y * math.cos(lean), x * math.cos(lean) - y * math.sin(lean)
    half_width = np.minimum(width * (0.7 + 0.5 * along / length), (length - along) * 0.5)
    prism = (abs(across) < half_width) & (along > abs(across) * 0.5 - 1.5)
    frame.fill(prism, body, outline)
    frame.fill(prism & (across > half_width * 0.4), shade)
    frame.fill(prism & (across < 0) & (along > length * 0.2 + across), light)
    frame.fill(prism & (abs(across + 0.4) < 0.6) & (along > length * 0.4), ridge)


def boulder(frame: Frame, x: float, y: float, radius: float, seed: int) -> None:
    """A chiselled lump of stone."""
    side = 2 * math.ceil(radius) + 6
    canvas = Canvas(side, side)
    canvas.rock("stone", side / 2, side / 2, radius, radius * 0.9, seed)
    frame.place(canvas.image(), x, y)
