"""Every glyph: those that are typed, and the accented letters that are composed from them."""

import unicodedata
from pathlib import Path

import numpy as np

from tools.art.font.arabic import arabic_glyphs
from tools.art.font.typed import read_glyphs
from tools.art.raster import Mask, shift

ACCENTED = (
    "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝŸàáâãäåçèéêëìíîïñòóôõöùúûüýÿЁЇЙЎёїйў"
    "ĀĂĄĆČĎĒĖĘĚĞĢĪĮİĶĹĻŃŅŇŌŐŔŘŚŞŠŢŤŪŮŰŲŹŻŽȘȚāăąćčēėęěğīįķĺļńņňōőŕřśşšţūůűųźżžșț"
)
# Letters, and the Western ones of the same shape.
TWINS = dict(zip("АВЕІКМНОРСТХаеіорсух", "ABEIKMHOPCTXaeiopcyx", strict=True)) | {"Đ": "Ð"}  # noqa: RUF001
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
BELOW = "cedilla", "ogonek", "comma_below"
ROW_BELOW = 10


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
        base = glyphs[DOTLESS_I if TWINS.get(letter, letter) == "i" and name not in BELOW else letter]
        glyphs[character] = _compose(base, accents[name], below=name in BELOW)
    return glyphs | arabic_glyphs()


def _compose(letter: Mask, accent: Mask, below: bool) -> Mask:
    """Centre an accent on a letter; above it, a row is left clear where the cell has room."""
    letter_rows, letter_columns = np.nonzero(letter)
    accent_rows, accent_columns = np.nonzero(accent)
    across = max(int(letter_columns.max() - accent_columns.max()) // 2, 0)
    down = ROW_BELOW if below else max(int(letter_rows.min() - accent_rows.max()) - 2, 0)
    return letter | shift(accent, across, down)
