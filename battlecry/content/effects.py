"""The one set of effects that spells, bonuses, weapons and traits are made of.

In a table an effect is written with its name in lower case: `{ do = "harm", points = 12 }`.
"""

from dataclasses import dataclass, fields
from operator import add, attrgetter
from typing import Literal

from battlecry.content.schema import Change, Count, Percent, Positive


@dataclass(frozen=True)
class Modifiers:
    """Changes to a character, all added up before they are applied. 0 changes nothing."""

    agility: Change = 0
    strength: Change = 0
    magic: Change = 0
    reach_px: Change = 0
    speed_percent: Change = 0
    recovery_percent: Change = 0
    """To the pause after a blow, and to instinct's hesitation."""
    luck_percent: Change = 0
    """Added to the chance of a lucky shot."""
    healing_percent: Change = 0
    blow_harm_percent: Change = 0
    """To the harm taken from lucky shots."""
    shot_harm_percent: Change = 0
    """To the harm taken from focused shots."""
    gather_percent: Change = 0
    cost_percent: Change = 0
    invulnerable: bool = False
    helpless: bool = False
    """It can neither strike, parry nor cast."""

    def __add__(self, other: "Modifiers") -> "Modifiers":
        return Modifiers(*map(add, _values_of(self), _values_of(other)))


_values_of = attrgetter(*(field.name for field in fields(Modifiers)))


@dataclass(frozen=True, kw_only=True)
class _Effect:
    on: Literal["target", "self", "friends", "enemies", "others", "everyone"] = "target"
    """Friends and enemies are those within `radius_px` of the target; others are those enemies but the target."""
    radius_px: Count = 0
    chance_percent: Percent = 100


@dataclass(frozen=True, kw_only=True)
class Harm(_Effect):
    points: Count = 0
    share_percent: Count = 0
    """Of the harm of the blow that set it off."""


@dataclass(frozen=True, kw_only=True)
class Heal(_Effect):
    points: Count = 0
    share_percent: Count = 0
    full: bool = False


@dataclass(frozen=True, kw_only=True)
class Lay(_Effect):
    """Lay a status on someone. Without `ticks` it lasts until it is cured."""

    status: str
    ticks: Count = 0


@dataclass(frozen=True, kw_only=True)
class Cure(_Effect):
    statuses: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Push(_Effect):
    px: Positive


@dataclass(frozen=True, kw_only=True)
class Frighten(_Effect):
    fear: Positive


@dataclass(frozen=True, kw_only=True)
class Summon(_Effect):
    creation: str


@dataclass(frozen=True, kw_only=True)
class Recharge(_Effect):
    """Make the party's battle cry ready."""


Effect = Harm | Heal | Lay | Cure | Push | Frighten | Summon | Recharge
