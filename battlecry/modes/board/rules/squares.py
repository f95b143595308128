"""The board's squares. They are numbered from 0 at the upper left, row by row, and a set of them is an int of bits."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

Square = int
Side = Literal[1, 2]
"""In a duel it is the party."""

LIGHT: Side = 1
DARK: Side = 2
SIDES = LIGHT, DARK
SIDE_NAMES = {LIGHT: "light", DARK: "dark"}

SIZE = 9
SQUARES = range(SIZE * SIZE)
POWER_POINTS = 4, 36, 40, 44, 76

_TOP_HALF = "LDLDSLDLD", "DLLSSSDDL", "LLSDSLSDD", "DSLLSDDSL"
PATTERN = "".join((*_TOP_HALF, "LSSSSSSSD", *reversed(_TOP_HALF)))
"""Always light, always dark, or shifting. Dark's half mirrors Light's."""

_ALL = (1 << len(SQUARES)) - 1
_BUT_LEFT = sum(1 << square for square in SQUARES if square % SIZE)
_BUT_RIGHT = _BUT_LEFT >> 1


def other(side: Side) -> Side:
    return DARK if side == LIGHT else LIGHT


def square_at(column: int, row: int) -> Square:
    return row * SIZE + column


def place_of(square: Square) -> tuple[int, int]:
    """Its column and its row."""
    return square % SIZE, square // SIZE


def steps_between(one: Square, another: Square, flying: bool) -> int:
    """On an empty board."""
    across, down = abs(one % SIZE - another % SIZE), abs(one // SIZE - another // SIZE)
    return max(across, down) if flying else across + down


@cache
def flight(start: Square, squares: int) -> int:
    """A flier goes diagonally too, and over everyone."""
    return sum(1 << end for end in SQUARES if 0 < steps_between(start, end, flying=True) <= squares)


def walk(start: Square, squares: int, occupied: int) -> int:
    """A walker goes along rows and columns, and may turn. It gets to an occupied square, but not past it."""
    reached = rim = 1 << start
    for _ in range(squares):
        rim = ((rim & _BUT_LEFT) >> 1 | (rim & _BUT_RIGHT) << 1 | rim >> SIZE | rim << SIZE) & _ALL & ~reached
        reached |= rim
        rim &= ~occupied
    return reached ^ 1 << start


def way(start: Square, end: Square, occupied: int) -> list[Square]:
    """Every square of a shortest walk, which must exist."""
    steps = next(count for count in SQUARES if walk(start, count, occupied) >> end & 1)
    squares = [end]
    for left in range(steps - 1, 0, -1):
        squares.append(next(each(walk(start, left, occupied) & walk(squares[-1], 1, 0) & ~occupied)))
    return [start, *reversed(squares)]


def each(squares: int) -> Iterator[Square]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest
