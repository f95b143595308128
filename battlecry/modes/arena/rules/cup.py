"""The king's cup: one rival after another, up to the final."""

from dataclasses import dataclass, replace
from typing import ClassVar

from battlecry.battle.setup import Result
from battlecry.content.skills import Skill
from battlecry.sight.looks import Number

PARDONS = 2
"""The defeats that a party may fight again. The next one ends its cup."""


@dataclass(frozen=True)
class Cup:
    """This is cup.json."""

    FILE: ClassVar = "cup.json"
    VERSION: ClassVar = 1

    version: int
    difficulty: Skill
    seed: int
    party: tuple[str, ...] = ()
    """As last picked. It may change between rounds."""
    wins: Number = 0
    defeats: Number = 0
    draws: Number = 0
    ticks: Number = 0

    @property
    def battles(self) -> int:
        return self.wins + self.defeats + self.draws

    @property
    def lost(self) -> bool:
        return self.defeats > PARDONS

    def after(self, result: Result) -> "Cup":
        """A draw changes nothing but the luck, so that the round is fought again."""
        return replace(
            self,
            wins=self.wins + (result.winner == 1),
            defeats=self.defeats + (result.winner == 2),
            draws=self.draws + (result.winner == 0),
            ticks=self.ticks + result.ticks,
        )
