"""Fire as a heat field cut into five bands of colour."""

import math
from collections.abc import Iterable

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX, RAMPS
from tools.art.raster import Field, Image
from tools.art.terrain.tile import FRAMES
from tools.art.terrain.tones import banded

Tongue = tuple[float, float, float, float]  # x and y of its root, height, half its width

BANDS = "re1 re2 fi go3 go4"


def flames(x: Field, y: Field, tongues: Iterable[Tongue], frame: int, bands: str = BANDS) -> Image:
    """Tongues that flicker out of step; the first is the hottest. They lean to the right, with the wind."""
    time = frame * math.tau / FRAMES
    heat = np.full(x.shape, -1.0)
    for index, (root_x, root_y, height, half_width) in enumerate(tongues):
        rise = (root_y - y) / (height * (1 + 0.14 * math.sin(time + index * 2)))
        width = half_width * np.sin(np.clip(rise, 0, 1) ** 0.55 * math.pi) + 0.01
        middle = root_x + rise * (1.5 + 2.4 * np.sin(rise * 7 - time + index))
        tongue = (1 - abs(x - middle) / width) * (1.25 - rise - 0.2 * (index > 0))
        heat = np.maximum(heat, np.where((rise > 0) & (rise < 1), tongue, -1))
    return banded(heat, f"none {bands}", (0, 0.13, 0.3, 0.52, 0.75))


def kindle(canvas: Canvas, x: float, y: float, height: float, frame: int, material: str = "fire") -> None:
    """Paint a small fire in the five tones of a ramp."""
    tongues = [(x, y, height, height * 0.3), (x - height * 0.22, y, height * 0.6, height * 0.2)]
    tongues.append((x + height * 0.22, y, height * 0.7, height * 0.2))
    image = flames(canvas.x, canvas.y, tongues, frame, RAMPS[material])
    for tone, name in enumerate(RAMPS[material].split()[1:], 1):
        canvas.put(image == COLOUR_INDEX[name], material, tone, edge=0)
