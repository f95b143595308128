"""Which font draws which part of a line."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import tee
from pathlib import Path

from pygame import Surface

from battlecry.content import folders
from battlecry.content.language.texts import Manner
from battlecry.core.errors import InputError
from battlecry.ui.text.direction import cleaned, from_the_left
from battlecry.ui.text.fonts import LINE_PX, Font, OutlineFont, PixelFont, in_a_row

MISSING = "\N{WHITE SQUARE}"
"""Shown for a character that no font has."""

_PYGAME_FONT_SIZE = 16
"""pygame shrinks its own font to about two thirds."""


class FontChain:
    """Each character is drawn by the first font that has it. A font is not opened until it is needed."""

    def __init__(self, fonts: Iterable[Font], right_to_left: bool = False) -> None:
        self._fonts, self._right_to_left = iter(fonts), right_to_left
        self._font_of = cache(self._find)
        self.width = lru_cache(maxsize=4096)(self._width)

    def lacks(self, text: str) -> list[str]:
        printed = filter(str.isprintable, cleaned(text))
        return [character for character in dict.fromkeys(printed) if not self._font_of(character)]

    def runs(self, line: str) -> list[tuple[Font, str]]:
        """From the left."""
        runs = []
        for stretch, backwards in from_the_left(line, self._right_to_left):
            runs += self._by_font(stretch)[:: -1 if backwards else 1]
        return runs

    def render(self, line: str, zoom: int = 1) -> Surface:
        return in_a_row([(font.render(run, zoom), 0) for font, run in self.runs(line)], LINE_PX * zoom)

    def _width(self, line: str, zoom: int = 1) -> int:
        return sum(font.width(run, zoom) for font, run in self.runs(line))

    def _by_font(self, stretch: str) -> list[tuple[Font, str]]:
        """An accent or a joiner stays in the font of the letter before it, so that the word is shaped as one."""
        runs: list[tuple[Font, str]] = []
        for character in stretch:
            follows = unicodedata.category(character) in ("Mn", "Mc", "Cf")
            font = runs[-1][0] if follows and runs and runs[-1][0].has(character) else self._font_of(character)
            if font is None:
                font, character = pixel_font(), MISSING
            if runs and runs[-1][0] is font:
                runs[-1] = font, runs[-1][1] + character
            else:
                runs.append((font, character))
        return runs

    def _find(self, character: str) -> Font | None:
        self._fonts, fonts = tee(self._fonts)
        return next((font for font in fonts if font.has(character)), None)


pixel_font = cache(PixelFont)


def installed_fonts(manner: Manner | None = None, fault: Callable[[InputError], object] = lambda _: None) -> FontChain:
    """The language's own font; the pixel font; the files in data/font, by name; pygame's own; and Noto Sans CJK.

    A file that is no font goes to `fault`, and is left out.
    """

    def opened(paths: Iterable[Path | None], size: int) -> Iterator[Font]:
        for path in filter(None, paths):
            try:
                yield OutlineFont(path, size)
            except InputError as error:
                fault(error)

    def in_order(manner: Manner) -> Iterator[Font]:
        yield from opened([manner.font], manner.font_px)
        yield pixel_font()
        yield from opened(users_fonts(), LINE_PX)
        yield OutlineFont(None, _PYGAME_FONT_SIZE)
        from noto_cjk_sans_jp_regular import FONT_PATH

        yield from opened([Path(FONT_PATH)], Manner.font_px)

    manner = manner or Manner()
    return FontChain(in_order(manner), manner.right_to_left)


def users_fonts() -> list[Path]:
    files = [path for suffix in (".otf", ".ttf") for path in folders.listing("data/font", suffix).values()]
    return sorted(files, key=lambda path: path.name)
