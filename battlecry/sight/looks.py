"""The records of a sight. Replays store them, so a field may be added, with a default, but never changed.

Places are in pixels, and a name that ends in `_at` is a tick. The bounds are checked when a replay is read.
"""

from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from battlecry.battle.events import Refusal
from battlecry.battle.setup import LIGHTEST
from battlecry.content.skills import Skill
from battlecry.content.terrain import Terrain
from battlecry.core.geometry import TURN, Point, along

Number = Annotated[int, Meta(ge=0, le=100_000_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Pixel = Annotated[int, Meta(ge=-2_000, le=2_000)]
Spot = tuple[Pixel, Pixel]
Party = Literal[1, 2]

FACINGS = 32


class Act(StrEnum):
    NONE = "none"
    WINDUP = "windup"
    SWING = "swing"
    GATHER = "gather"
    AIM = "aim"


class ArmsLook(NamedTuple):
    name: str
    attack: Literal["close", "missile", "circle"]
    reach_px: Annotated[int, Meta(ge=1, le=320)]


class Who(NamedTuple):
    party: Party
    race: str
    sprite: str
    base: tuple[Percent, Percent, Percent]
    most_health: Annotated[int, Meta(ge=1, le=100_000_000)]
    creator: Number = 0
    trait: str = ""
    trait_is_rare: bool = False
    """It has to reload, so each use is worth showing."""
    name: str = ""
    """The text that names it, if it is somebody."""
    boss: bool = False
    arms: ArmsLook | None = None


class Line(NamedTuple):
    """Of a focused shot."""

    tip: Spot
    end: Spot
    touching: Number


class ShotState(NamedTuple):
    key: str
    cost: Number | None
    """None for a weapon."""
    refusal: Refusal | None
    reloaded_percent: Percent


class Look(NamedTuple):
    """One fighter in one tick."""

    id: Number
    who: Who
    x: Pixel
    y: Pixel
    facing: Annotated[int, Meta(ge=0, lt=FACINGS)]
    health: Number
    attributes: tuple[Percent, Percent, Percent]
    gone: bool = False
    """It has left the field."""
    dying: bool = False
    shape: str | None = None
    act: Act = Act.NONE
    force_percent: Percent = 0
    moving: bool = False
    fleeing: bool = False
    rushing: bool = False
    rooted: bool = False
    underfoot: Terrain = Terrain.GROUND
    endangered: bool = False
    """What is underfoot harms it faster than it heals."""
    mood: Literal["anger", "fear"] | None = None
    enemy: Number = 0
    """Whom it has in mind."""
    target: Number = 0
    """Whom its blow is meant for."""
    last_foe: Number = 0
    statuses: tuple[str, ...] = ()
    loops: tuple[str, ...] = ()
    """The effects that play on it."""
    line: Line | None = None
    creation: Number = 0
    uses: Number = 0
    """Of its weapon."""
    shots: tuple[ShotState, ...] = ()
    """Given only while it is held or in a panel."""
    enemy_in_reach: bool = False
    """Given only while it is held."""
    reload_percent: Percent = 0
    """How much of its arms' reload is still to come."""
    has_ring: bool = False

    @property
    def spot(self) -> Point:
        return self.x, self.y

    @property
    def sprite(self) -> str:
        return self.shape or self.who.sprite

    @property
    def focusing(self) -> bool:
        return self.act in (Act.GATHER, Act.AIM)

    def ahead(self, px: int) -> Point:
        """A step of that length the way it faces."""
        return along(self.facing * TURN // FACINGS, px)


class SeatLook(NamedTuple):
    player: Annotated[int, Meta(ge=1, le=4)]
    party: Party
    held: Number
    marker: Number
    choice: Number | None


class PartyLook(NamedTuple):
    panel: Number
    """Whom its panel shows."""
    cry_percent: Percent
    """At 100 the cry is ready."""
    cry_target: Number
    """Given only while the cry lasts."""


class ItemLook(NamedTuple):
    key: str
    start: Spot
    spot: Spot
    thrown_at: Number
    lands_at: Number
    blinks_at: int


class MissileLook(NamedTuple):
    shot: str
    target: Number
    start: Spot
    end: Spot
    left_at: Number
    arrives_at: Number


class BoltLook(NamedTuple):
    arms: str
    spot: Spot
    way: Spot


class RockLook(NamedTuple):
    spot: Spot
    shade: Annotated[int, Meta(ge=0, le=LIGHTEST)]


class Surroundings(NamedTuple):
    """All of one tick but the fighters."""

    seats: tuple[SeatLook, ...]
    parties: tuple[PartyLook, PartyLook]
    items: tuple[ItemLook, ...]
    missiles: tuple[MissileLook, ...]
    bolts: tuple[BoltLook, ...] = ()
    rocks: tuple[RockLook, ...] = ()


class Frame(NamedTuple):
    tick: int
    looks: list[Look]
    """Those on the field, and at least those who have only just left it."""
    surroundings: Surroundings


class ShotLook(NamedTuple):
    """How a spell or a weapon shows."""

    is_weapon: bool
    """Nothing reads it, but replays hold these fields by their place."""
    aimed: bool
    flies: bool
    summons: bool
    burst_px: Number
    line_px: Number


class Billing(NamedTuple):
    """What stays the same for a whole battle."""

    level: str
    seed: int
    skills: tuple[Skill | None, ...]
    """For each seat: the computer's, or None for a person."""
    limit_ticks: Number | None
    fury_at: Number
    crowd: bool
    shots: dict[str, ShotLook]
    morphs: tuple[str, ...]
    """The statuses that are."""
    drain_at: Number | None = None
