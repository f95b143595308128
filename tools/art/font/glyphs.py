"""Reads the typed glyphs, and composes the accented letters from them."""

import unicodedata
from pathlib import Path

import numpy as np

from tools.art.raster import Mask, cells, shift

CELL_WIDTH = 8
CELL_HEIGHT = 12
ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäåçèéêëìíîïñòóôõöùúûüýÿЁЇЙёїй"
# Cyrillic letters, and the Latin ones of the same shape.
TWINS = dict(zip("АВЕІКМНОРСТХаеіорсух", "ABEIKMHOPCTXaeiopcyx", strict=True))  # noqa: RUF001
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
CEDILLA_ROW = 10


def read_glyphs(path: Path) -> dict[str, Mask]:
    """Read blocks of glyphs typed side by side, each into a cell of its own.

    A block is a line `row N` (the cell row where its pixels start), a line of names, and the pixel rows.
    """
    glyphs = {}
    for block in path.read_text("utf-8").strip().split("\n\n"):
        heading, names, *rows = (line.split() for line in block.splitlines())
        top = int(heading[1])
        for name, *own_rows in zip(names, *rows, strict=True):
            pixels = cells(" ".join(own_rows)) == "#"
            height, width = pixels.shape
            glyphs[name] = np.pad(pixels, ((top, CELL_HEIGHT - top - height), (0, CELL_WIDTH - width)))
    return glyphs


def all_glyphs() -> dict[str, Mask]:
    """Every character of the font."""
    folder = Path(__file__).parent
    glyphs = read_glyphs(folder / "glyphs.txt")
    glyphs |= {cyrillic: glyphs[latin] for cyrillic, latin in TWINS.items()}
    accents = read_glyphs(folder / "accents.txt")
    for character in ACCENTED:
        letter, mark = list(unicodedata.normalize("NFD", character))
        name = unicodedata.name(mark).removeprefix("COMBINING ").removesuffix(" ACCENT")
        name = name.lower().replace(" ", "_")
        base = glyphs[DOTLESS_I if TWINS.get(letter, letter) == "i" else letter]
        glyphs[character] = _compose(base, accents[name], below=name == "cedilla")
    return glyphs


def _compose(letter: Mask, accent: Mask, below: bool) -> Mask:
    """Centre an accent on a letter; above it, a row is left clear where the cell has room."""
    letter_rows, letter_columns = np.nonzero(letter)
    accent_rows, accent_columns = np.nonzero(accent)
    across = max(int(letter_columns.max() - accent_columns.max()) // 2, 0)
    down = CEDILLA_ROW if below else max(int(letter_rows.min() - accent_rows.max()) - 2, 0)
    return letter | shift(accent, across, down)
