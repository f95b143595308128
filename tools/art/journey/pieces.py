"""Small upright pictures, and where they stand."""

from typing import NamedTuple

import numpy as np

from tools.art.raster import Image


class Piece(NamedTuple):
    """A picture with the middle of its lower edge at (x, y)."""

    image: Image
    x: int
    y: int

    @property
    def corner(self) -> tuple[int, int]:
        height, width = self.image.shape
        return self.x - width // 2, self.y - height

    @property
    def box(self) -> tuple[slice, slice]:
        """The rows and columns that it covers."""
        left, top = self.corner
        return np.s_[max(top, 0) : self.y, max(left, 0) : left + self.image.shape[1]]


def trimmed(image: Image) -> Image:
    """Without empty margins."""
    rows, columns = np.nonzero(image)
    return image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
