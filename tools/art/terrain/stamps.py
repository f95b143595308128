"""The typed pixel grids under grids/."""

from pathlib import Path

from tools.art.raster import Image, read_grid_folder, stamp

GRIDS = read_grid_folder(Path(__file__).with_name("grids"))


def stamps(family: str, colours: str) -> list[Image]:
    """The grids named `family-1`, `family-2` and so on, coloured."""
    return [stamp(grid, colours) for name, grid in GRIDS.items() if name.rpartition("-")[0] == family]
