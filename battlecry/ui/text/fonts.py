"""The fonts, and which of them draws which part of a text. All draw in white, without smoothing."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

import pygame
import pygame.freetype
from pygame import Surface

from battlecry.content import folders
from battlecry.content.textfile import read_lines
from battlecry.core.errors import InputError
from battlecry.ui.art import load_image
from battlecry.ui.colours import WHITE

LINE_PX = 12
MISSING = "\N{WHITE SQUARE}"
"""Shown for a character that no font has."""

_CELL_PX = 8
_SPACE_PX = 3
_BASELINE_PX = 10
_DEFAULT_FONT_SIZE = 16
_RIGHT_TO_LEFT_SCRIPTS = {"AL": "Arab", "R": "Hebr"}


class Font(Protocol):
    def has(self, character: str) -> bool: ...

    def render(self, run: str, tracking_px: int) -> Surface:
        """LINE_PX high, with the gap after its last letter. `tracking_px` is more room between letters."""


class PixelFont:
    def __init__(self) -> None:
        self._glyphs = {" ": Surface((_SPACE_PX, LINE_PX), pygame.SRCALPHA)}
        sheet = load_image(folders.SHIPPED / "data/font/small.png")
        for row, characters in enumerate(read_lines(folders.SHIPPED / "data/font/small.txt")):
            for column, character in enumerate(characters):
                cell = sheet.subsurface(column * _CELL_PX, row * LINE_PX, _CELL_PX, LINE_PX)
                self._glyphs[character] = cell.subsurface(0, 0, cell.get_bounding_rect().right, LINE_PX)

    def has(self, character: str) -> bool:
        return character in self._glyphs

    def render(self, run: str, tracking_px: int) -> Surface:
        return _in_a_row([self._glyphs[character] for character in run], 1 + tracking_px)


class OutlineFont:
    """A TrueType or OpenType file, or with no path pygame's own. It draws a run whole, so that Arabic joins."""

    def __init__(self, path: Path | None = None) -> None:
        pygame.font.init()
        pygame.freetype.init()
        try:
            # Only freetype tells a missing character from its box, and only pygame.font shapes.
            self._coverage = pygame.freetype.Font(path, LINE_PX)
            self._font = pygame.font.Font(path, LINE_PX if path else _DEFAULT_FONT_SIZE)
        except (pygame.error, OSError, ValueError):
            raise InputError("cannot be read as a font", "use a TrueType or OpenType file", path) from None

    def has(self, character: str) -> bool:
        return self._coverage.get_metrics(character)[0] is not None

    def render(self, run: str, tracking_px: int) -> Surface:
        scripts = (_RIGHT_TO_LEFT_SCRIPTS.get(unicodedata.bidirectional(character)) for character in run)
        script = next(filter(None, scripts), None)
        self._font.set_script(script or "Zyyy")
        self._font.set_direction(pygame.DIRECTION_RTL if script else pygame.DIRECTION_LTR)
        line = Surface((self._font.size(run)[0] + tracking_px, LINE_PX), pygame.SRCALPHA)
        if line.width > tracking_px:
            line.blit(self._font.render(run, False, WHITE), (0, _BASELINE_PX - self._font.get_ascent()))
        return line


class FontChain:
    """Each character is drawn by the first font that has it."""

    def __init__(self, fonts: Sequence[Font]) -> None:
        self._fonts = fonts
        self._font_of = cache(self._find)
        self.render = lru_cache(maxsize=2048)(self._render)

    def runs(self, text: str) -> list[tuple[Font, str]]:
        """A space or an accent stays in the font of the letter before it, so that a phrase is shaped as one."""
        runs: list[tuple[Font, str]] = []
        for character in _cleaned(text):
            follows = character == " " or unicodedata.combining(character)
            font = runs[-1][0] if follows and runs and runs[-1][0].has(character) else self._font_of(character)
            if font is None:
                font, character = self._fonts[0], MISSING
            if runs and runs[-1][0] is font:
                runs[-1] = font, runs[-1][1] + character
            else:
                runs.append((font, character))
        return runs

    def _render(self, text: str, tracking_px: int = 0) -> Surface:
        return _in_a_row([font.render(run, tracking_px) for font, run in self.runs(text)], 0)

    def _find(self, character: str) -> Font | None:
        return next((font for font in self._fonts if font.has(character)), None)


def installed_fonts() -> FontChain:
    """The pixel font, then the font files in data/font by name, then pygame's own."""
    files = [path for suffix in (".otf", ".ttf") for path in folders.listing("data/font", suffix).values()]
    return FontChain([PixelFont(), *map(OutlineFont, sorted(files, key=lambda path: path.name)), OutlineFont()])


def _cleaned(text: str) -> str:
    """With accents on their letters, any kind of space as a plain one, and nothing that cannot be printed."""
    spaced = (" " if character.isspace() else character for character in unicodedata.normalize("NFC", text))
    return "".join(filter(str.isprintable, spaced))


def _in_a_row(pictures: Sequence[Surface], gap_px: int) -> Surface:
    row, x = Surface((sum(picture.width + gap_px for picture in pictures), LINE_PX), pygame.SRCALPHA), 0
    for picture in pictures:
        row.blit(picture, (x, 0))
        x += picture.width + gap_px
    return row
