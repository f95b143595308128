"""`battlecry level list`, `show` and `new`."""

import json
import re
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from battlecry.cli.parsing import LEVEL_HELP, Commands
from battlecry.cli.table import print_table
from battlecry.content import folders
from battlecry.content.campaign_file import FIRST_CAMPAIGN
from battlecry.content.level import Area, Spawn
from battlecry.content.level_doubts import doubts_of_level
from battlecry.content.level_file import all_level_paths, areas_out_of_reach, find_level, kept_level, level_paths
from battlecry.content.level_starter import path_for_new, write_starter
from battlecry.content.terrain import sketch
from battlecry.content.tiled.map_file import read_map
from battlecry.content.tiled.model import Map
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import InputError, report

_CELL_PX = 16


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "level", help="list levels, show one, or start one", description="List levels, show one, or start one."
    )
    actions = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    listing = actions.add_parser("list", help="list the shipped levels and your own")
    listing.set_defaults(run=run_list)
    showing = actions.add_parser("show", help="show what the game makes of a level")
    showing.add_argument("level", metavar="L", help=LEVEL_HELP)
    showing.add_argument("--png", metavar="F", type=Path, help="draw the map as Tiled does, even an unplayable one")
    showing.set_defaults(run=run_show)
    starting = actions.add_parser("new", help="start a level of your own, to open in Tiled")
    starting.add_argument("file", metavar="F", help="a name, for a level in your own folder, or a .tmx file")
    starting.set_defaults(run=run_new)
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
    path = find_level(args.level)
    drawn = _write_picture(path, args.png) if args.png else None
    try:
        level = kept_level(path)
    except InputError as error:
        if args.json or not drawn:
            raise
        unplayable = InputError(f"it is drawn, but cannot be played: {error.problem}", *error.args[1:])
        for warning in (unplayable, *drawn.remarks):
            report(warning)
        return
    for warning in (*areas_out_of_reach(level), *doubts_of_level(level)):
        report(warning)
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


def run_new(args: Namespace) -> None:
    path = path_for_new(args.file)
    replaces = path.stem in level_paths()
    write_starter(path)
    is_listed = path.resolve() in (listed.resolve() for listed in level_paths().values())
    typed = path.stem if is_listed else str(path)
    word = typed if re.fullmatch(r"[\w./:-]+", typed) else f'"{typed}"'
    print(path.absolute(), "", "Open that file in Tiled (https://www.mapeditor.org), and then:", sep="\n")
    print(f'  battlecry check "{path}"', f"  battlecry arena --level {word}", sep="\n")
    if is_listed:
        print("It takes the place of the game's own arena of that name." if replaces else "It is in the arena list.")
    try:
        kept_level(path)
    except InputError as error:  # a tileset that was there already may have lost a tile
        report(error)


def _write_picture(path: Path, png: Path) -> Map:
    # Imported late, since nothing else here needs pygame.
    from battlecry.ui.battle.map_picture import as_png, draw_map

    tiled = read_map(path)
    if png.exists() and any(png.samefile(source) for source in tiled.editions):
        raise InputError("the map is made of that file", "choose another name for the picture", png)
    write_bytes(png, as_png(draw_map(tiled)))
    return tiled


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
