"""From PyTMX's objects to our own. The only module that imports PyTMX."""

import struct
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import unpack_gids

from battlecry.content.terrain import Outline, rectangle
from battlecry.content.tiled.model import Flips, Frame, Layer, Map, Picture, Shape, Stamp
from battlecry.content.tiled.normalise import GID_BITS, PROPERTY_PREFIX, normalised
from battlecry.content.tiled.placement import Placement, ellipse, rotated
from battlecry.core.errors import InputError

# PyTMX has no error of its own: a damaged map raises whatever its parsing trips over.
_DAMAGE = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    OSError,
    RecursionError,
    TypeError,
    ValueError,
)


def read_map(path: Path) -> Map:
    try:
        tmx = pytmx.TiledMap(image_loader=_picture_loader, invert_y=False, allow_duplicate_names=True)
        tmx.filename = str(path)
        root = normalised(path)
        _drop_unused_tiles(root)
        tmx.parse_xml(root)
        return _Converter(tmx, path).convert()
    except (*_DAMAGE, struct.error, zlib.error) as error:
        problem = f"the map is damaged ({type(error).__name__}: {str(error)[:80]})"
        raise InputError(problem, "open it in Tiled and save it again", path) from None


def _drop_unused_tiles(root: Element) -> None:
    """PyTMX spends most of its time on collision shapes, and a map uses few of a sheet's tiles."""
    gids = {int(thing.attrib["gid"]) for thing in root.iterfind("objectgroup/object[@gid]")}
    for data in root.iterfind("layer/data"):
        gids.update(unpack_gids((data.text or "").strip(), data.get("encoding"), data.get("compression")) or ())
    used = {gid & GID_BITS for gid in gids}
    for sheet in root.iterfind("tileset[image]"):
        first = int(sheet.attrib["firstgid"])
        sheet[:] = [node for node in sheet if node.tag != "tile" or first + int(node.attrib["id"]) in used]


def _picture_loader(filename: str, colour_key: str | None, **_: object) -> Any:
    """PyTMX asks for images; naming them is enough, and needs no display."""
    path = Path(filename)
    return lambda area=None, flags=None: Picture(path, area, colour_key)


@dataclass(frozen=True)
class _Tile:
    frames: tuple[Frame, ...]
    size: tuple[float, float]
    offset: tuple[float, float]
    alignment: str
    flips: Flips
    kind: str
    properties: Mapping[str, str]
    collision_shapes: tuple[Outline, ...]

    def stamp(self, placement: Placement, opacity: float, of_object: bool = False) -> Stamp:
        # Most tiles of a layer are only pictures, and to place their footprints would only cost time.
        marks = of_object or self.kind or self.properties
        outlines = self.collision_shapes or ([rectangle(0, 0, *self.size)] if marks else [])
        return Stamp(
            kind=self.kind,
            properties=self.properties,
            footprint=tuple(map(placement.on_map, outlines)),
            frames=self.frames,
            corner=placement.upright_corner(),
            size=placement.size,
            flips=self.flips,
            rotation_degrees=placement.degrees,
            opacity=opacity,
        )


class _Converter:
    def __init__(self, tmx: Any, path: Path) -> None:
        self.tmx = tmx
        self.path = path
        self.tiles: dict[int, _Tile] = {}
        # PyTMX numbers each flip of a tile anew, and gives a picture to only some of those numbers.
        self.pictures = {number: tmx.images[gid] for gid, number in tmx.tiledgidmap.items() if tmx.images[gid]}

    def convert(self) -> Map:
        tmx = self.tmx
        # Layers without a z are the tiles' collision shapes, which PyTMX mistakes for layers.
        layers = sorted((layer for layer in tmx.layers if hasattr(layer, "z")), key=lambda layer: int(layer.z))
        size = tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight
        return Map(size, _user_properties(tmx.properties), tuple(map(self._layer, layers)))

    def _layer(self, layer: Any) -> Layer:
        if isinstance(layer, pytmx.TiledTileLayer):
            converted = self._tile_layer(layer)
        elif isinstance(layer, pytmx.TiledObjectGroup):
            converted = self._object_layer(layer)
        else:
            converted = _image_layer(layer)
        return replace(converted, in_air=bool(layer.air))

    def _tile_layer(self, layer: Any) -> Layer:
        if sum(map(len, layer.data)) != layer.width * layer.height:
            problem = f'the layer "{layer.name}" has too few or too many tiles'
            raise InputError(problem, "save the map again from Tiled", self.path, int(layer.line))
        stamps = []
        for column, row, gid in layer.iter_data():
            if gid:
                tile = self._tile(gid, layer)
                width, height = reversed(tile.size) if tile.flips.diagonal else tile.size
                anchor = (
                    column * self.tmx.tilewidth + layer.offsetx,
                    (row + 1) * self.tmx.tileheight + layer.offsety,
                )
                corner = tile.offset[0], tile.offset[1] - height
                stamps.append(
                    tile.stamp(Placement(tile.size, tile.flips, (width, height), corner, anchor), layer.opacity)
                )
        return Layer(tuple(stamps))

    def _object_layer(self, layer: Any) -> Layer:
        stamps, shapes = [], []
        for thing in layer:
            if not thing.visible:
                continue
            kind, properties, line = thing.type, _user_properties(thing.properties), int(thing.line)
            if thing.gid:
                tile = self._tile(thing.gid, thing)
                placement = _object_placement(thing, tile, layer)
                stamp = tile.stamp(placement, layer.opacity, of_object=True)
                kind = kind or tile.kind
                stamps.append(
                    replace(
                        stamp,
                        properties={**tile.properties, **properties},
                        upright=kind not in ("ground", "water"),
                        line=line,
                    )
                )
                outline, footprint = placement.on_map(rectangle(0, 0, *tile.size)), stamp.footprint
            else:
                outline = _outline(thing, layer.offsetx, layer.offsety)
                footprint = (outline,)
            shapes.append(
                Shape(
                    kind=kind,
                    properties=properties,
                    footprint=footprint,
                    name=thing.name or "",
                    outline=outline,
                    line=line,
                )
            )
        return Layer(tuple(stamps), tuple(shapes), of_objects=True)

    def _tile(self, gid: int, user: Any) -> _Tile:
        if gid in self.tiles:
            return self.tiles[gid]
        number = self.tmx.tiledgidmap[gid]
        if number not in self.pictures:
            raise InputError(f"tile {number} is in no tileset", "erase it in Tiled", self.path, int(user.line))
        tileset = self.tmx.get_tileset_from_gid(gid)
        details = self.tmx.tile_properties.get(gid, {})
        frames = tuple(
            Frame(self.pictures[self.tmx.tiledgidmap[frame.gid]], max(frame.duration, 1))
            for frame in details.get("frames", ())
        )
        self.tiles[gid] = _Tile(
            frames=frames or (Frame(self.pictures[number]),),
            size=(
                float(details.get("width") or tileset.tilewidth),
                float(details.get("height") or tileset.tileheight),
            ),
            offset=(float(tileset.offset[0]), float(tileset.offset[1])),
            alignment=getattr(tileset, "objectalignment", "unspecified").replace("unspecified", "bottomleft"),
            flips=next(Flips(*map(bool, flags)) for other, flags in self.tmx.gidmap[number] if other == gid),
            kind=details.get("type", ""),
            properties=_user_properties(details),
            collision_shapes=tuple(_outline(shape, 0, 0) for shape in details.get("colliders", ())),
        )
        return self.tiles[gid]


def _image_layer(layer: Any) -> Layer:
    frames = (Frame(Picture(Path(layer.source), None, layer.trans)),)
    corner = layer.offsetx, layer.offsety
    return Layer(
        (
            Stamp(
                kind="",
                properties={},
                footprint=(),
                frames=frames,
                corner=corner,
                opacity=float(layer.opacity),
            ),
        )
    )


def _object_placement(thing: Any, tile: _Tile, layer: Any) -> Placement:
    width, height = thing.width or tile.size[0], thing.height or tile.size[1]
    across = 0 if "left" in tile.alignment else 1 if "right" in tile.alignment else 0.5
    down = 0 if "top" in tile.alignment else 1 if "bottom" in tile.alignment else 0.5
    corner = tile.offset[0] - width * across, tile.offset[1] - height * down
    anchor = thing.x + layer.offsetx, thing.y + layer.offsety
    return Placement(tile.size, tile.flips, (width, height), corner, anchor, thing.rotation)


def _outline(thing: Any, offset_x: int, offset_y: int) -> Outline:
    own: Outline
    if thing.shape in ("polygon", "polyline"):
        own = [(x - thing.x, y - thing.y) for x, y in thing.points]
    elif thing.shape == "ellipse":
        own = ellipse(thing.width, thing.height)
    else:
        own = rectangle(0, 0, thing.width, thing.height)
    return rotated(own, thing.x + offset_x, thing.y + offset_y, thing.rotation)


def _user_properties(properties: Mapping[str, Any]) -> dict[str, str]:
    return {
        name.removeprefix(PROPERTY_PREFIX): value or ""
        for name, value in properties.items()
        if name.startswith(PROPERTY_PREFIX)
    }
