"""A new level: a copy of a small one, with copies of its tilesets, so that nothing refers to the installed game."""

import os
from pathlib import Path

from battlecry.content import folders
from battlecry.content.textfile import read_bytes
from battlecry.content.tiled.document import parse_xml
from battlecry.content.tiled.sources import referred_file
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import InputError, UsageError, quoted

_LEVELS = folders.SHIPPED / "levels"
_STARTER = _LEVELS / "starter/starter.tmx"


def path_for_new(typed: str) -> Path:
    """A bare name means the user folder, where the game finds it."""
    path = Path(typed)
    if not path.name.strip() or path.name.startswith(".") or typed.endswith(("/", os.sep)):
        raise UsageError(f"{quoted(typed)} is no name for a level", "give a name such as glade, or a .tmx file")
    if typed == path.name and not path.suffix:
        path = folders.in_user_folder("levels") / typed
    return path if path.suffix.lower() == ".tmx" else path.with_name(f"{path.name}.tmx")


def write_starter(path: Path) -> None:
    """Levels in one folder share their tilesets. No file that is there already is touched."""
    if taken := folders.named(path.parent, path.name):
        raise InputError("there is already such a file", "choose another name", taken)
    for original in _tileset_files():
        if not os.path.lexists(copy := path.parent / original.relative_to(_LEVELS)):
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(copy, read_bytes(original))
    # Last, so that a running game finds the level whole.
    write_bytes(path, read_bytes(_STARTER).replace(b'source="../tilesets/', b'source="tilesets/'))


def _tileset_files() -> list[Path]:
    """With every image, also those that the starter does not use."""
    tilesets = _referred_files(_STARTER, "map", "tileset")
    return [image for tileset in tilesets for image in _referred_files(tileset, "tileset", "image")] + tilesets


def _referred_files(path: Path, root_tag: str, tag: str) -> list[Path]:
    return [referred_file(node, "source") for node in parse_xml(read_bytes(path), path, root_tag).iter(tag)]
