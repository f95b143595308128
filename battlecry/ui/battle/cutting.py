"""From a level's files to its scenery."""

import math
from functools import lru_cache

from pygame import Rect, Surface

from battlecry.content.level import Level, drift_px
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.content.tiled.model import Picture, Stamp, Treatment
from battlecry.sight.scenery import Cutout, Piece, Scenery
from battlecry.ui.battle.treating import cut_out, cutout_of, decoded, repeated, surface_of, treated

_WIDEST_DRIFTING_PX = 4_000
"""What a replay can hold."""
_FARTHEST_PX = 100_000


@lru_cache(maxsize=2)  # the level behind the menus, and the one that is played
def cut_scenery(level: Level) -> Scenery:
    cutter = Cutter((WIDTH, HEIGHT))
    floor, standing = ([cutter.piece(stamp) for stamp in stamps] for stamps in (level.floor, level.scenery))
    air = [cutter.piece(stamp, drift_px(stamp) or 0) for stamp in level.air]
    return Scenery(cutter.cutouts, floor, standing, air, level.terrain, level.music)


class Cutter:
    """Makes pieces of the stamps of one map. Most repeat a few tiles, which are cut once."""

    def __init__(self, map_size: tuple[int, int]) -> None:
        self._field = Rect((0, 0), map_size)
        self._images: dict[Picture, Surface] = {}
        self._frames: dict[tuple[Picture, Treatment], Cutout] = {}
        self._numbers: dict[Cutout, int] = {}

    @property
    def cutouts(self) -> list[Cutout]:
        return list(self._numbers)

    def piece(self, stamp: Stamp, drift: int = 0) -> Piece:
        treatment = stamp.treatment
        frames = [self._frame(frame.picture, treatment) for frame in stamp.frames]
        width, height = stamp.size or frames[0][:2]
        x, y = stamp.corner[0] + (width - frames[0].width) / 2, stamp.corner[1] + (height - frames[0].height) / 2
        spot = Rect(_pixel(x), _pixel(y), *frames[0][:2])
        if (seen := self._seen_part(spot, stamp.repeats, drift)) != spot:
            frames = [cutout_of(repeated(surface_of(frame), seen.move(-spot.x, -spot.y))) for frame in frames]
        return Piece(
            tuple(self._numbers.setdefault(cutout, len(self._numbers)) for cutout in frames),
            tuple(frame.milliseconds for frame in stamp.frames),
            seen.topleft,
            max((y for outline in stamp.footprint for _, y in outline), default=y + height),
            drift,
            stamp.properties.get("cheers", "").strip().casefold() == "true",
        )

    def _seen_part(self, spot: Rect, repeats: tuple[bool, bool], drift: int) -> Rect:
        """What repeats is spread over the map, and what is larger than the map is cropped to it."""
        field, seen = self._field, spot.copy()
        if repeats[0]:
            seen.left, seen.width = field.left, field.width
        if repeats[1]:
            seen.top, seen.height = field.top, field.height
        if drift:
            field = Rect(spot.left, field.top, _WIDEST_DRIFTING_PX, field.height)
        if seen.width > field.width or seen.height > field.height:
            return seen.clip(field)
        return seen

    def _frame(self, picture: Picture, treatment: Treatment) -> Cutout:
        if (picture, treatment) not in self._frames:
            whole = picture._replace(area=None, colour_key=None)
            if whole not in self._images:
                self._images[whole] = decoded(whole)
            self._frames[picture, treatment] = cutout_of(treated(cut_out(self._images[whole], picture), treatment))
        return self._frames[picture, treatment]


def _pixel(place: float) -> int:
    """Rounded as Tiled does. What is very far off the map may as well be nearer, so that a replay can hold it."""
    return min(max(math.floor(place + 0.5), -_FARTHEST_PX), _FARTHEST_PX)
