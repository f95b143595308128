"""Putting words on the screen."""

from functools import lru_cache
from typing import Literal

from pygame import Rect, Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.ui.colours import WHITE, Colour, Shades
from battlecry.ui.text import lettering
from battlecry.ui.text.fonts import LINE_PX, FontChain
from battlecry.ui.text.wrapping import wrap

Align = Literal["left", "centre", "right"]

_LONGEST_LINE = 320
"""No more characters than this fit across the screen."""


class Pen:
    def __init__(self, fonts: FontChain) -> None:
        self._fonts = fonts
        self._line = lru_cache(maxsize=1024)(self._render_line)
        self._headline = lru_cache(maxsize=128)(self._render_headline)
        self.wrap = lru_cache(maxsize=256)(self._wrap)

    def width(self, text: str) -> int:
        return self._fonts.render(text[:_LONGEST_LINE]).width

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
        return _place(screen, self._line(text, colour, outline, most_px), at, align, margin_px=1)

    def paragraph(self, screen: Surface, text: str, box: Rect, colour: Colour = WHITE, align: Align = "left") -> int:
        """As many lines as the box holds, the last with an ellipsis if there were more. Returns their height."""
        lines, room = self.wrap(text, box.width), max(box.height // LINE_PX, 1)
        if len(lines) > room:
            lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
        x = {"left": box.left, "centre": box.centerx, "right": box.right}[align]
        for row, line in enumerate(lines):
            self.write(screen, line, (x, box.top + row * LINE_PX), colour, align, most_px=box.width)
        return len(lines) * LINE_PX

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
        picture, size = self._headline(text, shades, zoom, most_px)
        at = at[0], at[1] + (zoom - size) * LINE_PX // 2
        return _place(screen, picture, at, align, lettering.HEADLINE_MARGIN_PX if size > 1 else 1)

    def prepare_headline(self, text: str, shades: Shades, zoom: Literal[2, 4, 8]) -> None:
        """The largest take milliseconds to make, which would show in the midst of a battle."""
        self._headline(text, shades, zoom, WIDTH)

    def _wrap(self, text: str, most_px: int) -> list[str]:
        return wrap(text, most_px, self.width)

    def _render_line(self, text: str, colour: Colour, outline: bool, most_px: int) -> Surface:
        text = text[:_LONGEST_LINE]
        if self.width(text) > most_px:
            while text and self.width(f"{text}…") > most_px:
                text = text[:-1]
            text += "…"
        return lettering.plain(self._fonts.render(text), colour, outline)

    def _render_headline(self, text: str, shades: Shades, zoom: int, most_px: int) -> tuple[Surface, int]:
        letters = self._fonts.render(text[:_LONGEST_LINE], tracking_px=1)
        while zoom > 1 and letters.width * zoom > most_px:
            zoom //= 2
        if zoom == 1:
            return self._line(text, shades[1], True, most_px), zoom
        return lettering.headline(letters, shades, zoom), zoom


def _place(screen: Surface, picture: Surface, at: Point, align: Align, margin_px: int) -> Rect:
    shift = margin_px if align == "left" else picture.width // 2 if align == "centre" else picture.width - margin_px
    return screen.blit(picture, (at[0] - shift, at[1] - margin_px))
