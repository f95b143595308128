"""The spectators who stand up at the near edge of the field to throw something in."""

from functools import lru_cache

import pygame
from pygame import Surface

from battlecry.content.terrain import FLOOR
from battlecry.sight.looks import ItemLook
from battlecry.sight.sight import Sight
from battlecry.ui.art import Art

_KINDS = 4
_SIDE_PX = 32
_HAND = 6, 8
_RISES_TICKS, _WINDS_UP_TICKS, _FLINGS_TICKS, _STAYS_TICKS = -36, -22, 12, 40
"""From the throw."""
_RISING_PX = 4
"""In a tick."""
_WATCHING, _WINDING_UP, _FLINGING, _CHEERING = range(4)


def draw_fans(screen: Surface, art: Art, sight: Sight) -> None:
    for item in sight.items:
        if item.start[1] >= FLOOR and _RISES_TICKS < (age := sight.tick - item.thrown_at) < _STAYS_TICKS:
            for place in (-1, 1, 0):
                _draw_fan(screen, art, item, age, place)


def _draw_fan(screen: Surface, art: Art, item: ItemLook, age: int, place: int) -> None:
    """The thrower has place 0, and a friend on either side."""
    left = item.spot[0] < item.start[0]
    if age >= (0 if place else _FLINGS_TICKS):
        pose = _CHEERING
    else:
        pose = _WATCHING if place or age < _WINDS_UP_TICKS else _WINDING_UP if age < 0 else _FLINGING
    risen_px = min(_RISING_PX * min(age - _RISES_TICKS - 3 * abs(place), _STAYS_TICKS - age), _SIDE_PX - 4 * abs(place))
    risen_px -= 2 * (pose == _CHEERING and (age + 5 * place) // 6 % 2)
    strip = art.picture(f"court/fan_{(item.thrown_at // 7 + place) % _KINDS + 1}")
    x, y = item.start[0] - _SIDE_PX // 2 + 26 * place, FLOOR - risen_px
    screen.blit(_pose(strip, pose, left), (x, y), (0, 0, _SIDE_PX, max(risen_px, 0)))
    if pose == _WINDING_UP:
        screen.blit(art.icon(item.key), (x + (_SIDE_PX - _HAND[0] if left else _HAND[0]) - 8, y + _HAND[1] - 12))


@lru_cache(maxsize=32)
def _pose(strip: Surface, pose: int, left: bool) -> Surface:
    return pygame.transform.flip(strip.subsurface(pose * _SIDE_PX, 0, _SIDE_PX, _SIDE_PX), left, False)
