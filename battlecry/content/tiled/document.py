"""Opening Tiled's XML files."""

import codecs
from functools import lru_cache
from pathlib import Path
from sys import intern
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from battlecry.content.tiled import limits
from battlecry.content.tiled.model import Origin
from battlecry.core.errors import InputError

_FROM_JSON = {
    "map": "open it in Tiled, choose File > Save As, and pick the type Tiled map files (*.tmx)",
    "tileset": "open it in Tiled, Save As a *.tsx file, and put that in the map with Replace Tileset",
    "template": "in Tiled, right-click its objects and choose Detach, then Save As Template with the type *.tx",
}
_UTF_16_STARTS = {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16", b"<\0": "utf-16le", b"\0<": "utf-16be"}
_kept_path = lru_cache(maxsize=64)(Path)


def parse_xml(data: bytes, path: Path, root_tag: str) -> Element:
    """The file's tree. Each element gets the attributes `file` and `line`, for errors."""
    text = _decoded(data)
    if text.lstrip()[:1] in ("{", b"{"):
        raise InputError(f"this is a JSON {root_tag}, and only XML is read", _FROM_JSON[root_tag], path)
    if not text.strip():
        raise InputError("the file is empty", "save it again from Tiled", path)
    parser, builder, file = expat.ParserCreate(), TreeBuilder(), str(path)
    count = depth = 0

    def start(tag: str, keys: dict[str, str]) -> None:
        nonlocal count, depth
        count, depth, line = count + 1, depth + 1, parser.CurrentLineNumber
        if count > limits.ELEMENTS.most or depth > limits.ELEMENT_DEPTH.most:
            limits.ELEMENTS.check(count, path, line)
            limits.ELEMENT_DEPTH.check(depth, path, line)
        keys["file"], keys["line"] = file, intern(str(line))
        builder.start(tag, keys)

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse_definitions(name: str, system: str | None, public: str | None, has_definitions: int) -> None:
        # Entities can expand without bound. The bare DOCTYPE that Tiled once wrote is harmless: it is never fetched.
        if has_definitions:
            raise InputError("it has a DOCTYPE with definitions", "remove it", path, parser.CurrentLineNumber)

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.StartDoctypeDeclHandler = refuse_definitions
    try:
        parser.Parse(text, True)
    except (expat.ExpatError, LookupError, ValueError):  # the last two for an encoding that expat lacks
        if isinstance(text, bytes):
            raise InputError("this is not UTF-8 text", "save the file as UTF-8", path, parser.ErrorLineNumber) from None
        problem = f"the XML is broken ({expat.ErrorString(parser.ErrorCode)})"
        raise InputError(problem, "save it again from Tiled", path, parser.ErrorLineNumber) from None
    root = builder.close()
    if root.tag != root_tag:
        raise fault(root, f"this is not a Tiled {root_tag}", "check that it is the right file")
    return root


def _decoded(data: bytes) -> str | bytes:
    """An editor changes the encoding but not the line that declares it, so that line is the last resort."""
    try:
        return data.decode(_UTF_16_STARTS.get(data[:2], "utf-8-sig"))
    except UnicodeDecodeError:
        return data


def origin_of(node: Element) -> Origin:
    return Origin(file_of(node), line_of(node))


def file_of(node: Element) -> Path:
    return _kept_path(node.attrib["file"])


def line_of(node: Element) -> int:
    return int(node.attrib["line"])


def fault(node: Element, problem: str, mend: str) -> InputError:
    return InputError(problem, mend, *origin_of(node))
