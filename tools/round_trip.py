"""Has Tiled itself save and draw every level, and compares. It needs `tiled` and `tmxrasterizer` on the PATH.

python -m tools.round_trip [MAP ...]
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Surface

from battlecry.content.level import Level
from battlecry.content.level_file import all_level_paths, load_level
from battlecry.content.level_starter import write_starter
from battlecry.content.tiled.groups import Setting, settings_in
from battlecry.content.tiled.limits import Tally
from battlecry.content.tiled.map_file import read_map
from battlecry.content.tiled.sources import Sources
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.map_picture import draw_map

TOLERANCE = 3
"""Of 255. Qt and SDL round differently where they blend."""
_BACKDROP = 255, 0, 254


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, help="levels to try, in place of the shipped ones and a new one")
    maps = parser.parse_args().maps
    if not (shutil.which("tiled") and shutil.which("tmxrasterizer")):
        parser.error("install Tiled (https://www.mapeditor.org), and put it on the PATH")
    with tempfile.TemporaryDirectory() as name:
        folder, failed = Path(name), 0
        if not maps:
            write_starter(folder / "new/new.tmx")
            maps = [*all_level_paths().values(), folder / "new/new.tmx"]
        for path in maps:
            losses = list(_losses(path, folder))
            failed += bool(losses)
            print(f"{path.stem}: {'; '.join(losses) or 'the same'}", flush=True)
    print(f"{len(maps) - failed} of {len(maps)} levels survive")
    return bool(failed)


def _losses(path: Path, folder: Path) -> Iterator[str]:
    saved = folder / "saved.tmx"
    _run("tiled", "--export-map", "tmx", path, saved)
    before, after = _facts(load_level(path)), _facts(load_level(saved))
    yield from (f"saving changes its {name}" for name in before if before[name] != after[name])
    if wrong := differing_pixels(draw_map(read_map(path)), drawn_by_tiled(path, folder)):
        yield f"{wrong} pixels differ from Tiled's"


def _facts(level: Level) -> dict[str, object]:
    scenery = cut_scenery(level)
    return {
        "terrain": level.terrain,
        "spawns": [replace(spawn, line=None) for spawn in level.spawns],
        "areas": [[(area.name, area.outline) for area in some] for some in (level.hotspots, level.goals, level.places)],
        "properties": (level.kind, level.music),
        "picture": (scenery.cutouts, scenery.floor, scenery.standing, scenery.air),
    }


def drawn_by_tiled(path: Path, folder: Path) -> Surface:
    """tmxrasterizer would draw shapes, show templates as boxes, and make room for the layers' offsets."""
    bare, png = folder / "bare.tmx", folder / "bare.png"
    _run("tiled", "--export-map", "--detach-templates", "tmx", path, bare)
    tree = ElementTree.parse(bare)
    for layer in tree.iter("objectgroup"):
        layer[:] = [node for node in layer if node.get("gid")]
    tree.write(bare)
    _run("tmxrasterizer", "--no-smoothing", bare, png)
    settings = list(settings_in(Sources().read(bare, "map"), Setting(), Tally(bare)))
    corner = [math.ceil(max([0, *(-getattr(setting, axis) for setting in settings)])) for axis in "xy"]
    return pygame.image.load(png).subsurface(corner, read_map(path).size)


def differing_pixels(one: Surface, other: Surface) -> int:
    flat = [Surface(one.size, depth=32), Surface(one.size, depth=32)]
    for backdrop, picture in zip(flat, (one, other), strict=True):
        backdrop.fill(_BACKDROP)
        backdrop.blit(picture)
    alike = pygame.mask.from_threshold(flat[0], _BACKDROP, (TOLERANCE + 1,) * 3, flat[1])
    return one.width * one.height - alike.count()


def _run(*command: str | Path) -> None:
    without_display = {"QT_QPA_PLATFORM": "offscreen"} if sys.platform == "linux" else {}
    subprocess.run(command, check=True, capture_output=True, env=os.environ | without_display, timeout=60)


if __name__ == "__main__":
    sys.exit(main())
