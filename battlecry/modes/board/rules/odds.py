"""How duels tend to go: data/board_odds.toml, which is measured from simulated ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from battlecry.content import folders
from battlecry.content.schema import Percent, Table, Within

TABLE = "board_odds"
SHARE_STEP = 50
"""The curves have a point at each such step of a share, from 0 to 1000."""
POINTS = 1000 // SHARE_STEP + 1


class Prospect(NamedTuple):
    percent: int
    """That the first wins."""
    first_left: int
    """The health that it is likely to have left if it does."""
    second_left: int


@dataclass(frozen=True)
class Odds:
    wins: tuple[Percent, ...]
    """By one's share."""
    left: tuple[Percent, ...]
    """Of a winner's health, by its share."""
    rate: Mapping[str, Mapping[str, Annotated[int, Within(1, 10_000)]]]
    """The harm that a kind deals to another for each 100 that it takes."""

    def rate_of(self, kind: str, foe: str) -> int:
        """Two who were never measured count as even."""
        if rate := self.rate.get(kind, {}).get(foe):
            return rate
        return 10_000 // self.rate.get(foe, {}).get(kind, 100)

    def prospect(self, kind: str, health: int, foe: str, foe_health: int) -> Prospect:
        share = share_of(health, self.rate_of(kind, foe), foe_health)
        return Prospect(
            _at(self.wins, share),
            max(health * _at(self.left, share) // 100, 1),
            max(foe_health * _at(self.left, 1000 - share) // 100, 1),
        )


def share_of(health: int, rate: int, foe_health: int) -> int:
    """One's part of the two's strength, in thousandths. Strength is health times rate."""
    return 1000 * health * rate // (health * rate + 100 * foe_health)


def _at(curve: tuple[int, ...], share: int) -> int:
    point, rest = divmod(share, SHARE_STEP)
    return curve[point] + (curve[point + 1] - curve[point]) * rest // SHARE_STEP if rest else curve[point]


def load_odds(copies: folders.Copies = folders.copies) -> Odds:
    table = Table(copies(f"data/{TABLE}.toml"))
    odds = table.read(Odds)
    for name, curve in (("wins", odds.wins), ("left", odds.left)):
        if len(curve) != POINTS:
            raise table.error((name,), f"has {len(curve)} numbers", f"give it {POINTS}")
    return odds
