"""A Tiled map as plain data. Classes and the names of properties are in lower case."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from battlecry.content.terrain import Outline


class Picture(NamedTuple):
    path: Path
    area: tuple[int, int, int, int] | None = None
    """The part of the image, or None for all of it."""
    colour_key: str | None = None


class Frame(NamedTuple):
    picture: Picture
    milliseconds: int = 1


class Flips(NamedTuple):
    """The diagonal flip comes first."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


@dataclass(frozen=True, kw_only=True, slots=True)
class Marked:
    """Something with a class and properties, and the area for which they hold."""

    kind: str
    properties: Mapping[str, str]
    footprint: tuple[Outline, ...]


@dataclass(frozen=True, kw_only=True, slots=True)
class Stamp(Marked):
    """A tile, a tile object or an image, in its place on the map."""

    frames: tuple[Frame, ...]
    corner: tuple[float, float]
    """The upper left, before it is rotated round its centre."""
    size: tuple[float, float] | None = None
    """None for the picture's own."""
    flips: Flips = Flips()
    rotation_degrees: float = 0
    opacity: float = 1
    upright: bool = False
    line: int | None = None
    """Only an object has one."""


@dataclass(frozen=True, kw_only=True)
class Shape(Marked):
    """An object. A tile object's footprint is its tile's collision shapes, if there are any."""

    name: str
    outline: Outline
    line: int | None


@dataclass(frozen=True)
class Layer:
    stamps: tuple[Stamp, ...]
    shapes: tuple[Shape, ...] = ()
    of_objects: bool = False
    in_air: bool = False


@dataclass(frozen=True)
class Map:
    size: tuple[int, int]
    properties: Mapping[str, str]
    layers: tuple[Layer, ...]
    """The visible ones, from the bottom up."""
