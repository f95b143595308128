"""Panels and bars."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from battlecry.ui import colours
from battlecry.ui.colours import INK, Colour, Livery

LOW_HEALTH_SHARE = 0.3
ATTRIBUTE_SHADES = (colours.GOLD, colours.AMBER), (colours.SALMON, colours.RED), (colours.LILAC, colours.PURPLE)
_VEIL_PX = 32


def panel(screen: Surface, box: Rect, livery: Livery = colours.NEUTRAL) -> None:
    screen.blit(_panel(box.size, livery), box)


def bar(screen: Surface, box: Rect, share: float, shades: tuple[Colour, Colour]) -> None:
    """A bar that fills `box` by a share of 0 to 1. Anything above 0 shows."""
    screen.blit(_bar(box.size, _filled_px(box.width, share), shades), (box.x - 1, box.y - 1))


def health_bar(screen: Surface, box: Rect, health: int, most: int) -> None:
    screen.blit(health_picture(box.size, health, most), (box.x - 1, box.y - 1))


@lru_cache(maxsize=256)
def health_picture(size: tuple[int, int], health: int, most: int) -> Surface:
    """A bar of that size, and its line of ink round it."""
    share = health / most
    if share > 0.55:
        shades = colours.LIME, colours.GRASS
    else:
        shades = (colours.GOLD, colours.AMBER) if share > LOW_HEALTH_SHARE else (colours.SALMON, colours.RED)
    return _bar(size, _filled_px(size[0], share), shades)


def halo(screen: Surface, box: Rect, age: int) -> None:
    """The mark of the focus, to go behind it."""
    for colour, grow in ((INK, 6), (colours.WHITE if age % 40 < 6 else colours.GOLD, 4)):
        screen.fill(colour, box.inflate(grow, grow - 2))
        screen.fill(colour, box.inflate(grow - 2, grow))


def dim(screen: Surface, share: float = 0.5, colour: Colour = INK) -> None:
    veil = _veil((screen.width, _VEIL_PX), colour)
    veil.set_alpha(round(255 * share))
    screen.fblits([(veil, (0, top)) for top in range(0, screen.height, _VEIL_PX)])


def vignette(screen: Surface, top_px: int, bottom_px: int) -> None:
    """Darkens the two edges, so that what lies on them stands out from a busy picture."""
    screen.blit(_shade((screen.width, top_px), darkest=150, upwards=True))
    screen.blit(_shade((screen.width, bottom_px), darkest=215, upwards=False), (0, screen.height - bottom_px))


def wallpaper(screen: Surface) -> None:
    screen.blit(_wallpaper(screen.size))


def _filled_px(width: int, share: float) -> int:
    return max(round(width * min(share, 1)), 1) if share > 0 else 0


@lru_cache(maxsize=128)
def _bar(size: tuple[int, int], filled_px: int, shades: tuple[Colour, Colour]) -> Surface:
    box = Rect((1, 1), size)
    picture = Surface(box.inflate(2, 2).size, pygame.SRCALPHA)
    picture.fill(INK, box.inflate(2, 0))
    picture.fill(INK, box.inflate(0, 2))
    picture.fill(colours.NIGHT, box)
    picture.fill(shades[1], (1, 1, filled_px, box.height))
    picture.fill(shades[0], (1, 1, filled_px, box.height // 2))
    return picture


@lru_cache(maxsize=2)
def _shade(size: tuple[int, int], darkest: int, upwards: bool) -> Surface:
    shade = Surface(size, pygame.SRCALPHA)
    for top in range(0, size[1], 4):
        shade.fill((*INK, min(top * 4, darkest)), (0, top, size[0], 4))
    return pygame.transform.flip(shade, False, upwards)


@lru_cache(maxsize=1)
def _wallpaper(size: tuple[int, int]) -> Surface:
    paper = Surface(size, depth=32)
    paper.fill(colours.NIGHT)
    for x in range(0, size[0] + 1, 24):
        for y in range(0, size[1] + 1, 32):
            pygame.draw.polygon(paper, colours.LIVERIES[1].dark, [(x, y - 16), (x + 12, y), (x, y + 16), (x - 12, y)])
    return paper


@lru_cache(maxsize=8)
def _veil(size: tuple[int, int], colour: Colour) -> Surface:
    veil = Surface(size, depth=32)
    veil.fill(colour)
    return veil


@lru_cache(maxsize=64)
def _panel(size: tuple[int, int], livery: Livery) -> Surface:
    picture = Surface(size, pygame.SRCALPHA)
    box = picture.get_rect()
    picture.fill(INK, box.inflate(0, -2))
    picture.fill(INK, box.inflate(-2, 0))
    picture.fill(colours.STEEL, box.inflate(-2, -2))
    picture.fill(colours.WHITE, (1, 1, box.width - 3, box.height - 3))
    picture.fill(colours.SLATE, box.inflate(-4, -4))
    inside = box.inflate(-6, -6)
    picture.fill(livery.dark, inside)
    band = min(inside.height // 4, 10)
    picture.fill(livery.deep, (*inside.topleft, inside.width, band))
    for y in range(inside.top + band, inside.top + band + min(band, 3)):
        for x in range(inside.left + y % 2, inside.right, 2):
            picture.set_at((x, y), livery.deep)
    return picture
