"""How much a map may hold. Each limit is far above real use, and is checked before the work that it bounds."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from battlecry.core.errors import InputError


class Limit(NamedTuple):
    most: int
    what: str
    mend: str

    def check(self, amount: float, file: Path, line: int | None = None) -> None:
        if amount > self.most:
            raise InputError(f"there are more than {self.most:,} {self.what}", self.mend, file, line)


ELEMENTS = Limit(500_000, "XML elements in the file", "choose CSV as the Tile Layer Format in Map > Map Properties")
ELEMENT_DEPTH = Limit(100, "XML elements inside one another", "nest groups and properties less deeply")
GROUP_DEPTH = Limit(32, "groups inside one another", "nest them less deeply")

MAP_SIDE = Limit(16_384, "pixels along a side of the map", "make it smaller with Map > Resize Map")
MAP_PIXELS = Limit(8192**2, "pixels in the map", "make it smaller with Map > Resize Map")
LAYERS = Limit(1_000, "layers and groups", "merge some of them")
CELLS = Limit(2_000_000, "cells in all tile layers", "use fewer layers, or larger tiles")
TILES = Limit(400_000, "tiles in all tile layers", "use fewer layers, or larger tiles")
OBJECTS = Limit(20_000, "objects and collision shapes", "paint some of them as tiles")
SPAWNS = Limit(500, "spawns", "remove some of them")
AREA_POINTS = Limit(20_000, "points in all hot-spots and goals", "use fewer or simpler shapes")
AREA_EDGE_ROWS = Limit(200_000, "pixel rows along the edges of all hot-spots and goals", "use fewer or simpler shapes")
TILESETS = Limit(250, "tilesets", "remove those that are not used")
TEMPLATES = Limit(500, "templates", "detach some objects from theirs")
PROPERTIES = Limit(1_000, "properties of one thing", "remove some of them")
ALL_PROPERTIES = Limit(200_000, "properties in the map", "remove some of them")
FRAMES = Limit(1_000, "frames in an animation", "remove some of them")
ALL_FRAMES = Limit(1_000_000, "frames in all tiles on the map", "use fewer animated tiles")

POLYGON_POINTS = Limit(5_000, "points in a polygon", "split it into several")
ALL_POINTS = Limit(2_000_000, "points in all shapes on the map", "simplify the collision shapes")
EDGE_ROWS = Limit(3_000_000, "pixel rows along the edges of all terrain shapes", "use fewer or simpler shapes")

IMAGE_BYTES = Limit(64_000_000, "bytes in an image", "make it smaller, and save it as a PNG")
IMAGE_SIDE = Limit(16_384, "pixels along a side of an image", "cut it into several")
IMAGE_PIXELS = Limit(8192**2, "pixels in all images", "use fewer or smaller ones")
PICTURE_SIDE = Limit(16_384, "pixels along a side of a tile, as stretched and turned", "make it smaller")
CUT_PIXELS = Limit(2 * 8192**2, "pixels in all different tiles, as stretched and turned", "stretch fewer of them")
DRAWN_PIXELS = Limit(1_000_000_000, "pixels to draw", "use fewer layers, or smaller pictures")

FARTHEST_PX = 500_000
"""No place, size or offset may be larger."""


class Tally:
    """What one map has used so far of the limits that hold for all of it."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._used: Counter[Limit] = Counter()

    def add(self, limit: Limit, amount: float, line: int | None = None) -> None:
        self._used[limit] += round(amount)
        limit.check(self._used[limit], self._file, line)
