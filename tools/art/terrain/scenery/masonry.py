"""Parts that buildings and ruins share."""

import numpy as np

from tools.art.canvas import Canvas
from tools.art.raster import Mask
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import rectangle


def block(canvas: Canvas, material: str, x: int, y: int, width: int, height: int, depth: int) -> Mask:
    """A box whose first `depth` rows are its lit top. Returns its front."""
    front = canvas.y > y + depth
    tone = np.where(front, 2 - (canvas.x > x + width - 4), 3 + (canvas.y > y + depth - 1))
    return canvas.poly(material, tone, *rectangle(x, y, width, height)) & front


def archway(canvas: Canvas, x: float, top: float, sill: float, radius: float) -> Mask:
    """The mask of a round-headed opening."""
    head = np.hypot(canvas.x - x, np.minimum(canvas.y - top - radius, 0))
    mask: Mask = (head < radius) & (canvas.y < sill)
    return mask


def door(canvas: Canvas, x: int, top: int, sill: int, material: str, surround: str) -> None:
    """A round-headed door of boards, 12 pixels wide, in a frame."""
    canvas.put(archway(canvas, x, top - 3, sill, 9), surround, 3 - (canvas.x > x + 3))
    canvas.put(archway(canvas, x, top - 1, sill, 7), "umber", 0, edge=0)
    canvas.texture(
        canvas.put(archway(canvas, x, top + 1, sill, 6), material, 2 - (canvas.y < top + 4), 0), GRIDS["boards"]
    )
    canvas.grid(GRIDS["door_irons"], x - 6, sill - 12, edge=0)
