"""XML elements, laid out as Tiled lays them out."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

# The last version of the format before Tiled renamed a tile's `type`; later ones renamed it back.
FORMAT_VERSION = "1.8"


def element(tag: str, parent: Element | None = None, /, **attributes: object) -> Element:
    """A new element, without the attributes that are None."""
    child = Element(tag, {key: str(value) for key, value in attributes.items() if value is not None})
    if parent is not None:
        parent.append(child)
    return child


def add_properties(parent: Element, **values: int | str) -> None:
    """Give an element custom properties."""
    properties = element("properties", parent)
    for name, value in values.items():
        kind = None if isinstance(value, str) else type(value).__name__
        element("property", properties, name=name, type=kind, value=str(value).lower() if kind else value)


def write_document(root: Element, path: Path) -> None:
    """Write the same bytes on every system."""
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, "unicode").replace(" />", "/>")
    path.write_bytes(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode())
