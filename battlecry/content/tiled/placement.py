"""Where a tile or an object lies on the map."""

import math
from typing import NamedTuple

from battlecry.content.terrain import Outline
from battlecry.content.tiled.model import Flips
from battlecry.content.tiled.tilesets import Tile

Pair = tuple[float, float]

_ELLIPSE_CORNERS = 64


def ellipse(width: float, height: float) -> Outline:
    turns = (math.tau * corner / _ELLIPSE_CORNERS for corner in range(_ELLIPSE_CORNERS))
    return [(_tidy(width / 2 * (1 + math.cos(turn))), _tidy(height / 2 * (1 + math.sin(turn)))) for turn in turns]


def capsule(width: float, height: float) -> Outline:
    """A circle whose quarters are drawn apart."""
    side, quarter = min(width, height), _ELLIPSE_CORNERS // 4
    circle = [*ellipse(side, side), (side, side / 2)]
    shifts = (width - side, height - side), (0, height - side), (0, 0), (width - side, 0)
    return [
        (x + dx, y + dy) for n, (dx, dy) in enumerate(shifts) for x, y in circle[n * quarter : (n + 1) * quarter + 1]
    ]


def rotated(outline: Outline, x: float, y: float, degrees: float = 0) -> Outline:
    """An outline turned clockwise round its origin, with that origin moved to (x, y)."""
    if not degrees:
        return [(x + u, y + v) for u, v in outline]
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(_tidy(x + u * cos - v * sin), _tidy(y + u * sin + v * cos)) for u, v in outline]


def turned_size(size: Pair, degrees: float) -> Pair:
    """Of the upright box round a box that is turned."""
    cos, sin = abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))
    width, height = abs(size[0]), abs(size[1])
    return width * cos + height * sin, width * sin + height * cos


def _tidy(value: float) -> float:
    """Platforms differ in the last digit of a sine, and the terrain must not."""
    return round(value, 4)


class Placement(NamedTuple):
    """A tile flipped, stretched to `size`, and put at `corner` from its anchor."""

    tile_size: Pair
    flips: Flips
    size: Pair
    corner: Pair

    def from_anchor(self, outline: Outline) -> Outline:
        """An outline that was drawn on the tile."""
        return [self._from_anchor(x, y) for x, y in outline]

    def upright_corner(self, x: float, y: float, degrees: float) -> Pair:
        """Once it is turned round an anchor at (x, y): the upper left of a box of the same size and centre."""
        half_width, half_height = self.size[0] / 2, self.size[1] / 2
        ((x, y),) = rotated([(self.corner[0] + half_width, self.corner[1] + half_height)], x, y, degrees)
        return x - half_width, y - half_height

    def _from_anchor(self, x: float, y: float) -> Pair:
        u, v = x / self.tile_size[0], y / self.tile_size[1]
        if self.flips.diagonal:
            u, v = v, u
        u, v = (1 - u if self.flips.horizontal else u), (1 - v if self.flips.vertical else v)
        return self.corner[0] + u * self.size[0], self.corner[1] + v * self.size[1]


def fitted(tile: Tile, flips: Flips, box: Pair, alignment: Pair = (0, 1)) -> Placement:
    """A tile in a box, whose anchor lies so far across and down it."""
    (width, height), (own_width, own_height) = box, tile.size
    if tile.tileset.keeps_aspect:
        scale = min(width / own_width, height / own_height)
        width, height = own_width * scale, own_height * scale
    left = (box[0] - width) / 2 - box[0] * alignment[0] + tile.tileset.offset[0] * width / own_width
    top = (box[1] - height) / 2 - box[1] * alignment[1] + tile.tileset.offset[1] * height / own_height
    if not flips.diagonal:
        return Placement(tile.size, flips, (width, height), (left, top))
    # The box lies on its side, and keeps its lower left corner.
    shift, swap = (box[1] - box[0]) / 2, (width - height) / 2
    return Placement(tile.size, flips, (height, width), (left + shift + swap, top + shift - swap))
