"""What drifts over the battle: one tileset for all settings, and each arena's choice from it.

A tile's `drift` is its speed to the right, in pixels a second.
"""

import random
import tomllib
from functools import cache
from pathlib import Path

from tools.art.raster import Image
from tools.art.terrain.air.birds import flock
from tools.art.terrain.air.clouds import FOUL, cloud
from tools.art.terrain.layout import COLUMNS, Layout, Placement
from tools.art.terrain.tile import SIZE, Tile

# Between the party strips and the status bar.
TOP, BOTTOM = 40, 410
SKEIN = ((48, 16), (33, 8), (31, 25), (17, 0), (16, 33), (0, 41))


@cache
def draw_air() -> dict[str, Tile]:
    """Every piece, by the name that skies.toml uses."""
    pieces: dict[str, tuple[int, list[Image]]] = {
        "small_cloud": (9, [cloud(56, 24, 1)]),
        "cloud": (7, [cloud(84, 34, 2)]),
        "large_cloud": (5, [cloud(120, 42, 3)]),
        "long_cloud": (6, [cloud(128, 34, 4)]),
        "small_miasma": (8, [cloud(60, 22, 5, FOUL)]),
        "miasma": (6, [cloud(92, 30, 6, FOUL)]),
        "long_miasma": (4, [cloud(124, 32, 7, FOUL)]),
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
    """The middle of each piece, by layer. A map that skies.toml does not name has its setting's sky, if any."""
    skies = tomllib.loads(Path(__file__).with_name("skies.toml").read_text("utf-8"))
    sky = skies.get(layout.name, skies.get(layout.setting, {}))
    chance = random.Random(layout.name)
    clouds, birds = ([chance.choice(names) for names in sky.get(layer, [])] for layer in ("clouds", "birds"))
    cloud_lanes = [_rim_lane(name) for name in clouds]
    bird_lanes = _slots(len(birds), TOP, BOTTOM, chance)
    return {
        layer: list(zip(names, _slots(len(names), 0, COLUMNS * SIZE, chance), lanes, strict=True))
        for layer, names, lanes in (("clouds", clouds, cloud_lanes), ("birds", birds, bird_lanes))
    }


def _rim_lane(name: str) -> int:
    """Clouds would hide the fight, so they keep to the top of the field."""
    return TOP + 6 - len(draw_air()[name].frames[0]) // 2


def _slots(count: int, start: int, end: int, chance: random.Random) -> list[int]:
    """Places that are well apart, in any order."""
    shuffled = chance.sample(range(count), count)
    return [round(start + (end - start) * (slot + chance.uniform(0.25, 0.75)) / count) for slot in shuffled]
