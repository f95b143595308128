"""What drifts over the battle: one tileset for all settings, and each arena's choice from it.

A tile's `drift` is its speed to the right, in pixels a second.
"""

import random
import tomllib
from functools import cache
from pathlib import Path

from tools.art.raster import Image
from tools.art.terrain.air.birds import flock
from tools.art.terrain.air.clouds import cloud, mist
from tools.art.terrain.layout import COLUMNS, Layout, Placement
from tools.art.terrain.tile import SIZE, Tile

# Between the party strips and the status bar.
TOP, BOTTOM = 40, 410
SKEIN = ((48, 16), (33, 8), (31, 25), (17, 0), (16, 33), (0, 41))


@cache
def draw_air() -> dict[str, Tile]:
    """Every piece, by the name that skies.toml uses."""
    pieces: dict[str, tuple[int, list[Image]]] = {
        "small_cloud": (9, [cloud(64, 28, 1)]),
        "cloud": (7, [cloud(104, 42, 2)]),
        "large_cloud": (5, [cloud(152, 56, 3)]),
        "long_cloud": (6, [cloud(168, 38, 4)]),
        "wisp": (10, [mist(80, 3, 1)]),
        "mist": (6, [mist(136, 5, 2)]),
        "mist_bank": (4, [mist(208, 8, 3)]),
        "dove": (34, flock("dove", [(0, 0)])),
        "doves": (30, flock("dove", [(26, 7), (9, 0), (0, 15)])),
        "geese": (26, flock("goose", SKEIN)),
        "vulture": (22, flock("vulture", [(0, 0)], glides=8)),
        "vultures": (20, flock("vulture", [(30, 0), (0, 19)], glides=8)),
        "eagle": (42, flock("eagle", [(0, 0)], glides=6)),
        "bat": (45, flock("bat", [(0, 0)])),
        "bats": (38, flock("bat", [(22, 10), (7, 0), (0, 18)])),
        "butterflies": (20, flock("butterfly", [(13, 0), (0, 8)])),
    }
    return {name: Tile(frames, properties={"drift": drift}) for name, (drift, frames) in pieces.items()}


def plan_sky(layout: Layout) -> dict[str, list[Placement]]:
    """The middle of each piece, by layer. A setting that skies.toml does not name has an empty sky."""
    sky = tomllib.loads(Path(__file__).with_name("skies.toml").read_text("utf-8")).get(layout.setting, {})
    chance = random.Random(layout.name)
    return {layer: _spread(sky.get(layer, []), chance) for layer in ("clouds", "birds")}


def _spread(choices: list[list[str]], chance: random.Random) -> list[Placement]:
    """Each piece has a lane to itself, so that none overtakes another, and starts in a column of its own."""
    count = len(choices)
    lanes, columns = (chance.sample(range(count), count) for _ in range(2))
    placements = []
    for names, lane, column in zip(choices, lanes, columns, strict=True):
        x, y = ((slot + chance.uniform(0.25, 0.75)) / count for slot in (column, lane))
        placements.append((chance.choice(names), round(x * COLUMNS * SIZE), round(TOP + y * (BOTTOM - TOP))))
    return placements
