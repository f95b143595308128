"""The squares of the board: bevelled slabs, of which the shifting ones have an inlaid border."""

import numpy as np

from tools.art.board.looks import Look, Slab
from tools.art.board.parts import grids
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image, blit, stamp

SIDE = 44
INLAY_MARGIN = 3


def square(look: Look, slab: Slab) -> Image:
    """Its last row and column are the gap to the next one."""
    image = np.full((SIDE, SIDE), COLOUR_INDEX[look.gap])
    stone = image[:-1, :-1]
    stone[:] = slab.face
    if not slab.inlay:
        wear = grids()[f"{look.name}-wear"].cells
        marked = stone[2:, 2:][: wear.shape[0], : wear.shape[1]]
        marked[wear == "x"], marked[wear == "+"] = slab.grain, slab.lit
    stone[-2, 1:], stone[1:, -2] = slab.grain, slab.grain
    stone[0], stone[:, 0] = slab.lit, slab.lit
    stone[1, :3], stone[:3, 1] = slab.lit, slab.lit
    stone[-3, -3] = slab.grain
    stone[-1], stone[:, -1] = slab.shaded, slab.shaded
    stone[:: SIDE - 2, :: SIDE - 2] = COLOUR_INDEX[look.gap]
    if slab.inlay:
        blit(stone, _inlay(look, slab), INLAY_MARGIN, INLAY_MARGIN)
    return image


def _inlay(look: Look, slab: Slab) -> Image:
    """The typed grid runs from the corner to the middle of the top, and is mirrored all round."""
    typed = stamp(grids()[f"{look.name}-inlay"], slab.inlay)
    quarter = np.zeros((typed.shape[1],) * 2, int)
    blit(quarter, typed, 0, 0)
    blit(quarter, typed.T, 0, 0)
    half = np.hstack([quarter, quarter[:, -2::-1]])
    return np.vstack([half, half[-2::-1]])
