"""`battlecry check`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from battlecry.cli.parsing import Commands
from battlecry.cli.workers import with_progress
from battlecry.content import folders

if TYPE_CHECKING:
    from battlecry.checks.findings import Finding


def add_to(commands: Commands) -> None:
    about = (
        "Check language files, levels, campaigns, char.txt, tables and battlecry.ini. A fault makes the exit status 1; "
        "a warning is about something that works, but perhaps not as it was meant to."
    )
    parser = commands.add_parser("check", help="find the faults in files that people edit", description=about)
    files = "a file or a folder (default: all that is installed, and all in the user folder)"
    parser.add_argument("files", metavar="F", nargs="*", type=Path, help=files)
    parser.add_argument("--mine", action="store_true", help="only the user folder, which is quicker")
    parser.add_argument("--strict", action="store_true", help="count warnings as faults")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    # Imported late, so that the commands without pictures never load pygame.
    from battlecry.checks import check_file, places
    from battlecry.checks.installed import Installed
    from battlecry.front.puppet import unseen

    paths = [path for given in args.files for path in (places.files_in(given) if given.is_dir() else [given])]
    if args.mine or not args.files:
        paths += places.users_files() if args.mine else places.all_files()

    def found() -> Iterator["Finding"]:
        installed = Installed()
        checked = (check_file(path, installed, named=path in args.files) for path in paths)
        for some in with_progress(checked, len(paths), "files"):
            yield from some

    # A campaign's fault is met again from each of its files.
    told: dict[str, Finding] = {}
    with unseen():
        for finding in found():
            if told.setdefault(str(finding), finding) is finding and not args.json:
                print(finding, flush=True)
    warnings = sum(finding.warning for finding in told.values())
    faults = len(told) - warnings
    if args.json:
        print(json.dumps([_record(finding) for finding in told.values()], indent=2))
    else:
        print(f"Checked {_count(len(paths), 'file')}: {_count(faults, 'fault')}, {_count(warnings, 'warning')}.")
        if not args.files:
            print(f"The user folder is {folders.user_folder()}")
    if faults or (warnings and args.strict):
        raise SystemExit(1)


def _record(finding: "Finding") -> dict[str, object]:
    error = finding.error
    place = {"file": str(error.file), "line": error.line}
    return place | {"warning": finding.warning, "problem": error.problem, "mend": error.mend}


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'s' * (number != 1)}"
