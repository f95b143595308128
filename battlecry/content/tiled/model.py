"""A Tiled map as plain data. Classes and the names of properties are in lower case."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from battlecry.content.terrain import Outline
from battlecry.core.errors import InputError

Rgb = tuple[int, int, int]
WHITE = 255, 255, 255


class Origin(NamedTuple):
    """Where something is written."""

    file: Path
    line: int


class Picture(NamedTuple):
    path: Path
    area: tuple[int, int, int, int] | None = None
    """The part of the image, or None for all of it."""
    colour_key: tuple[int, int, int, int] | None = None
    embedded: bytes | None = None
    """The image itself, if it is written in the XML file at `path`."""
    line: int | None = None


class Frame(NamedTuple):
    picture: Picture
    size: tuple[int, int] | None
    milliseconds: int = 1


class Flips(NamedTuple):
    """The diagonal flip comes first."""

    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Treatment(NamedTuple):
    """All that is done to a picture before it is laid down."""

    flips: Flips
    size: tuple[float, float] | None
    rotation_degrees: float
    opacity: float
    tint: Rgb


class Marked(Struct, frozen=True, kw_only=True):
    """Something with a class and properties, and the area for which they hold.

    A level has thousands, and a Struct is made and copied many times faster than a frozen dataclass.
    """

    kind: str
    properties: Mapping[str, str]
    origin: Origin
    """For a tile of a layer, that is in its tileset."""
    footprint: tuple[Outline, ...] = ()


class Stamp(Marked, frozen=True, kw_only=True):
    """A tile, a tile object or an image, in its place on the map."""

    frames: tuple[Frame, ...]
    corner: tuple[float, float]
    """The upper left, before it is rotated round its centre."""
    size: tuple[float, float] | None = None
    """None for the picture's own."""
    flips: Flips = Flips()
    rotation_degrees: float = 0
    opacity: float = 1
    tint: Rgb = WHITE
    repeats: tuple[bool, bool] = (False, False)
    """Across, and down."""

    @property
    def treatment(self) -> Treatment:
        return Treatment(self.flips, self.size, self.rotation_degrees, self.opacity, self.tint)

    def moved(self, x: float, y: float) -> "Stamp":
        footprint = self.footprint and tuple([(x + u, y + v) for u, v in it] for it in self.footprint)
        return replace(self, corner=(self.corner[0] + x, self.corner[1] + y), footprint=footprint)


class Shape(Marked, frozen=True, kw_only=True):
    """An object. A tile object's footprint is its tile's collision shapes, if there are any."""

    name: str
    form: str
    """rectangle, ellipse, capsule, point, polygon, polyline, text or tile."""
    outline: Outline


class Heading(Marked, frozen=True, kw_only=True):
    """What is said of a layer or a group as a whole."""

    name: str
    blend_mode: str


class Layer(NamedTuple):
    headings: tuple[Heading, ...]
    """Its groups', the outermost first, and then its own."""
    stamps: tuple[Stamp, ...]
    """In the order in which Tiled draws them."""
    shapes: tuple[Shape, ...] = ()
    of_objects: bool = False


class Map(Marked, frozen=True, kw_only=True):
    size: tuple[int, int]
    layers: tuple[Layer, ...]
    """The visible ones, from the bottom up."""
    hidden: tuple[Layer, ...]
    """If asked for: the others, and the hidden objects of visible ones, as far as they can be read."""
    collision_shapes: tuple[Shape, ...]
    """Of each tile that is used."""
    remarks: tuple[InputError, ...]
    """Why Tiled may show it otherwise."""
    editions: Mapping[Path, tuple[int, ...]]
    """Every file that it was read from, and how that file was then."""
