"""What a map draws on: tilesets, templates, images and its project. Each is read once."""

from pathlib import Path
from xml.etree.ElementTree import Element

from battlecry.content.tiled import limits
from battlecry.content.tiled.attributes import LAST_GID, whole
from battlecry.content.tiled.document import fault
from battlecry.content.tiled.images import Images
from battlecry.content.tiled.project import custom_types
from battlecry.content.tiled.properties import PropertyReader
from battlecry.content.tiled.sources import Sources, referred_file
from battlecry.content.tiled.tilesets import Numbering, Tileset
from battlecry.core.errors import InputError

Nodes = tuple[Element, ...]
"""An object, after its template's if it has one."""


class Library:
    def __init__(self, map_path: Path, sources: Sources, tally: limits.Tally) -> None:
        self._sources, self._tally = sources, tally
        self.images = Images(sources, tally)
        self.remarks: tuple[InputError, ...] = ()
        try:
            types = custom_types(map_path, sources)
        except InputError as error:  # the map may have nothing to do with that project
            types, self.remarks = {}, (error,)
        self.properties = PropertyReader(types, tally)
        self._tilesets: dict[Path | Element, Tileset] = {}
        self._templates: dict[Path, Element] = {}
        self.template_numberings: dict[Element, Numbering] = {}
        """A template's object counts tiles in a tileset of its own, which the map need not list."""

    def numbering(self, root: Element) -> Numbering:
        nodes = root.findall("tileset")
        return Numbering([(whole(node, "firstgid", low=1, high=LAST_GID), self._tileset(node)) for node in nodes])

    def with_template(self, node: Element) -> Nodes:
        return (self._template(referred_file(node, "template")), node) if node.get("template") else (node,)

    def _template(self, path: Path) -> Element:
        if path not in self._templates:
            self._tally.add(limits.TEMPLATES, 1)
            root = self._sources.read(path, "template")
            if (original := root.find("object")) is None:
                raise fault(root, "the template holds no object", "save it again from Tiled")
            self._templates[path], self.template_numberings[original] = original, self.numbering(root)
        return self._templates[path]

    def _tileset(self, node: Element) -> Tileset:
        key = referred_file(node, "source") if node.get("source") else node
        if key not in self._tilesets:
            self._tally.add(limits.TILESETS, 1)
            root = self._sources.read(key, "tileset") if isinstance(key, Path) else node
            self._tilesets[key] = Tileset(root, self.images)
        return self._tilesets[key]
