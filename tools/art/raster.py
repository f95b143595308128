"""Pictures as arrays of palette indexes, and the typed grids they are made from."""

import re
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from tools.art.palette import COLOUR_INDEX, RGBA

# All are indexed [row, column].
Image = NDArray[np.int_]  # palette indexes; 0 is transparent
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Cells = NDArray[np.str_]  # one character a pixel; "." is empty

Pixel = TypeVar("Pixel", bound=np.generic)

GRID_HEADER = re.compile(r"\[(?P<name>[\w-]+)(?: (?P<column>-?\d+),(?P<row>-?\d+))?\]")


class Grid(NamedTuple):
    """A typed picture and the (column, row) it is held by."""

    cells: Cells
    pivot: tuple[int, int] = (0, 0)


def shift(array: NDArray[Pixel], dx: int, dy: int) -> NDArray[Pixel]:
    """Move an array right and down, filling with zeros."""
    margin = max(abs(dx), abs(dy))
    height, width = array.shape
    top, left = margin - dy, margin - dx
    return np.pad(array, margin)[top : top + height, left : left + width]


def grow(mask: Mask) -> Mask:
    """Widen a mask by one pixel on four sides."""
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def blit(target: Image, source: Image, x: int, y: int) -> None:
    """Copy the opaque pixels of `source` to (x, y), clipped."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = min(x + source.shape[1], target.shape[1]), min(y + source.shape[0], target.shape[0])
    if right > left and bottom > top:
        part = source[top - y : bottom - y, left - x : right - x]
        target[top:bottom, left:right][part > 0] = part[part > 0]


def save(image: Image, path: Path | str, zoom: int = 1) -> None:
    """Write an RGBA PNG."""
    pixels = RGBA[image.repeat(zoom, 0).repeat(zoom, 1)]
    height, width = pixels.shape[:2]
    pygame.image.save(pygame.image.frombytes(pixels.tobytes(), (width, height), "RGBA"), str(path))


def cells(text: str) -> Cells:
    """Split text into rows at white space; short rows are padded with "."."""
    rows = text.split()
    width = max(map(len, rows))
    return np.array([list(row.ljust(width, ".")) for row in rows])


def as_grid(picture: str | Cells | Grid) -> Grid:
    """Accept a typed picture in any of its three forms."""
    if isinstance(picture, Grid):
        return picture
    return Grid(cells(picture) if isinstance(picture, str) else picture)


def stamp(picture: str | Cells | Grid, colours: str) -> Image:
    """Colour a grid directly: digit n (0-9, then a-z) is the n-th name in `colours`."""
    table = [COLOUR_INDEX[name] for name in colours.split()]
    rows = as_grid(picture).cells
    return np.array([[0 if cell == "." else table[int(cell, 36)] for cell in row] for row in rows])


def read_grids(path: Path) -> dict[str, Grid]:
    """Read a file of named grids, in file order.

    A grid starts with `[name]`, or `[name column,row]` to give its pivot, and has one pixel row a
    line. Blank lines and `//` comments are skipped.
    """
    rows: dict[str, list[str]] = {}
    pivots: dict[str, tuple[int, int]] = {}
    name = ""
    for number, raw_line in enumerate(path.read_text("utf-8").splitlines(), start=1):
        line = raw_line.partition("//")[0].strip()
        if header := GRID_HEADER.fullmatch(line):
            name = header["name"]
            if name in rows:
                raise ValueError(f"{path}:{number}: a second grid is named {name}")
            rows[name] = []
            pivots[name] = int(header["column"] or 0), int(header["row"] or 0)
        elif line:
            if not name or line.startswith("[") or len(line.split()) > 1:
                raise ValueError(f"{path}:{number}: expected [name], [name column,row] or a row of a grid")
            rows[name].append(line)
    if empty := [name for name in rows if not rows[name]]:
        raise ValueError(f"{path}: grid {empty[0]} has no rows")
    return {name: Grid(cells(" ".join(rows[name])), pivots[name]) for name in rows}


def read_grid_folder(folder: Path) -> dict[str, Grid]:
    """The grids of every file in a folder, which share one set of names."""
    grids: dict[str, Grid] = {}
    for path in sorted(folder.glob("*.txt")):
        found = read_grids(path)
        if repeated := found.keys() & grids.keys():
            raise ValueError(f"{path}: another file also has a grid named {min(repeated)}")
        grids |= found
    return grids
