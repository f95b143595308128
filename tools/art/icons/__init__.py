"""Draws the 16x16 icons from the grids in grids/, and the menus' pictures from those in menu/."""

from pathlib import Path

import numpy as np

from tools.art.icons.inks import outlined, read_pictures
from tools.art.icons.plates import PLATES
from tools.art.raster import Image, blit, save

DATA = Path(__file__).parents[3] / "data"
GRIDS = Path(__file__).with_name("grids")
MENU_GRIDS = Path(__file__).with_name("menu")
ICON_SIDE = 16
BUTTON_SIDE = 32


def build(output: Path = DATA) -> None:
    """Write one PNG for each grid, into icons/ and menu/, and the mouse's cursor.png beside them."""
    cursor, menu = read_pictures(MENU_GRIDS / "cursor.txt"), _framed(MENU_GRIDS / "buttons.txt", BUTTON_SIDE)
    icons = {name: icon for path in sorted(GRIDS.glob("*.txt")) for name, icon in _framed(path, ICON_SIDE).items()}
    for folder, pictures in ((".", cursor), ("menu", menu), ("icons", icons)):
        (output / folder).mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            save(picture, output / folder / f"{name}.png")


def _framed(path: Path, side: int) -> dict[str, Image]:
    """The pictures of a file, each outlined and centred in a square, on the file's plate if it has one."""
    plate = PLATES.get(path.stem)
    squares = {}
    for name, picture in read_pictures(path).items():
        if max(picture.shape) > side - 2:
            raise ValueError(f"{path}: {name} leaves no room for its outline")
        figure = outlined(picture, plate.outline if plate else "ink")
        height, width = figure.shape
        square = np.zeros((side, side), int)
        blit(square, figure, (side - width) // 2, (side - height) // 2)
        squares[name] = plate.holding(square) if plate else square
    return squares
