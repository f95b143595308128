"""`battlecry balance`."""

import json
from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from battlecry.balance.outcome import USUAL_SEATS, Ring
from battlecry.balance.page import page
from battlecry.balance.plan import Study, plan
from battlecry.balance.report import Report, report
from battlecry.balance.sections import conclusion, headline, sections
from battlecry.battle.muster import require_ground
from battlecry.cli.matches import add_computer, skill_of
from battlecry.cli.parsing import LEVEL_HELP, Commands, whole
from battlecry.cli.table import print_table, printable
from battlecry.cli.workers import all_cores, shared_out
from battlecry.content import folders
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level import Level
from battlecry.content.level_file import find_level, kept_level, level_paths
from battlecry.core import errors
from battlecry.core.atomic import replacing
from battlecry.core.errors import InputError, UsageError, quoted, suggest


def add_to(commands: Commands) -> None:
    summary = "measure how fair the races, party sizes and arenas are"
    parser = commands.add_parser("balance", help=summary, description=f"{summary.capitalize()}.")
    add = parser.add_argument
    add("--battles", metavar="N", type=whole(1, 10**6), default=1200, help="how many in all (default 1200)")
    studies = f"one or more of {', '.join(Study)}, with commas between (default all)"
    add("--study", metavar="S", type=_studies, default=list(Study), help=studies)
    add_computer(parser, "--ai", "each party", "medium for sizes, and else none")
    add("--level", metavar="L", help=f"{LEVEL_HELP} (default every arena)")
    add("--file", metavar="F", type=Path, help="read this file instead of data/char.txt")
    add("--seed", metavar="N", type=int, default=0, help="battle k, from 0, uses seed N + k (default 0)")
    add("--jobs", metavar="N", type=whole(1, 256), default=all_cores(), help="processes to use (default one a core)")
    add("--json", action="store_true", help="print JSON in place of the tables")
    add("--html", metavar="F", type=Path, help="also write a page with charts")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    catalogue = load_catalogue(args.file)
    if not catalogue.pickable():
        raise InputError("there is no good or evil race", "add one", args.file or folders.find("data/char.txt"))
    arenas = (_playable(kept_level(find_level(args.level))),) if args.level else _installed_arenas()
    ring = Ring(catalogue, arenas, dict.fromkeys(Study, skill_of(args.ai)) if args.ai else USUAL_SEATS)
    bouts = plan(catalogue, len(arenas), args.study, args.battles, args.seed)
    # Opened first, so that a bad path does not waste the sweep.
    with replacing(args.html) if args.html else nullcontext() as html:
        with shared_out(ring, bouts, args.jobs) as outcomes:
            found = report(ring, args.seed, outcomes)
        if html:
            html.write(page(found))
    if args.json:
        print(json.dumps(found, indent=2))
    else:
        _print_tables(found)


def _studies(typed: str) -> list[Study]:
    names = [name.strip().casefold() for name in typed.split(",")]
    for name in names:
        if name not in list(Study):
            raise UsageError(f"there is no study {quoted(name)}", suggest(name, list(Study)))
    return [study for study in Study if study in names]


def _playable(level: Level) -> Level:
    require_ground(level)
    return level


def _installed_arenas() -> tuple[Level, ...]:
    """A broken one is named and left out."""
    arenas = []
    for path in level_paths().values():
        try:
            if (level := kept_level(path)).kind == "arena":
                arenas.append(_playable(level))
        except InputError as error:
            errors.report(error)
    if not arenas:
        raise InputError("there is no arena to fight in", "mend one, or name a level with --level")
    return tuple(arenas)


def _print_tables(found: Report) -> None:
    for section in sections(found):
        print(f"{section.title}. {section.about}")
        print_table([dict(zip(section.columns, row.cells, strict=True)) for row in section.rows], section.columns)
        print()
    print(headline(found))
    print(printable(conclusion(found)))
