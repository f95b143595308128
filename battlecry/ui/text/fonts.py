"""The two kinds of font. Both draw in white, without smoothing."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import pygame
import pygame.freetype
from pygame import Surface

from battlecry.content import folders
from battlecry.content.language.locales import is_right_to_left
from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError
from battlecry.ui.art import load_image
from battlecry.ui.colours import WHITE
from battlecry.ui.text.lettering import enlarged

LINE_PX = 12

_CELL_PX = 12
_SPACE_PX = 3
_BASELINE_PX = 10
_VOWEL_SIGNS = frozenset(map(chr, (*range(0x064B, 0x0653), 0x0670)))
"""Arabic is mostly written without them, and twelve rows have no room for them."""
_JOINERS = frozenset("\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}")
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "KHMER": "Khmr",
    "MYANMAR": "Mymr",
}
"""Those that need shaping, by the first word of their letters' names."""


class Font(Protocol):
    """A run is in the order of reading, and has one direction. At a zoom of 2, 4 or 8 it is a bold headline."""

    def has(self, character: str) -> bool: ...

    def width(self, run: str, zoom: int) -> int:
        """With the gap after its last letter."""

    def render(self, run: str, zoom: int) -> Surface: ...


class PixelFont:
    def __init__(self) -> None:
        self._glyphs = {" ": Surface((_SPACE_PX, LINE_PX), pygame.SRCALPHA)}
        sheet = load_image(folders.SHIPPED / "data/font/small.png")
        for row, characters in enumerate(read_lines(folders.SHIPPED / "data/font/small.txt")):
            for column, character in enumerate(characters):
                cell = sheet.subsurface(column * _CELL_PX, row * LINE_PX, _CELL_PX, LINE_PX)
                self._glyphs[character] = cell.subsurface(0, 0, cell.get_bounding_rect().right, LINE_PX)

    def has(self, character: str) -> bool:
        return character in self._glyphs or character in _VOWEL_SIGNS or character in _JOINERS

    def width(self, run: str, zoom: int) -> int:
        return sum(glyph.width + gap_px for glyph, gap_px in self._set(run, zoom)) * zoom

    def render(self, run: str, zoom: int) -> Surface:
        letters = in_a_row(self._set(run, zoom), LINE_PX)
        return enlarged(letters, zoom) if zoom > 1 else letters

    def _set(self, run: str, zoom: int) -> list[tuple[Surface, int]]:
        """From the left, each glyph and the gap after it."""
        if is_right_to_left(run):
            run = _reshaper().reshape(run)[::-1]
        gap_px = 1 + (zoom > 1)
        return [(self._glyphs[it], 0 if _joins_right(it) else gap_px) for it in run if it in self._glyphs]


class OutlineFont:
    """A TrueType or OpenType file, or with no path pygame's own. It draws a run whole, so that it is shaped."""

    def __init__(self, path: Path | None, size: int) -> None:
        pygame.font.init()
        pygame.freetype.init()
        # Headlines have no room to spare above them, so theirs is a size smaller.
        self._sized = cache(lambda zoom: pygame.font.Font(path, (size - (zoom > 1)) * zoom))
        try:
            # Only freetype tells a missing character from its box, and only pygame.font shapes.
            self._coverage = pygame.freetype.Font(path, size)
            self._sized(1).render("x", False, WHITE)
        except (pygame.error, OSError, ValueError):
            raise InputError("cannot be read as a font", "use a TrueType or OpenType file", path) from None

    def has(self, character: str) -> bool:
        return character in _JOINERS or self._coverage.get_metrics(character)[0] is not None

    def width(self, run: str, zoom: int) -> int:
        try:
            return self._font_for(run, zoom).size(run)[0] + zoom // 2
        except pygame.error:  # a damaged glyph
            return 0

    def render(self, run: str, zoom: int) -> Surface:
        line, font = Surface((self.width(run, zoom), LINE_PX * zoom), pygame.SRCALPHA), self._font_for(run, zoom)
        try:
            letters = font.render(run, False, WHITE)
        except pygame.error:  # that, or letters of no width
            return line
        top, bolder_px = _BASELINE_PX * zoom - font.get_ascent(), (zoom + 2) // 4
        line.fblits([(letters, (dx, top - dy)) for dx in range(bolder_px + 1) for dy in range(zoom // 4 + 1)])
        return line

    def _font_for(self, run: str, zoom: int) -> pygame.font.Font:
        font = self._sized(zoom)
        scripts = (_SCRIPTS.get(unicodedata.name(character, "").partition(" ")[0]) for character in run)
        font.set_script(next(filter(None, scripts), "Zyyy"))
        font.set_direction(pygame.DIRECTION_RTL if is_right_to_left(run) else pygame.DIRECTION_LTR)
        return font


def in_a_row(pictures: Sequence[tuple[Surface, int]], height_px: int) -> Surface:
    """Each comes with the gap after it."""
    row, x = Surface((sum(picture.width + gap_px for picture, gap_px in pictures), height_px), pygame.SRCALPHA), 0
    for picture, gap_px in pictures:
        row.blit(picture, (x, 0))
        x += picture.width + gap_px
    return row


@cache
def _joins_right(glyph: str) -> bool:
    return glyph == "\N{ARABIC TATWEEL}" or unicodedata.decomposition(glyph).startswith(("<final>", "<medial>"))


@cache
def _reshaper() -> Any:
    """It picks each Arabic letter's form by its neighbours."""
    from arabic_reshaper import ArabicReshaper

    return ArabicReshaper({"ARABIC LIGATURE ALLAH": False})
