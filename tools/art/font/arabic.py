"""Composes every form of the Arabic letters from typed outlines and their marks.

An outline has `^` where the foot of a mark above it goes, and `v` for the head of one below. The plain name is the form
that stands alone. A `_last` or `_middle` form that is not typed is the plain or `_first` one with a joining stroke.
"""

import unicodedata
from pathlib import Path

import numpy as np

from tools.art.font.typed import CELL_HEIGHT, read_cells, read_glyphs
from tools.art.raster import Cells, Mask, shift

BASELINE_ROW = 8
# Each letter by its name in Unicode: its outline, that of its first and middle forms if it is another, and its mark.
LETTERS = {
    "HAMZA": ("hamza", "", ""),
    "ALEF": ("alef", "", ""),
    "ALEF WITH MADDA ABOVE": ("alef_short", "", "^madda"),
    "ALEF WITH HAMZA ABOVE": ("alef_short", "", "^hamza"),
    "ALEF WITH HAMZA BELOW": ("alef_raised", "", "vlow_hamza"),
    "BEH": ("beh", "", "vone"),
    "PEH": ("beh", "", "vthree_down"),
    "TEH": ("beh", "", "^two"),
    "THEH": ("beh", "", "^three"),
    "JEEM": ("hah", "", "vone"),
    "TCHEH": ("hah", "", "vthree_down"),
    "HAH": ("hah", "", ""),
    "KHAH": ("hah", "", "^one"),
    "DAL": ("dal", "", ""),
    "THAL": ("dal", "", "^one"),
    "REH": ("reh", "", ""),
    "ZAIN": ("reh", "", "^one"),
    "JEH": ("reh", "", "^three"),
    "SEEN": ("seen", "", ""),
    "SHEEN": ("seen", "", "^three"),
    "SAD": ("sad", "", ""),
    "DAD": ("sad", "", "^one"),
    "TAH": ("tah", "", ""),
    "ZAH": ("tah", "", "^one"),
    "AIN": ("ain", "", ""),
    "GHAIN": ("ain", "", "^one"),
    "FEH": ("feh", "", "^one"),
    "QAF": ("qaf", "feh", "^two"),
    "KAF": ("kaf", "", ""),
    "KEHEH": ("keheh", "kaf", ""),
    "GAF": ("keheh", "kaf", "^stroke"),
    "LAM": ("lam", "", ""),
    "MEEM": ("meem", "", ""),
    "NOON": ("noon", "beh", "^one"),
    "HEH": ("heh", "", ""),
    "TEH MARBUTA": ("heh", "", "^two"),
    "WAW": ("waw", "", ""),
    "WAW WITH HAMZA ABOVE": ("waw", "", "^hamza"),
    "ALEF MAKSURA": ("yeh", "beh", ""),
    "YEH": ("yeh", "beh", "vtwo"),
    "FARSI YEH": ("yeh", "beh", "vtwo"),
    "YEH WITH HAMZA ABOVE": ("yeh", "beh", "^hamza"),
}
LIGATURES = {
    "LAM WITH ALEF": ("lam_alef", "", ""),
    "LAM WITH ALEF WITH MADDA ABOVE": ("lam_alef_short", "", "^madda"),
    "LAM WITH ALEF WITH HAMZA ABOVE": ("lam_alef_short", "", "^hamza"),
    "LAM WITH ALEF WITH HAMZA BELOW": ("lam_alef", "", "vlow_hamza"),
}
# The outlines that a form is drawn from: the first of them that is typed.
FORMS = {"ISOLATED": ("",), "FINAL": ("_last", ""), "INITIAL": ("_first", ""), "MEDIAL": ("_middle", "_first", "")}


def arabic_glyphs() -> dict[str, Mask]:
    folder = Path(__file__).parent
    outlines, marks = read_cells(folder / "arabic.txt"), read_glyphs(folder / "arabic_marks.txt")
    glyphs = read_glyphs(folder / "arabic_signs.txt")
    for kind, letters in (("LETTER", LETTERS), ("LIGATURE", LIGATURES)):
        for name, (plain, joining, mark) in letters.items():
            for form, endings in FORMS.items():
                if not (characters := _characters(f"ARABIC {kind} {name}", form)):
                    continue
                joins_next = form in ("INITIAL", "MEDIAL")
                stem = joining if joining and joins_next else plain
                outline = next(outlines[stem + ending] for ending in endings if stem + ending in outlines)
                glyph = _marked(outline, "" if name == "FARSI YEH" and not joins_next else mark, marks)
                if form in ("FINAL", "MEDIAL"):
                    glyph = _joined(glyph)
                glyphs |= dict.fromkeys(characters, glyph)
    return glyphs


def _characters(name: str, form: str) -> list[str]:
    """Those that are drawn in that form. Not every letter has every form."""
    characters = []
    for full_name in (f"{name} {form} FORM", *[name] * (form == "ISOLATED")):
        try:
            characters.append(unicodedata.lookup(full_name))
        except KeyError:
            continue
    return characters


def _marked(outline: Cells, mark: str, marks: dict[str, Mask]) -> Mask:
    glyph: Mask = outline == "#"
    if not mark:
        return glyph
    ((row, column),), pixels = np.argwhere(outline == mark[0]), marks[mark[1:]]
    height = int(np.nonzero(pixels)[0].max()) + 1
    top = row - height + 1 if mark[0] == "^" else min(row, CELL_HEIGHT - height)
    return glyph | shift(pixels, int(column) - 1, int(top))


def _joined(glyph: Mask) -> Mask:
    """With its stroke on the baseline drawn out to the letter on its right."""
    joined = glyph.copy()
    joined[BASELINE_ROW, np.nonzero(glyph[BASELINE_ROW])[0].max() : np.nonzero(glyph)[1].max() + 2] = True
    return joined
