"""argparse, with one-line errors that suggest what was meant."""

import argparse
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NoReturn

from battlecry.core.errors import UsageError, quoted, suggest


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break as soon as a similar flag was added.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise UsageError(message, self._see_help())

    def parse_known_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> tuple[Any, list[str]]:
        args = list(sys.argv[1:] if args is None else args)
        flags = [flag for action in self._actions for flag in action.option_strings]
        # Looked for first, since argparse would only say that the flag which was meant is missing.
        strays = [] if self._subparsers else [arg for arg in args if arg[2:3].isalpha() and arg.startswith("--")]
        extra = [arg for arg in strays if arg.partition("=")[0] not in flags]
        if not extra:
            namespace, extra = super().parse_known_args(args, namespace)
        if extra:
            mend = suggest(extra[0].partition("=")[0], flags, self._see_help())
            raise UsageError(f"{quoted(extra[0])} is not an option of `{self.prog}`", mend)
        return namespace, []

    def _check_value(self, action: argparse.Action, value: object) -> None:
        if action.choices is not None and value not in action.choices:
            mend = suggest(str(value), map(str, action.choices))
            raise UsageError(f"{quoted(str(value))} is not a command of `{self.prog}`", mend)

    def _see_help(self) -> str:
        return f"see `{self.prog} --help`"


if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[Parser]
else:
    Commands = argparse._SubParsersAction

LEVEL_HELP = "a level's name or a .tmx file"
PARTY_HELP = "1 to 6 race names with commas between, or random:N"


def whole(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 20 or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from {low} to {high}")
        return int(text)

    return number
