"""Maps, tilesets, templates and Tiled's projects: each through loading, the checks, and both ways of drawing."""

import shutil
from functools import cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from battlecry.battle.level_checks import doubts_of_level, faults_of_level
from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_conventions import level_of
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.content.tiled.map_file import read_map
from battlecry.replay.soundness import check_scenery
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.battle.map_picture import draw_map
from tools.fuzz import Kind

_SAMPLES = Path(__file__).with_name("samples")
_WORDS = (
    *("ground", "obstacle", "water", "fire", "spawn", "hotspot", "goal", "air", "story", "arena", "class", "list"),
    *("csv", "base64", "zlib", "gzip", "zstd", "isometric", "left-up", "topdown", "grid", "center", "#80ff0000"),
    *("ellipse", "capsule", "point", "polygon", "polyline", "text", "chunk", "group", "image", "data", "template"),
    *("map.tmx", "tiles.tsx", "tree.tx", "sheet.png", "tall.png", "gone.png", "C:\\sheet.png"),
)

_catalogue = cache(load_catalogue)


def _prepare(name: str, folder: Path) -> Path:
    # Two folders down, so that the search for a project stays within this one.
    folder = Path(shutil.copytree(_SAMPLES, folder / "maps/sample"))
    for stem, size in (("sheet", (326, 164)), ("tall", (24, 40))):
        picture = Surface(size, pygame.SRCALPHA)
        pygame.draw.ellipse(picture, "seagreen", picture.get_rect())
        picture.fill((255, 0, 255, 128), (0, 0, 12, 12))
        pygame.image.save(picture, folder / f"{stem}.png")
    return folder / name


def _use(mutated: Path) -> None:
    path = mutated.with_name("map.tmx")
    tiled = read_map(path)
    draw_map(tiled)
    level = level_of(tiled, path)
    list(faults_of_level(level, _catalogue()))
    list(doubts_of_level(level))
    scenery = cut_scenery(level)
    check_scenery(scenery)
    Landscape(scenery).draw(Surface((WIDTH, HEIGHT)), 1234)


KINDS = {
    name.rpartition(".")[2]: Kind(partial(_prepare, name), _use, _WORDS)
    for name in ("map.tmx", "tiles.tsx", "tree.tx", "game.tiled-project")
}
