"""Finding the files that a map refers to, and remembering how each of them was."""

import os
import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from battlecry.content.textfile import read_bytes
from battlecry.content.tiled.document import fault, file_of, parse_xml
from battlecry.core.errors import quoted

Edition = tuple[int, ...]
"""What changes when a file is saved."""

TILESETS_KEPT = 12


class Sources:
    def __init__(self) -> None:
        self.editions: dict[Path, Edition] = {}

    def note(self, path: Path) -> None:
        """Before the file is read, so that a save in the middle of reading shows as a change."""
        self.editions.setdefault(path.absolute(), _edition(path))

    def read(self, path: Path, root_tag: str) -> Element:
        """Maps share the tree of a tileset, so it must not be changed."""
        self.note(path)
        return (_kept_xml if root_tag == "tileset" else parse_xml)(read_bytes(path), path, root_tag)


_kept_xml = lru_cache(maxsize=TILESETS_KEPT)(parse_xml)


def are_unchanged(editions: Mapping[Path, Edition]) -> bool:
    return all(_edition(path) == edition for path, edition in editions.items())


def _edition(path: Path) -> Edition:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def referred_file(node: Element, attribute: str) -> Path:
    """The file that an attribute names. Windows and macOS forgive a wrong letter case, and so does this."""
    written = node.get(attribute, "").replace("\\", "/")
    path = Path(os.path.normpath(file_of(node).absolute().parent / written))
    if os.path.isfile(path) or os.path.isfile(path := _as_spelt_on_disk(path)):  # noqa: PTH113
        return path
    mend = "put that file there, or correct the path in Tiled"
    if re.match("/|[A-Za-z]:", written):
        mend = "copy that file to the map's folder and choose the copy in Tiled, so that the path holds on any computer"
    raise fault(node, f"cannot find {quoted(node.get(attribute, ''))}", mend)


def _as_spelt_on_disk(path: Path) -> Path:
    found = Path(path.anchor)
    for part in path.parts[1:]:
        if not os.path.exists(found / part):  # noqa: PTH110
            try:
                part = min(entry.name for entry in found.iterdir() if _folded(entry.name) == _folded(part))
            except (OSError, ValueError):
                return path
        found /= part
    return found


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
