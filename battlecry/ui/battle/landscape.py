"""A level's scenery, in motion."""

from collections.abc import Sequence
from functools import lru_cache, partial
from operator import itemgetter

from pygame import Surface

from battlecry.content.terrain import WIDTH
from battlecry.core.geometry import Point
from battlecry.sight.scenery import Scenery
from battlecry.ui.battle.floor import Floor
from battlecry.ui.battle.pieces import Placed, Timing, frame_index, placed

Blit = tuple[Surface, Point]
Standing = tuple[float, Blit]
"""With the y at which it stands."""

_OFF_SCREEN_PX = 240


class Landscape:
    def __init__(self, scenery: Scenery) -> None:
        # Pieces that keep the same time share one reckoning of it.
        self._timings = sorted({(piece.milliseconds, piece.cheers) for piece in scenery.standing})
        self._floor, self._air = Floor(scenery), placed(scenery, scenery.air)
        standing = placed(scenery, scenery.standing, packed=True)
        # Not a method: a cycle would keep these megabytes until the next full collection.
        self._lined_up = lru_cache(maxsize=64)(partial(_line_up, standing, self._timings))

    def preload(self) -> None:
        self._floor.preload()

    def draw(self, screen: Surface, milliseconds: int) -> None:
        """With nobody in it."""
        screen.blit(self.floor(milliseconds))
        screen.fblits([blit for _, blit in self.scenery(milliseconds, milliseconds)])
        screen.fblits(self.air(milliseconds))

    def floor(self, milliseconds: int) -> Surface:
        return self._floor.at(milliseconds)

    def scenery(self, milliseconds: int, crowd_milliseconds: int) -> Sequence[Standing]:
        """From back to front. What cheers goes by the crowd's time."""
        times = milliseconds, crowd_milliseconds
        return self._lined_up(tuple(frame_index(timing, times[cheers]) for timing, cheers in self._timings))

    def air(self, milliseconds: int) -> list[Blit]:
        return [_drifted(piece, milliseconds) for piece in self._air]


def _line_up(pieces: list[Placed], timings: list[tuple[Timing, bool]], indexes: tuple[int, ...]) -> list[Standing]:
    index_of = dict(zip(timings, indexes, strict=True))
    standing = [(it.foot_y, (it.frames[index_of[it.timing, it.cheers]], it.corner)) for it in pieces]
    return sorted(standing, key=itemgetter(0))


def _drifted(piece: Placed, milliseconds: int) -> Blit:
    """What the wind has carried off the right comes in again on the left."""
    x, y = piece.corner
    own_time = milliseconds + 37 * x * bool(piece.drift_px)  # wings beat out of step
    if piece.drift_px:
        x = (x + piece.drift_px * milliseconds // 1000 + _OFF_SCREEN_PX) % (WIDTH + 2 * _OFF_SCREEN_PX) - _OFF_SCREEN_PX
    return piece.frames[frame_index(piece.timing, own_time)], (x, y)
