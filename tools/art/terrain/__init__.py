"""Draws the tilesets under levels/tilesets/ and lays out the arenas that use them."""

from pathlib import Path

from tools.art.terrain.ground import GroundTileset
from tools.art.terrain.layout import read_layouts
from tools.art.terrain.scenery import draw_scenery
from tools.art.terrain.tiled.maps import write_map
from tools.art.terrain.tiled.tilesets import write_ground_tileset, write_scenery_tileset

LEVELS = Path(__file__).resolve().parents[3] / "levels"


def build(levels: Path = LEVELS) -> None:
    """Rewrite both tilesets and every arena. Changes made to them in Tiled are lost."""
    ground, scenery = GroundTileset(), draw_scenery()
    write_ground_tileset(ground, levels)
    write_scenery_tileset(scenery, levels)
    for layout in read_layouts():
        write_map(layout, ground, scenery, levels)
