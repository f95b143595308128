"""Bolts, rings and sweeps, and the rocks that fade."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from battlecry.battle.setup import LIGHTEST
from battlecry.core.geometry import DEGREE, Point, angle_of
from battlecry.sight.looks import FACINGS, Act, Look
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import FRAME_TICKS, Art
from battlecry.ui.battle.figures import raised
from battlecry.ui.battle.landscape import Standing

_ROCK_PX = 40
_ROCK_FOOT = 20, 26
_GHOST_ALPHA = 140
_SHADOW = 0, 0, 0, 70


@lru_cache(maxsize=96)
def rock_picture(art: Art, number: int, shade: int) -> Surface:
    rocks = art.picture("board/rocks")
    rock = rocks.subsurface(shade * _ROCK_PX, number % (rocks.height // _ROCK_PX) * _ROCK_PX, _ROCK_PX, _ROCK_PX)
    rock.set_alpha(_GHOST_ALPHA if shade == LIGHTEST else 255)
    return rock


def standing_rocks(art: Art, sight: Sight) -> list[Standing]:
    return [
        (y, (rock_picture(art, number, shade), (x - _ROCK_FOOT[0], y - _ROCK_FOOT[1])))
        for number, ((x, y), shade) in enumerate(sight.rocks)
    ]


def draw_under(screen: Surface, sight: Sight) -> None:
    """Shadows; and for each person whose arms are ready, which way a tap would attack."""
    for (x, y), shade in sight.rocks:
        if shade < LIGHTEST:
            screen.blit(_shadow(36, 18), (x - 15, y - 4))
    for bolt in sight.bolts:
        screen.blit(_shadow(12, 5), (bolt.spot[0] - 6, bolt.spot[1] - 2))
    for seat, held in [] if sight.ended else sight.holding():
        if held.who.arms and held.who.arms.attack != "circle" and not held.reload_percent:
            _draw_dart(screen, held, colours.PLAYER_COLOURS[seat.player])


def draw_over(screen: Surface, art: Art, sight: Sight) -> None:
    for fighter in sight.fighters.values():
        if (arms := fighter.who.arms) and fighter.has_ring:
            draw_ring(screen, art, arms.name, arms.reach_px, raised(fighter.spot), sight.tick)
        elif arms and arms.attack == "close" and fighter.act is Act.SWING:
            sweep = _sweep(arms.reach_px - 8, fighter.facing)
            screen.blit(sweep, sweep.get_rect(center=raised(fighter.spot)))
    for bolt in sight.bolts:
        draw_bolt(screen, art, bolt.arms, raised(bolt.spot), bolt.way, sight.tick)


def draw_ring(screen: Surface, art: Art, arms: str, radius_px: int, centre: Point, tick: int) -> None:
    frames = art.strip(f"ring_{arms}")
    picture = _sized(frames[tick // FRAME_TICKS % len(frames)], 2 * radius_px)
    screen.blit(picture, picture.get_rect(center=centre))


def draw_bolt(screen: Surface, art: Art, arms: str, centre: Point, way: Point, tick: int) -> None:
    frames = art.strip(f"shot_{arms}")
    picture = _turned(frames[tick // 3 % len(frames)], way)
    screen.blit(picture, picture.get_rect(center=centre))


def _draw_dart(screen: Surface, held: Look, colour: colours.Colour) -> None:
    (x, y), (tip_x, tip_y), (dx, dy), (side_y, side_x) = held.spot, held.ahead(33), held.ahead(25), held.ahead(5)
    corners = [(x + tip_x, y + tip_y), (x + dx - side_x, y + dy + side_y), (x + dx + side_x, y + dy - side_y)]
    pygame.draw.polygon(screen, colour, corners)
    pygame.draw.polygon(screen, colours.INK, corners, 1)


@lru_cache(maxsize=96)
def _turned(frame: Surface, way: Point) -> Surface:
    """Mirrored for the left, so that nothing flies upside down."""
    turned = pygame.transform.rotate(frame, -angle_of(abs(way[0]), way[1]) / DEGREE)
    return pygame.transform.flip(turned, way[0] < 0, False)


@lru_cache(maxsize=16)
def _sized(frame: Surface, side_px: int) -> Surface:
    return frame if frame.width == side_px else pygame.transform.scale(frame, (side_px, side_px))


@lru_cache(maxsize=16)
def _sweep(radius_px: int, facing: int) -> Surface:
    """A crescent, as wide as a close attack."""
    picture, middle = Surface((2 * radius_px + 4,) * 2, pygame.SRCALPHA), radius_px + 2

    def rim(step: int, inward_px: float) -> tuple[float, float]:
        angle, px = math.tau * (facing / FACINGS + step / 48), radius_px - inward_px
        return middle + px * math.cos(angle), middle + px * math.sin(angle)

    corners = [rim(step, 0) for step in range(-7, 8)] + [rim(step, 7 - step * step / 7) for step in range(7, -8, -1)]
    pygame.draw.polygon(picture, colours.WHITE, corners)
    pygame.draw.polygon(picture, colours.STEEL, corners, 1)
    return picture


@lru_cache(maxsize=2)
def _shadow(width: int, height: int) -> Surface:
    picture = Surface((width, height), pygame.SRCALPHA)
    pygame.draw.ellipse(picture, _SHADOW, Rect(0, 0, width, height))
    return picture
