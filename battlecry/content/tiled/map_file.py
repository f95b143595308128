"""A map and all that it refers to, read as Tiled shows it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from battlecry.content.tiled.attributes import choice, class_of
from battlecry.content.tiled.document import origin_of
from battlecry.content.tiled.groups import Setting, settings_in
from battlecry.content.tiled.images import image_in
from battlecry.content.tiled.library import Library, Nodes
from battlecry.content.tiled.limits import Tally
from battlecry.content.tiled.model import Heading, Layer, Map, Shape, Stamp
from battlecry.content.tiled.reader import Grid, Thing
from battlecry.content.tiled.sources import Sources
from battlecry.content.tiled.stamping import Stamper
from battlecry.core.errors import InputError


def read_map(path: Path, with_hidden: bool = False) -> Map:
    return _Reading(path).map(with_hidden)


class _Object(NamedTuple):
    y: float
    shape: Shape
    stamp: Stamp | None = None


class _Reading:
    def __init__(self, path: Path) -> None:
        self._sources, self._tally = Sources(), Tally(path)
        self._root = self._sources.read(path, "map")
        self._grid = Grid(self._root)
        self._settings = list(settings_in(self._root, Setting(), self._tally))
        self._library = Library(path, self._sources, self._tally)
        self._numbering = self._library.numbering(self._root)
        self._stamper = Stamper(self._grid, self._library, self._tally)

    def map(self, with_hidden: bool) -> Map:
        layers = tuple(self._layer(setting) for setting in self._settings if setting.visible)
        return Map(
            kind=class_of(self._root),
            properties=self._library.properties.of(self._root, kind=class_of(self._root)),
            origin=origin_of(self._root),
            size=self._grid.size,
            layers=layers,
            collision_shapes=tuple(chain(*self._stamper.collision_shapes.values())),
            hidden=tuple(self._hidden_layers()) if with_hidden else (),
            remarks=self._library.remarks,
            editions=self._sources.editions,
        )

    def _hidden_layers(self) -> Iterator[Layer]:
        for setting in self._settings:
            if not setting.visible or setting.node.tag == "objectgroup":
                with suppress(InputError):  # what is hidden cannot spoil a map
                    yield self._layer(setting, hidden=True)

    def _layer(self, setting: Setting, hidden: bool = False) -> Layer:
        headings = tuple(map(self._heading, setting.nodes))
        if setting.node.tag == "layer":
            return Layer(headings, tuple(self._stamper.tiles(setting, self._numbering)))
        if setting.node.tag == "imagelayer":
            image = image_in(setting.node)
            return Layer(headings, () if image is None else (self._stamper.image(setting, image),))
        things = self._stamper.things(setting.node.findall("object"))
        wanted = ((thing, nodes) for thing, nodes in things if hidden != (setting.visible and thing.visible))
        objects = [self._object(setting, thing, nodes) for thing, nodes in wanted]
        if choice(setting.node, "draworder", ("topdown", "index")) == "topdown":
            objects = _from_the_top_down(objects)
        stamps = tuple(it.stamp for it in objects if it.stamp)
        return Layer(headings, stamps, tuple(it.shape for it in objects), of_objects=True)

    def _heading(self, node: Element) -> Heading:
        return Heading(
            kind=class_of(node),
            properties=self._library.properties.of(node, kind=class_of(node)),
            origin=origin_of(node),
            name=node.get("name", ""),
            blend_mode=node.get("mode", "normal"),
        )

    def _object(self, setting: Setting, thing: Thing, nodes: Nodes) -> _Object:
        if thing.gid is None:
            return _Object(thing.place[1], self._stamper.shape(thing, nodes, setting.offset))
        user = nodes[-1] if nodes[-1].get("gid") else nodes[0]
        tile = self._library.template_numberings.get(user, self._numbering).tile(thing.gid.number, user)
        return _Object(thing.place[1], *self._stamper.tile_object(setting, thing, nodes, tile, thing.gid.flips))


def _from_the_top_down(objects: list[_Object]) -> list[_Object]:
    """Only tile objects change places. Shapes are transparent in Tiled, so there the later one is meant to win."""
    in_order = iter(sorted((it for it in objects if it.stamp), key=attrgetter("y")))
    return [next(in_order) if it.stamp else it for it in objects]
