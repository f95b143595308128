"""The pictures in data/, loaded once."""

from enum import IntEnum
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from battlecry.content import folders
from battlecry.core.errors import InputError
from battlecry.ui.colours import Colour

SPRITE_PX = 32
PORTRAIT_SIZE = 32, 48
BUST_SIZE = 24, 18
_SHEET_SIZE = 256, 112


class Pose(IntEnum):
    """The columns of a sprite sheet."""

    STAND = 0
    WALK_1 = 1
    WALK_2 = 2
    WALK_3 = 3
    WINDUP = 4
    BLOW = 5
    HURT = 6
    CAST = 7


def load_image(path: Path) -> Surface:
    try:
        return pygame.image.load(path).convert_alpha()
    except (pygame.error, OSError) as error:
        raise InputError(f"cannot be read as a picture ({error})", "save it again as a PNG", path) from None


def tinted(picture: Surface, colour: Colour) -> Surface:
    """The picture's silhouette."""
    return pygame.mask.from_surface(picture).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def faded(picture: Surface) -> Surface:
    grey = pygame.transform.grayscale(picture)
    grey.fill((150, 150, 180), special_flags=pygame.BLEND_RGB_MULT)
    return grey


class Sheet:
    """One race's pictures. Each method's `left` picks the facing."""

    def __init__(self, image: Surface) -> None:
        self._poses = [
            [image.subsurface(pose * SPRITE_PX, row * SPRITE_PX, SPRITE_PX, SPRITE_PX) for pose in Pose]
            for row in (0, 1)
        ]
        self._portraits = [image.subsurface((row * SPRITE_PX, 2 * SPRITE_PX), PORTRAIT_SIZE) for row in (0, 1)]
        self.head_px = self._poses[0][Pose.STAND].get_bounding_rect().top
        """The empty rows above its head."""
        self._busts = [_bust(poses[Pose.STAND], self.head_px) for poses in self._poses]

    def pose(self, pose: Pose, left: bool) -> Surface:
        return self._poses[left][pose]

    def portrait(self, left: bool) -> Surface:
        return self._portraits[left]

    def bust(self, left: bool) -> Surface:
        """The upper part of it as it stands on the field, for where a portrait would not fit."""
        return self._busts[left]


def _bust(standing: Surface, head_px: int) -> Surface:
    bust = Surface(BUST_SIZE, pygame.SRCALPHA)
    bust.blit(standing, ((BUST_SIZE[0] - SPRITE_PX) // 2, -max(head_px, 2)))
    return bust


class Art:
    """What a modder has not drawn gets a stand-in."""

    def __init__(self) -> None:
        self.sheet = cache(self._sheet)
        self.icon = cache(self._icon)
        self.strip = cache(self._strip)
        self.has_strip = cache(_has_strip)
        self.silhouette = cache(tinted)
        self.faded = cache(faded)

    def _sheet(self, stem: str) -> Sheet:
        path = _find("sprites", stem, "unknown")
        image = load_image(path)
        if image.width < _SHEET_SIZE[0] or image.height < _SHEET_SIZE[1]:
            mend = f"make it {_SHEET_SIZE[0]}x{_SHEET_SIZE[1]}, laid out like the shipped ones"
            raise InputError(f"the sprite sheet is only {image.width}x{image.height}", mend, path)
        return Sheet(image)

    def _icon(self, name: str, zoom: int = 1) -> Surface:
        return pygame.transform.scale_by(load_image(_find("icons", name, "magic")), zoom)

    def _strip(self, name: str) -> list[Surface]:
        """An effect's square frames."""
        image = load_image(_find("effects", name, "spark"))
        side = min(image.size)
        return [image.subsurface(x, 0, side, side) for x in range(0, image.width - side + 1, side)]


def _has_strip(name: str) -> bool:
    return bool(folders.copies(f"data/effects/{name}.png"))


def _find(folder: str, name: str, stand_in: str) -> Path:
    found = folders.copies(f"data/{folder}/{name}.png")
    return found[-1] if found else folders.find(f"data/{folder}/{stand_in}.png")
