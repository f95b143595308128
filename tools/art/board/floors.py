"""A square seen close up, as the paving of a duel. Each look has its own bond."""

import random
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from tools.art.board.looks import Look, Slab
from tools.art.board.parts import grids
from tools.art.raster import Cells, Image, Mask, cells, grow

SIDE = 64
Y, X = np.indices((SIDE, SIDE))
PITS = ("x", "xx", "xx .+", "x. .x", "++", "xxx")
PIT_COUNT = 16

Stones = NDArray[np.int_]  # for each pixel, the number of its stone
Place = tuple[int, int]


def _flags() -> Stones:
    """Flagstones of several sizes, on a grid of 16 pixels."""
    plan = cells("aabc aadd effg effh")
    numbers: Stones = np.unique(plan, return_inverse=True)[1].reshape(plan.shape)
    plan_of = cells("abbc dbbe dffe ggha")
    numbers = np.unique(plan_of, return_inverse=True)[1].reshape(plan.shape)
    return numbers[Y // 16, X // 16]


def _courses() -> Stones:
    """Long blocks in staggered rows."""
    row = Y // 16
    stones: Stones = row * 2 + (X + np.array([0, 16, 0, 16])[row]) % SIDE // 32
    return stones


def _nearest(middles: Sequence[Place]) -> Stones:
    """Each stone takes what lies nearest to its middle, also across the tile's edges."""
    half = SIDE // 2
    distances = [((X - x + half) % SIDE - half) ** 2 + ((Y - y + half) % SIDE - half) ** 2 for x, y in middles]
    stones: Stones = np.argmin(distances, axis=0)
    return stones


def _diamonds() -> Stones:
    stones: Stones = (X + Y) // 32 % 2 * 2 + (X - Y) // 32 % 2
    return stones


# The bond, and the middles of the stones that are engraved on a shifting square.
BONDS: dict[str, tuple[Callable[[], Stones], Sequence[Place]]] = {
    "hills": (_flags, [(31, 15)]),
    "desert": (_courses, [(15, 7), (47, 39)]),
    "swamp": (
        lambda: _nearest([(8, 8), (31, 3), (51, 13), (26, 24), (2, 31), (43, 37), (17, 46), (58, 53), (37, 55)]),
        [(8, 8), (43, 37)],
    ),
    "valley": (
        lambda: _nearest([(x + row % 2 * 16, 8 + row * 16) for row in range(4) for x in (8, 40)]),
        [(8, 8), (40, 40)],
    ),
    "tournament": (_diamonds, [(15, 31), (47, 63)]),
}


def floor(look: Look, slab: Slab) -> Image:
    """Tone on tone, so that a small missile shows. It tiles both ways."""
    bond, engraved = BONDS[look.name]
    stones, chance = bond(), random.Random(look.name)
    joints = stones != np.roll(stones, -1, 1)
    if look.name != "tournament":
        joints |= stones != np.roll(stones, -1, 0)
    image = np.full((SIDE, SIDE), slab.face)
    image[np.roll(joints, 1, 0) & _patches(chance)] = slab.lit
    image[joints] = slab.grain
    taken = grow(grow(joints))
    for x, y in engraved:
        sign = grids()[f"{look.name}-sign"].cells
        marks = _placed(sign, x - sign.shape[1] // 2, y - sign.shape[0] // 2)
        taken |= grow(grow(marks != "."))
        if slab.inlay:
            _carve(image, marks, slab)
    for _ in range(PIT_COUNT):
        pit = cells(chance.choice(PITS))
        while (taken & ((marks := _placed(pit, chance.randrange(SIDE), chance.randrange(SIDE))) != ".")).any():
            pass
        taken |= grow(grow(grow(marks != ".")))
        _carve(image, marks, slab)
    return image


def _patches(chance: random.Random) -> Mask:
    """About half of the tile, in blocks of four pixels."""
    blocks = np.array([[chance.random() < 0.55 for _ in range(SIDE // 4)] for _ in range(SIDE // 4)])
    patches: Mask = blocks[Y // 4, X // 4]
    return patches


def _placed(grid: Cells, x: int, y: int) -> Cells:
    """On a tile of its own, round whose edges it wraps."""
    tile = np.full((SIDE, SIDE), ".")
    tile[: grid.shape[0], : grid.shape[1]] = grid
    return np.roll(tile, (y, x), (0, 1))


def _carve(image: Image, marks: Cells, slab: Slab) -> None:
    image[marks == "x"], image[marks == "+"] = slab.grain, slab.lit
