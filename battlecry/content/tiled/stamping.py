"""Laying tiles and images on a map, within the limits."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import prod
from xml.etree.ElementTree import Element

from battlecry.content.terrain import Outline, rectangle
from battlecry.content.tiled import limits
from battlecry.content.tiled.attributes import flag
from battlecry.content.tiled.document import line_of, origin_of
from battlecry.content.tiled.groups import Setting
from battlecry.content.tiled.library import Library, Nodes
from battlecry.content.tiled.model import Flips, Frame, Shape, Stamp
from battlecry.content.tiled.placement import Pair, fitted, rotated, turned_size
from battlecry.content.tiled.reader import Gid, Grid, Thing, read_thing
from battlecry.content.tiled.tilesets import Numbering, Tile

_kept_thing = lru_cache(maxsize=1024)(read_thing)
"""For collision shapes, whose tilesets many maps share."""


class Stamper:
    def __init__(self, grid: Grid, library: Library, tally: limits.Tally) -> None:
        self._grid, self._library, self._tally = grid, library, tally
        self._cut: set[object] = set()
        self.collision_shapes: dict[Tile, tuple[Shape, ...]] = {}

    def tiles(self, setting: Setting, numbering: Numbering) -> Iterator[Stamp]:
        node, (left, top) = setting.node, setting.offset
        cells = list(self._grid.cells(node, self._tally))
        counts = Counter(gid for gid, _ in cells)
        models = {gid: self._model(setting, numbering.tile(gid.number, node), gid, n) for gid, n in counts.items()}
        for gid, (x, y) in cells:
            yield models[gid].moved(x + left, y + top)

    def _model(self, setting: Setting, tile: Tile, gid: Gid, count: int) -> Stamp:
        """In a cell whose lower left corner is at 0, 0."""
        placement = fitted(tile, gid.flips, self._grid.cell_size if tile.tileset.fills_cell else tile.size)
        properties = self._library.properties.of(tile.node, kind=tile.kind)
        # Most tiles of a layer are only pictures, and to place their footprints would only cost time.
        outlines = self._outlines(tile) or ([rectangle(0, 0, *tile.size)] if tile.kind or properties else [])
        stamp = Stamp(
            kind=tile.kind,
            properties=properties,
            origin=tile.origin,
            footprint=tuple(map(placement.from_anchor, outlines)),
            frames=tile.frames,
            corner=placement.corner,
            size=placement.size,
            flips=gid.flips,
            opacity=setting.opacity,
            tint=setting.tint,
        )
        return self._counted(stamp, count, setting.node)

    def things(self, objects: list[Element], read: Callable[..., Thing] = read_thing) -> Iterator[tuple[Thing, Nodes]]:
        self._tally.add(limits.OBJECTS, len(objects))
        for nodes in map(self._library.with_template, objects):
            thing = read(*nodes)
            self._tally.add(limits.ALL_POINTS, len(thing.outline))
            yield thing, nodes

    def shape(self, thing: Thing, nodes: Nodes, offset: Pair = (0, 0)) -> Shape:
        outline = rotated(thing.outline, thing.place[0] + offset[0], thing.place[1] + offset[1], thing.degrees)
        return Shape(
            kind=thing.kind,
            properties=self._library.properties.of(*nodes, kind=thing.kind),
            origin=origin_of(nodes[-1]),
            footprint=(outline,),
            name=thing.name,
            form=thing.form,
            outline=outline,
        )

    def tile_object(
        self, setting: Setting, thing: Thing, nodes: Nodes, tile: Tile, flips: Flips
    ) -> tuple[Shape, Stamp]:
        box = thing.size[0] or tile.size[0], thing.size[1] or tile.size[1]
        placement = fitted(tile, flips, box, tile.tileset.alignment)
        pose = thing.place[0] + setting.offset[0], thing.place[1] + setting.offset[1], thing.degrees
        outline = rotated(placement.from_anchor(rectangle(0, 0, *tile.size)), *pose)
        footprint = tuple(rotated(placement.from_anchor(own), *pose) for own in self._outlines(tile)) or (outline,)
        kind, origin = thing.kind or tile.kind, origin_of(nodes[-1])
        properties = self._library.properties.of(tile.node, *nodes, kind=kind)
        stamp = Stamp(
            kind=kind,
            properties=properties,
            origin=origin,
            footprint=footprint,
            frames=tile.frames,
            corner=placement.upright_corner(*pose),
            size=placement.size,
            flips=flips,
            rotation_degrees=thing.degrees,
            opacity=setting.opacity * thing.opacity,
            tint=setting.tint,
        )
        shape = Shape(
            kind=kind,
            properties=properties,
            origin=origin,
            footprint=footprint,
            name=thing.name,
            form=thing.form,
            outline=outline,
        )
        return shape, self._counted(stamp, 1, nodes[-1])

    def image(self, setting: Setting, node: Element) -> Stamp:
        picture, size = self._library.images.read(node)
        stamp = Stamp(
            kind="",
            properties={},
            origin=origin_of(setting.node),
            frames=(Frame(picture, size),),
            corner=setting.offset,
            size=size,
            opacity=setting.opacity,
            tint=setting.tint,
            repeats=(flag(setting.node, "repeatx"), flag(setting.node, "repeaty")),
        )
        return self._counted(stamp, 1, setting.node)

    def _outlines(self, tile: Tile) -> list[Outline]:
        if tile not in self.collision_shapes:
            things = self.things(list(tile.node.iter("object")), _kept_thing)
            self.collision_shapes[tile] = tuple(self.shape(thing, nodes) for thing, nodes in things if thing.visible)
        return [shape.outline for shape in self.collision_shapes[tile]]

    def _counted(self, stamp: Stamp, count: int, user: Element) -> Stamp:
        """What it will cost to paint and to draw so many of it."""
        add, line, (map_width, map_height) = self._tally.add, line_of(user), self._grid.size
        width, height = turned_size(stamp.size or self._grid.size, stamp.rotation_degrees)
        pixels = max(width * height, map_width * map_height * any(stamp.repeats))
        limits.PICTURE_SIDE.check(max(width, height), *origin_of(user))
        add(limits.ALL_FRAMES, count * len(stamp.frames), line)
        add(limits.ALL_POINTS, count * sum(map(len, stamp.footprint)), line)
        add(limits.DRAWN_PIXELS, count * min(pixels, map_width * map_height), line)
        if (cut := (stamp.frames, stamp.treatment)) not in self._cut:
            self._cut.add(cut)
            add(limits.CUT_PIXELS, sum(max(pixels, prod(frame.size or ())) for frame in stamp.frames), line)
        if any(stamp.repeats) or width > map_width or height > map_height:  # each is fitted to the map on its own
            add(limits.CUT_PIXELS, count * len(stamp.frames) * min(pixels, map_width * map_height), line)
        return stamp
