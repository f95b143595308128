"""A level's pictures."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from battlecry.content.level import Level, drift_px
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.content.tiled.model import Picture, Stamp
from battlecry.core.geometry import Point
from battlecry.ui import colours
from battlecry.ui.art import load_image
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
    def __init__(self, level: Level) -> None:
        cut = _cutter()
        self._floor, self._scenery, self._air = (
            [_place(stamp, cut) for stamp in stamps] for stamps in (level.floor, level.scenery, level.air)
        )
        # Where no tile covers it, the bare terrain shows, so a map of shapes alone can be played.
        self._bare = pygame.image.frombytes(level.terrain, (WIDTH, HEIGHT), "P")
        self._bare.set_palette(list(_PLAIN.values()))
        self._timings = sorted({placed.timing for placed in self._floor})
        self._baked = lru_cache(maxsize=8)(self._bake)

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


def _cutter() -> Callable[[Picture], Surface]:
    image = cache(load_image)

    @cache
    def cut(picture: Picture) -> Surface:
        whole = image(picture.path)
        area = pygame.Rect(picture.area or whole.get_rect())
        part = Surface(area.size, pygame.SRCALPHA)
        part.blit(whole, (0, 0), area)
        if picture.colour_key:
            keyed = pygame.mask.from_threshold(part, f"#{picture.colour_key.lstrip('#')}", (1, 1, 1, 255))
            keyed.to_surface(part, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return part

    return cut


def _place(stamp: Stamp, cut: Callable[[Picture], Surface]) -> _Placed:
    frames = [_transformed(cut(frame.picture), stamp) for frame in stamp.frames]
    width, height = stamp.size or frames[0].size
    x, y = stamp.corner[0] + (width - frames[0].width) / 2, stamp.corner[1] + (height - frames[0].height) / 2
    foot_y = max((y for outline in stamp.footprint for _, y in outline), default=y + height)
    timing, cheers = (
        tuple(frame.milliseconds for frame in stamp.frames),
        stamp.properties.get("cheers", "").casefold() == "true",
    )
    return _Placed(frames, timing, (round(x), round(y)), foot_y, drift_px(stamp) or 0, cheers)


def _transformed(picture: Surface, stamp: Stamp) -> Surface:
    horizontal, vertical, diagonal = stamp.flips
    if diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if horizontal or vertical:
        picture = pygame.transform.flip(picture, horizontal, vertical)
    if stamp.size and stamp.size != picture.size:
        picture = pygame.transform.scale(picture, [min(max(round(side), 0), 4 * WIDTH) for side in stamp.size])
    if stamp.rotation_degrees:
        picture = pygame.transform.rotate(picture, -stamp.rotation_degrees)
    if stamp.opacity < 1:
        picture = picture.copy()
        picture.set_alpha(round(255 * max(stamp.opacity, 0)))
    return picture
