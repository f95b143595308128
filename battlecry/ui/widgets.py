"""Panels and bars."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from battlecry.ui import colours
from battlecry.ui.colours import INK, Colour, Livery


def panel(screen: Surface, box: Rect, livery: Livery = colours.NEUTRAL) -> None:
    screen.blit(_panel(box.size, livery), box)


def bar(screen: Surface, box: Rect, share: float, shades: tuple[Colour, Colour]) -> None:
    """A bar that fills `box` by a share of 0 to 1. Anything above 0 shows."""
    screen.fill(INK, box.inflate(2, 0))
    screen.fill(INK, box.inflate(0, 2))
    screen.fill(colours.NIGHT, box)
    if share > 0:
        filled = max(round(box.width * min(share, 1)), 1)
        screen.fill(shades[1], (box.x, box.y, filled, box.height))
        screen.fill(shades[0], (box.x, box.y, filled, box.height // 2))


def health_bar(screen: Surface, box: Rect, health: int, most: int) -> None:
    share = health / most
    if share > 0.55:
        shades = colours.LIME, colours.GRASS
    else:
        shades = (colours.GOLD, colours.AMBER) if share > 0.25 else (colours.SALMON, colours.RED)
    bar(screen, box, share, shades)


def dim(screen: Surface) -> None:
    screen.blit(_veil(screen.size))


@lru_cache(maxsize=1)
def _veil(size: tuple[int, int]) -> Surface:
    veil = Surface(size)
    veil.fill(INK)
    veil.set_alpha(130)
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
