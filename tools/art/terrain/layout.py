"""Reads the maps' plans from layouts/. Those of a campaign lie in a folder of its name, the duels' in board/.

A plan is a TOML file named after its map:

- `setting` names a module in settings/.
- `music`, if given, names the tune in data/music/ that plays there.
- `corners` has one letter for each tile corner, 21 by 16. The setting's terrains say what each letter paints.
- `spawns` has starting points in pixels, for party 1 and party 2 by turns. A party's picks take its points in turn.
- A story level has `starts` instead, for party 1 alone, and `[places]`: named points for all others.
- `[hotspots]` and `[goals]` give each area as [left, top, width, height].
- `[patches]` gives the upper left [column, row] of each flat thing.
- `[scenery]` gives, in pixels, the middle of the front edge of each upright thing's footprint.
"""

import tomllib
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from tools.art.raster import Cells, cells

COLUMNS, ROWS = 20, 15

Placement = tuple[str, int, int]
_FOLDER = Path(__file__).with_name("layouts")


class Spawn(NamedTuple):
    name: str
    party: int
    x: int
    y: int


class Area(NamedTuple):
    kind: str
    name: str
    box: list[int]


@dataclass(frozen=True)
class Layout:
    """The plan of one map."""

    name: str
    folder: str
    """Under levels/. Empty for a map of the arena list."""
    kind: str
    setting: str
    music: str
    corners: Cells
    spawns: list[Spawn]
    areas: list[Area]
    patches: list[Placement]
    scenery: list[Placement]


def read_layouts() -> list[Layout]:
    """Every plan, by name."""
    return [_read(path) for path in sorted(_FOLDER.glob("**/*.toml"))]


def _read(path: Path) -> Layout:
    plan = tomllib.loads(path.read_text("utf-8"))
    if [len(row) for row in plan["corners"].split()] != [COLUMNS + 1] * (ROWS + 1):
        raise ValueError(f"{path}: corners must be {ROWS + 1} rows of {COLUMNS + 1} letters")
    starts = zip(cycle((1, 2)), plan["spawns"]) if "spawns" in plan else ((1, start) for start in plan["starts"])
    spawns = [Spawn(f"party {party}", party, x, y) for party, (x, y) in starts]
    return Layout(
        name=path.stem,
        folder="" if path.parent == _FOLDER else path.parent.name,
        kind="arena" if "spawns" in plan else "story",
        setting=plan["setting"],
        music=plan.get("music", ""),
        corners=cells(plan["corners"]),
        spawns=spawns + [Spawn(name, 2, x, y) for name, (x, y) in plan.get("places", {}).items()],
        areas=[Area(kind, *area) for kind in ("hotspot", "goal") for area in plan.get(f"{kind}s", {}).items()],
        patches=_places(plan["patches"]),
        scenery=_places(plan["scenery"]),
    )


def _places(table: dict[str, list[list[int]]]) -> list[Placement]:
    return [(name, x, y) for name, places in table.items() for x, y in places]
