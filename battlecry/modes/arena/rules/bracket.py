"""A knock-out bracket."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from battlecry.content.skills import Skill
from battlecry.core.chance import Chance
from battlecry.sight.looks import Number

MOST_ENTRANTS = 8
BANNERS = "stag", "bear", "owl", "griffin", "otter", "badger", "falcon", "unicorn"
"""What people enter under. Each is a name under [banner], and a sprite."""


@dataclass(frozen=True)
class Entrant:
    name: str
    """A person's banner, or the computer's rival."""
    skill: Skill | None = None
    party: tuple[str, ...] = ()
    """A person's, as last picked."""


Place = int | None
"""An entrant's number, or None for a bye and for what is not yet decided."""


@dataclass(frozen=True)
class Bracket:
    """This is bracket.json."""

    FILE: ClassVar = "bracket.json"
    VERSION: ClassVar = 1

    version: int
    seed: int
    entrants: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=MOST_ENTRANTS)]
    winners: Annotated[tuple[Literal[1, 2], ...], Meta(max_length=MOST_ENTRANTS)] = ()
    """Of each battle that was decided: the upper entrant, or the lower."""
    battles: Number = 0

    def columns(self) -> list[list[Place]]:
        """From the first round to the champion."""
        return self._played()[0]

    def next_pair(self) -> tuple[int, int] | None:
        return self._played()[1]

    def champion(self) -> Place:
        return self.columns()[-1][0]

    def after(self, winner: int) -> "Bracket":
        """A draw changes nothing but the luck, so that the battle is fought again."""
        decided: tuple[Literal[1, 2], ...] = (1,) if winner == 1 else (2,) if winner == 2 else ()
        return replace(self, winners=self.winners + decided, battles=self.battles + 1)

    def with_party(self, number: int, party: tuple[str, ...]) -> "Bracket":
        entrants = list(self.entrants)
        entrants[number] = replace(entrants[number], party=party)
        return replace(self, entrants=tuple(entrants))

    def _played(self) -> tuple[list[list[Place]], tuple[int, int] | None]:
        columns, winners, waiting = [_first_round(len(self.entrants))], list(self.winners), None
        while len(columns[-1]) > 1:
            through: list[Place] = []
            for upper, lower in zip(columns[-1][::2], columns[-1][1::2], strict=True):
                if upper is None or lower is None:
                    through.append(upper if len(columns) == 1 else None)
                elif winners:
                    through.append(upper if winners.pop(0) == 1 else lower)
                else:
                    through.append(None)
                    waiting = waiting or (upper, lower)
            columns.append(through)
        return columns, waiting


def drawn(entrants: Sequence[Entrant], seed: int) -> Bracket:
    """Lots decide who meets whom, and who has a bye."""
    return Bracket(Bracket.VERSION, seed, tuple(Chance(seed).sample(entrants, len(entrants))))


def _first_round(count: int) -> list[Place]:
    """The usual seeding, which spreads the byes and never lets two meet."""
    order = [0]
    while len(order) < count:
        order = [number for better in order for number in (better, 2 * len(order) - 1 - better)]
    return [number if number < count else None for number in order]
