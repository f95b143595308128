"""What a level's plot is: the records of the TOML file beside its map. docs/campaigns.md explains every key.

A step is written with its name in lower case: `do = "visit"`.
"""

from dataclasses import dataclass
from typing import Annotated

from battlecry.content.schema import Within
from battlecry.content.tables import Barrage

MOST_ON_A_SIDE = 6

Seconds = Annotated[int, Within(0, 600)]
Might = Annotated[int, Within(10, 1_000)]
Gain = Annotated[int, Within(0, 50)]


@dataclass(frozen=True)
class Foe:
    who: str
    """One of the cast, or a race."""
    at: str
    count: Annotated[int, Within(1, MOST_ON_A_SIDE)] = 1
    might_percent: Might = 100
    health: Annotated[int, Within(20, 999)] = 100
    weapon: str = ""


@dataclass(frozen=True)
class Cue:
    """When something happens in a fight, and what."""

    by: str = ""
    below_percent: Annotated[int, Within(1, 100)] = 100
    after_seconds: Seconds | None = None
    every_seconds: Seconds = 0
    left: Annotated[int, Within(0, 3)] | None = None
    guarded: bool = False
    foes: tuple[Foe, ...] = ()
    leap: tuple[str, ...] = ()
    pounce: bool = False
    barrage: Barrage | None = None
    status: str = ""
    status_seconds: Annotated[int, Within(1, 60)] = 5
    supply: tuple[str, ...] = ()
    line: str = ""


@dataclass(frozen=True)
class Reward:
    agility: Gain = 1
    strength: Gain = 1
    magic: Gain = 2


@dataclass(frozen=True, kw_only=True)
class _Step:
    lines: tuple[str, ...] = ()
    """Spoken when the step is done; for a fight, as it begins. Each is named SPEAKER_ANYTHING."""
    sound: str = ""


@dataclass(frozen=True, kw_only=True)
class Talk(_Step):
    pass


@dataclass(frozen=True, kw_only=True)
class Visit(_Step):
    hotspot: str
    task: str


@dataclass(frozen=True, kw_only=True)
class Goal(_Step):
    goal: str
    task: str


@dataclass(frozen=True, kw_only=True)
class Find(_Step):
    thing: str


@dataclass(frozen=True, kw_only=True)
class Use(_Step):
    thing: str


@dataclass(frozen=True, kw_only=True)
class Enter(_Step):
    who: str
    at: str
    out_of: str = ""


@dataclass(frozen=True, kw_only=True)
class Exit(_Step):
    who: str
    to: str = ""


@dataclass(frozen=True, kw_only=True)
class Join(_Step):
    who: str
    at: str


@dataclass(frozen=True, kw_only=True)
class Fight(_Step):
    foes: tuple[Foe, ...]
    might_percent: Might = 100
    hold_seconds: Seconds = 0
    reward: Reward = Reward()
    cue: tuple[Cue, ...] = ()

    @property
    def all_foes(self) -> list[Foe]:
        return [*self.foes, *(foe for cue in self.cue for foe in cue.foes)]


Step = Talk | Visit | Goal | Find | Use | Enter | Exit | Join | Fight


@dataclass(frozen=True)
class Aside:
    """A hot-spot that the party may or may not come across."""

    hotspot: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Plot:
    step: tuple[Step, ...]
    aside: tuple[Aside, ...] = ()

    @property
    def lines(self) -> list[str]:
        """Those that are a page each."""
        return [line for step in self.step for line in step.lines] + [line for it in self.aside for line in it.lines]

    @property
    def shouts(self) -> list[str]:
        return [cue.line for step in self.step if isinstance(step, Fight) for cue in step.cue if cue.line]


def speaker_of(line: str) -> str:
    return line.rpartition("_")[0]
