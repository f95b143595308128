"""What a mode hands to a battle, and what it gets back."""

from dataclasses import dataclass
from typing import Literal

from battlecry.content.catalogue import Catalogue
from battlecry.content.effects import Modifiers
from battlecry.content.level import Level
from battlecry.content.races import Attributes, Race
from battlecry.content.tables import Arms, Barrage
from battlecry.core.errors import InputError, quoted, suggest
from battlecry.core.geometry import Point

PARTIES = (1, 2)
PARTY_SIZE = 6


@dataclass(frozen=True)
class Member:
    race: Race
    attributes: Attributes
    might_percent: int = 100
    health: int = 100
    most_health: int = 100
    boss: bool = False
    modifiers: Modifiers = Modifiers()
    start: Point | None = None
    """In pixels. Without it, the member gathers round its party's spawn."""
    name: str = ""
    """The text that names it, if it is somebody."""
    weapon: str = ""
    player: int = 0
    """Who holds it at the start."""
    arms: Arms | None = None


@dataclass(frozen=True)
class Cue:
    """Something that party 2 does by plan: a wave, or a part of a boss's pattern."""

    by: str = ""
    """The name of the one who does it. Without it, anyone who is fit to fight."""
    below_percent: int = 100
    """Its time starts to run when that one's health has fallen this far."""
    after_ticks: int | None = 0
    every_ticks: int = 0
    left: int | None = None
    """It also comes as soon as no more than these are left. Such cues, unless they repeat, come in turn."""
    guarded: bool = False
    """It waits while the one who does it stands alone."""
    arrivals: tuple[Member, ...] = ()
    leaps: tuple[Point, ...] = ()
    """To each in turn."""
    pounces: bool = False
    """It leaps at the farthest enemy."""
    barrage: Barrage | None = None
    status: str = ""
    status_ticks: int = 0
    supplies: tuple[str, ...] = ()
    """Items for party 1."""
    call: tuple[str, str] | None = None
    """The texts of a speaker's name and of its words."""


ROCK_PX = 13
"""A rock's radius."""
LIGHTEST = 5


@dataclass(frozen=True)
class Rock:
    """It fades from dark to light and back. It is solid, but at its lightest all things pass slowly through."""

    x: int
    y: int
    period_ticks: int
    begun_ticks: int = 0
    """How much of its period has passed at the start."""

    def shade(self, tick: int) -> int:
        """From 0, the darkest, to LIGHTEST."""
        passed = (tick + self.begun_ticks) % self.period_ticks
        return min(2 * (LIGHTEST + 1) * min(passed, self.period_ticks - passed) // self.period_ticks, LIGHTEST)


@dataclass(frozen=True)
class Drain:
    """The ground itself takes everyone's health, so that no fight goes on for ever."""

    after_ticks: int
    points: int
    """Each second."""


@dataclass(frozen=True)
class Rules:
    """What varies by mode."""

    limit_ticks: int | None = None
    crowd: bool = False
    """An audience throws items in, and pelts a party that only runs."""
    drops: tuple[str, ...] = ()
    """A character drops one of these items when it first becomes dying."""
    endless: bool = False
    """Nobody wins, so a party may be alone on the field. Its members then follow the first that is held."""
    cues: tuple[Cue, ...] = ()
    routs: bool = False
    """Party 2 runs away when its bosses are down or the time is up, and is driven out of where it cannot be got at."""
    guest: bool = False
    """The last seat is a guest's, who comes and goes. It starts empty, unless a member is that player's."""
    shared: bool = False
    """A guest has been here before, so its party is weakened already."""
    to_the_death: bool = False
    """Nobody becomes dying: all fight on, at their full powers, to their last point of health."""
    rocks: tuple[Rock, ...] = ()
    drain: Drain | None = None


@dataclass(frozen=True)
class Setup:
    catalogue: Catalogue
    level: Level
    parties: tuple[tuple[Member, ...], tuple[Member, ...]]
    seed: int
    seats: tuple[int, ...] = ()
    """The party of each player."""
    rules: Rules = Rules()


@dataclass(frozen=True)
class Fate:
    member: Member
    health: int
    comes_back: bool
    """It died, but its party won."""


@dataclass(frozen=True)
class Result:
    winner: int
    """A party, or 0 for a draw."""
    ending: Literal["defeat", "time"]
    ticks: int
    parties: tuple[tuple[Fate, ...], ...]


def placed_members(catalogue: Catalogue, level: Level, party: int) -> tuple[Member, ...]:
    """The characters that a level's spawns name for a party, with any attributes and might of their own."""
    members: list[Member] = []
    pickable = catalogue.pickable_by_name()
    for spawn in level.spawns:
        if spawn.party != party or spawn.race is None:
            continue
        race = pickable.get(spawn.race.casefold())
        if race is None:
            mend = suggest(spawn.race, pickable, "`battlecry races` lists the good and evil ones")
            raise InputError(f"a spawn cannot be a {quoted(spawn.race)}", mend, level.path, spawn.line)
        if len(members) == PARTY_SIZE:
            problem = f"party {party} has more than {PARTY_SIZE} characters"
            raise InputError(problem, "remove this spawn", level.path, spawn.line)
        usual = race.attributes
        magic = spawn.magic if spawn.magic is not None and usual.magic else usual.magic
        own = Attributes(spawn.agility or usual.agility, spawn.strength or usual.strength, magic)
        members.append(Member(race, own, spawn.might_percent, boss=spawn.boss, start=(spawn.x, spawn.y)))
    return tuple(members)
