"""From PyTMX's objects to our own. The only module that imports PyTMX."""

from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import decode_gid

from battlecry.content.terrain import Outline, rectangle
from battlecry.content.tiled.limits import Tally
from battlecry.content.tiled.model import Flips
from battlecry.content.tiled.normalise import plain_map, plain_object, plain_tile_layer
from battlecry.content.tiled.placement import Pair, capsule, ellipse

_NUMBER_BITS = 0x0FFFFFFF
"""The next bit turns a hexagon, and stays when a map is made orthogonal. PyTMX takes it for a part of the number."""


class Gid(NamedTuple):
    """A tile's number among all tilesets."""

    number: int
    flips: Flips


class Grid:
    def __init__(self, root: Element) -> None:
        self._tmx = tmx = pytmx.TiledMap().parse_xml(plain_map(root))
        self.cell_size: tuple[int, int] = tmx.tilewidth, tmx.tileheight
        self.size: tuple[int, int] = tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight

    def cells(self, node: Element, tally: Tally) -> Iterator[tuple[Gid, Pair]]:
        """A layer's tiles in the map's render order, each with the lower left corner of its cell."""
        tmx, (width, height) = self._tmx, self.cell_size
        layer = pytmx.TiledTileLayer(tmx, plain_tile_layer(node, tally))
        gids = {own: self._gid(own) for own in set().union(*layer.data) if own}
        across, down = (-1 if way in tmx.renderorder else 1 for way in ("left", "up"))
        for row in range(layer.height)[::down]:
            owns = layer.data[row]
            for column in range(layer.width)[::across]:
                if (own := owns[column]) and gids[own].number:
                    yield gids[own], ((layer.x + column) * width, (layer.y + row + 1) * height)

    def _gid(self, own: int) -> Gid:
        """PyTMX numbers each flip of a tile anew."""
        number = self._tmx.tiledgidmap[own]
        return _gid(number, next(flags for other, flags in self._tmx.gidmap[number] if other == own))


class Thing(NamedTuple):
    """An object as it is written."""

    name: str
    kind: str
    form: str
    place: Pair
    size: Pair
    degrees: float
    outline: Outline
    """From its place, before it is turned."""
    visible: bool
    opacity: float
    gid: Gid | None


def read_thing(*nodes: Element) -> Thing:
    """Of an object, after its template's if it has one."""
    it = pytmx.TiledObject(None, plain_object(*nodes), None)
    gid = _gid(*decode_gid(int(it.rawgid)))
    return Thing(
        name=it.name,
        kind=it.type,
        form="tile" if gid.number else it.form,
        place=(it.x, it.y),
        size=(it.width, it.height),
        degrees=it.rotation,
        outline=_outline(it),
        visible=it.visible,
        opacity=it.opacity,
        gid=gid if gid.number else None,
    )


def _gid(number: int, flags: Any) -> Gid:
    return Gid(number & _NUMBER_BITS, Flips(*map(bool, flags)))


def _outline(it: Any) -> Outline:
    if it.form in ("polygon", "polyline"):
        return [(x - it.x, y - it.y) for x, y in it.points]
    if it.form in ("ellipse", "capsule"):
        return (ellipse if it.form == "ellipse" else capsule)(it.width, it.height)
    return rectangle(0, 0, 0, 0) if it.form == "point" else rectangle(0, 0, it.width, it.height)
