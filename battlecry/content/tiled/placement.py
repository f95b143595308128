"""Where a tile or an object lies on the map."""

import math
from dataclasses import dataclass
from itertools import chain

from battlecry.content.terrain import Outline
from battlecry.content.tiled.model import Flips

_ELLIPSE_CORNERS = 64
_FARTHEST_PX = 1_000_000


def ellipse(width: float, height: float) -> Outline:
    turns = (math.tau * corner / _ELLIPSE_CORNERS for corner in range(_ELLIPSE_CORNERS))
    return [(_tidy(width / 2 * (1 + math.cos(turn))), _tidy(height / 2 * (1 + math.sin(turn)))) for turn in turns]


def rotated(outline: Outline, x: float, y: float, degrees: float) -> Outline:
    """An outline turned clockwise round its origin, with that origin moved to (x, y)."""
    if not all(abs(number) < _FARTHEST_PX for number in (x, y, degrees, *chain(*outline))):
        raise ValueError("a shape has an impossible place or size")
    if not degrees:
        return [(x + u, y + v) for u, v in outline]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(_tidy(x + u * cos - v * sin), _tidy(y + u * sin + v * cos)) for u, v in outline]


def _tidy(value: float) -> float:
    """Platforms differ in the last digit of a sine, and the terrain must not."""
    return round(value, 4)


@dataclass(frozen=True)
class Placement:
    """A tile flipped, stretched to `size`, put at `corner` from its anchor, and rotated round that anchor."""

    tile_size: tuple[float, float]
    flips: Flips
    size: tuple[float, float]
    corner: tuple[float, float]
    anchor: tuple[float, float]
    degrees: float = 0

    def on_map(self, outline: Outline) -> Outline:
        """An outline that was drawn on the tile, in the map's pixels."""
        return rotated([self._from_anchor(x, y) for x, y in outline], *self.anchor, self.degrees)

    def upright_corner(self) -> tuple[float, float]:
        """The upper left corner of a box of the same size round the same centre."""
        ((x, y),) = self.on_map([(self.tile_size[0] / 2, self.tile_size[1] / 2)])
        return x - self.size[0] / 2, y - self.size[1] / 2

    def _from_anchor(self, x: float, y: float) -> tuple[float, float]:
        u, v = x / self.tile_size[0], y / self.tile_size[1]
        if self.flips.diagonal:
            u, v = v, u
        u, v = (1 - u if self.flips.horizontal else u), (1 - v if self.flips.vertical else v)
        return self.corner[0] + u * self.size[0], self.corner[1] + v * self.size[1]
