"""What the tournament's pieces share: grids, flat shapes and footprints."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from tools.art.canvas import Canvas, Tones
from tools.art.raster import Image, Mask, read_grid_folder, stamp
from tools.art.terrain.scenery.standing import stand
from tools.art.terrain.tile import Polygon, Tile, rectangle

GRIDS = read_grid_folder(Path(__file__).with_name("grids"))


def family(prefix: str) -> list[str]:
    """The names of the grids `prefix-...`."""
    return [name for name in GRIDS if name.startswith(f"{prefix}-")]


def marks(prefix: str, colours: str) -> list[Image]:
    """A family of grids, coloured."""
    return [stamp(GRIDS[name], colours) for name in family(prefix)]


def slab(canvas: Canvas, material: str, tone: Tones | int, box: tuple[int, int, int, int], edge: int = 1) -> Mask:
    """A flat rectangle: x, y, width, height."""
    return canvas.poly(material, tone, *rectangle(*box), edge=edge)


def beam(canvas: Canvas, material: str, x: int, y: int, width: int, height: int) -> Mask:
    """A rectangle with a light side and a dark one."""
    across, thickness = (canvas.x - x, width) if width < height else (canvas.y - y, height)
    return slab(canvas, material, 2 + (across < 1) - (across > thickness - 1), (x, y, width, height))


def masonry(canvas: Canvas, tone: Tones | int, box: tuple[int, int, int, int]) -> None:
    """A wall of dressed stone."""
    canvas.texture(slab(canvas, "stone", tone, box), GRIDS["ashlar"])


def outer_wall(canvas: Canvas, x: int, width: int, height: int) -> None:
    """The castle wall behind the stands, dark so that what is before it stands out."""
    canvas.texture(slab(canvas, "ash", 2, (x, 0, width, height)), GRIDS["ashlar"])


def stripes(canvas: Canvas, mask: Mask, odd: Mask, colour: str, tone: Tones | int, edge: int = 1) -> None:
    """Cloth in a party's colour, and white where `odd`."""
    canvas.put(mask, colour, tone, edge)
    canvas.put(mask & odd, "bone", np.add(tone, 1), 0)


def ellipse(canvas: Canvas, x: float, y: float, rx: float, ry: float) -> Mask:
    """A mask; nothing is painted."""
    mask: Mask = np.hypot((canvas.x - x) / rx, (canvas.y - y) / ry) < 1
    return mask


def obstacle(frames: list[Image], *feet: Polygon, cheers: bool = False) -> Tile:
    """A trimmed piece. The game hurries the animation of one that `cheers` when the crowd is excited."""
    tiles = [stand(frames, foot) for foot in feet]
    shapes = tuple(tile.shapes[0] for tile in tiles)
    return replace(tiles[0], shapes=shapes, properties={"cheers": True} if cheers else {})
