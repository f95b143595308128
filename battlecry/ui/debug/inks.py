"""What the overlay's colours mean, and the strokes that its layers share."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from battlecry.core.geometry import Point, length
from battlecry.ui import colours
from battlecry.ui.colours import INK, Colour

ROW_PX = 11

HATE, FEAR = colours.ORANGE, colours.ICE
HELD = "held"
PLANS = {
    "attack": colours.GOLD,
    "shoot": colours.LILAC,
    "fetch": colours.LIME,
    "flee": colours.MINT,
    "wait": colours.SILVER,
    HELD: colours.WHITE,
}
TERRAINS = {
    "obstacle": colours.PURPLE,
    "margin": colours.SILVER,
    "water": colours.LIVERIES[1].bright,
    "fire": colours.RED,
}


def plate(screen: Surface, box: Rect, alpha: int = 255) -> None:
    """A dark ground for words."""
    ground = Surface(box.size, depth=32)
    ground.fill(INK)
    ground.set_alpha(alpha)
    screen.blit(ground, box)
    pygame.draw.rect(screen, colours.SLATE, box, 1)


def stroke(sheet: Surface, colour: Colour, points: Sequence[Point], width: int = 1) -> None:
    """Edged with ink, so that it shows on any ground."""
    pygame.draw.lines(sheet, INK, False, points, width + 2)
    pygame.draw.lines(sheet, colour, False, points, width)


def dashes(sheet: Surface, colour: Colour, start: Point, end: Point, width: int = 1) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    whole = length(dx, dy)
    for px in range(0, whole, 7):
        one, other = ((start[0] + dx * at / whole, start[1] + dy * at / whole) for at in (px, min(px + 3, whole)))
        pygame.draw.line(sheet, colour, one, other, width)
