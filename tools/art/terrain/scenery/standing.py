"""Stands a picture on the ground: gives it a shadow and a footprint, and trims it."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, blit
from tools.art.terrain.tile import Nature, Polygon, Tile


def oval(x: int, y: int, rx: int, ry: int) -> Polygon:
    """An octagon round (x, y), which characters slide past more easily than a box."""
    flat_x, flat_y = rx // 2, ry // 2
    right = [(flat_x, -ry), (rx, -flat_y), (rx, flat_y), (flat_x, ry)]
    return [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in right]


def shadowed(canvas: Canvas, x: float, y: float, rx: float, ry: float, colour: str = "gr2") -> Image:
    """The picture over a ragged shadow.

    The shadow is part of the sprite and covers whoever stands behind, so keep it low and small.
    """
    ragged = canvas.y.astype(int) % 2 * 2 - 1
    image: Image = (np.hypot((canvas.x - x + ragged) / rx, (canvas.y - y) / ry) < 1) * COLOUR[colour]
    blit(image, canvas.image(), 0, 0)
    return image


def stand(frames: list[Image], footprint: Polygon | None, nature: Nature = "obstacle") -> Tile:
    """A tile without empty margins. With no footprint, it leaves the ground as it is."""
    rows, columns = np.nonzero(np.any(frames, axis=0))
    left, top = int(columns.min()), int(rows.min())
    trimmed = [frame[top : rows.max() + 1, left : columns.max() + 1] for frame in frames]
    if footprint is None:
        return Tile(trimmed)
    return Tile(trimmed, nature, ([(x - left, y - top) for x, y in footprint],))
