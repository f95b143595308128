"""The typed pixel grids under grids/."""

from pathlib import Path

from tools.art.raster import Grid, Image, read_grids, stamp

GRIDS: dict[str, Grid] = {
    name: grid
    for path in sorted(Path(__file__).with_name("grids").glob("*.txt"))
    for name, grid in read_grids(path).items()
}


def stamps(family: str, colours: str) -> list[Image]:
    """The grids named `family-1`, `family-2` and so on, coloured."""
    return [stamp(grid, colours) for name, grid in GRIDS.items() if name.rpartition("-")[0] == family]
