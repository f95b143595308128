"""The frame round the board, and the kerb round a duel."""

import numpy as np

from tools.art.board.looks import Look
from tools.art.board.parts import grids, inked
from tools.art.raster import Image, blit, stamp

WIDTH = 8
BOARD = 396
FIELD = 576, 320


def frame(look: Look) -> Image:
    """A jewel sits at each corner, and beside each power point."""
    moulding, jewel = inked(f"{look.name}-moulding"), inked(f"{look.name}-jewel")
    image = _ring(moulding, moulding.T, BOARD, BOARD)
    places = 0, (BOARD + WIDTH) // 2, BOARD + WIDTH
    for x in places:
        for y in places:
            if not x == y == places[1]:
                blit(image, jewel, x, y)
    return image


def kerb(look: Look) -> Image:
    """Seen from the front: the far and near stones show their faces, those at the sides only their tops."""
    across, down, corner = (stamp(grids()[f"kerb-{part}"], look.kerb) for part in ("across", "down", "corner"))
    image = _ring(across, down.T, *FIELD)
    for x in (0, FIELD[0] + WIDTH):
        for y in (0, FIELD[1] + WIDTH):
            blit(image, corner, x, y)
    return image


def _ring(across: Image, down: Image, width: int, height: int) -> Image:
    """The four sides round a hole of that size, without corners."""
    image = np.zeros((height + 2 * WIDTH, width + 2 * WIDTH), int)
    inner = slice(WIDTH, -WIDTH)
    image[:WIDTH, inner] = image[-WIDTH:, inner] = across[:, np.arange(width) % across.shape[1]]
    image[inner, :WIDTH] = image[inner, -WIDTH:] = down[np.arange(height) % len(down)]
    return image
