"""The shipped tilesets."""

from functools import cache
from itertools import combinations, product
from xml.etree import ElementTree

import pygame
import pytest

from tools.art.terrain import LEVELS

SETTINGS = ("desert", "hills", "swamp", "tournament", "valley")
TILESETS = LEVELS / "tilesets"
CORNER_SHAPES = {"0,{},0,{},0,{},0,{}".format(*corners) for corners in product((0, 1), repeat=4) if any(corners)}
FULL = "0,1,0,1,0,1,0,1"

image = cache(pygame.image.load)


@cache
def tileset(name):
    return ElementTree.parse(TILESETS / f"{name}.tsx").getroot()


def pixels(path, area=None):
    return pygame.image.tobytes(image(path).subsurface(area or image(path).get_rect()), "RGBA")


def ground_pixels(setting, tile_id):
    row, column = divmod(int(tile_id), int(tileset(f"{setting}_ground").get("columns")))
    return pixels(TILESETS / f"{setting}_ground.png", (column * 32, row * 32, 32, 32))


def pictures(setting):
    """What is in a setting's two tilesets, each picture with a name."""
    count = int(tileset(f"{setting}_ground").get("tilecount"))
    found = {ground_pixels(setting, tile_id): f"tile {tile_id}" for tile_id in range(count)}
    for node in tileset(f"{setting}_scenery").iter("image"):
        found[pixels(TILESETS / node.get("source"))] = node.get("source")
    return {picture: name for picture, name in found.items() if any(picture[3::4])}


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_terrain_brush_finds_a_tile_for_every_corner_shape(setting):
    base, *overlays = tileset(f"{setting}_ground").iter("wangset")
    assert {tile.get("wangid") for tile in base.iter("wangtile")} == {FULL}
    assert len(overlays) >= 5
    for terrain in overlays:
        shapes = {tile.get("wangid"): ground_pixels(setting, tile.get("tileid")) for tile in terrain.iter("wangtile")}
        assert (terrain.get("type"), set(shapes)) == ("corner", CORNER_SHAPES), terrain.get("name")
        assert len(set(shapes.values())) == 15, terrain.get("name")


def test_no_two_settings_share_a_picture():
    for first, second in combinations(map(pictures, SETTINGS), 2):
        assert [(first[picture], second[picture]) for picture in first.keys() & second.keys()] == []


@pytest.mark.parametrize("kind", ["water", "fire"])
@pytest.mark.parametrize("setting", SETTINGS)
def test_all_water_and_fire_that_the_brush_paints_is_animated(setting, kind):
    root = tileset(f"{setting}_ground")
    brushed = {tile.get("tileid") for tile in root.iter("wangtile")}
    tiles = [tile for tile in root.iter("tile") if tile.get("type") == kind and tile.get("id") in brushed]
    assert len(tiles) >= 15
    for tile in tiles:
        assert len({ground_pixels(setting, frame.get("tileid")) for frame in tile.iter("frame")}) > 1, tile.get("id")
