"""Cliffs of any height, as two terrains.

The face is painted first and the top over it. Where both cover the same corners the cliff is low; each
further row of corners with the face alone makes it a tile taller.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Tones
from tools.art.palette import COLOUR_INDEX as COLOUR
from tools.art.raster import Image, Mask, grow, shift
from tools.art.terrain.ground.cliffs import top_and_wall
from tools.art.terrain.ground.corners import MARGIN, Painting, X, Y
from tools.art.terrain.tile import SIZE
from tools.art.terrain.tones import coloured, mesh

STEPS = np.repeat([0, 2, -1, 1, -2, 1], [5, 6, 5, 4, 7, 5])


@dataclass(frozen=True)
class Escarpment:
    """`ramp` colours the tones of `rock`; `rim` is the top's shaded and lit edge. Both painters take a variant."""

    rock: Callable[[int], Tones]
    ramp: str
    summit: Callable[[int], Image]
    rim: tuple[str, str]

    def face(self, corners: int, variant: int, frame: int) -> Painting:
        """Darker at the foot and on the right, lighter on the left."""
        wall = _stepped(top_and_wall(corners, variant)[1])
        shaded = ~shift(wall, 0, -4) | ~shift(wall, -7, 0)
        tones = self.rock(variant) - shaded + (~shift(wall, 2, 0) & ~shaded)
        image = mesh(shift(wall, 4, 3) | shift(wall, 2, 2))
        image[grow(wall)] = COLOUR[self.ramp.split()[0]]
        image[wall] = coloured(tones, self.ramp)[wall]
        return Painting(image, wall)

    def top(self, corners: int, variant: int, frame: int) -> Painting:
        """It overhangs a little. The face under it makes the obstacle."""
        top = _stepped(top_and_wall(corners, variant)[0])
        outline, shade = (COLOUR[name] for name in self.ramp.split()[:2])
        image = np.where(shift(top, 1, 3) | grow(top), shade, 0)
        image[shift(top, 0, 1) | shift(top, 0, -1)] = outline
        image[top] = self.summit(variant)[top]
        image[top & ~(shift(top, 0, -3) & shift(top, 1, 1))] = COLOUR[self.rim[1]]
        image[top & ~(shift(top, 0, -1) & shift(top, -1, 0))] = COLOUR[self.rim[0]]
        return Painting(image)


def _stepped(mask: Mask) -> Mask:
    """Shift runs of columns up or down, so that an edge breaks into blocks."""
    return np.take_along_axis(mask, np.clip(Y + MARGIN + STEPS[X % SIZE], 0, len(mask) - 1), 0)
