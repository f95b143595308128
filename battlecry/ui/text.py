"""Drawing words."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from battlecry.content import folders
from battlecry.content.textfile import read_lines
from battlecry.core.geometry import Point
from battlecry.ui.art import load_image, tinted
from battlecry.ui.colours import INK, WHITE, Colour

LINE_PX = 12
_CELL_PX = 8
_SPACE_PX = 3
_BASELINE_PX = 10
_SHADOW = ((1, 1),)
_OUTLINE = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
_WAIST_PX = 8
_LOWER_SHADE = 235, 200, 170

Align = Literal["left", "centre", "right"]


class Pen:
    """Writes in the game's pixel font, and in pygame's own for any letter that it lacks."""

    def __init__(self) -> None:
        pygame.font.init()
        self._fallback = pygame.font.Font(None, 16)
        self._glyphs = {" ": Surface((_SPACE_PX, LINE_PX), pygame.SRCALPHA)}
        sheet = load_image(folders.SHIPPED / "data/font/small.png")
        for row, characters in enumerate(read_lines(folders.SHIPPED / "data/font/small.txt")):
            for column, character in enumerate(characters):
                cell = sheet.subsurface(column * _CELL_PX, row * LINE_PX, _CELL_PX, LINE_PX)
                self._glyphs[character] = cell.subsurface(0, 0, cell.get_bounding_rect().right, LINE_PX)
        self._rendered = lru_cache(maxsize=1024)(self._render)

    def write(
        self,
        screen: Surface,
        text: str,
        at: Point,
        colour: Colour = WHITE,
        align: Align = "left",
        *,
        zoom: int = 1,
        outline: bool = False,
        most_px: int | None = None,
    ) -> Rect:
        """One line, with `at` on its top edge. If it is wider than `most_px` it ends in an ellipsis."""
        picture = self._rendered(text, colour, zoom, outline, most_px)
        shift = {"left": zoom, "centre": picture.width // 2, "right": picture.width - zoom}[align]
        return screen.blit(picture, (at[0] - shift, at[1] - zoom))

    def width(self, text: str) -> int:
        return sum(self._glyph(character).width + 1 for character in text)

    def _render(self, text: str, colour: Colour, zoom: int, outline: bool, most_px: int | None) -> Surface:
        text = text[:200]
        if most_px is not None and self.width(text) * zoom > most_px:
            while text and self.width(f"{text}…") * zoom > most_px:
                text = text[:-1]
            text += "…"
        letters = Surface((self.width(text) + 1, LINE_PX + 2), pygame.SRCALPHA)
        x = 1
        for glyph in map(self._glyph, text):
            letters.blit(glyph, (x, 1))
            x += glyph.width + 1
        face = tinted(letters, colour)
        if zoom > 2:
            face.fill(_LOWER_SHADE, (0, _WAIST_PX, face.width, LINE_PX), pygame.BLEND_RGB_MULT)
        face, ink = (pygame.transform.scale_by(part, zoom) for part in (face, tinted(letters, INK)))
        # The edge stays thin however large the letters are.
        edge = (zoom + 2) // 3
        picture = Surface(face.size, pygame.SRCALPHA)
        picture.fblits([(ink, (dx * edge, dy * edge)) for dx, dy in (_OUTLINE if outline else _SHADOW)])
        picture.blit(face)
        return picture

    def _glyph(self, character: str) -> Surface:
        if character not in self._glyphs:
            if character.isprintable() and self._fallback.size(character)[0]:
                drawn = self._fallback.render(character, False, WHITE)
                glyph = Surface((max(drawn.width - 1, 1), LINE_PX), pygame.SRCALPHA)
                glyph.blit(drawn, (0, _BASELINE_PX - self._fallback.get_ascent()))
                self._glyphs[character] = glyph
            else:
                self._glyphs[character] = self._glyphs[" "]
        return self._glyphs[character]
