"""Parties as people type them, and the parties and arenas that they get without asking."""

from collections.abc import Iterable, Sequence

from battlecry.battle.setup import PARTY_SIZE, placed_members
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.content.races import Mind, Race
from battlecry.content.textfile import whole_number
from battlecry.core.chance import Chance
from battlecry.core.errors import UsageError, quoted, suggest
from battlecry.modes.arena.rules.match import Match, Picks, RandomPicks

FIRST_LEVEL = "hills"
TITLE_LEVEL = "tourney"
_FIRST_PARTIES = {
    1: ("knight", "wizard", "unicorn", "elf", "dwarf", "griffin"),
    2: ("orc", "sorceress", "minotaur", "dragon", "wolf", "troll"),
}
_LEAST_AT_RANDOM = 3
_MINDS = {1: Mind.GOOD, 2: Mind.EVIL}


def parse_picks(catalogue: Catalogue, typed: str) -> Picks:
    """Race names with commas between, or `random:N`."""
    word, colon, number = typed.partition(":")
    if colon and word.strip().casefold() == "random":
        pickable = tuple(catalogue.pickable())
        count, most = whole_number(number), min(PARTY_SIZE, len(pickable))
        if count is None or not 1 <= count <= most:
            raise UsageError(f"cannot make a party of {quoted(number)}", f"use random:1 to random:{most}")
        return RandomPicks(count, pickable)
    names = [" ".join(name.split()) for name in typed.split(",") if name.strip()]
    if not 1 <= len(names) <= PARTY_SIZE:
        raise UsageError(f"a party has {len(names)} picks", f"pick 1 to {PARTY_SIZE} races")
    races = tuple(_race(catalogue, name) for name in names)
    for race in races:
        if races.count(race) > 1:
            raise UsageError(f"{quoted(race.name)} is picked twice", "pick each race only once in a party")
    return races


def first_match(catalogue: Catalogue, level: Level, players: tuple[int, ...] = (1,)) -> Match:
    return Match(catalogue, level, (first_picks(catalogue, level, 1), first_picks(catalogue, level, 2)), players)


def first_picks(catalogue: Catalogue, level: Level, party: int) -> Picks:
    """The level's own characters, or else six that between them show off the game."""
    if placed_members(catalogue, level, party):
        return None
    pickable = catalogue.pickable_by_name()
    names = _FIRST_PARTIES[party]
    if all(name in pickable for name in names):
        return tuple(pickable[name] for name in names)
    return surprise_picks(catalogue, party)


def surprise_picks(catalogue: Catalogue, party: int) -> RandomPicks:
    """Good races for party 1 and evil ones for party 2, as far as the roster has them."""
    pickable = catalogue.pickable()
    if not pickable:
        raise UsageError("char.txt has no good or evil race", "add one")
    among = [race for race in pickable if race.mind is _MINDS[party]] or pickable
    return RandomPicks(min(PARTY_SIZE, len(among)), tuple(among))


def surprise_match(catalogue: Catalogue, level: Level) -> Match:
    return Match(catalogue, level, (surprise_picks(catalogue, 1), surprise_picks(catalogue, 2)))


def open_races(catalogue: Catalogue, against_people: bool) -> tuple[Race, ...]:
    """Against the computer a player picks good races, as far as the roster has them."""
    return tuple(catalogue.pickable()) if against_people else surprise_picks(catalogue, 1).among


def random_party(chance: Chance, among: Sequence[Race]) -> list[Race]:
    return chance.sample(among, min(chance.between(_LEAST_AT_RANDOM, PARTY_SIZE), len(among)))


def party_of(names: Iterable[str], among: Iterable[Race]) -> list[Race]:
    """A stored party, without whichever races the roster no longer has."""
    by_name = {race.name.casefold(): race for race in among}
    return [by_name[name] for name in dict.fromkeys(map(str.casefold, names)) if name in by_name][:PARTY_SIZE]


def _race(catalogue: Catalogue, name: str) -> Race:
    race = catalogue.races.get(name.casefold())
    if race is None:
        known = [race.name for race in catalogue.pickable()]
        raise UsageError(f"there is no race {quoted(name)}", suggest(name, known, "`battlecry races` lists them all"))
    if race.mind is Mind.MAGIC:
        raise UsageError(f"{quoted(race.name)} exists only as a creation", "pick a good or an evil race")
    return race
