"""Rewriting elements into the plain form that PyTMX reads correctly.

PyTMX ignores templates, cannot tell an ellipse from a rectangle, raises on some properties, and takes any attribute
for one of its own. So it is handed only those that it needs, and only once they are known to be sound.
"""

from array import array
from base64 import b64encode
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from battlecry.content.tiled import limits
from battlecry.content.tiled.attributes import LAST_GID, choice, class_of, flag, number, parse_number, whole
from battlecry.content.tiled.document import fault, line_of, origin_of
from battlecry.content.tiled.groups import opacity_of
from battlecry.content.tiled.layer_data import unpacked_data
from battlecry.core.errors import quoted

_FORMS = "ellipse", "capsule", "point", "polygon", "polyline", "text"
_RENDER_ORDERS = "right-down", "right-up", "left-down", "left-up"


def plain_map(root: Element) -> Element:
    """Without its layers."""
    if flag(root, "infinite") or root.find(".//chunk") is not None:
        raise fault(root, "the map is infinite", "in Tiled, untick Infinite in Map > Map Properties, and save it")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        mend = "in Tiled, set Orientation to Orthogonal in Map > Map Properties, and save it"
        raise fault(root, f"the map is {quoted(orientation)}, not orthogonal", mend)
    sizes = {name: whole(root, name, low=1, high=LAST_GID) for name in ("width", "height", "tilewidth", "tileheight")}
    width, height = sizes["width"] * sizes["tilewidth"], sizes["height"] * sizes["tileheight"]
    limits.MAP_SIDE.check(max(width, height), *origin_of(root))
    limits.MAP_PIXELS.check(width * height, *origin_of(root))
    return _element("map", sizes | {"renderorder": choice(root, "renderorder", _RENDER_ORDERS)})


def plain_tile_layer(layer: Element, tally: limits.Tally) -> Element:
    width, height = whole(layer, "width", low=1), whole(layer, "height", low=1)
    tally.add(limits.CELLS, width * height, line_of(layer))
    data = unpacked_data(layer, width * height)
    tally.add(limits.TILES, width * height - array("I", data).count(0), line_of(layer))
    plain = _element("layer", {"width": width, "height": height, "x": number(layer, "x"), "y": number(layer, "y")})
    SubElement(plain, "data", encoding="base64").text = b64encode(data).decode()
    return plain


def plain_object(*nodes: Element) -> Element:
    """Of an object, after its template's if it has one. Its shape is in `form`, and its tile in `rawgid`."""

    def stating(*names: str) -> Element:
        return next((node for node in reversed(nodes) if any(map(node.get, names))), nodes[-1])

    shape = next((child for node in reversed(nodes) for child in node if child.tag in _FORMS), None)
    values = {
        **{name: number(nodes[-1], name) for name in ("x", "y")},
        **{name: number(stating(name), name) for name in ("width", "height", "rotation")},
        "name": stating("name").get("name", ""),
        "type": class_of(stating("class", "type")),
        "rawgid": whole(stating("gid"), "gid", 0, high=LAST_GID),
        "visible": flag(stating("visible"), "visible", default=True),
        "opacity": opacity_of(stating("opacity")),
        "form": "rectangle" if shape is None else shape.tag,
    }
    plain = _element("object", values)
    if shape is not None and shape.tag in ("polygon", "polyline"):
        SubElement(plain, shape.tag, points=_points(shape))
    return plain


def _points(shape: Element) -> str:
    points = shape.get("points", "").split() or ["0,0"]
    limits.POLYGON_POINTS.check(len(points), *origin_of(shape))
    for point in points:
        x, _, y = point.partition(",")
        if parse_number(x) is None or parse_number(y) is None:
            raise fault(shape, f"a {shape.tag} has the point {quoted(point)}", "draw it again in Tiled")
    return " ".join(points)


def _element(tag: str, values: Mapping[str, object]) -> Element:
    return Element(tag, {name: str(value) for name, value in values.items()})
