"""Colours grids in which each character is one colour, as listed in inks.txt.

Pictures this small are shaded pixel by pixel: computed light leaves them mushy.
"""

from pathlib import Path

import numpy as np

from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Grid, Image, grow, read_grids

_WORDS = Path(__file__).with_suffix(".txt").read_text("utf-8").split()
INKS = {".": 0} | {mark: COLOUR_INDEX[name] for mark, name in zip(_WORDS[::2], _WORDS[1::2], strict=True)}


def read_pictures(path: Path) -> dict[str, Image]:
    """The grids of a file, coloured."""
    return {name: coloured(grid) for name, grid in read_grids(path).items()}


def coloured(grid: Grid) -> Image:
    return np.array([[INKS[cell] for cell in row] for row in grid.cells])


def outlined(picture: Image, colour: str = "ink") -> Image:
    """The picture with a line round it, one pixel larger on every side.

    Typed ink gets no outline, so that a line such as a spider's leg stays thin.
    """
    padded = np.pad(picture, 1)
    filled = (padded > 0) & (padded != COLOUR_INDEX["ink"])
    return np.where(grow(filled) & (padded == 0), COLOUR_INDEX[colour], padded)
