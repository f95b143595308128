"""Reads glyphs that are typed as text."""

from pathlib import Path

import numpy as np

from tools.art.raster import Cells, Mask, cells

CELL_WIDTH = 12
CELL_HEIGHT = 12


def read_cells(path: Path) -> dict[str, Cells]:
    """Read blocks of glyphs typed side by side, each into a cell of its own.

    A block is a line `row N` (the cell row where its pixels start), a line of names, and the pixel rows.
    """
    glyphs = {}
    for block in path.read_text("utf-8").strip().split("\n\n"):
        heading, names, *rows = (line.split() for line in block.splitlines())
        top = int(heading[1])
        for name, *own_rows in zip(names, *rows, strict=True):
            pixels = cells(" ".join(own_rows))
            height, width = pixels.shape
            margins = (top, CELL_HEIGHT - top - height), (0, CELL_WIDTH - width)
            glyphs[name] = np.pad(pixels, margins, constant_values=".")
    return glyphs


def read_glyphs(path: Path) -> dict[str, Mask]:
    return {name: pixels == "#" for name, pixels in read_cells(path).items()}
