"""The aiming line."""

import pygame
from pygame import Surface

from battlecry.battle.components import Fighter, Phase
from battlecry.battle.state import State
from battlecry.battle.systems.shots import tip
from battlecry.core.geometry import Point, along, length
from battlecry.ui import colours
from battlecry.ui.battle.figures import raised
from battlecry.ui.colours import Colour


def draw_aiming_lines(screen: Surface, battle: State) -> None:
    for fighter in battle.fighters.values():
        if fighter.action.phase is Phase.AIM:
            start, end = raised(fighter.body.pixel), raised(tip(fighter))
            if fighter.instinct.held:
                _draw_players_line(screen, battle, fighter, start, end)
            else:
                light = colours.LIVERIES[fighter.who.party].light
                dotted(screen, start, end, light, spacing_px=5)
                pygame.draw.circle(screen, light, end, 4, 1)


def dotted(screen: Surface, start: Point, end: Point, colour: Colour, spacing_px: int, phase_px: int = 0) -> None:
    dx, dy = end[0] - start[0], end[1] - start[1]
    whole = length(dx, dy)
    for step in range(10 + phase_px % spacing_px, whole, spacing_px):
        x, y = start[0] + dx * step // whole, start[1] + dy * step // whole
        screen.fill(colours.INK, (x, y, 2, 2))
        screen.fill(colour, (x - 1, y - 1, 2, 2))


def _draw_players_line(screen: Surface, battle: State, fighter: Fighter, start: Point, end: Point) -> None:
    """Dots show where the line will go. It turns gold, and rings its target, at the moment to press."""
    dx, dy = along(fighter.aim.angle, fighter.aim.limit_px)
    dotted(screen, start, (start[0] + dx, start[1] + dy), colours.WHITE, spacing_px=9)
    target = battle.fighters.get(fighter.aim.touching)
    colour = colours.GOLD if target else colours.ICE
    for shade, extra in ((colours.INK, 2), (colour, 0)):
        pygame.draw.line(screen, shade, start, end, 2 + extra)
        pygame.draw.circle(screen, shade, end, 4 + extra // 2)
        if target:
            pygame.draw.circle(screen, shade, raised(target.body.pixel), 19 + extra // 2, 2 + extra)
