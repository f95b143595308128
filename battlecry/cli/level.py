"""`battlecry level list` and `battlecry level show`."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict

from battlecry.cli.parsing import LEVEL_HELP, Commands
from battlecry.cli.table import print_table
from battlecry.content import folders
from battlecry.content.campaign_file import FIRST_CAMPAIGN
from battlecry.content.level import Area, Spawn
from battlecry.content.level_file import all_level_paths, areas_out_of_reach, find_level, kept_level
from battlecry.content.terrain import sketch
from battlecry.core.errors import InputError, report

_CELL_PX = 16


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("level", help="list levels, or show one", description="List levels, or show one.")
    actions = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    listing = actions.add_parser("list", help="list the shipped levels and your own")
    listing.set_defaults(run=run_list)
    showing = actions.add_parser("show", help="show what the game makes of a level")
    showing.add_argument("level", metavar="L", help=LEVEL_HELP)
    showing.set_defaults(run=run_show)
    for action in (listing, showing):
        action.add_argument("--json", action="store_true", help="print JSON")


def run_list(args: Namespace) -> None:
    records = []
    for name, path in all_level_paths().items():
        try:
            # To read all the maps of the game's own story would take several seconds.
            of_own_story = path.parent == folders.SHIPPED / "levels" / FIRST_CAMPAIGN
            records.append({"name": name, "kind": "story" if of_own_story else kept_level(path).kind})
        except InputError as error:
            # One broken level should not hide the others.
            report(error)
    if args.json:
        print(json.dumps(records, indent=2))
    else:
        print_table(records, ["name", "kind"])


def run_show(args: Namespace) -> None:
    level = kept_level(find_level(args.level))
    for warning in areas_out_of_reach(level):
        print(warning, file=sys.stderr)
    rows = sketch(level.terrain, _CELL_PX)
    if args.json:
        record = {
            "terrain": rows,
            "spawns": [_spawn(spawn) for spawn in level.spawns],
            "hotspots": [_area(area) for area in level.hotspots],
            "goals": [_area(area) for area in level.goals],
        }
        print(json.dumps(record, indent=2))
        return
    for spawn in level.spawns:
        row, column = spawn.y // _CELL_PX, spawn.x // _CELL_PX
        rows[row] = f"{rows[row][:column]}{spawn.party}{rows[row][column + 1 :]}"
    print(*rows, ". ground   # obstacle   ~ water   ^ fire   1, 2 spawns", sep="\n")
    areas = [
        _area(area) | {"kind": kind}
        for kind, some in (("hotspot", level.hotspots), ("goal", level.goals))
        for area in some
    ]
    if areas:
        print_table(areas, ["kind", "name", "x", "y", "width", "height"])


def _spawn(spawn: Spawn) -> dict[str, object]:
    """Party, x and y, and whatever else the level sets."""
    plain = asdict(Spawn(0, -1, -1, line=spawn.line))
    return {name: value for name, value in asdict(spawn).items() if value != plain[name]}


def _area(area: Area) -> dict[str, object]:
    xs, ys = zip(*area.outline, strict=True)
    left, top = round(min(xs)), round(min(ys))
    return {
        "name": area.name,
        "x": left,
        "y": top,
        "width": round(max(xs)) - left,
        "height": round(max(ys)) - top,
    }
