"""A win rate, and how far it can be trusted."""

from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple, TypedDict

_Z = 1.959964
"""For 95% confidence."""


class Band(NamedTuple):
    """The win rates that count as fair."""

    low: float
    high: float


class Rate(TypedDict):
    battles: int
    wins: int
    draws: int
    rate: float | None
    low: float
    high: float
    verdict: Literal["fair", "unsure", "weak", "strong"]


@dataclass
class Score:
    battles: int = 0
    wins: int = 0
    draws: int = 0

    def note(self, party: int, winner: int) -> None:
        self.battles += 1
        self.wins += winner == party
        self.draws += not winner

    def rated(self, fair: Band) -> Rate:
        """A draw is no win. It is weak or strong only if its whole interval lies outside the band."""
        low, high = interval(self.wins, self.battles)
        rate = self.wins / self.battles if self.battles else None
        verdict: Literal["fair", "unsure", "weak", "strong"] = "unsure"
        if high < fair.low or low > fair.high:
            verdict = "weak" if high < fair.low else "strong"
        elif rate is not None and fair.low <= rate <= fair.high and high - low <= fair.high - fair.low:
            verdict = "fair"
        return Rate(
            battles=self.battles,
            wins=self.wins,
            draws=self.draws,
            rate=None if rate is None else round(rate, 4),
            low=round(low, 4),
            high=round(high, 4),
            verdict=verdict,
        )


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's score interval, which also holds for few battles and for rates near 0 and 1."""
    if not battles:
        return 0.0, 1.0
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (battles - wins) / battles + _Z**2 / 4)
    return max((middle - spread) / (battles + _Z**2), 0.0), min((middle + spread) / (battles + _Z**2), 1.0)
