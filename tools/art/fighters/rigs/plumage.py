"""Typed wings. Each kind has three grids, KIND-up, KIND-level and KIND-down, which point left from their root."""

import numpy as np

from tools.art.fighters.figure import Figure, all_grids
from tools.art.raster import Grid


def near_wing(figure: Figure, kind: str, beat: str, x: float, y: float) -> None:
    """The wing on the viewer's side, at one stage of its beat."""
    figure.part(f"{kind}-{beat}", x, y)


def far_wing(figure: Figure, kind: str, beat: str, x: float, y: float, spread: bool) -> None:
    """The other wing, in shade. It is swept back like the near one, or spread to the right and foreshortened."""
    cells, (column, row) = all_grids()[f"{kind}-{beat}"]
    if spread:
        cells, column = np.delete(cells[:, ::-1], np.s_[1::4], axis=1), 0
    figure.grid(Grid(np.char.upper(cells), (column, row)), x, y, figure.legend)
