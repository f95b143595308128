"""From a level's files to its scenery."""

import math
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from battlecry.content.level import Level, drift_px
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.content.tiled.model import Frame, Picture, Stamp, Treatment
from battlecry.sight.scenery import Cutout, Piece, Scenery
from battlecry.ui.battle.treating import cut_out, repeated, treated
from battlecry.ui.decoding import decoded

_WIDEST_DRIFTING_PX = 4_000
"""What a replay can hold."""
_FARTHEST_PX = 100_000


@lru_cache(maxsize=2)  # the level behind the menus, and the one that is played
def cut_scenery(level: Level) -> Scenery:
    cutter = Cutter((WIDTH, HEIGHT))
    floor, standing = ([cutter.piece(stamp) for stamp in stamps] for stamps in (level.floor, level.scenery))
    air = [cutter.piece(stamp, drift_px(stamp) or 0) for stamp in level.air]
    return Scenery(cutter.cutouts, floor, standing, air, level.terrain, level.music)


class _Cut(NamedTuple):
    frames: list[Surface]
    milliseconds: tuple[int, ...]
    size: tuple[int, int]
    numbers: tuple[int, ...] | None
    """Of its cutouts. None if it is larger than the map, and has to be cropped for each place."""


class Cutter:
    """Makes pieces of the stamps of one map. Most repeat a few tiles, which are cut once."""

    def __init__(self, map_size: tuple[int, int]) -> None:
        self._field = Rect((0, 0), map_size)
        self._images: dict[tuple[Path, bytes | None], Surface] = {}
        self._cuts: dict[tuple[tuple[Frame, ...], Treatment], _Cut] = {}
        self._numbers: dict[Cutout, int] = {}

    @property
    def cutouts(self) -> list[Cutout]:
        return list(self._numbers)

    def piece(self, stamp: Stamp, drift: int = 0) -> Piece:
        if (cut := self._cuts.get(key := (stamp.frames, stamp.treatment))) is None:
            cut = self._cuts[key] = self._cut(*key)
        width, height = stamp.size or cut.size
        x, y = stamp.corner[0] + (width - cut.size[0]) / 2, stamp.corner[1] + (height - cut.size[1]) / 2
        spot = seen = Rect((_pixel(x), _pixel(y)), cut.size)
        numbers = cut.numbers
        if numbers is None or any(stamp.repeats):
            seen = self._seen_part(spot, stamp.repeats, drift)
            numbers = self._numbered(repeated(frame, seen.move(-spot.x, -spot.y)) for frame in cut.frames)
        return Piece(
            numbers,
            cut.milliseconds,
            seen.topleft,
            max((y for outline in stamp.footprint for _, y in outline), default=y + height),
            drift,
            stamp.properties.get("cheers", "").strip().casefold() == "true",
        )

    def _cut(self, frames: tuple[Frame, ...], treatment: Treatment) -> _Cut:
        surfaces = [treated(cut_out(self._image(frame.picture), frame.picture), treatment) for frame in frames]
        fits = surfaces[0].width <= self._field.width and surfaces[0].height <= self._field.height
        numbers = self._numbered(surfaces) if fits else None
        return _Cut(surfaces, tuple(frame.milliseconds for frame in frames), surfaces[0].size, numbers)

    def _numbered(self, surfaces: Iterable[Surface]) -> tuple[int, ...]:
        cutouts = (Cutout(*surface.size, pygame.image.tobytes(surface, "RGBA")) for surface in surfaces)
        return tuple(self._numbers.setdefault(cutout, len(self._numbers)) for cutout in cutouts)

    def _seen_part(self, spot: Rect, repeats: tuple[bool, bool], drift: int) -> Rect:
        """What repeats is spread over the map, and then all is cropped to it."""
        field, seen = self._field, spot.copy()
        if repeats[0]:
            seen.left, seen.width = field.left, field.width
        if repeats[1]:
            seen.top, seen.height = field.top, field.height
        if drift:
            field = Rect(spot.left, field.top, _WIDEST_DRIFTING_PX, field.height)
        return seen.clip(field)

    def _image(self, picture: Picture) -> Surface:
        if (key := (picture.path, picture.embedded)) not in self._images:
            self._images[key] = decoded(picture)
        return self._images[key]


def _pixel(place: float) -> int:
    """Rounded as Tiled does. What is very far off the map may as well be nearer, so that a replay can hold it."""
    return min(max(math.floor(place + 0.5), -_FARTHEST_PX), _FARTHEST_PX)
