"""What happened, in the past tense. Together they are a battle's history.

The names of these classes and their fields are the `--history` format, so they never change.
"""

import re
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cache


class Cause(StrEnum):
    BLOW = "blow"
    SPELL = "spell"
    WEAPON = "weapon"
    TERRAIN = "terrain"
    TRAIT = "trait"
    ITEM = "item"
    CROWD = "crowd"
    FADED = "faded"
    FLED = "fled"
    ARMS = "arms"
    DRAIN = "drain"


class Refusal(StrEnum):
    NO_MAGIC = "no_magic"
    RELOADING = "reloading"
    TOO_WEAK = "too_weak"
    HAS_CREATION = "has_creation"
    HELPLESS = "helpless"


@dataclass(frozen=True, slots=True)
class Event:
    tick: int

    def as_record(self) -> dict[str, object]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {"tick": self.tick, "event": _name_of(type(self).__name__)} | values


@dataclass(frozen=True, slots=True)
class FighterEvent(Event):
    who: int


@dataclass(frozen=True, slots=True)
class Entered(FighterEvent):
    race: str
    party: int
    creator: int


@dataclass(frozen=True, slots=True)
class MagicRolled(FighterEvent):
    health: int
    success: bool


@dataclass(frozen=True, slots=True)
class BlowStruck(FighterEvent):
    target: int
    lucky: bool
    force_percent: int


@dataclass(frozen=True, slots=True)
class BlowMissed(FighterEvent):
    pass


@dataclass(frozen=True, slots=True)
class SpellCast(FighterEvent):
    spell: str
    target: int
    cost: int


@dataclass(frozen=True, slots=True)
class WeaponUsed(FighterEvent):
    weapon: str
    target: int


@dataclass(frozen=True, slots=True)
class ShotArrived(FighterEvent):
    shot: str
    targets: tuple[int, ...]
    start: tuple[int, int]
    end: tuple[int, int]


@dataclass(frozen=True, slots=True)
class ShotLost(FighterEvent):
    """The energy was gathered, but never released."""

    shot: str


@dataclass(frozen=True, slots=True)
class ShotRefused(FighterEvent):
    reason: Refusal


@dataclass(frozen=True, slots=True)
class ArmsUsed(FighterEvent):
    """A bolt was loosed, or a ring raised."""

    arms: str


@dataclass(frozen=True, slots=True)
class BoltStopped(FighterEvent):
    """By its target; or with none, by a rock or a wall."""

    target: int
    spot: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Resisted(FighterEvent):
    pass


@dataclass(frozen=True, slots=True)
class Hurt(FighterEvent):
    by: int
    milli: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class TerrainHurt(FighterEvent):
    terrain: str
    milli: int


@dataclass(frozen=True, slots=True)
class Healed(FighterEvent):
    by: int
    milli: int


@dataclass(frozen=True, slots=True)
class StatusBegan(FighterEvent):
    status: str


@dataclass(frozen=True, slots=True)
class StatusEnded(FighterEvent):
    status: str


@dataclass(frozen=True, slots=True)
class TraitUsed(FighterEvent):
    trait: str


@dataclass(frozen=True, slots=True)
class BecameDying(FighterEvent):
    pass


@dataclass(frozen=True, slots=True)
class Recovered(FighterEvent):
    pass


@dataclass(frozen=True, slots=True)
class Died(FighterEvent):
    cause: Cause
    by: int


@dataclass(frozen=True, slots=True)
class Departed(FighterEvent):
    """A creation has done its work, or a hero has reached a goal."""


@dataclass(frozen=True, slots=True)
class ItemTaken(FighterEvent):
    item: str


@dataclass(frozen=True, slots=True)
class Cried(FighterEvent):
    target: int


@dataclass(frozen=True, slots=True)
class Switched(FighterEvent):
    player: int


@dataclass(frozen=True, slots=True)
class Leapt(FighterEvent):
    start: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Joined(Event):
    player: int


@dataclass(frozen=True, slots=True)
class Left(Event):
    player: int


@dataclass(frozen=True, slots=True)
class Called(Event):
    """Someone shouts. Both fields are names of texts."""

    speaker: str
    words: str


@dataclass(frozen=True, slots=True)
class ItemAppeared(Event):
    item: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class ItemVanished(Event):
    item: str


@dataclass(frozen=True, slots=True)
class Booed(Event):
    party: int


@dataclass(frozen=True, slots=True)
class Tallied(Event):
    """Each party's health, without creations: at the start, twice a second, and at the end."""

    health: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winner: int
    ending: str


@cache
def _name_of(kind: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", kind).lower()


KINDS = {
    _name_of(name): kind for name, kind in list(vars().items()) if isinstance(kind, type) and issubclass(kind, Event)
}
