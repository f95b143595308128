"""The board's five looks: its squares, its surroundings, and a square from close by."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from battlecry.content import folders
from battlecry.content.level_file import kept_level
from battlecry.core.errors import InputError, report
from battlecry.modes.board.rules.duels import FIELD
from battlecry.sight.scenery import Cutout, Piece, Scenery
from battlecry.ui.art import Art
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape

SQUARE_PX = 44
_PAVING_PX = 64


class Look:
    def __init__(self, art: Art, name: str, skipped: Callable[[InputError], object] = report) -> None:
        self.name, self._art = name, art
        self._scenery = _surroundings(name, skipped)
        self.landscape = Landscape(self._scenery)
        self.frame = art.picture(f"board/{name}_frame")

    def square(self, tone: int) -> Surface:
        return cell(self._art, f"{self.name}_squares", tone, SQUARE_PX)

    def paving(self, tone: int) -> Surface:
        return cell(self._art, f"{self.name}_floors", tone, _PAVING_PX)

    def close_up(self, tone: int, terrain: bytes) -> Scenery:
        """The field of a duel on a square of that tone."""
        around, field, kerb = self._scenery, Rect(FIELD), self._art.picture(f"board/{self.name}_kerb")
        cutouts = [Cutout(*it.size, pygame.image.tobytes(it, "RGBA")) for it in (self.paving(tone), kerb)]
        first = len(around.cutouts)
        pieces = [
            Piece((first,), (1,), (x, y), 0)
            for y in range(field.top, field.bottom, _PAVING_PX)
            for x in range(field.left, field.right, _PAVING_PX)
        ]
        pieces.append(Piece((first + 1,), (1,), kerb.get_rect(center=field.center).topleft, 0))
        # What the paving hides would only make the replay larger.
        floor = [it for it in around.floor if not field.contains(Rect(it.corner, around.cutouts[it.frames[0]][:2]))]
        return replace(around, cutouts=around.cutouts + cutouts, floor=floor + pieces, terrain=terrain)


@lru_cache(maxsize=128)
def cell(art: Art, strip: str, number: int, side_px: int) -> Surface:
    return art.picture(f"board/{strip}").subsurface(number * side_px, 0, side_px, side_px)


def _surroundings(name: str, skipped: Callable[[InputError], object]) -> Scenery:
    paths = folders.copies(f"levels/board/duel_{name}.tmx")
    for users in paths[1:]:
        try:
            return cut_scenery(kept_level(users))
        except InputError as error:
            skipped(error)
    return cut_scenery(kept_level(paths[0]))
