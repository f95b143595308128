"""A tile: its pictures, and what it means to the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tools.art.raster import Image

SIZE = 32
FRAMES = 4
FRAME_MILLISECONDS = 160

Nature = Literal["ground", "obstacle", "water", "fire"]
Polygon = list[tuple[int, int]]


@dataclass(frozen=True, eq=False)
class Tile:
    """One frame, or several if animated. A nature with no shapes covers the whole tile."""

    frames: list[Image]
    nature: Nature | None = None
    shapes: tuple[Polygon, ...] = ()
    properties: Mapping[str, int | str] = field(default_factory=dict)


def rectangle(x: int, y: int, width: int, height: int) -> Polygon:
    """The corners, clockwise from the upper left."""
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
