"""From a tile's number to the tile.

PyTMX is not asked: it cuts sheets by the size that the XML states, knows no sub-rectangles, and reads every tile of a
tileset for each map, which uses few of them.
"""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from xml.etree.ElementTree import Element

from battlecry.content.tiled import limits
from battlecry.content.tiled.attributes import LAST_GID, choice, class_of, number, whole
from battlecry.content.tiled.document import fault, origin_of
from battlecry.content.tiled.images import Images, Size, image_in, unreadable
from battlecry.content.tiled.model import Frame, Origin, Picture
from battlecry.content.tiled.sources import TILESETS_KEPT

_ALIGNMENTS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Tile:
    tileset: "Tileset"
    node: Element
    """Its own element, or an empty one."""
    kind: str
    frames: tuple[Frame, ...]
    size: Size
    origin: Origin


class Tileset:
    def __init__(self, node: Element, images: Images) -> None:
        self._node, self._images, self._described = node, images, _described_tiles(node)
        self._tiles: dict[int, Tile | None] = {}
        self._undescribed = Element("tile", file=node.attrib["file"], line=node.attrib["line"])
        """Why another version of Tiled may show it otherwise."""
        offset = node.find("tileoffset")
        self.offset = (0.0, 0.0) if offset is None else (number(offset, "x"), number(offset, "y"))
        self.alignment = _ALIGNMENTS[choice(node, "objectalignment", list(_ALIGNMENTS))]
        """How far across and down a tile object its place lies."""
        self.fills_cell = choice(node, "tilerendersize", ("tile", "grid")) == "grid"
        self.keeps_aspect = choice(node, "fillmode", ("stretch", "preserve-aspect-fit")) != "stretch"
        self._sheet = None if (image := image_in(node)) is None else _Sheet(node, image, images)

    def tile(self, index: int) -> Tile | None:
        if index not in self._tiles:
            self._tiles[index] = self._read(index)
        return self._tiles[index]

    def _read(self, index: int) -> Tile | None:
        if (cut := self._cut(index)) is None:
            return None
        node = self._described.get(index, self._undescribed)
        origin, steps = origin_of(node), list(node.iter("frame"))
        limits.FRAMES.check(len(steps), *origin)
        frames = tuple(map(self._frame, steps)) or (Frame(*cut),)
        return Tile(tileset=self, node=node, kind=class_of(node), frames=frames, size=cut[1], origin=origin)

    def _frame(self, step: Element) -> Frame:
        index = whole(step, "tileid", high=LAST_GID)
        if (cut := self._cut(index)) is None:
            raise fault(step, f"an animation shows tile {index}, which is gone", "remove that frame in Tiled")
        return Frame(*cut, max(whole(step, "duration", 0, low=-LAST_GID, high=LAST_GID), 1))

    def _cut(self, index: int) -> tuple[Picture, Size] | None:
        node = self._described.get(index)
        if node is None or (image := image_in(node)) is None:
            return self._sheet.cut(index) if self._sheet else None
        picture, size = self._images.read(image)
        width, height = size or (whole(self._node, "tilewidth", low=1), whole(self._node, "tileheight", low=1))
        x, y = whole(node, "x", 0), whole(node, "y", 0)
        part = whole(node, "width", 0) or width, whole(node, "height", 0) or height
        if (x, y, *part) == (0, 0, width, height):
            return picture, part
        return picture._replace(area=(x, y, *part)), part


class _Sheet:
    """One image, cut along a grid."""

    def __init__(self, tileset: Element, image: Element, images: Images) -> None:
        self._picture, size = images.read(image)
        if size is None:
            raise unreadable(self._picture.path)
        self._tile_size = whole(tileset, "tilewidth", low=1), whole(tileset, "tileheight", low=1)
        margin, spacing = whole(tileset, "margin", 0), whole(tileset, "spacing", 0)
        self._lefts, self._tops = (
            range(margin, side - tile + 1, tile + spacing) for side, tile in zip(size, self._tile_size, strict=True)
        )

    def cut(self, index: int) -> tuple[Picture, Size] | None:
        if index >= len(self._lefts) * len(self._tops):
            return None
        row, column = divmod(index, len(self._lefts))
        area = self._lefts[column], self._tops[row], *self._tile_size
        return Picture(self._picture.path, area, *self._picture[2:]), self._tile_size


@lru_cache(maxsize=TILESETS_KEPT)
def _described_tiles(tileset: Element) -> Mapping[int, Element]:
    return {whole(node, "id", high=LAST_GID): node for node in tileset.findall("tile")}


class Numbering:
    """The tilesets of a map or a template, each of which has the numbers from its first on."""

    def __init__(self, firsts: list[tuple[int, Tileset]]) -> None:
        self._firsts = sorted(firsts, key=itemgetter(0))

    def tile(self, gid: int, user: Element) -> Tile:
        if place := bisect_right(self._firsts, gid, key=itemgetter(0)):
            first, tileset = self._firsts[place - 1]
            if tile := tileset.tile(gid - first):
                return tile
        raise fault(user, f"tile {gid} is in no tileset", "erase it in Tiled")
