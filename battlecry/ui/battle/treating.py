"""What is done to the picture of a tile. None of it needs a display."""

from itertools import product

import pygame
from pygame import Rect, Surface

from battlecry.content.tiled.model import WHITE, Picture, Rgb, Treatment


def cut_out(image: Surface, picture: Picture) -> Surface:
    area = Rect(picture.area or image.get_rect())
    part = Surface(area.size, pygame.SRCALPHA)
    part.blit(image, (0, 0), area)
    if picture.colour_key:
        keyed = pygame.mask.from_threshold(part, picture.colour_key, (1, 1, 1, 255))
        keyed.to_surface(part, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return part


def treated(picture: Surface, treatment: Treatment) -> Surface:
    """It may change the picture that it is given."""
    horizontal, vertical, diagonal = treatment.flips
    if diagonal:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, 90), False, True)
    if treatment.size and treatment.size != picture.size:
        picture = _stretched(picture, [max(round(side), 0) for side in treatment.size])
    if horizontal or vertical:
        picture = pygame.transform.flip(picture, horizontal, vertical)
    if treatment.rotation_degrees and all(picture.size):
        picture = pygame.transform.rotate(picture, -treatment.rotation_degrees)
    if treatment.tint != WHITE:
        picture = _tinted(picture, treatment.tint)
    if treatment.opacity < 1:
        picture.fill((*WHITE, round(255 * treatment.opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def _stretched(picture: Surface, size: list[int]) -> Surface:
    """Between two pixels Tiled takes the first. SDL takes the second, if its step in 65,536ths is exact."""
    mirrors = [bool(new) and (old << 16) % new == 0 for old, new in zip(picture.size, size, strict=True)]
    return pygame.transform.flip(pygame.transform.scale(pygame.transform.flip(picture, *mirrors), size), *mirrors)


def _tinted(picture: Surface, tint: Rgb) -> Surface:
    """Tiled tints what is partly clear as if it lay on white, and then makes it as clear as before."""
    tinted = Surface(picture.size, pygame.SRCALPHA)
    tinted.fill(WHITE)
    tinted.blit(picture)
    picture.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
    tinted.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


def repeated(picture: Surface, area: Rect) -> Surface:
    """That part of a plane which is covered with copies of the picture, one of them at 0, 0."""
    result = Surface(area.size, pygame.SRCALPHA)
    if all(picture.size) and all(area.size):
        row = Surface((area.width, min(picture.height, area.height)), pygame.SRCALPHA)
        lefts = range(-(area.x % picture.width), row.width, picture.width)
        tops = range(-(area.y % picture.height), row.height, picture.height)
        row.fblits([(picture, corner) for corner in product(lefts, tops)])
        result.fblits([(row, (0, y)) for y in range(0, area.height, row.height)])
    return result
