"""What a level is."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from battlecry.content.terrain import Outline, middle_of
from battlecry.content.textfile import whole_number
from battlecry.content.tiled.model import Stamp
from battlecry.core.geometry import Point


@dataclass(frozen=True)
class Spawn:
    """Where a party starts. With a race it is one character, who may have attributes and might of its own."""

    party: int
    x: int
    y: int
    race: str | None = None
    agility: int | None = None
    strength: int | None = None
    magic: int | None = None
    might_percent: int = 100
    boss: bool = False
    line: int | None = None


@dataclass(frozen=True)
class Area:
    """A hot-spot, a goal, or a place."""

    name: str
    outline: Outline
    line: int | None = None

    @property
    def middle(self) -> Point:
        return middle_of(self.outline)


@dataclass(frozen=True, eq=False)
class Level:
    """It equals only itself, so that what is made of it can be cached."""

    name: str
    path: Path
    terrain: bytes
    """A Terrain for each pixel, row by row."""
    spawns: tuple[Spawn, ...]
    kind: Literal["arena", "story"] = "arena"
    hotspots: tuple[Area, ...] = ()
    goals: tuple[Area, ...] = ()
    places: tuple[Area, ...] = ()
    """The spawns that have a name, by which a plot calls them."""
    floor: tuple[Stamp, ...] = ()
    """Pictures under the characters, from the bottom up."""
    scenery: tuple[Stamp, ...] = ()
    """Upright pictures, which characters can walk behind."""
    air: tuple[Stamp, ...] = ()
    music: str = ""
    """A tune's name, if it asks for one."""
    sources: tuple[Path, ...] = ()
    """Every file that it was read from, the map first."""

    def start_of(self, party: int) -> Spawn:
        return next(spawn for spawn in self.spawns if spawn.party == party)


def drift_px(stamp: Stamp) -> int | None:
    """How far a picture in the air moves to the right in a second. None if its property is not a whole number."""
    return whole_number(stamp.properties.get("drift", "").strip() or "0")
