"""The components, and the rows through which systems read them.

What changes often is a field, not a component that comes and goes: esper rebuilds its queries for those.
Entities refer to each other by id, and 0 is nobody. A name that ends in `_at` is a tick.
"""

from dataclasses import dataclass, field
from enum import Enum, auto

from battlecry.battle.events import Cause
from battlecry.content.effects import Modifiers
from battlecry.content.races import Attributes, Race
from battlecry.content.tables import Arms, Creation, Shot, Spell, Status, Temper, Trait, Weapon
from battlecry.core.geometry import Point

FINE_BITS = 5
FINE = 1 << FINE_BITS
"""Bodies move in fine units, this many to a pixel."""

MILLI = 1000
"""Health is kept in thousandths of a point."""

DYING_HEALTH = 10
NEVER = 1 << 29


@dataclass(frozen=True, slots=True)
class Identity:
    race: Race
    party: int
    base: Attributes
    might_percent: int
    modifiers: Modifiers
    trait: Trait
    temper: Temper
    boss: bool = False
    creator: int = 0
    creation: Creation | None = None


@dataclass(slots=True)
class Body:
    """The point between the feet. Only those on the field have one."""

    x: int
    y: int
    facing: Point
    velocity: Point = (0, 0)
    """How far it walked in the last tick."""
    push: Point = (0, 0)
    pushed_until: int = 0

    @property
    def pixel(self) -> Point:
        return self.x >> FINE_BITS, self.y >> FINE_BITS


@dataclass(slots=True)
class Life:
    milli: int
    most_milli: int
    dying: bool = False
    dead: bool = False
    last_cause: Cause = Cause.BLOW
    last_foe: int = 0
    untold_terrain_milli: int = 0
    has_dropped: bool = False

    @property
    def health(self) -> int:
        """Whole points, rounded up: nobody alive shows 0."""
        return -(-self.milli // MILLI)


@dataclass(slots=True)
class Stats:
    """Computed from the base attributes and all modifiers, whenever either changes."""

    attributes: Attributes
    modifiers: Modifiers
    speed: int = 0
    reach: int = 0
    healing_milli: int = 0
    shape: str | None = None
    """What it is morphed into."""
    trait_holds: bool = False


@dataclass(slots=True)
class Laid:
    status: Status
    ends_at: int
    sources: list[int]
    """Who laid it. The first is the one who deals its harm."""
    cause: Cause


@dataclass(slots=True)
class Statuses:
    laid: dict[str, Laid] = field(default_factory=dict)


@dataclass(slots=True)
class Intent:
    """What a character is trying to do. Players and instinct both end here."""

    heading: Point = (0, 0)
    attack: bool = False
    target: int = 0
    shot: Shot | None = None
    """The spell or weapon to use. Taking it back breaks off the shot."""
    turn: int = 0
    """Turn the line one step: 1 is clockwise."""
    release: bool = False


class Phase(Enum):
    READY = auto()
    WINDUP = auto()
    GATHER = auto()
    AIM = auto()
    RECOVER = auto()


READY, WINDUP, GATHER, AIM, RECOVER = Phase
"""For what runs in every tick: Python 3.11 takes ten times as long to look a member up on its enum."""


@dataclass(slots=True)
class Action:
    """A character is in one phase at a time, so it never winds up and aims at once."""

    phase: Phase = Phase.READY
    began_at: int = 0
    ends_at: int = 0
    shot: Shot | None = None
    """What it is aiming or recovering from; None for a blow."""
    parry_at: int = 0
    completed: int = 0

    @property
    def focusing(self) -> bool:
        """It is gathering energy or aiming."""
        return self.phase is GATHER or self.phase is AIM


@dataclass(slots=True)
class Aim:
    """The line of a focused shot."""

    angle: int = 0
    length_px: int = 0
    limit_px: int = 0
    sweeps: int = 0
    steered: bool = False
    """A player has turned it, so later sweeps keep the angle."""
    touching: int = 0


@dataclass(slots=True)
class Powers:
    spells: tuple[Spell, ...]
    barred: int
    """The terrains that harm it faster than it heals, as bits."""
    ready_at: dict[str, int] = field(default_factory=dict)
    casts: dict[str, int] = field(default_factory=dict)
    trait_at: int = 0
    creation: int = 0
    weapon: Weapon | None = None
    uses: int = 0


@dataclass(slots=True)
class Feeling:
    hate: int
    fear: int
    resting_fear: int


class Plan(Enum):
    WAIT = auto()
    ATTACK = auto()
    SHOOT = auto()
    FETCH = auto()
    FLEE = auto()


@dataclass(slots=True)
class Headway:
    """Where and when a walker last got somewhere, or did not want to."""

    spot: Point = (0, 0)
    made_at: int = 0


@dataclass(slots=True)
class Instinct:
    think_at: int
    held: bool = False
    """A player holds the character, and instinct rests."""
    feelings: dict[int, Feeling] = field(default_factory=dict)
    plan: Plan = Plan.WAIT
    enemy: int = 0
    afraid: bool = False
    """It fears them all."""
    rolled_for: int = -1
    wants_spell: bool = False
    dabble_at: int = 0
    release_at: int = NEVER
    refuge: Point | None = None
    refuge_until: int = 0
    bitten: list[int] = field(default_factory=list)
    back_off_until: int = 0
    headway: Headway = field(default_factory=Headway)
    detour: Point = (0, 0)
    detour_until: int = 0


@dataclass(slots=True)
class Fighter:
    """The row of a character or a creation."""

    id: int
    who: Identity
    body: Body
    life: Life
    stats: Stats
    statuses: Statuses
    intent: Intent
    action: Action
    aim: Aim
    powers: Powers
    instinct: Instinct


@dataclass(frozen=True, slots=True)
class Item:
    key: str
    thrown_from: Point
    spot: Point
    thrown_at: int
    lands_at: int
    gone_at: int


@dataclass(slots=True)
class ItemRow:
    id: int
    item: Item


@dataclass(frozen=True, slots=True)
class Missile:
    """A released shot on its way. It was on target or not when it left, and cannot be outrun."""

    shot: Shot
    shooter: int
    target: int
    start: Point
    end: Point
    left_at: int
    arrives_at: int


@dataclass(slots=True)
class MissileRow:
    id: int
    missile: Missile


@dataclass(slots=True)
class Armed:
    """Only those who fight with arms have one."""

    arms: Arms
    used_at: int = -NEVER
    poised: bool = False
    """Its player has pressed attack, and no direction since."""

    def has_ring(self, tick: int) -> bool:
        return self.arms.attack == "circle" and tick < self.used_at + self.arms.lasting_ticks


@dataclass(slots=True)
class ArmedRow:
    id: int
    armed: Armed
    body: Body


@dataclass(slots=True)
class Bolt:
    """A missile of someone's arms. It flies straight on, and strikes whatever is in its way."""

    arms: Arms
    shooter: int
    x: int
    y: int
    stride: Point
    left_at: int


@dataclass(slots=True)
class BoltRow:
    id: int
    bolt: Bolt


@dataclass(slots=True)
class CueClock:
    number: int
    """Of its cue, in the battle's rules."""
    due_at: int | None = None
    """None until its time starts to run."""
    times: int = 0


@dataclass(slots=True)
class CueRow:
    id: int
    clock: CueClock


@dataclass(slots=True)
class Lull:
    """When party 1 last had a way to an enemy, and when anyone was last struck or hurt."""

    reachable_at: int = 0
    lively_at: int = 0
    events_seen: int = 0


@dataclass(slots=True)
class LullRow:
    id: int
    lull: Lull
