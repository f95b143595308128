"""A level's scenery, in motion."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Surface

from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.core.geometry import Point
from battlecry.sight.scenery import Cutout, Scenery
from battlecry.ui import colours
from battlecry.ui.stage import new_screen

Blit = tuple[Surface, Point]

_OFF_SCREEN_PX = 240
_PLAIN = {
    Terrain.GROUND: colours.GRASS,
    Terrain.OBSTACLE: colours.SLATE,
    Terrain.WATER: colours.LIVERIES[1].bright,
    Terrain.FIRE: colours.ORANGE,
}


class _Placed(NamedTuple):
    frames: list[Surface]
    timing: tuple[int, ...]
    corner: Point
    foot_y: float
    drift_px: int
    cheers: bool

    def at(self, milliseconds: int) -> Blit:
        return self.frames[_frame_index(self.timing, milliseconds)], self.corner

    def drifted(self, milliseconds: int) -> Blit:
        """What the wind has carried off the right comes in again on the left."""
        picture, (x, y) = self.at(milliseconds + 37 * self.corner[0] * bool(self.drift_px))  # wings beat out of step
        if self.drift_px:
            x = (x + self.drift_px * milliseconds // 1000 + _OFF_SCREEN_PX) % (
                WIDTH + 2 * _OFF_SCREEN_PX
            ) - _OFF_SCREEN_PX
        return picture, (x, y)


class Landscape:
    def __init__(self, scenery: Scenery) -> None:
        pictures = [_surface(cutout) for cutout in scenery.cutouts]
        self._floor, self._scenery, self._air = (
            [_Placed([pictures[number] for number in piece.frames], *piece[1:]) for piece in pieces]
            for pieces in (scenery.floor, scenery.standing, scenery.air)
        )
        # Where no tile covers it, the bare terrain shows, so a map of shapes alone can be played.
        self._bare = pygame.image.frombytes(scenery.terrain, (WIDTH, HEIGHT), "P")
        self._bare.set_palette(list(_PLAIN.values()))
        self._timings = sorted({placed.timing for placed in self._floor})
        self._baked = lru_cache(maxsize=8)(self._bake)

    def draw(self, screen: Surface, milliseconds: int) -> None:
        """With nobody in it."""
        screen.blit(self.floor(milliseconds))
        screen.fblits([blit for _, blit in sorted(self.scenery(milliseconds, milliseconds), key=itemgetter(0))])
        screen.fblits(self.air(milliseconds))

    def floor(self, milliseconds: int) -> Surface:
        return self._baked(tuple(_frame_index(timing, milliseconds) for timing in self._timings))

    def scenery(self, milliseconds: int, crowd_milliseconds: int) -> list[tuple[float, Blit]]:
        """Each with the y at which it stands. What cheers goes by the crowd's time."""
        return [
            (placed.foot_y, placed.at(crowd_milliseconds if placed.cheers else milliseconds))
            for placed in self._scenery
        ]

    def air(self, milliseconds: int) -> list[Blit]:
        return [placed.drifted(milliseconds) for placed in self._air]

    def _bake(self, indexes: tuple[int, ...]) -> Surface:
        index_of = dict(zip(self._timings, indexes, strict=True))
        floor = self._bare.convert(new_screen())
        floor.fblits([(placed.frames[index_of[placed.timing]], placed.corner) for placed in self._floor])
        return floor


def _frame_index(timing: tuple[int, ...], milliseconds: int) -> int:
    left, index = milliseconds % sum(timing), 0
    while left >= timing[index]:
        left, index = left - timing[index], index + 1
    return index


def _surface(cutout: Cutout) -> Surface:
    """In the screen's own order of colours, which blits faster."""
    surface = Surface(cutout[:2], pygame.SRCALPHA)
    if cutout.rgba:
        surface.blit(pygame.image.frombuffer(cutout.rgba, cutout[:2], "RGBA"))
    return surface
