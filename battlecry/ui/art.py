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
FRAME_TICKS = 4
"""How long each frame of an effect shows."""
PORTRAIT_SIZE = 32, 48
BUST_SIZE = 24, 18
SHEET_SIZE = 320, 112
_LEAST_SHEET_SIZE = 256, 112
"""Without the two fleeing poses."""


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
    FLEE_1 = 8
    FLEE_2 = 9


WALK = (Pose.WALK_1, Pose.WALK_2, Pose.WALK_3, Pose.WALK_2)
FLEE = (Pose.FLEE_1, Pose.FLEE_2)
_WITHOUT_FLEEING = {Pose.FLEE_1: Pose.WALK_1, Pose.FLEE_2: Pose.WALK_3}


def load_image(path: Path) -> Surface:
    try:
        return pygame.image.load(path).convert(Surface((1, 1), pygame.SRCALPHA))
    except (pygame.error, OSError) as error:
        raise InputError(f"cannot be read as a picture ({error})", "save it again as a PNG", path) from None


def tinted(picture: Surface, colour: Colour) -> Surface:
    """The picture's silhouette."""
    return pygame.mask.from_surface(picture).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outline(picture: Surface, colour: Colour) -> Surface:
    """Only a line round the picture, so one pixel larger on each side."""
    shape = pygame.mask.from_surface(picture)
    line = pygame.Mask((picture.width + 2, picture.height + 2))
    for offset in ((0, 1), (2, 1), (1, 0), (1, 2)):
        line.draw(shape, offset)
    line.erase(shape, (1, 1))
    return line.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def faded(picture: Surface) -> Surface:
    grey = pygame.transform.grayscale(picture)
    grey.fill((150, 150, 180), special_flags=pygame.BLEND_RGB_MULT)
    return grey


class Sheet:
    """One race's pictures. Each method's `left` picks the facing."""

    def __init__(self, image: Surface) -> None:
        columns = [_WITHOUT_FLEEING.get(pose, pose) if image.width < SHEET_SIZE[0] else pose for pose in Pose]
        self._poses = [
            [image.subsurface(column * SPRITE_PX, row * SPRITE_PX, SPRITE_PX, SPRITE_PX) for column in columns]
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
        self.picture = cache(_picture)
        self.has = cache(_has)
        self.doubled = cache(_doubled)
        self.outline = cache(outline)
        self.silhouette = cache(tinted)
        self.faded = cache(faded)

    def _sheet(self, stem: str) -> Sheet:
        path = _find("sprites", stem, "unknown")
        image = load_image(path)
        if image.width < _LEAST_SHEET_SIZE[0] or image.height < _LEAST_SHEET_SIZE[1]:
            mend = f"make it {SHEET_SIZE[0]}x{SHEET_SIZE[1]}, laid out like the shipped ones"
            raise InputError(f"the sprite sheet is only {image.width}x{image.height}", mend, path)
        return Sheet(image)

    def _icon(self, name: str) -> Surface:
        return load_image(_find("icons", name, "magic"))

    def _strip(self, name: str) -> list[Surface]:
        """An effect's square frames."""
        image = load_image(_find("effects", name, "spark"))
        side = min(image.size)
        return [image.subsurface(x, 0, side, side) for x in range(0, image.width - side + 1, side)]


def _picture(name: str) -> Surface:
    """Any picture, by its path in data/ without the suffix."""
    return load_image(folders.find(f"data/{name}.png"))


def _has(name: str) -> bool:
    return bool(folders.copies(f"data/{name}.png"))


def _doubled(picture: Surface) -> Surface:
    return pygame.transform.scale_by(picture, 2)


def _find(folder: str, name: str, stand_in: str) -> Path:
    found = folders.copies(f"data/{folder}/{name}.png")
    return found[-1] if found else folders.find(f"data/{folder}/{stand_in}.png")
