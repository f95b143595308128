"""Which battles are fought. Each study isolates one question, so that its answer is not blurred by the others."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import combinations, count, cycle, islice
from typing import NamedTuple

from battlecry.battle.roster import known_spells
from battlecry.battle.setup import PARTY_SIZE, Member
from battlecry.content.catalogue import Catalogue
from battlecry.content.effects import Heal
from battlecry.content.races import Race
from battlecry.core.chance import Chance

Parties = tuple[tuple[Race, ...], tuple[Race, ...]]

_USUAL_SIZE = 3
_DRAWING, _TRAVELLING = 10, 11
"""Streams of chance."""


class Study(StrEnum):
    RACES = "races"
    """Random parties of three, dealt so that every race fights equally often."""
    SIZES = "sizes"
    """Each party size against each other."""
    SIDES = "sides"
    """A party of three against its mirror image."""
    SIXES = "sixes"
    """Six against six."""
    HEALERS = "healers"
    """Parties of any one size, in which everyone heals."""


_SHARES = {Study.RACES: 10, Study.SIZES: 4, Study.SIDES: 4, Study.SIXES: 1, Study.HEALERS: 1}


class Bout(NamedTuple):
    arena: int
    """By its place in the list."""
    seed: int
    study: Study
    parties: Parties


def plan(catalogue: Catalogue, arenas: int, studies: Sequence[Study], battles: int, seed: int) -> list[Bout]:
    """Battle k, from 0, has seed + k. They come arena by arena, since a level's routes are slow to work out."""
    draws = {study: _parties(catalogue, study, Chance(seed, _DRAWING + 2 * n)) for n, study in enumerate(Study)}
    visits = {study: _shuffles(range(arenas), Chance(seed, _TRAVELLING + 2 * n)) for n, study in enumerate(Study)}
    bouts = [
        Bout(next(visits[study]), own_seed, study, next(draws[study]))
        for own_seed, study in zip(count(seed), islice(_turns(studies), battles))
    ]
    return sorted(bouts, key=lambda bout: bout.arena)


def healers(catalogue: Catalogue) -> list[Race]:
    """Those with a spell or a trait that gives health."""

    def heals(race: Race) -> bool:
        effects = [
            effect for spell in known_spells(catalogue, Member(race, race.attributes)) for effect in spell.effects
        ]
        trait = catalogue.traits.get(race.trait or "")
        effects += trait.effects if trait else ()
        return any(isinstance(it, Heal) for it in effects) or bool(trait and trait.modifiers.healing_percent > 0)

    return list(filter(heals, catalogue.pickable()))


def _turns(studies: Sequence[Study]) -> Iterator[Study]:
    """Each as often as its share, and each at least once before any comes twice."""
    return cycle([study for turn in range(max(_SHARES.values())) for study in studies if turn < _SHARES[study]])


def _shuffles(numbers: range, chance: Chance) -> Iterator[int]:
    while True:
        yield from chance.sample(numbers, len(numbers))


def _parties(catalogue: Catalogue, study: Study, chance: Chance) -> Iterator[Parties]:
    roster = catalogue.pickable()
    among = (healers(catalogue) if study is Study.HEALERS else None) or roster
    sizes = range(1, min(PARTY_SIZE, len(among)) + 1)
    usual = min(_USUAL_SIZE, len(among))

    def drawn(size: int) -> tuple[Race, ...]:
        return tuple(chance.sample(among, size))

    match study:
        case Study.RACES:
            return _dealt(roster, min(usual, len(roster) // 2) or 1, chance)
        case Study.SIDES:
            return ((party, party) for party in map(drawn, cycle([usual])))
        case Study.SIZES:
            pairs = list(combinations(sizes, 2)) or [(1, 1)]
            both_ways = pairs + [(second, first) for first, second in pairs]
            return ((drawn(first), drawn(second)) for first, second in cycle(both_ways))
        case Study.SIXES | Study.HEALERS:
            return ((drawn(size), drawn(size)) for size in cycle(sizes if study is Study.HEALERS else sizes[-1:]))


def _dealt(roster: Sequence[Race], size: int, chance: Chance) -> Iterator[Parties]:
    """From a shuffled deck. The few cards left at its end go on top of the next."""
    deck: list[Race] = []
    while True:
        if len(deck) < 2 * size:
            fresh = chance.sample(roster, len(roster))
            # Nobody meets its own race, unless the roster has no other.
            deck += sorted(fresh, key=deck.__contains__) if len(roster) > 1 else 2 * fresh
        hand, deck = deck[: 2 * size], deck[2 * size :]
        yield tuple(hand[:size]), tuple(hand[size:])
