"""Errors that are the user's to mend. Each reads as one line."""

import difflib
import sys
from collections.abc import Iterable
from os import PathLike


class InputError(Exception):
    """A file or the machine is at fault. Reads as `FILE:LINE: what is wrong; how to mend it`."""

    def __init__(
        self, problem: str, mend: str, file: str | PathLike[str] | None = None, line: int | None = None
    ) -> None:
        super().__init__(problem, mend, file, line)
        self.problem, self.mend, self.file, self.line = problem, mend, file, line

    def __str__(self) -> str:
        place = str(self.file or "battlecry") + (f":{self.line}" if self.line else "")
        text = f"{place}: {self.problem}; {self.mend}"
        # The text may quote a user's file, which must neither break the line nor steer the terminal.
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


class UsageError(InputError):
    """The command line is at fault."""


class DamagedError(InputError):
    """A file that the game wrote is no longer what it was."""


class NewerError(InputError):
    """A file is of a later version of its format than this game knows."""


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def suggest(name: str, known: Iterable[str], otherwise: str | None = None, likeness: float = 0.6) -> str:
    """The mend for a mistyped name: the nearest known one, or else other advice, or else the whole list."""
    by_folded = {option.casefold(): option for option in known}
    if close := difflib.get_close_matches(name[:60].casefold(), by_folded, n=1, cutoff=likeness):
        return f'did you mean "{by_folded[close[0]]}"?'
    return otherwise or f"use one of {', '.join(by_folded.values())}"


def report(error: Exception) -> None:
    """One line on standard error."""
    print(error, file=sys.stderr)
