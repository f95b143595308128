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
PIT_COUNT = 11

Stones = NDArray[np.int_]  # for each pixel, the number of its stone
Place = tuple[int, int]


def _flags() -> Stones:
    """Large and small flagstones; those that touch the plan's edge go on at the other."""
    plan = cells("aaaabbcc aaaabbcc aaaaddcc efffddee efffddee hfffgghh hiiigghh hiiibbhh")
    numbers: Stones = np.unique(plan, return_inverse=True)[1].reshape(plan.shape)
    return numbers[Y // 8, X // 8]


def _courses() -> Stones:
    """Great blocks and narrow ones, in staggered rows."""
    row = Y // 32
    stones: Stones = row * 2 + (X + row * 32) % SIDE // 42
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
    "hills": (_flags, [(15, 11), (59, 51)]),
    "desert": (_courses, [(20, 15), (52, 47)]),
    "swamp": (
        lambda: _nearest([(8, 8), (31, 3), (51, 13), (26, 24), (2, 31), (43, 37), (17, 46), (58, 53), (37, 55)]),
        [(8, 8), (43, 37)],
    ),
    "valley": (lambda: _nearest([(8, 8), (40, 8), (24, 40), (56, 40)]), [(8, 8), (24, 40)]),
    "tournament": (_diamonds, [(15, 32), (47, 0)]),
}


def floor(look: Look, slab: Slab) -> Image:
    """Tone on tone, so that a small missile shows. It tiles both ways."""
    bond, engraved = BONDS[look.name]
    stones, chance = bond(), random.Random(look.name)
    right, below = (stones != np.roll(stones, -1, axis) for axis in (1, 0))
    # A diagonal joint would be found twice, and drawn two pixels thick.
    joints = right | (below & ~np.roll(right, 1, 1))
    image = np.full((SIDE, SIDE), slab.face)
    image[np.roll(joints, 1, 0) & _patches(chance)] = slab.lit
    image[joints] = slab.grain
    # Corners are worn round.
    image[_count_around(joints) >= 5] = slab.grain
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


def _count_around(mask: Mask) -> NDArray[np.int_]:
    """How many of each pixel's eight neighbours are in the mask."""
    steps = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    counts: NDArray[np.int_] = np.sum([np.roll(mask, step, (0, 1)) for step in steps], axis=0)
    return counts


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
