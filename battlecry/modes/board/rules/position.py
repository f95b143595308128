"""How a game stands between two turns. A position is never changed: each turn makes a new one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from battlecry.modes.board.rules import squares
from battlecry.modes.board.rules.book import Book
from battlecry.modes.board.rules.squares import DARK, LIGHT, PATTERN, POWER_POINTS, SIZE, Side, Square

OnBoard = Annotated[Square, Meta(ge=0, lt=SIZE * SIZE)]
Turns = Annotated[int, Meta(ge=0, le=1_000_000)]

LIGHTEST, DARKEST = 1, 6
PEAKS = {LIGHT: LIGHTEST, DARK: DARKEST}
_FIXED_TONES = {"L": LIGHTEST - 1, "D": DARKEST + 1}
_GIFT_QUARTERS = {LIGHT: (4, 3, 2, 1, 0, 0, 0, 0), DARK: (0, 0, 0, 0, 1, 2, 3, 4)}
"""By tone."""


class Spell(StrEnum):
    TELEPORT = "teleport"
    HEAL = "heal"
    SHIFT_TIME = "shift_time"
    EXCHANGE = "exchange"
    SUMMON = "summon"
    REVIVE = "revive"
    IMPRISON = "imprison"


@dataclass(frozen=True, slots=True)
class Creature:
    kind: str
    side: Side
    health: Annotated[int, Meta(ge=1, le=999)]
    imprisoned: bool = False


@dataclass(frozen=True, slots=True)
class Cycle:
    step: Annotated[int, Meta(ge=LIGHTEST, le=DARKEST)]
    heading: Literal[-1, 1]
    """1 is toward the darkest. At a peak it has turned already."""

    @property
    def favours(self) -> Side:
        return LIGHT if 2 * self.step < LIGHTEST + DARKEST else DARK

    @property
    def at_peak(self) -> bool:
        return self.step in PEAKS.values()

    def advanced(self) -> "Cycle":
        step = self.step + self.heading
        return Cycle(step, 1 if step == LIGHTEST else -1 if step == DARKEST else self.heading)

    def shifted(self) -> "Cycle":
        step = LIGHTEST + DARKEST - self.step if self.at_peak else self.step
        return Cycle(step, -1 if self.heading > 0 else 1)

    def tone(self, square: Square) -> int:
        """0 if it is always light, 7 if it is always dark, and the step if it shifts."""
        return _FIXED_TONES.get(PATTERN[square], self.step)


@dataclass(frozen=True)
class Position:
    seed: int
    creatures: Mapping[OnBoard, Creature]
    """In the order of their squares."""
    to_move: Side
    cycle: Cycle
    turns: Turns = 0
    """How many have been played. Two are a round."""
    quiet_turns: Turns = 0
    """Since the last duel or spell."""
    duels: Turns = 0
    cast: tuple[tuple[Side, Spell], ...] = ()
    lost: tuple[tuple[Side, str], ...] = ()

    @cached_property
    def held(self) -> dict[Side, int]:
        """Each side's squares."""
        held = {LIGHT: 0, DARK: 0}
        for square, creature in self.creatures.items():
            held[creature.side] |= 1 << square
        return held

    @property
    def ends_round(self) -> bool:
        """The turn that is to be played does."""
        return self.turns % 2 == 1

    @property
    def occupied(self) -> int:
        return self.held[LIGHT] | self.held[DARK]

    def army(self, side: Side) -> dict[Square, Creature]:
        return {square: creature for square, creature in self.creatures.items() if creature.side == side}

    def lost_kinds(self, side: Side) -> list[str]:
        return [kind for own, kind in self.lost if own == side]

    def power_points(self, side: Side) -> int:
        return sum(self.held[side] >> square & 1 for square in POWER_POINTS)

    def mage(self, book: Book, side: Side) -> Square | None:
        kind = book.army(side).mage
        return next((square for square, it in self.creatures.items() if it.kind == kind and it.side == side), None)

    def reach(self, book: Book, square: Square) -> int:
        """Where the creature on a square may move to."""
        creature = self.creatures[square]
        if creature.imprisoned:
            return 0
        kind = book.kind[creature.kind]
        ends = squares.flight(square, kind.squares) if kind.flies else squares.walk(square, kind.squares, self.occupied)
        return ends & ~self.held[creature.side]

    def gift(self, book: Book, square: Square, side: Side) -> int:
        """The health that a square adds in a duel."""
        return gift_of(book, self.cycle.tone(square), side)


def gift_of(book: Book, tone: int, side: Side) -> int:
    return book.board.gift * _GIFT_QUARTERS[side][tone] // 4


def opening(book: Book, seed: int, first: Side = LIGHT) -> Position:
    """The cycle begins on its way toward the side that has to wait."""
    columns = {0: (LIGHT, book.light.back), 1: (LIGHT, book.light.front)}
    columns |= {SIZE - 2: (DARK, book.dark.front), SIZE - 1: (DARK, book.dark.back)}
    creatures = {
        squares.square_at(column, row): Creature(kinds[row], side, book.kind[kinds[row]].health)
        for row in range(SIZE)
        for column, (side, kinds) in columns.items()
    }
    return Position(seed, creatures, first, Cycle(3, 1) if first == LIGHT else Cycle(4, -1))
