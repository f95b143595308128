"""Bends typed parts, so that one grid serves every pose."""

import numpy as np

from tools.art.raster import Grid, shift


def slant(grid: Grid, drift: float) -> Grid:
    """Push each row sideways by `drift` pixels for every row that it lies below the pivot."""
    column, row = grid.pivot
    margin = len(grid.cells)
    padded = np.pad(grid.cells, ((0, 0), (margin, margin)), constant_values=".")
    rows = [np.roll(line, round((index - row) * drift)) for index, line in enumerate(padded)]
    return Grid(np.array(rows), (column + margin, row))


def waft(grid: Grid, drift: float, rows: int) -> Grid:
    """Push the top rows sideways, by `drift` pixels more for every row upwards."""
    padded = np.pad(grid.cells, ((0, 0), (rows, rows)), constant_values=".")
    lines = [np.roll(line, round(max(rows - index, 0) * drift)) for index, line in enumerate(padded)]
    return Grid(np.array(lines), (grid.pivot[0] + rows, grid.pivot[1]))


def hitch(robe: Grid, rows: int) -> Grid:
    """Shorten a robe above its hem."""
    return Grid(np.delete(robe.cells, np.s_[-2 - rows : -2], axis=0), robe.pivot)


def goggle(head: Grid) -> Grid:
    """Show the whites of upright eyes."""
    ink = head.cells == "#"
    eyes = ink & (shift(ink, 0, 1) | shift(ink, 0, -1))
    whites = shift(eyes, -1, 0) & (np.char.lower(head.cells) == "s")
    return Grid(np.where(whites, "o", head.cells), head.pivot)


def doff(head: Grid, hat_rows: int, lift: int) -> Grid:
    """Let the top rows fly up and back."""
    cells = np.pad(head.cells, ((0, 0), (2, 0)), constant_values=".")
    air = np.full((lift, cells.shape[1]), ".")
    parted = np.vstack([np.roll(cells[:hat_rows], -2, axis=1), air, cells[hat_rows:]])
    return Grid(parted, (head.pivot[0] + 2, head.pivot[1] + lift))
