"""Reads the arenas' plans from layouts/.

A plan is a TOML file named after its map:

- `setting` names a module in settings/.
- `music`, if given, names the tune in data/music/ that plays there.
- `corners` has one letter for each tile corner, 21 by 16. The setting's terrains say what each letter paints.
- `spawns` has starting points in pixels, for party 1 and party 2 by turns. A party's picks take its points in turn.
- `[patches]` gives the upper left [column, row] of each flat thing.
- `[scenery]` gives, in pixels, the middle of the front edge of each upright thing's footprint.
"""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from tools.art.raster import Cells, cells

COLUMNS, ROWS = 20, 15

Placement = tuple[str, int, int]


@dataclass(frozen=True)
class Layout:
    """The plan of one arena."""

    name: str
    setting: str
    music: str
    corners: Cells
    spawns: list[tuple[int, int]]
    patches: list[Placement]
    scenery: list[Placement]


def read_layouts() -> list[Layout]:
    """Every plan, by name."""
    return [_read(path) for path in sorted(Path(__file__).with_name("layouts").glob("*.toml"))]


def _read(path: Path) -> Layout:
    plan = tomllib.loads(path.read_text("utf-8"))
    if [len(row) for row in plan["corners"].split()] != [COLUMNS + 1] * (ROWS + 1):
        raise ValueError(f"{path}: corners must be {ROWS + 1} rows of {COLUMNS + 1} letters")
    spawns = [(x, y) for x, y in plan["spawns"]]
    patches, scenery = _places(plan["patches"]), _places(plan["scenery"])
    return Layout(path.stem, plan["setting"], plan.get("music", ""), cells(plan["corners"]), spawns, patches, scenery)


def _places(table: dict[str, list[list[int]]]) -> list[Placement]:
    return [(name, x, y) for name, places in table.items() for x, y in places]
