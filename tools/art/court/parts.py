"""The grids in grids/, which are typed in the letters of icons/inks.txt."""

from functools import cache
from pathlib import Path

from tools.art.icons.inks import coloured, outlined
from tools.art.raster import Grid, Image, blit, read_grid_folder


@cache
def _grids() -> dict[str, Grid]:
    return read_grid_folder(Path(__file__).with_name("grids"))


def paste(frame: Image, name: str, x: int, y: int, outline: bool = True) -> None:
    """Paint a grid with its pivot on (x, y)."""
    grid = _grids()[name]
    picture = coloured(grid)
    blit(frame, outlined(picture) if outline else picture, x - grid.pivot[0] - outline, y - grid.pivot[1] - outline)
