"""Typed wings. Each kind has three grids, KIND-up, KIND-level and KIND-down, which point left from their root."""

import numpy as np

from tools.art.fighters.figure import FRAME, Figure, all_grids
from tools.art.raster import Grid


def near_wing(figure: Figure, kind: str, beat: str, x: float, y: float) -> None:
    """The wing on the viewer's side, at one stage of its beat."""
    _paint(figure, all_grids()[f"{kind}-{beat}"], x, y)


def far_wing(figure: Figure, kind: str, beat: str, x: float, y: float, spread: bool) -> None:
    """The other wing, in shade. It is swept back like the near one, or spread to the right and foreshortened."""
    cells, (column, row) = all_grids()[f"{kind}-{beat}"]
    if spread:
        cells, column = np.delete(cells[:, ::-1], np.s_[1::4], axis=1), 0
    _paint(figure, Grid(np.char.upper(cells), (column, row)), x, y)


def opposite_wing(figure: Figure, kind: str, beat: str, x: float, y: float) -> None:
    """The near wing's mirror image, for one who is seen from the front."""
    cells, (column, row) = all_grids()[f"{kind}-{beat}"]
    _paint(figure, Grid(cells[:, ::-1], (cells.shape[1] - 1 - column, row)), x, y)


def _paint(figure: Figure, wing: Grid, x: float, y: float) -> None:
    """The root slides along the body rather than let a tip leave the frame."""
    (rows, columns), (column, row) = wing.cells.shape, wing.pivot
    x = np.clip(x, column + 1, FRAME - 1 - columns + column)
    y = np.clip(y, row + 1, FRAME - 1 - rows + row)
    figure.grid(wing, x, y, figure.legend)
