"""Opening Tiled's XML files, and finding the files that they refer to."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from battlecry.content.textfile import read_bytes
from battlecry.core.errors import InputError, quoted


def read_xml(path: Path, root_tag: str) -> Element:
    """The file's tree. Each element gets a `line` attribute, for errors."""
    data = read_bytes(path)
    if data.lstrip().startswith(b"{"):
        raise InputError("this is JSON", "in Tiled, use File > Save As and choose the XML format", path)
    builder, parser = TreeBuilder(), expat.ParserCreate()

    def refuse_doctype(name: str, *_: object) -> None:
        # A DOCTYPE can define entities that expand without bound.
        raise InputError("it has a DOCTYPE", "remove that line", path, parser.CurrentLineNumber)

    parser.StartDoctypeDeclHandler = refuse_doctype
    parser.StartElementHandler = lambda tag, keys: builder.start(tag, keys | {"line": str(parser.CurrentLineNumber)})
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        problem = f"the XML is broken ({expat.ErrorString(error.code)})"
        raise InputError(problem, "save it again from Tiled", path, error.lineno) from None
    root = builder.close()
    if root.tag != root_tag:
        raise InputError(f"this is not a Tiled {root_tag}", "check that it is the right file", path)
    return root


def line_of(node: Element) -> int:
    return int(node.get("line", 0))


def referred_file(node: Element, attribute: str, holder: Path) -> Path:
    """The file that an attribute names, which may have been written on Windows."""
    written = node.get(attribute, "")
    path = Path(os.path.normpath(holder.absolute().parent / written.replace("\\", "/")))
    if not path.is_file():
        mend = "put that file there, or correct the path in Tiled"
        raise InputError(f"cannot find {quoted(written)}", mend, holder, line_of(node))
    return path
