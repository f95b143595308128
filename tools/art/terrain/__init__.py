"""Draws the tilesets under levels/tilesets/ and lays out the maps that use them."""

from collections.abc import Collection
from pathlib import Path

from tools.art.terrain.air import draw_air
from tools.art.terrain.ground import GroundTileset
from tools.art.terrain.layout import read_layouts
from tools.art.terrain.settings import all_settings
from tools.art.terrain.tiled.maps import AIR_TILESET, write_map
from tools.art.terrain.tiled.tilesets import write_ground_tileset, write_scenery_tileset

LEVELS = Path(__file__).resolve().parents[3] / "levels"


def build(levels: Path = LEVELS, only: Collection[str] = ()) -> None:
    """Rewrite the air's tileset, and each setting's tilesets and maps. Changes made to them in Tiled are lost."""
    write_scenery_tileset(draw_air(), levels / AIR_TILESET)
    layouts = read_layouts()
    for name, setting in all_settings().items():
        if only and name not in only:
            continue
        ground, scenery = GroundTileset(setting.terrains, setting.draw_patches()), setting.draw_scenery()
        write_ground_tileset(ground, levels / f"tilesets/{name}_ground.tsx")
        write_scenery_tileset(scenery, levels / f"tilesets/{name}_scenery.tsx")
        for layout in layouts:
            if layout.setting == name:
                write_map(layout, ground, scenery, levels)
