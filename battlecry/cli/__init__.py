"""The command line. `main` is the package's one public name."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from battlecry import __version__
from battlecry.cli import title
from battlecry.cli.parsing import Parser
from battlecry.core.errors import InputError, UsageError, report

__all__ = ["main"]

_COMMANDS = (
    "arena",
    "story",
    "board",
    "host",
    "join",
    "simulate",
    "balance",
    "replay",
    "races",
    "check",
    "level",
    "lang",
    "copy",
    "screenshot",
)
"""Each is a module with an `add_to`."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 0 done, 1 a file or the machine is at fault, 2 wrong usage."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A race may have a name that the terminal's code page lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parser(sys.argv[1:] if argv is None else argv).parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except InputError as error:
        report(error)
        return 2 if isinstance(error, UsageError) else 1
    except SystemExit as stop:  # --help, --version, and a check that has told its faults
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # whoever read the output has had enough
        _drop_output()
    except OSError as error:
        report(InputError(error.strerror or str(error), "check the path and the disk", error.filename))
        if error.filename is None:
            _drop_output()
        return 1
    return 0


def _drop_output() -> None:
    """Or Python would fail on it again while closing it."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser(argv: Sequence[str]) -> Parser:
    parser = Parser(
        prog="battlecry",
        description="Two parties of fantasy characters fight in real time. With no command, the game opens.",
    )
    parser.add_argument("--version", action="version", version=f"Battle Cry {__version__}")
    title.add_as_default(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    # Only what may be needed is loaded, since that is much of the time to start.
    for name in argv[:1] if not argv or argv[0] in _COMMANDS else _COMMANDS:
        import_module(f"{__name__}.{name}").add_to(commands)
    return parser
