"""The grids in grids/."""

from functools import cache
from pathlib import Path

from tools.art.icons.inks import coloured
from tools.art.raster import Grid, Image, read_grid_folder


@cache
def grids() -> dict[str, Grid]:
    """All of them, by name."""
    return read_grid_folder(Path(__file__).with_name("grids"))


def inked(name: str) -> Image:
    """One that is typed in the letters of icons/inks.txt."""
    return coloured(grids()[name])
