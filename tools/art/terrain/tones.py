"""Turns fields and masks into palette colours."""

from collections.abc import Sequence

import numpy as np

from tools.art.canvas import Tones
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import Field, Image, Mask


def coloured(tones: Tones, colours: str) -> Image:
    """Tone n is the n-th name in `colours`; tones beyond either end take the colour at that end."""
    table = np.array([COLOUR_INDEX[name] for name in colours.split()])
    return table.take(tones, mode="clip")


def banded(field: Field, colours: str, cuts: Sequence[float]) -> Image:
    """A field cut into bands, one more than there are cuts."""
    return coloured(np.digitize(field, cuts), colours)


def mesh(mask: Mask, colour: str = "ro0") -> Image:
    """Every other pixel of a mask: shade or haze that lets the ground show, where nothing may be half clear."""
    image: Image = (mask & (np.indices(mask.shape).sum(0) % 2 == 0)) * COLOUR_INDEX[colour]
    return image
