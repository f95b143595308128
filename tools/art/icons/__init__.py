"""Draws the 16x16 icons of spells, items, traits and marks from the grids in grids/."""

from pathlib import Path

import numpy as np

from tools.art.icons.inks import outlined, read_pictures
from tools.art.icons.plates import PLATES, Plate
from tools.art.raster import Image, blit, save

OUTPUT = Path(__file__).parents[3] / "data" / "icons"
GRIDS = Path(__file__).with_name("grids")
SIDE = 16


def build(output: Path = OUTPUT) -> None:
    """Write one PNG for each grid."""
    output.mkdir(parents=True, exist_ok=True)
    for path in sorted(GRIDS.glob("*.txt")):
        for name, picture in read_pictures(path).items():
            if max(picture.shape) > SIDE - 2:
                raise ValueError(f"{path}: {name} leaves no room for its outline")
            save(_icon(picture, PLATES.get(path.stem)), output / f"{name}.png")


def _icon(picture: Image, plate: Plate | None) -> Image:
    """The picture, outlined and centred, on its plate if it has one."""
    icon = plate.image(SIDE) if plate else np.zeros((SIDE, SIDE), int)
    figure = outlined(picture, plate.outline if plate else "ink")
    height, width = figure.shape
    blit(icon, figure, (SIDE - width) // 2, (SIDE - height) // 2)
    if plate:
        # An unbroken rim keeps the element's colour in sight behind a large picture.
        rim = np.pad(np.zeros((SIDE - 4, SIDE - 4), bool), 2, constant_values=True)
        icon[rim] = plate.image(SIDE)[rim]
    return icon
