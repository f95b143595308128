"""The square plates behind the spell icons, whose colour names the element."""

from typing import NamedTuple

import numpy as np

from tools.art.icons.inks import outlined
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Image


class Plate(NamedTuple):
    """The colours of a plate, and of the outline of the picture on it."""

    rim: str
    face: str
    outline: str

    def image(self, side: int) -> Image:
        """The empty plate, with clipped corners."""
        face = np.full((side - 4, side - 4), COLOUR_INDEX[self.face])
        plate = np.pad(face, 1, constant_values=COLOUR_INDEX[self.rim])
        return outlined(plate)


# Keyed by the name of the grid file.
PLATES = {
    "spells_fire": Plate("re2", "re1", "re0"),
    "spells_earth": Plate("sa2", "wo3", "wo0"),
    "spells_water": Plate("bl2", "bl1", "bl0"),
    "spells_wind": Plate("te3", "te2", "te1"),
    "spells_morph": Plate("pu3", "pu2", "pu0"),
}
