"""Putting words on the screen."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache
from typing import Literal

from pygame import Rect, Surface

from battlecry.content.language import Language, Text
from battlecry.content.language.locales import is_right_to_left
from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.ui.colours import WHITE, Colour, Shades
from battlecry.ui.text import lettering
from battlecry.ui.text.chain import FontChain
from battlecry.ui.text.fonts import LINE_PX
from battlecry.ui.text.wrapping import wrap

Align = Literal["left", "centre", "right"]

_LONGEST_LINE = 320
"""No more characters than this fit across the screen."""


class Pen:
    def __init__(self, fonts: FontChain, language: Language | None = None, naming: bool = False) -> None:
        """It writes every text as `language` has it now; or with `naming`, its name in the language files."""
        self._fonts, self._language, self.naming = fonts, language or Language({}), naming
        self._line = lru_cache(maxsize=1024)(self._render_line)
        self._headline = lru_cache(maxsize=128)(self._render_headline)
        self._lines = lru_cache(maxsize=256)(self._wrap)

    def width(self, text: str, zoom: int = 1) -> int:
        return self._width(self._words(text, WIDTH), zoom)

    def wrap(self, text: str, most_px: int) -> list[str]:
        return self._lines(self._words(text, most_px), most_px)

    def start_of(self, text: str) -> Align:
        """The side on which it begins."""
        return "right" if self._language.manner.right_to_left and is_right_to_left(self._words(text, WIDTH)) else "left"

    def close_rows_px(self, text: str) -> int:
        """The least step between lines like this. Japanese letters are taller than the pixel font's."""
        return 10 + any(unicodedata.east_asian_width(character) == "W" for character in text)

    def write(
        self,
        screen: Surface,
        text: str,
        at: Point,
        colour: Colour = WHITE,
        align: Align = "left",
        *,
        outline: bool = False,
        most_px: int = WIDTH,
    ) -> Rect:
        """One line, with `at` on its top edge. If it is wider than `most_px` it ends in an ellipsis."""
        return _place(screen, self._line(self._words(text, most_px), colour, outline, most_px), at, align, margin_px=1)

    def paragraph(
        self,
        screen: Surface,
        text: str,
        box: Rect,
        colour: Colour = WHITE,
        align: Align | None = None,
        *,
        step_px: int = LINE_PX,
        letters: int | None = None,
    ) -> int:
        """As many lines as the box holds, the last with an ellipsis if there were more. Returns their height.

        Without `align` they keep to the left of the box, flush on the side where they begin.
        With `letters`, only so many show yet.
        """
        lines, room = self.wrap(text, box.width), max(box.height // step_px, 1)
        if len(lines) > room:
            lines = [*lines[: room - 1], f"{' '.join(lines[room - 1 :])}…"]
        right = box.right if align else min(box.left + max(map(self._width, lines)), box.right)
        align = align or self.start_of(text)
        x = {"left": box.left, "centre": box.centerx, "right": right}[align]
        for row, line in enumerate(lines):
            shown = line if letters is None else line[: max(letters - sum(map(len, lines[:row])), 0)]
            _place(
                screen, self._line(shown, colour, False, box.width), (x, box.top + row * step_px), align, margin_px=1
            )
        return len(lines) * step_px

    def headline(
        self,
        screen: Surface,
        text: str,
        at: Point,
        shades: Shades,
        align: Align = "centre",
        *,
        zoom: Literal[2, 4, 8] = 2,
        most_px: int = WIDTH,
    ) -> Rect:
        """Large letters. A text that is too wide gets a smaller size round the same middle, before it is cut."""
        picture, size = self._headline(self._words(text, most_px), shades, zoom, most_px)
        at = at[0], at[1] + (zoom - size) * LINE_PX // 2
        return _place(screen, picture, at, align, lettering.HEADLINE_MARGIN_PX if size > 1 else 1)

    def prepare_headline(self, text: str, shades: Shades, zoom: Literal[2, 4, 8]) -> None:
        """The largest take milliseconds to make, which would show in the midst of a battle."""
        self._headline(self._words(text, WIDTH), shades, zoom, WIDTH)

    def _words(self, text: str, most_px: int) -> str:
        if not (self.naming and isinstance(text, Text)):
            return self._language.anew(text)
        names = " + ".join(dict.fromkeys(part.key for part in text.parts())), text.key
        return next((name for name in names if self._width(name) <= most_px), text.key.partition(".")[2])

    def _width(self, line: str, zoom: int = 1) -> int:
        return self._fonts.width(line[:_LONGEST_LINE], zoom)

    def _wrap(self, text: str, most_px: int) -> list[str]:
        return wrap(text, most_px, self._width)

    def _render_line(self, text: str, colour: Colour, outline: bool, most_px: int) -> Surface:
        line = text[:_LONGEST_LINE]
        if self._width(line) > most_px:
            fitting = bisect_right(range(1, len(line)), most_px, key=lambda end: self._width(f"{line[:end]}…"))
            line = f"{line[:fitting]}…"
        return lettering.plain(self._fonts.render(line), colour, outline)

    def _render_headline(self, text: str, shades: Shades, zoom: int, most_px: int) -> tuple[Surface, int]:
        while zoom > 1 and self._width(text, zoom) > most_px:
            zoom //= 2
        if zoom == 1:
            return self._line(text, shades[1], True, most_px), zoom
        return lettering.headline(self._fonts.render(text[:_LONGEST_LINE], zoom), shades, zoom), zoom


def _place(screen: Surface, picture: Surface, at: Point, align: Align, margin_px: int) -> Rect:
    shift = margin_px if align == "left" else picture.width // 2 if align == "centre" else picture.width - margin_px
    return screen.blit(picture, (at[0] - shift, at[1] - margin_px))
