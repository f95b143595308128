"""The plates behind icons. A spell's is square and names its element; a status's is round or barbed."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.icons.inks import outlined
from tools.art.raster import Image, read_grids, stamp

SHAPES = read_grids(Path(__file__).with_suffix(".txt"))


class Plate(NamedTuple):
    """A shape from plates.txt, the colours of its digits, and the outline of the picture on it."""

    shape: str
    colours: str
    outline: str

    def holding(self, figure: Image) -> Image:
        """The plate with a figure of the same size on it. The rim stays unbroken behind a large one."""
        shape = SHAPES[self.shape]
        face = np.pad(shape.cells == "0", 1)
        return np.where(face & (figure > 0), figure, outlined(stamp(shape, self.colours)))


# Keyed by the name of the grid file.
PLATES = {
    "spells_fire": Plate("square", "re1 fi re2", "re0"),
    "spells_earth": Plate("square", "wo1 sa2 wo3", "wo0"),
    "spells_water": Plate("square", "bl1 bl3 bl2", "bl0"),
    "spells_wind": Plate("square", "te1 te3 te2", "te1"),
    "spells_morph": Plate("square", "pu1 pu3 pu2", "pu0"),
    "spells_board": Plate("square", "st0 st3 st2", "ink"),
    "statuses_helpful": Plate("round", "bl0 wa4 wa3", "bl0"),
    "statuses_harmful": Plate("barbed", "ink re2 re1", "ink"),
}
