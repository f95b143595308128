"""From a level's files to its scenery."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from battlecry.content.level import Level, drift_px
from battlecry.content.terrain import WIDTH
from battlecry.content.tiled.model import Flips, Picture, Stamp
from battlecry.sight.scenery import Cutout, Piece, Scenery
from battlecry.ui.art import load_image


class _Turning(NamedTuple):
    """All that is done to a picture before it is laid down."""

    flips: Flips
    size: tuple[float, float] | None
    rotation_degrees: float
    opacity: float


@lru_cache(maxsize=2)  # the level behind the menus, and the one that is played
def cut_scenery(level: Level) -> Scenery:
    cut = _cutter()
    numbers: dict[Cutout, int] = {}

    @cache
    def frame_of(picture: Picture, turning: _Turning) -> Cutout:
        """Most stamps repeat a few tiles."""
        frame = _transformed(cut(picture), turning)
        return Cutout(*frame.size, pygame.image.tobytes(frame, "RGBA"))

    def piece(stamp: Stamp) -> Piece:
        turning = _Turning(stamp.flips, stamp.size, stamp.rotation_degrees, stamp.opacity)
        frames = [frame_of(frame.picture, turning) for frame in stamp.frames]
        width, height = stamp.size or frames[0][:2]
        x, y = stamp.corner[0] + (width - frames[0].width) / 2, stamp.corner[1] + (height - frames[0].height) / 2
        return Piece(
            tuple(numbers.setdefault(cutout, len(numbers)) for cutout in frames),
            tuple(frame.milliseconds for frame in stamp.frames),
            (round(x), round(y)),
            max((y for outline in stamp.footprint for _, y in outline), default=y + height),
            drift_px(stamp) or 0,
            stamp.properties.get("cheers", "").casefold() == "true",
        )

    floor, standing, air = ([piece(stamp) for stamp in stamps] for stamps in (level.floor, level.scenery, level.air))
    return Scenery(list(numbers), floor, standing, air, level.terrain, level.music)


def _cutter() -> Callable[[Picture], Surface]:
    image = lru_cache(maxsize=8)(load_image)  # a sheet is wanted again and again, but a tree only once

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


def _transformed(picture: Surface, turning: _Turning) -> Surface:
    horizontal, vertical, diagonal = turning.flips
    if diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if horizontal or vertical:
        picture = pygame.transform.flip(picture, horizontal, vertical)
    if turning.size and turning.size != picture.size:
        picture = pygame.transform.scale(picture, [min(max(round(side), 0), 4 * WIDTH) for side in turning.size])
    if turning.rotation_degrees:
        picture = pygame.transform.rotate(picture, -turning.rotation_degrees)
    if turning.opacity < 1:
        picture = picture.copy()
        picture.fill((255, 255, 255, round(255 * max(turning.opacity, 0))), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
