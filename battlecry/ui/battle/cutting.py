"""From a level's files to its scenery."""

from collections.abc import Callable
from functools import cache, lru_cache

import pygame
from pygame import Surface

from battlecry.content.level import Level, drift_px
from battlecry.content.terrain import WIDTH
from battlecry.content.tiled.model import Picture, Stamp
from battlecry.sight.scenery import Cutout, Piece, Scenery
from battlecry.ui.art import load_image


@lru_cache(maxsize=3)
def cut_scenery(level: Level) -> Scenery:
    cut = _cutter()
    numbers: dict[Cutout, int] = {}

    def piece(stamp: Stamp) -> Piece:
        frames = [_transformed(cut(frame.picture), stamp) for frame in stamp.frames]
        cutouts = [Cutout(*frame.size, pygame.image.tobytes(frame, "RGBA")) for frame in frames]
        width, height = stamp.size or frames[0].size
        x, y = stamp.corner[0] + (width - frames[0].width) / 2, stamp.corner[1] + (height - frames[0].height) / 2
        return Piece(
            tuple(numbers.setdefault(cutout, len(numbers)) for cutout in cutouts),
            tuple(frame.milliseconds for frame in stamp.frames),
            (round(x), round(y)),
            max((y for outline in stamp.footprint for _, y in outline), default=y + height),
            drift_px(stamp) or 0,
            stamp.properties.get("cheers", "").casefold() == "true",
        )

    floor, standing, air = ([piece(stamp) for stamp in stamps] for stamps in (level.floor, level.scenery, level.air))
    return Scenery(list(numbers), floor, standing, air, level.terrain, level.music)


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
        picture.fill((255, 255, 255, round(255 * max(stamp.opacity, 0))), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
