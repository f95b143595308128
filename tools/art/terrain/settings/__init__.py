"""The settings. Each is a module or package here with a `SETTING`, and gets two tilesets named after it."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from tools.art.terrain.ground import Terrain
from tools.art.terrain.ground.patches import Patch
from tools.art.terrain.tile import Tile


@dataclass(frozen=True)
class Setting:
    """Add new terrains, patches and scenery last: maps refer to tiles by position."""

    terrains: tuple[Terrain, ...]  # bottom layer first; a letter that several share paints them all
    draw_patches: Callable[[], dict[str, Patch]]
    draw_scenery: Callable[[], dict[str, Tile]]


def all_settings() -> dict[str, Setting]:
    names = [found.name for found in pkgutil.iter_modules(__path__)]
    return {name: importlib.import_module(f"{__name__}.{name}").SETTING for name in names}
