"""Rewriting a map into the plain form that PyTMX reads correctly.

PyTMX ignores templates and what groups pass to their layers, sorts layers by kind, takes `class` for
`type` only in places, cannot tell an ellipse from a rectangle, and raises on some properties.
"""

import struct
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from battlecry.content.tiled.document import line_of, read_xml, referred_file
from battlecry.core.errors import InputError

PROPERTY_PREFIX = "user:"
"""Keeps the names of properties apart from PyTMX's own attributes."""

GID_BITS = 0x0FFFFFFF
_TEMPLATE_GIDS = 1_000_000
"""The room left for each tileset that only a template brings in."""


def normalised(path: Path) -> Element:
    """The map with its tilesets inlined and its visible layers in one list, each numbered by `z`."""
    root = read_xml(path, "map")
    _refuse_other_kinds(root, path)
    flat = Element("map", root.attrib)
    flat.extend(root.findall("properties"))
    flat.extend([_inlined_tileset(node, path) for node in root.findall("tileset")])
    for z, layer in enumerate(_visible_layers(root, 0, 0, 1, in_air=False)):
        layer.set("z", str(z))
        flat.append(layer)
        if layer.tag == "layer":
            _prepare_data(layer, path)
        for image in layer.findall("image"):
            image.set("source", str(referred_file(image, "source", path)))
        for node in layer.findall("object[@template]"):
            _apply_template(node, flat, path)
    for node in flat.iter():
        if node.tag in ("object", "tile"):
            node.set("type", (node.get("class") or node.get("type", "")).strip().casefold())
        if node.tag == "object":
            node.set("shape", next((child.tag for child in node if child.tag != "properties"), "rectangle"))
        if node.tag == "properties":
            _simplify_properties(node)
    return flat


def _refuse_other_kinds(root: Element, path: Path) -> None:
    if root.get("infinite") == "1" or root.find(".//chunk") is not None:
        raise InputError("the map is infinite", "untick Infinite in Map > Map Properties", path, line_of(root))
    if root.get("orientation", "orthogonal") != "orthogonal":
        mend = "set Orientation to Orthogonal in Map > Map Properties"
        raise InputError("the map is not orthogonal", mend, path, line_of(root))


def _inlined_tileset(node: Element, holder: Path) -> Element:
    if node.get("source"):
        holder, first_gid = referred_file(node, "source", holder), node.attrib["firstgid"]
        node = read_xml(holder, "tileset")
        node.attrib |= {"firstgid": first_gid, "file": str(holder)}
    for image in node.iter("image"):
        file = referred_file(image, "source", holder)
        image.attrib |= {"source": str(file), **_png_size(file)}
    return node


def _png_size(path: Path) -> dict[str, str]:
    """Tiled goes by the image itself, whatever size the tileset states."""
    with path.open("rb") as file:
        header = file.read(24)
    if not header.startswith(b"\x89PNG"):
        return {}
    width, height = struct.unpack(">II", header[16:])
    return {"width": str(width), "height": str(height)}


def _visible_layers(group: Element, x: float, y: float, opacity: float, in_air: bool) -> Iterator[Element]:
    for node in group:
        if node.tag not in ("group", "layer", "objectgroup", "imagelayer") or node.get("visible") == "0":
            continue
        own_x, own_y = x + float(node.get("offsetx", 0)), y + float(node.get("offsety", 0))
        own_opacity = opacity * float(node.get("opacity", 1))
        own_air = in_air or node.get("name", "").strip().casefold() == "air"
        if node.tag == "group":
            yield from _visible_layers(node, own_x, own_y, own_opacity, own_air)
        elif node.tag != "imagelayer" or node.find("image[@source]") is not None:
            node.attrib |= {"offsetx": str(round(own_x)), "offsety": str(round(own_y))}
            node.attrib |= {"opacity": str(own_opacity), "air": "yes" if own_air else ""}
            yield node


def _prepare_data(layer: Element, path: Path) -> None:
    for data in layer.findall("data"):
        if data.get("compression") == "zstd":
            mend = "choose CSV as the Tile Layer Format in Map > Map Properties"
            raise InputError("a layer is compressed with Zstandard", mend, path, line_of(data))
        if not data.get("encoding"):
            gids = [tile.get("gid", "0") for tile in data]
            data.clear()
            data.set("encoding", "csv")
            data.text = ",".join(gids)


def _apply_template(node: Element, flat: Element, holder: Path) -> None:
    path = referred_file(node, "template", holder)
    template = read_xml(path, "template")
    for original in template.findall("object"):
        if original.get("gid") and not node.get("gid"):
            original.set("gid", str(_gid_in_map(int(original.attrib["gid"]), template, flat, path)))
        node.attrib = original.attrib | node.attrib
        # In front, so that the object's own properties and shape come last and win.
        node[:0] = [child for child in original if child.tag == "properties" or node.find(child.tag) is None]


def _gid_in_map(gid: int, template: Element, flat: Element, path: Path) -> int:
    """A template counts tiles in its own tileset, which the map may not list."""
    tileset = _inlined_tileset(template.findall("tileset")[0], path)
    index = (gid & GID_BITS) - int(tileset.attrib["firstgid"])
    listed = flat.findall("tileset")
    same = next((other for other in listed if other.get("file") == tileset.get("file")), None)
    if same is None:
        same = tileset
        highest = max((int(other.attrib["firstgid"]) for other in listed), default=0)
        same.set("firstgid", str(highest + _TEMPLATE_GIDS))
        flat.append(same)
    return gid & ~GID_BITS | int(same.attrib["firstgid"]) + index


def _simplify_properties(properties: Element) -> None:
    """Every property becomes text under a lower-case name; those that hold other properties are dropped."""
    plain = [node for node in properties if node.get("type") not in ("class", "list")]
    properties.clear()
    for node in plain:
        name = PROPERTY_PREFIX + node.get("name", "").strip().casefold()
        SubElement(properties, "property", name=name, value=node.get("value") or node.text or "")
