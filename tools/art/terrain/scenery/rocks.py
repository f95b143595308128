"""Boulders and standing stones."""

from collections.abc import Sequence

from tools.art.canvas import Canvas
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import grow
from tools.art.terrain.scenery.standing import oval, shadowed, stand
from tools.art.terrain.stamps import GRIDS
from tools.art.terrain.tile import Tile

Lump = tuple[float, float, float, float]  # x, y and the two radii


def tall_boulder(material: str = "stone", moss: str = "green") -> Tile:
    """Mossy, and as high as a dwarf."""
    canvas = heap([(13, 14, 8, 10), (21, 20, 7, 6), (8, 23, 5, 4)], 3, material=material)
    canvas.grid(GRIDS["moss"], 8, 5, {"h": moss}, edge=0)
    return stand([shadowed(canvas, 17, 25, 13, 4)], oval(15, 21, 12, 6))


def broad_boulder(dim: int = 0, material: str = "stone") -> Tile:
    """Low and wide."""
    canvas = heap([(18, 18, 10, 7), (7, 22, 4, 4), (22, 25, 4, 2.5)], 4, dim, material)
    return stand([shadowed(canvas, 18, 25, 13, 4)], oval(16, 21, 12, 6))


def small_boulder(material: str = "stone") -> Tile:
    """Knee high."""
    canvas = heap([(13, 21, 6, 5), (23, 24, 3, 2.5)], 5, material=material)
    return stand([shadowed(canvas, 17, 25, 12, 3)], oval(16, 23, 9, 4))


def wet_boulder(material: str = "stone") -> Tile:
    """Stands in water, with foam at its foot."""
    canvas = heap([(18, 18, 10, 7), (7, 22, 4, 4), (22, 25, 4, 2.5)], 7, material=material)
    image = shadowed(canvas, 17, 25, 13, 4, "wa0")
    image[(image == COLOUR["ink"]) & (canvas.y > 22)] = COLOUR["wa4"]
    return stand([image], oval(16, 21, 12, 6))


def standing_stone(rune: str, peak: int, lean: int) -> Tile:
    """A slab with a glowing rune. `peak` is the row of its top, `lean` how far right that lies."""
    canvas = Canvas(40, 52)
    left, right = 10 + lean, 25 + lean
    brow = (left, peak + 3), (right - 7, peak + 5), (right - 5, peak + 10)
    front = (7, 44), (5, 35), (8, 31), (6, 24), *brow, (24, 28), (22, 34), (24, 46), (12, 46)
    side = (right - 8, peak + 4), (right + 1, peak + 6), (31, 24), (28, 30), (31, 42), (20, 46)
    top = *brow, (right + 1, peak + 6), (right - 3, peak + 1), (left + 4, peak - 2)
    canvas.poly("stone", 1, *side, edge=0)
    lit = canvas.x + (canvas.y - peak) * (0.12 + lean / 40) < left + 3
    canvas.texture(canvas.poly("stone", 2 + lit, *front, edge=0), GRIDS["pitting"])
    canvas.poly("stone", 4, *top, edge=0)
    canvas.line("stone", 1, (23, 34), (20, 37), (21, 40), (18, 43))
    carving = canvas.grid(GRIDS[rune], 11 + lean // 2, peak + 13, edge=0)
    canvas.put(grow(carving), "stone", 0, edge=0)
    canvas.put(carving, "fire", 2 + (canvas.y < peak + 17), edge=0)
    canvas.rock("stone", 6, 44, 4, 3, peak)
    canvas.rock("stone", 28, 45, 3, 2.4, peak + 1, dim=1)
    return stand([shadowed(canvas, 21, 46, 16, 4)], oval(18, 41, 13, 6))


def heap(lumps: Sequence[Lump], seed: int, dim: int = 0, material: str = "stone") -> Canvas:
    """Pitted rocks, back to front."""
    canvas = Canvas(34, 32)
    for index, lump in enumerate(lumps):
        canvas.texture(canvas.rock(material, *lump, seed=seed + index, dim=dim), GRIDS["pitting"])
    return canvas
