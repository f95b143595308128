"""Draws the proportional font: a sheet of white glyphs, and the list of their characters."""

from pathlib import Path

import numpy as np

from tools.art.font.glyphs import all_glyphs
from tools.art.font.typed import CELL_HEIGHT, CELL_WIDTH
from tools.art.palette import COLOUR_INDEX
from tools.art.raster import blit, save

OUTPUT = Path(__file__).parents[3] / "data" / "font"
COLUMNS = 16


def build(output: Path = OUTPUT) -> None:
    """Write small.png, and small.txt with one line of characters for each row of cells."""
    glyphs = all_glyphs()
    characters = "".join(sorted(glyphs))
    lines = [characters[start : start + COLUMNS] for start in range(0, len(characters), COLUMNS)]
    sheet = np.zeros((len(lines) * CELL_HEIGHT, COLUMNS * CELL_WIDTH), int)
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            blit(sheet, glyphs[character] * COLOUR_INDEX["white"], column * CELL_WIDTH, row * CELL_HEIGHT)
    output.mkdir(parents=True, exist_ok=True)
    save(sheet, output / "small.png")
    (output / "small.txt").write_text("\n".join([*lines, ""]), "utf-8", newline="\n")
