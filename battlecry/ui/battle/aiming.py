"""The aiming line."""

from functools import cache

import pygame
from pygame import Surface

from battlecry.core.geometry import Point, length
from battlecry.sight.looks import Line
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.figures import raised
from battlecry.ui.colours import Colour


def draw_aiming_lines(screen: Surface, sight: Sight) -> None:
    for fighter in sight.fighters.values():
        if line := fighter.line:
            start, end = raised(fighter.spot), raised(line.tip)
            if sight.players_of(fighter.id):
                _draw_players_line(screen, sight, start, line)
            else:
                light = colours.LIVERIES[fighter.who.party].light
                dotted(screen, start, end, light, spacing_px=5)
                pygame.draw.circle(screen, light, end, 4, 1)


def dotted(screen: Surface, start: Point, end: Point, colour: Colour, spacing_px: int, phase_px: int = 0) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    whole, dot, (x, y) = length(dx, dy), _dot(colour), start
    steps = range(10 + phase_px % spacing_px, whole, spacing_px)
    screen.fblits([(dot, (x - 1 + dx * step // whole, y - 1 + dy * step // whole)) for step in steps])


@cache
def _dot(colour: Colour) -> Surface:
    dot = Surface((3, 3), pygame.SRCALPHA)
    dot.fill(colours.INK, (1, 1, 2, 2))
    dot.fill(colour, (0, 0, 2, 2))
    return dot


def _draw_players_line(screen: Surface, sight: Sight, start: Point, line: Line) -> None:
    """Dots show where the line will go. It turns gold, and rings its target, at the moment to press."""
    dotted(screen, start, raised(line.end), colours.WHITE, spacing_px=9)
    target, end = sight.fighters.get(line.touching), raised(line.tip)
    colour = colours.GOLD if target else colours.ICE
    for shade, extra in ((colours.INK, 2), (colour, 0)):
        pygame.draw.line(screen, shade, start, end, 2 + extra)
        pygame.draw.circle(screen, shade, end, 4 + extra // 2)
        if target:
            pygame.draw.circle(screen, shade, raised(target.spot), 19 + extra // 2, 2 + extra)
