"""The records in data/*.toml, but for the tuning."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from battlecry.content.effects import Effect, Modifiers
from battlecry.content.races import Element
from battlecry.content.schema import Count, Percent, Positive, Within


@dataclass(frozen=True, kw_only=True)
class Shot:
    """What spells and weapons share: how a focused shot travels, and what it does on arrival."""

    key: str
    effects: tuple[Effect, ...]
    aim: Literal["enemy", "friend", "none"] = "enemy"
    range_px: Annotated[int, Within(16, 320)] = 320
    not_across: Literal["water", "fire"] | None = None
    speed_px: Count = 0
    """Pixels a tick. At 0 it arrives at once, after `delay_ticks`."""
    delay_ticks: Count = 0
    burst_px: Count = 0
    """It strikes every enemy this near to where it arrives."""
    line_px: Count = 0
    """It strikes every enemy this near to its way."""


@dataclass(frozen=True, kw_only=True)
class Spell(Shot):
    element: Element | None = None
    """None for a spell that only a trait teaches."""
    rank: Annotated[int, Within(1, 4)] = 1
    """The spell's class."""
    cost: Count = 0
    reload_ticks: Count = 0
    tiring_ticks: Count = 0
    """Added to the reload for each earlier cast, so that healers cannot make a battle endless."""


@dataclass(frozen=True, kw_only=True)
class Weapon(Shot):
    uses: Positive
    weight: Count = 0
    """How often the crowd throws it."""


@dataclass(frozen=True)
class Arms:
    """A fixed attack in eight directions. Whoever has one uses it in place of blows and spells."""

    name: str
    """Of its sound, and of the picture of its missile or its ring."""
    attack: Literal["close", "missile", "circle"]
    harm: Annotated[int, Within(1, 1_000)]
    """In points. A circle does this much to one who is inside for as long as it lasts."""
    reload_ticks: Annotated[int, Within(12, 1_200)]
    reach_px: Annotated[int, Within(30, 160)] = 40
    """From centre to centre; of a circle, its radius. A missile flies until something stops it."""
    px_per_second: Annotated[int, Within(60, 720)] = 300
    """Of a missile."""
    lasting_ticks: Annotated[int, Within(6, 600)] = 48
    """Of a circle. Its reload begins after that."""
    freeze_ticks: Annotated[int, Within(0, 120)] = 0


@dataclass(frozen=True)
class Barrage:
    """Many bursts at once, which cost nothing and need no aim."""

    shot: str
    shape: Literal["self", "heroes", "scatter", "ring", "line", "cross"]
    count: Annotated[int, Within(1, 16)] = 6


@dataclass(frozen=True)
class Bonus:
    key: str
    effects: tuple[Effect, ...]
    weight: Count = 0


@dataclass(frozen=True)
class Status:
    key: str
    modifiers: Modifiers = Modifiers()
    harm_milli: Count = 0
    """Thousandths of a health point each second."""
    shape: str | None = None
    """The sprite of a morph. A status with a shape is a morph."""
    ends_with_caster: bool = False
    picture: str | None = None
    """The loop in data/effects/ that shows it."""


@dataclass(frozen=True)
class Creation:
    """How a magic race behaves. Its key is the race's name."""

    key: str
    fade_milli: Positive
    """Thousandths of a health point lost each second."""
    after_blow: Literal["stay", "leave", "move_on", "back_off"] = "stay"
    after_kill: Literal["next", "leave"] = "next"
    modifiers: Modifiers = Modifiers()


class Trigger(StrEnum):
    LUCKY_SHOT = "lucky_shot"
    STRUCK = "struck"
    PARRY = "parry"
    LUNGE = "lunge"
    """It starts to wind up with nobody in reach."""
    DYING = "dying"
    SECOND = "second"


@dataclass(frozen=True)
class Trait:
    key: str
    modifiers: Modifiers = Modifiers()
    below_health: Count = 0
    """If set, the modifiers hold only below this health."""
    when: Trigger | None = None
    effects: tuple[Effect, ...] = ()
    reload_ticks: Count = 0
    spell: str | None = None


@dataclass(frozen=True)
class Temper:
    """Rates in percent of the usual."""

    key: str
    hate_percent: Count = 100
    friend_percent: Count = 100
    """The hate for one who hurts its friends."""
    fear_percent: Count = 100
    hate_drift_percent: Count = 100
    fear_drift_percent: Count = 100
    force_percent: Percent = 60
    """How long it likes to wind up, of the longest that helps."""


@dataclass(frozen=True)
class SpellsFile:
    spell: Mapping[str, Spell]
    creation: Mapping[str, Creation]
    feat: Mapping[str, Spell]


@dataclass(frozen=True)
class ItemsFile:
    bonus: Mapping[str, Bonus]
    weapon: Mapping[str, Weapon]


@dataclass(frozen=True)
class TraitsFile:
    trait: Mapping[str, Trait]
    temper: Mapping[str, Temper]


@dataclass(frozen=True)
class StatusesFile:
    status: Mapping[str, Status]
