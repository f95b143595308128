"""What is drawn for each player: whom they hold, their target, the force of a blow, and the marker."""

from functools import cache

import pygame
from pygame import Rect, Surface

from battlecry.battle.components import Fighter, Phase
from battlecry.battle.instinct.feelings import is_rallied
from battlecry.battle.state import Seat, State
from battlecry.battle.targets import in_reach
from battlecry.ui import colours
from battlecry.ui.battle.aiming import dotted
from battlecry.ui.battle.figures import Figures, force_share, raised
from battlecry.ui.colours import Colour
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar

PLAYER_SHADES = {1: colours.GOLDEN, 2: colours.MINTY}
PLAYER_COLOURS = {player: shades[1] for player, shades in PLAYER_SHADES.items()}

_ARROW_HALF_WIDTHS = 4, 4, 4, 4, 4, 9, 8, 7, 6, 5, 4, 3, 2, 1


def draw_rings(screen: Surface, battle: State) -> None:
    """Under the characters."""
    for seat in battle.seats:
        if held := battle.fighters.get(seat.held):
            x, y = held.body.pixel
            pygame.draw.ellipse(screen, colours.INK, (x - 18, y - 6, 39, 18), 4)
            pygame.draw.ellipse(screen, PLAYER_COLOURS[seat.player], (x - 17, y - 5, 37, 16), 2)


def draw_pointers(screen: Surface, stage: Stage, battle: State, figures: Figures, tick: int) -> None:
    for seat in battle.seats:
        held = battle.fighters.get(seat.held)
        if held is None:
            continue
        _draw_target(screen, battle, held)
        _draw_force(screen, battle, held)
        if seat.choice is None:
            x, y = figures.head(held)
            screen.blit(_arrow(seat.player), (x - 10, y - 26 - tick // 12 % 2 * 2))
        if marked := battle.fighters.get(seat.marker):
            _draw_marker(screen, stage, battle, seat, marked)


def _draw_target(screen: Surface, battle: State, held: Fighter) -> None:
    """Corners round the enemy whom a cry or a blow would go for: orange once it is in reach."""
    rallied = battle.fighters.get(battle.parties[held.who.party].cry_target) if is_rallied(battle, held) else None
    enemy = rallied or battle.fighters.get(held.instinct.enemy)
    if enemy and held.action.phase is not Phase.AIM:
        colour = colours.ORANGE if in_reach(battle, held, enemy) else colours.WHITE
        _corners(screen, enemy, 17, 4, colour)


def _draw_force(screen: Surface, battle: State, held: Fighter) -> None:
    if held.action.phase is Phase.WINDUP:
        x, y = held.body.pixel
        share = force_share(battle, held)
        flash = share >= 1 and battle.tick // 4 % 2
        shades = (colours.WHITE, colours.WHITE) if flash else (colours.GOLD, colours.ORANGE)
        bar(screen, Rect(x - 14, y + 14, 29, 4), share, shades)


def _draw_marker(screen: Surface, stage: Stage, battle: State, seat: Seat, marked: Fighter) -> None:
    x, y = marked.body.pixel
    if enemy := battle.fighters.get(marked.instinct.enemy):
        start, end = raised(marked.body.pixel), raised(enemy.body.pixel)
        dotted(screen, start, end, colours.SALMON, spacing_px=6, phase_px=battle.tick // 2)
    colour = PLAYER_COLOURS[seat.player]
    _corners(screen, marked, 19 + battle.tick // 8 % 2, 7, colour)
    name = stage.say.name("race", marked.who.race.name)
    stage.pen.write(screen, name, (x, y + 10), colour, "centre", outline=True)


def _corners(screen: Surface, fighter: Fighter, half: int, arm: int, colour: Colour) -> None:
    x, y = raised(fighter.body.pixel)
    for shade, drop in ((colours.INK, 1), (colour, 0)):
        for side_x in (-1, 1):
            for side_y in (-1, 1):
                u, v = x + side_x * half + drop, y + side_y * half + drop
                pygame.draw.lines(screen, shade, False, [(u - side_x * arm, v), (u, v), (u, v - side_y * arm)], 2)


@cache
def _arrow(player: int) -> Surface:
    """Thickly outlined, since gold alone is lost on sand."""
    light, middle, dark = PLAYER_SHADES[player]
    arrow = Surface((21, 18), pygame.SRCALPHA)
    for row, half in enumerate(_ARROW_HALF_WIDTHS):
        arrow.fill(colours.INK, (9 - half, row + 1, 2 * half + 3, 3))
        arrow.fill(colours.INK, (10 - half, row, 2 * half + 1, 5))
    for row, half in enumerate(_ARROW_HALF_WIDTHS):
        arrow.fill(light if row < 3 else middle if row < 9 else dark, (11 - half, row + 2, 2 * half - 1, 1))
    return arrow
