"""Stands a picture on the ground: gives it a shadow and a footprint, and trims it."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, blit
from tools.art.terrain.tile import FRAMES, Nature, Polygon, Tile
from tools.art.terrain.tones import mesh


def oval(x: int, y: int, rx: int, ry: int) -> Polygon:
    """An octagon round (x, y), which characters slide past more easily than a box."""
    flat_x, flat_y = rx // 2, ry // 2
    right = [(flat_x, -ry), (rx, -flat_y), (rx, flat_y), (flat_x, ry)]
    return [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in right]


def over_shadow(canvas: Canvas, shadow: Mask, colour: str | None = None) -> Image:
    """The picture over a shadow. With no colour that is a dark mesh, through which any ground shows."""
    image: Image = shadow * COLOUR[colour] if colour else mesh(shadow)
    blit(image, canvas.image(), 0, 0)
    return image


def shadowed(canvas: Canvas, x: float, y: float, rx: float, ry: float, colour: str | None = None) -> Image:
    """The picture over an oval shadow.

    The shadow is part of the sprite and covers whoever stands behind, so keep it low and small.
    """
    ragged = canvas.y.astype(int) % 2 * 2 - 1 if colour else 0
    return over_shadow(canvas, np.hypot((canvas.x - x + ragged) / rx, (canvas.y - y) / ry) < 1, colour)


def stand(
    frames: list[Image], footprint: Polygon | None, nature: Nature = "obstacle", also: Sequence[Polygon] = ()
) -> Tile:
    """A tile without empty margins. With no footprint, it leaves the ground as it is; `also` are further feet."""
    rows, columns = np.nonzero(np.any(frames, axis=0))
    left, top = int(columns.min()), int(rows.min())
    trimmed = [frame[top : rows.max() + 1, left : columns.max() + 1] for frame in frames]
    if footprint is None:
        return Tile(trimmed)
    return Tile(trimmed, nature, tuple([(x - left, y - top) for x, y in foot] for foot in (footprint, *also)))


def footed(canvas: Canvas, x: int, y: int, rx: int, ry: int) -> Image:
    """The picture over the shadow that suits an oval foot."""
    return shadowed(canvas, x + 4, y + 2, rx + 4, ry + 0.5)


def planted(canvas: Canvas, x: int, y: int, rx: int, ry: int) -> Tile:
    """A still obstacle on an oval foot."""
    return stand([footed(canvas, x, y, rx, ry)], oval(x, y, rx, ry))


def animated(draw: Callable[[int], Canvas], x: int, y: int, rx: int, ry: int) -> Tile:
    """An obstacle on an oval foot, drawn once for each frame."""
    return stand([footed(draw(frame), x, y, rx, ry) for frame in range(FRAMES)], oval(x, y, rx, ry))
