"""Items and missiles."""

from functools import lru_cache

import pygame
from pygame import Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import DEGREE, TURN, Point, along, angle_of
from battlecry.sight.looks import ItemLook, MissileLook
from battlecry.sight.sight import Sight
from battlecry.ui import colours
from battlecry.ui.art import Art
from battlecry.ui.battle.figures import raised
from battlecry.ui.clock import PictureClock

_THROW_HEIGHT_PX = 60
_LOB_HEIGHT_PX = 22
_EMBER_ANGLE = TURN // 20


def draw_on_ground(screen: Surface, art: Art, sight: Sight, clock: PictureClock) -> None:
    """Items that have landed, and the places where something is about to."""
    tick = sight.tick
    for item in sight.items:
        (x, y), icon, going = item.spot, art.icon(item.key), tick >= item.blinks_at
        if tick >= item.thrown_at and (not going or clock.blinks(6)):
            pygame.draw.ellipse(screen, colours.GOLD if clock.blinks(15) else colours.WHITE, (x - 10, y - 3, 21, 9), 1)
            if tick >= item.lands_at:
                screen.blit(art.faded(icon) if going and not clock.flashes else icon, (x - 8, y - 13 - tick // 15 % 2))
    for missile in sight.missiles:
        shot, (x, y) = sight.billing.shots[missile.shot], missile.end
        if shot.burst_px:
            share = (tick - missile.left_at) / max(missile.arrives_at - missile.left_at, 1)
            for radius in (shot.burst_px, round(shot.burst_px * share / 2) * 2):
                screen.blit(_danger(radius), (x - radius, y - radius))
            for angle in range(tick * 8 % _EMBER_ANGLE, TURN, _EMBER_ANGLE):
                dx, dy = along(angle, shot.burst_px)
                for colour, radius in ((colours.INK, 3), (colours.ORANGE, 2), (colours.GOLD, 1)):
                    pygame.draw.circle(screen, colour, (x + dx, y + dy), radius)


def draw_in_flight(screen: Surface, art: Art, sight: Sight) -> None:
    for item in sight.items:
        if item.thrown_at <= sight.tick < item.lands_at:
            _draw_thrown(screen, art, sight.tick, item)
    for missile in sight.missiles:
        if sight.billing.shots[missile.shot].flies:
            _draw_missile(screen, art, sight, missile)


def _draw_thrown(screen: Surface, art: Art, tick: int, item: ItemLook) -> None:
    share = (tick - item.thrown_at) / max(item.lands_at - item.thrown_at, 1)
    x, y = _between(raised(item.start), item.spot, share, _THROW_HEIGHT_PX)
    screen.blit(pygame.transform.rotate(art.icon(item.key), -90 * (tick // 5)), (x - 8, y - 13))


def _draw_missile(screen: Surface, art: Art, sight: Sight, missile: MissileLook) -> None:
    target = None if sight.billing.shots[missile.shot].burst_px else sight.fighters.get(missile.target)
    start, end = missile.start, target.spot if target else missile.end
    share = (sight.tick - missile.left_at) / max(missile.arrives_at - missile.left_at, 1)
    strip = f"shot_{missile.shot}"
    if art.has(f"effects/{strip}"):
        frames = art.strip(strip)
        degrees = angle_of(end[0] - start[0], end[1] - start[1]) / DEGREE
        picture, height = pygame.transform.rotate(frames[sight.tick // 3 % len(frames)], -degrees), 0
    else:
        picture, height = pygame.transform.rotate(art.icon(missile.shot), -90 * (sight.tick // 4)), _LOB_HEIGHT_PX
    x, y = _between(start, end, share, height)
    screen.blit(picture, picture.get_rect(center=raised((x, y))))


def _between(start: Point, end: Point, share: float, height_px: int) -> Point:
    lift = 4 * height_px * share * (1 - share)
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share - lift)


@lru_cache(maxsize=48)
def _danger(radius_px: int) -> Surface:
    """Laid twice: over the whole of a burst, and growing to fill it as its time runs out."""
    disc = Surface((2 * min(radius_px, WIDTH),) * 2, pygame.SRCALPHA)
    pygame.draw.ellipse(disc, (*colours.RED, 64), disc.get_rect())
    return disc
