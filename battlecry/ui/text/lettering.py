"""From white letters to finished ones: colour, shadow and outline."""

import pygame
from pygame import Surface

from battlecry.ui.art import tinted
from battlecry.ui.colours import INK, WHITE, Colour, Shades

_ROUND = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
_BAND_TOPS = 0, 5.5, 8
"""The rows of the pixel font at which a headline's three shades begin."""

HEADLINE_MARGIN_PX = 3


def plain(letters: Surface, colour: Colour, outline: bool) -> Surface:
    """With a margin of one pixel."""
    picture, ink = Surface((letters.width + 1, letters.height + 2), pygame.SRCALPHA), tinted(letters, INK)
    picture.fblits([(ink, (1 + dx, 1 + dy)) for dx, dy in (_ROUND if outline else ((1, 1),))])
    picture.blit(tinted(letters, colour), (1, 1))
    return picture


def enlarged(letters: Surface, zoom: int) -> Surface:
    """Bold and rounded at 2, 4 or 8 times the size, so that its pixels are as fine as the picture's."""
    padded = _padded(letters, 1)
    doubled = pygame.transform.scale2x(padded)
    doubled.blit(pygame.transform.scale_by(padded, 2))  # with its square corners back, a D is no O
    shape = doubled.copy()
    shape.blit(doubled, (1, 0))
    for _ in range(zoom.bit_length() - 2):
        shape = pygame.transform.scale2x(shape)
    return shape.subsurface(shape.get_rect().inflate(-2 * zoom, -2 * zoom))


def headline(shape: Surface, shades: Shades, zoom: int) -> Surface:
    """From letters that have that zoom already."""
    face = Surface(shape.size, pygame.SRCALPHA)
    for top, shade in zip(_BAND_TOPS, shades, strict=True):
        face.fill(shade, (0, round(top * zoom), face.width, face.height))
    face.blit(tinted(shape, (255, 255, 255)), special_flags=pygame.BLEND_RGBA_MULT)

    edge, margin = (1 if zoom == 2 else 2), HEADLINE_MARGIN_PX
    picture = Surface((shape.width + 2 * margin, shape.height + 2 * margin + zoom), pygame.SRCALPHA)
    ink = tinted(shape, INK)
    for depth in range(zoom // 2 + 1):
        picture.fblits([(ink, (margin + dx * edge, margin + dy * edge + depth)) for dx, dy in _ROUND])
    if zoom > 2:
        picture.blit(tinted(shape, WHITE), (margin, margin - 1))
    picture.blit(face, (margin, margin))
    return picture


def _padded(picture: Surface, px: int) -> Surface:
    padded = Surface((picture.width + 2 * px, picture.height + 2 * px), pygame.SRCALPHA)
    padded.blit(picture, (px, px))
    return padded
