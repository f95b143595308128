"""What a mode hands to a battle, and what it gets back."""

from dataclasses import dataclass
from typing import Literal

from battlecry.content.catalogue import Catalogue
from battlecry.content.effects import Modifiers
from battlecry.content.level import Level
from battlecry.content.races import Attributes, Race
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
