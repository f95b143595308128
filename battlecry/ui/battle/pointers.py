"""What is drawn for each player: whom they hold, their target, the force of a blow, and the marker."""

from functools import cache

import pygame
from pygame import Rect, Surface

from battlecry.core.geometry import Point
from battlecry.sight.looks import Act, Look, SeatLook
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.battle.aiming import dotted
from battlecry.ui.battle.figures import Figures, chest, raised
from battlecry.ui.battle.names import name_of
from battlecry.ui.clock import PictureClock
from battlecry.ui.colours import PLAYER_COLOURS, PLAYER_SHADES, Colour
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import bar

_ARROW_HALF_WIDTHS = 4, 4, 4, 4, 4, 9, 8, 7, 6, 5, 4, 3, 2, 1


def draw_rings(screen: Surface, sight: Sight) -> None:
    """Under the characters."""
    for seat, held in sight.holding():
        x, y = held.spot
        pygame.draw.ellipse(screen, colours.INK, (x - 18, y - 6, 39, 18), 4)
        pygame.draw.ellipse(screen, PLAYER_COLOURS[seat.player], (x - 17, y - 5, 37, 16), 2)


def draw_pointers(screen: Surface, stage: Stage, sight: Sight, figures: Figures, clock: PictureClock) -> None:
    for seat in sight.computers:
        if held := sight.fighters.get(seat.marker or seat.held):
            x, y = figures.head(held)
            screen.blit(_small_arrow(), (x - 5, y - 16))
    for seat, held in sight.holding():
        _draw_target(screen, sight, held)
        _draw_force(screen, held, clock)
        if seat.choice is None:
            x, y = figures.head(held)
            y -= 26 + clock.tick // 12 % 2 * 2
            screen.blit(_arrow(seat.player), (x - 10, y))
            if len(sight.seats) > 2:  # so many colours are not told apart at a glance
                stage.pen.write(
                    screen, str(seat.player), (x + 1, y - 10), PLAYER_COLOURS[seat.player], "centre", outline=True
                )
        if marked := sight.fighters.get(seat.marker):
            _draw_marker(screen, stage, sight, seat, marked)


def draw_goal(screen: Surface, spot: Point, tick: int, sign: Surface | None = None) -> None:
    """Where to walk to: a ring, and over it an arrow or another sign."""
    ring = Rect(0, 0, 44, 20).inflate(tick // 10 % 3 * 4, tick // 10 % 3 * 2).move_to(center=spot)
    pygame.draw.ellipse(screen, colours.INK, ring.inflate(2, 2), 5)
    pygame.draw.ellipse(screen, colours.WHITE, ring, 3)
    sign = sign or _arrow(2)
    screen.blit(sign, (spot[0] - sign.width // 2, spot[1] - 12 - sign.height - abs(tick % 30 - 15) // 2))


def _draw_target(screen: Surface, sight: Sight, held: Look) -> None:
    """Corners round the enemy whom a cry or a blow would go for: orange once it is in reach."""
    enemy = sight.fighters.get(sight.party(held.who.party).cry_target) or sight.fighters.get(held.enemy)
    if enemy and held.act is not Act.AIM:
        colour = colours.ORANGE if held.enemy_in_reach and enemy.id == held.enemy else colours.WHITE
        _corners(screen, enemy, 17, 4, colour)


def _draw_force(screen: Surface, held: Look, clock: PictureClock) -> None:
    if held.act is Act.WINDUP:
        x, y = held.spot
        share = held.force_percent / 100
        flash = share >= 1 and clock.blinks(4)
        shades = (colours.WHITE, colours.WHITE) if flash else (colours.GOLD, colours.ORANGE)
        bar(screen, Rect(x - 14, y + 14, 29, 4), share, shades)


def _draw_marker(screen: Surface, stage: Stage, sight: Sight, seat: SeatLook, marked: Look) -> None:
    x, y = marked.spot
    if enemy := sight.fighters.get(marked.enemy):
        start, end = raised(marked.spot), raised(enemy.spot)
        dotted(screen, start, end, colours.SALMON, spacing_px=6, phase_px=sight.tick // 2)
    colour = PLAYER_COLOURS[seat.player]
    _corners(screen, marked, 19 + sight.tick // 8 % 2, 7, colour)
    name = name_of(stage.say, marked.who)
    stage.pen.write(screen, name, (x, y + 10), colour, "centre", outline=True)


def _corners(screen: Surface, fighter: Look, half: int, arm: int, colour: Colour) -> None:
    x, y = chest(fighter)
    half += 12 * fighter.who.boss
    for shade, drop in ((colours.INK, 1), (colour, 0)):
        for side_x in (-1, 1):
            for side_y in (-1, 1):
                u, v = x + side_x * half + drop, y + side_y * half + drop
                pygame.draw.lines(screen, shade, False, [(u - side_x * arm, v), (u, v), (u, v - side_y * arm)], 2)


@cache
def _small_arrow() -> Surface:
    """The computer's."""
    picture = Surface((11, 8), pygame.SRCALPHA)
    pygame.draw.polygon(picture, colours.INK, [(0, 0), (10, 0), (10, 2), (5, 7), (0, 2)])
    pygame.draw.polygon(picture, colours.SILVER, [(1, 1), (9, 1), (5, 5)])
    return picture


@cache
def _arrow(player: int) -> Surface:
    """Thickly outlined, since gold alone is lost on sand."""
    light, middle, dark = PLAYER_SHADES[player]
    picture = Surface((21, 18), pygame.SRCALPHA)
    for row, half in enumerate(_ARROW_HALF_WIDTHS):
        picture.fill(colours.INK, (9 - half, row + 1, 2 * half + 3, 3))
        picture.fill(colours.INK, (10 - half, row, 2 * half + 1, 5))
    for row, half in enumerate(_ARROW_HALF_WIDTHS):
        picture.fill(light if row < 3 else middle if row < 9 else dark, (11 - half, row + 2, 2 * half - 1, 1))
    return picture
