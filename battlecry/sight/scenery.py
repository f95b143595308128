"""A level's pictures, cut out and turned, so that they stand without the level's files."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

Side = Annotated[int, Meta(ge=0, le=4_000)]


class Cutout(NamedTuple):
    width: Side
    height: Side
    rgba: bytes


class Piece(NamedTuple):
    """A cutout, or several that take turns, in its place."""

    frames: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=1)]
    """By their numbers."""
    milliseconds: tuple[Annotated[int, Meta(ge=1)], ...]
    """Of each frame."""
    corner: tuple[int, int]
    foot_y: float
    drift_px: int = 0
    cheers: bool = False


@dataclass(frozen=True, eq=False)
class Scenery:
    cutouts: list[Cutout]
    floor: list[Piece]
    standing: list[Piece]
    air: list[Piece]
    terrain: bytes
    music: str = ""
