"""What lies under the characters."""

from itertools import accumulate

import pygame
from pygame import Surface

from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.sight.scenery import Scenery
from battlecry.ui import colours
from battlecry.ui.art import in_runs
from battlecry.ui.battle.pieces import Placed, frame_index, placed
from battlecry.ui.stage import new_screen

_PATCHES_KEPT = 8
_PLAIN = {
    Terrain.GROUND: colours.GRASS,
    Terrain.OBSTACLE: colours.SLATE,
    Terrain.WATER: colours.LIVERIES[1].bright,
    Terrain.FIRE: colours.ORANGE,
}


class Floor:
    """One picture, on which a patch of all that moves is laid whenever that changes."""

    def __init__(self, scenery: Scenery) -> None:
        pieces = placed(scenery, scenery.floor)
        moving = [piece for piece in pieces if len(piece.frames) > 1]
        self._timings = sorted({piece.timing for piece in moving})
        self._spots = [frame.get_rect(topleft=piece.corner) for piece in moving for frame in piece.frames]
        self._terrain, self._shown = scenery.terrain, (0,) * len(self._timings)
        self._picture = self._bake(pieces, self._shown)
        self._patched = [it for it in pieces if it.frames[0].get_rect(topleft=it.corner).collidelist(self._spots) >= 0]
        self._patches: dict[tuple[int, ...], Surface] = {}

    def preload(self) -> None:
        """Every patch, if all that moves keeps one time."""
        if len(self._timings) == 1:
            for milliseconds in accumulate(self._timings[0][:_PATCHES_KEPT]):
                self.at(milliseconds)

    def at(self, milliseconds: int) -> Surface:
        if (indexes := tuple(frame_index(timing, milliseconds) for timing in self._timings)) != self._shown:
            self._shown = indexes
            self._picture.blit(self._patch(indexes))
        return self._picture

    def _patch(self, indexes: tuple[int, ...]) -> Surface:
        if indexes not in self._patches:
            if len(self._patches) == _PATCHES_KEPT:
                self._patches.clear()
            baked, patch = self._bake(self._patched, indexes), Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
            patch.blits([(baked, spot, spot) for spot in self._spots])
            self._patches[indexes] = in_runs(patch)
        return self._patches[indexes]

    def _bake(self, pieces: list[Placed], indexes: tuple[int, ...]) -> Surface:
        index_of = dict(zip(self._timings, indexes, strict=True))
        # Where no tile covers it, the bare terrain shows, so a map of shapes alone can be played.
        bare = pygame.image.frombytes(self._terrain, (WIDTH, HEIGHT), "P")
        bare.set_palette(list(_PLAIN.values()))
        floor = new_screen()
        floor.blit(bare)
        floor.fblits([(piece.frames[index_of.get(piece.timing, 0)], piece.corner) for piece in pieces])
        return floor
