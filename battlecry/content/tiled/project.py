"""The classes and enums of a Tiled project. A map saves only those members that differ from their class's."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from battlecry.content.textfile import read_text
from battlecry.content.tiled.sources import Sources
from battlecry.core.errors import InputError

_FOLDERS_SEARCHED = 3


class Member(msgspec.Struct, rename="camel"):
    name: str
    value: Any = ""
    property_type: str = ""


class CustomType(msgspec.Struct, rename="camel"):
    """A class has members, and an enum has values."""

    name: str
    members: list[Member] = []
    values: list[str] = []
    values_as_flags: bool = False


class _Project(msgspec.Struct, rename="camel"):
    property_types: list[CustomType] = []


def custom_types(map_path: Path, sources: Sources) -> dict[str, CustomType]:
    """By lower-case name, from the nearest project file in the map's folder or the two above it."""
    if (path := _nearest_project(map_path)) is None:
        return {}
    sources.note(path)
    try:
        project = msgspec.json.decode(read_text(path)[0], type=_Project)
    except (msgspec.DecodeError, RecursionError):
        problem = "the Tiled project is damaged, so its classes are not read"
        raise InputError(problem, "save it again from Tiled, or remove it", path) from None
    return {custom.name.strip().casefold(): custom for custom in project.property_types}


def _nearest_project(map_path: Path) -> Path | None:
    for folder in map_path.absolute().parents[:_FOLDERS_SEARCHED]:
        with suppress(OSError):
            if found := [path for path in folder.glob("[!.]*.tiled-project") if path.is_file()]:
                return min(found)
    return None
