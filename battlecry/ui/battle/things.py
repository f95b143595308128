"""Items and missiles."""

import pygame
from pygame import Surface

from battlecry.battle.components import Item, Missile
from battlecry.battle.state import State
from battlecry.core.geometry import DEGREE, TURN, Point, along, angle_of
from battlecry.ui import colours
from battlecry.ui.art import Art
from battlecry.ui.battle.figures import raised

_THROW_HEIGHT_PX = 60
_LOB_HEIGHT_PX = 22
_EMBER_ANGLE = TURN // 20


def draw_on_ground(screen: Surface, art: Art, battle: State) -> None:
    """Items that have landed, and the places where something is about to."""
    tick = battle.tick
    for row in battle.items().values():
        item, (x, y) = row.item, row.item.spot
        blinking = item.gone_at - tick < battle.tuning.item.blink_ticks and tick // 6 % 2
        if not blinking:
            pygame.draw.ellipse(screen, colours.GOLD if tick // 15 % 2 else colours.WHITE, (x - 10, y - 3, 21, 9), 1)
            if tick >= item.lands_at:
                screen.blit(art.icon(item.key), (x - 8, y - 13 - tick // 15 % 2))
    for flying in battle.missiles().values():
        shot, (x, y) = flying.missile.shot, flying.missile.end
        if shot.burst_px:
            for angle in range(tick * 8 % _EMBER_ANGLE, TURN, _EMBER_ANGLE):
                dx, dy = along(angle, shot.burst_px)
                for colour, radius in ((colours.INK, 3), (colours.ORANGE, 2), (colours.GOLD, 1)):
                    pygame.draw.circle(screen, colour, (x + dx, y + dy), radius)


def draw_in_flight(screen: Surface, art: Art, battle: State) -> None:
    for row in battle.items().values():
        if battle.tick < row.item.lands_at:
            _draw_thrown(screen, art, battle.tick, row.item)
    for flying in battle.missiles().values():
        if flying.missile.shot.speed_px:
            _draw_missile(screen, art, battle, flying.missile)


def _draw_thrown(screen: Surface, art: Art, tick: int, item: Item) -> None:
    share = (tick - item.thrown_at) / (item.lands_at - item.thrown_at)
    x, y = _between(item.thrown_from, item.spot, share, _THROW_HEIGHT_PX)
    screen.blit(pygame.transform.rotate(art.icon(item.key), -90 * (tick // 5)), (x - 8, y - 13))


def _draw_missile(screen: Surface, art: Art, battle: State, missile: Missile) -> None:
    target = None if missile.shot.burst_px else battle.fighters.get(missile.target)
    start, end = missile.start, target.body.pixel if target else missile.end
    share = (battle.tick - missile.left_at) / max(missile.arrives_at - missile.left_at, 1)
    strip = f"shot_{missile.shot.key}"
    if art.has(f"effects/{strip}"):
        frames = art.strip(strip)
        degrees = angle_of(end[0] - start[0], end[1] - start[1]) / DEGREE
        picture, height = pygame.transform.rotate(frames[battle.tick // 3 % len(frames)], -degrees), 0
    else:
        picture, height = pygame.transform.rotate(art.icon(missile.shot.key), -90 * (battle.tick // 4)), _LOB_HEIGHT_PX
    x, y = _between(start, end, share, height)
    screen.blit(picture, picture.get_rect(center=raised((x, y))))


def _between(start: Point, end: Point, share: float, height_px: int) -> Point:
    lift = 4 * height_px * share * (1 - share)
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share - lift)
