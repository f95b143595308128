"""Who fights whom: seats, party scaling, might and the time limit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from battlecry.battle.setup import PARTIES, Member, Rules, Setup, placed_members
from battlecry.battle.state import State
from battlecry.bots.computer import Computer
from battlecry.content.catalogue import Catalogue
from battlecry.content.level import Level
from battlecry.content.races import HIGHEST, LOWEST, Attributes, Race
from battlecry.content.skills import Skill
from battlecry.content.tuning import ArenaTuning
from battlecry.core.chance import Chance


@dataclass(frozen=True)
class RandomPicks:
    count: int
    among: tuple[Race, ...]


Picks = tuple[Race, ...] | RandomPicks | None
"""None stands for the characters that the level itself places."""


@dataclass(frozen=True)
class Match:
    """A pairing on a level. Each seed makes one battle of it."""

    catalogue: Catalogue
    level: Level
    picks: tuple[Picks, Picks]
    players: tuple[int, ...] = ()
    """The party of each person."""
    computers: tuple[Skill | None, Skill | None] = None, None
    """For each party. The computer's seats come after people's."""

    @property
    def skills(self) -> tuple[Skill | None, ...]:
        """For each seat."""
        return *[None] * len(self.players), *filter(None, self.computers)

    def setup(self, seed: int) -> Setup:
        return Setup(
            self.catalogue,
            self.level,
            (self._party(1, seed), self._party(2, seed)),
            seed,
            seats=(*self.players, *(party for party in PARTIES if self.computers[party - 1])),
            rules=Rules(limit_ticks=self.catalogue.tuning.arena.limit_ticks, crowd=True),
        )

    def computers_in(self, battle: State) -> list[Computer]:
        return [Computer(battle, player, skill) for player, skill in enumerate(self.skills, 1) if skill]

    def as_drawn(self, seed: int) -> "Match":
        """This match with any random picks fixed to those that a seed draws."""
        return replace(self, picks=(self._races(1, seed), self._races(2, seed)))

    def _races(self, party: int, seed: int) -> tuple[Race, ...] | None:
        return drawn(self.picks[party - 1], seed, party)

    def _party(self, party: int, seed: int) -> tuple[Member, ...]:
        races = self._races(party, seed)
        if races is None:
            return placed_members(self.catalogue, self.level, party)
        return scaled_party(self.catalogue.tuning.arena, races)


def drawn(picks: Picks, seed: int, party: int) -> tuple[Race, ...] | None:
    if isinstance(picks, RandomPicks):
        return tuple(Chance(seed, stream=party).sample(picks.among, picks.count))
    return picks


def computers_against(players: Sequence[int], skill: Skill) -> tuple[Skill | None, Skill | None]:
    """The computer takes each party that nobody plays."""
    return None if 1 in players else skill, None if 2 in players else skill


def scaled_party(tuning: ArenaTuning, races: Sequence[Race]) -> tuple[Member, ...]:
    """The first pick gets the highest class and each later one less. Their average is the party class."""
    size = len(races)
    totals = [tuning.party_class * 10 + tuning.pick_step_tenths * (size - 1 - 2 * pick) // 2 for pick in range(size)]
    totals[0] += tuning.party_class * 10 * size - sum(totals)
    might = tuning.might_percent[size - 1]
    return tuple(Member(race, scaled(race.attributes, total), might) for race, total in zip(races, totals, strict=True))


def scaled(attributes: Attributes, total: int) -> Attributes:
    """Attributes in the same proportions that add up to a total. What a limit cuts off goes to the others."""
    # Magic 0 stays 0, and any other magic stays above it.
    lows = LOWEST._replace(magic=min(attributes.magic, 1))
    highs = HIGHEST._replace(magic=HIGHEST.magic if attributes.magic else 0)
    total = min(max(total, sum(lows)), sum(highs))

    def stretched(factor: Fraction) -> list[Fraction]:
        return [
            min(max(value * factor, Fraction(low)), Fraction(high))
            for value, low, high in zip(attributes, lows, highs, strict=True)
        ]

    # The sum grows in a straight line between the factors at which some attribute meets a limit.
    bends = sorted(
        {
            Fraction(limit, value)
            for value, *limits in zip(attributes, lows, highs, strict=True)
            if value
            for limit in limits
        }
    )
    upper = next(bend for bend in bends if sum(stretched(bend)) >= total)
    lower = max((bend for bend in bends if bend < upper), default=upper)
    at_lower, at_upper = sum(stretched(lower)), sum(stretched(upper))
    exact = stretched(lower + (upper - lower) * (total - at_lower) / (at_upper - at_lower or 1))
    whole = [int(value) for value in exact]
    by_remainder = sorted(range(len(whole)), key=lambda index: whole[index] - exact[index])
    for index in by_remainder[: total - sum(whole)]:
        whole[index] += 1
    return Attributes(*whole)
