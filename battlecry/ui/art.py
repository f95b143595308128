"""The pictures in data/, loaded once."""

import zlib
from collections.abc import Callable
from enum import IntEnum
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from battlecry.content import folders
from battlecry.content.tiled.images import measured
from battlecry.content.tiled.model import Picture
from battlecry.core.errors import InputError, report
from battlecry.ui.colours import Colour
from battlecry.ui.decoding import decoded

SPRITE_PX = 32
FRAME_TICKS = 4
"""How long each frame of an effect shows."""
PORTRAIT_SIZE = 32, 48
BUST_SIZE = 24, 18
SHEET_SIZE = 320, 112
DERIVED_KEPT = 192
"""Of each kind of picture that is made from a pose: enough for a battle, where all races' would be thousands."""
_SHEETS_UNPACKED = 32
_COURT_SIZES = {
    **dict.fromkeys(("king", "princess", "herald"), (144, 64)),
    **{f"fan_{number}": (128, 32) for number in range(1, 5)},
    "trophy": (256, 64),
}
_BOARD_SIZES = {"squares": (352, 44), "floors": (512, 64), "rocks": (240, 120), "point": (176, 44)}
"""By the last word of the name."""
_SIZES = {"sprites": (SHEET_SIZE, (256, 112)), "icons": ((16, 16),), "menu": ((32, 32),)} | {
    f"court/{name}": (size,) for name, size in _COURT_SIZES.items()
}
"""What these pictures, or those in these folders, may measure. The narrower sheet lacks the two fleeing poses."""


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
    measured(Picture(path))
    return decoded(Picture(path))


def in_runs(picture: Surface) -> Surface:
    """A copy that SDL keeps as runs of pixels. One with much air in it takes far less memory, and blits faster.

    It has no plain pixels to share, so take no subsurface of it.
    """
    copy = picture.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    Surface((1, 1), depth=32).blit(copy)  # SDL packs it at its first blit
    return copy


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
        figures = image.subsurface(0, 0, image.width, 2 * SPRITE_PX)
        # The roster shows every race standing. The other poses are ten times as much, and few are ever wanted.
        self._packed = zlib.compress(pygame.image.tobytes(figures, "BGRA"), 1), figures.size
        self._standing = [_cell(figures, Pose.STAND, row).copy() for row in (0, 1)]
        self._portraits = [image.subsurface((row * SPRITE_PX, 2 * SPRITE_PX), PORTRAIT_SIZE).copy() for row in (0, 1)]
        self.head_px = self._standing[0].get_bounding_rect().top
        """The empty rows above its head."""
        self._busts = [_bust(standing, self.head_px) for standing in self._standing]

    def pose(self, pose: Pose, left: bool) -> Surface:
        return _unpacked(*self._packed)[left][pose] if pose else self._standing[left]

    def portrait(self, left: bool) -> Surface:
        return self._portraits[left]

    def bust(self, left: bool) -> Surface:
        """The upper part of it as it stands on the field, for where a portrait would not fit."""
        return self._busts[left]


@lru_cache(maxsize=_SHEETS_UNPACKED)
def _unpacked(packed: bytes, size: tuple[int, int]) -> list[list[Surface]]:
    """The poses that face right, and those that face left."""
    figures = pygame.image.frombytes(zlib.decompress(packed), size, "BGRA")
    columns = [_WITHOUT_FLEEING.get(pose, pose) if figures.width < SHEET_SIZE[0] else pose for pose in Pose]
    return [[_cell(figures, column, row) for column in columns] for row in (0, 1)]


def _cell(figures: Surface, column: int, row: int) -> Surface:
    return figures.subsurface(column * SPRITE_PX, row * SPRITE_PX, SPRITE_PX, SPRITE_PX)


def _bust(standing: Surface, head_px: int) -> Surface:
    bust = Surface(BUST_SIZE, pygame.SRCALPHA)
    bust.blit(standing, ((BUST_SIZE[0] - SPRITE_PX) // 2, -max(head_px, 2)))
    return bust


class Art:
    """What a modder has not drawn gets a stand-in. So does what is damaged: that is no reason to end a battle."""

    def __init__(self, skipped: Callable[[InputError], object] = report) -> None:
        self._load = partial(_picture, skipped=skipped)
        self.sheet = cache(self._sheet)
        self.icon = cache(self._icon)
        self.strip = cache(self._strip)
        self.picture = cache(self._load)
        self.has = cache(_has)
        self.doubled = cache(_doubled)
        self.outline = lru_cache(maxsize=DERIVED_KEPT)(outline)
        self.silhouette = lru_cache(maxsize=DERIVED_KEPT)(tinted)
        self.faded = cache(faded)
        self._preloaded = False

    def preload(self) -> None:
        """Every effect. Icons are so small that they can wait until they are wanted."""
        if not self._preloaded:
            self._preloaded = True
            for name in folders.listing("data/effects", ".png"):
                self.strip(name)

    def _sheet(self, stem: str) -> Sheet:
        return Sheet(self._load(f"sprites/{stem}", "sprites/unknown"))

    def _icon(self, name: str) -> Surface:
        return self._load(f"icons/{name}", "icons/magic")

    def _strip(self, name: str) -> list[Surface]:
        """An effect's square frames."""
        image = self._load(f"effects/{name}", "effects/spark")
        side = min(image.size)
        return [in_runs(image.subsurface(x, 0, side, side)) for x in range(0, image.width - side + 1, side)]


def _picture(*names: str, skipped: Callable[[InputError], object]) -> Surface:
    """The first that is sound, by its path in data/ without the suffix. The user's copy comes before the shipped."""
    paths = [path for name in names for path in reversed(folders.copies(f"data/{name}.png"))]
    for path in paths[:-1]:
        try:
            return load_picture(path, names[0])
        except InputError as error:
            skipped(error)
    return load_picture(folders.SHIPPED / f"data/{names[-1]}.png", names[0])


def load_picture(path: Path, name: str) -> Surface:
    """Its name, which is its path in data/ without the suffix, says what it may measure."""
    folder, _, stem = name.partition("/")
    image, sizes = load_image(path), _SIZES.get(name) or _SIZES.get(folder, ())
    if folder == "board" and (size := _BOARD_SIZES.get(stem.rpartition("_")[2])):
        sizes = (size,)
    if sizes and image.size not in sizes:
        mend = "make it {}x{}, laid out like the shipped ones".format(*sizes[0])
        raise InputError(f"the picture is {image.width}x{image.height}", mend, path)
    return image


def _has(name: str) -> bool:
    return bool(folders.copies(f"data/{name}.png"))


def _doubled(picture: Surface) -> Surface:
    return pygame.transform.scale_by(picture, 2)
