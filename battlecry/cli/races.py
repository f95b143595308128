"""`battlecry races`."""

import json
from argparse import Namespace
from pathlib import Path

from battlecry.cli.parsing import Commands
from battlecry.cli.table import print_table
from battlecry.content.catalogue import load_catalogue
from battlecry.content.races import Race


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("races", help="list the races", description="List the races.")
    parser.add_argument("--file", metavar="F", type=Path, help="read this file instead of data/char.txt")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=run)


def run(args: Namespace) -> None:
    records = [_record(race) for race in load_catalogue(args.file).races.values()]
    if args.json:
        print(json.dumps(records, indent=2))
    else:
        print_table(records, [column for column in records[0] if column != "file"])


def _record(race: Race) -> dict[str, object]:
    return {
        "name": race.name,
        "file": race.file,
        "mind": race.mind,
        **race.attributes._asdict(),
        "elements": sorted(race.elements),
        "class": race.attributes.class_,
        "trait": race.trait,
        "temper": race.temper,
    }
