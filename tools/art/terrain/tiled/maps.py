"""Writes a map from its layout."""

import random
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from tools.art.terrain.air import draw_air, plan_sky
from tools.art.terrain.ground import GroundTileset
from tools.art.terrain.ground.corners import NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST
from tools.art.terrain.layout import COLUMNS, ROWS, Layout
from tools.art.terrain.tile import SIZE, Tile
from tools.art.terrain.tiled.elements import FORMAT_VERSION, add_properties, element, write_document
from tools.art.terrain.tiled.tilesets import scenery_ids

Gids = NDArray[np.int_]

GROUND_FIRST_GID = 1
AIR_TILESET = "tilesets/air.tsx"
# Dense enough to look white, yet whoever is under a cloud still shows.
CLOUD_OPACITY = 0.9


def write_map(layout: Layout, ground: GroundTileset, scenery: dict[str, Tile], levels: Path) -> None:
    """Write NAME.tmx into `levels`, or its own folder there. It gets a layer for each terrain it uses."""
    sizes = {"width": COLUMNS, "height": ROWS, "tilewidth": SIZE, "tileheight": SIZE, "infinite": 0}
    root = element("map", version=FORMAT_VERSION, orientation="orthogonal", renderorder="right-down", **sizes)
    kind, up = layout.kind, "../" if layout.folder else ""
    add_properties(root, battlecry_version=1, kind=kind, **({"music": layout.music} if layout.music else {}))
    scenery_first_gid = GROUND_FIRST_GID + ground.count
    element("tileset", root, firstgid=GROUND_FIRST_GID, source=f"{up}tilesets/{layout.setting}_ground.tsx")
    element("tileset", root, firstgid=scenery_first_gid, source=f"{up}tilesets/{layout.setting}_scenery.tsx")
    air_first_gid = scenery_first_gid + sum(len(tile.frames) for tile in scenery.values())
    element("tileset", root, firstgid=air_first_gid, source=up + AIR_TILESET)

    layer_ids, object_ids = count(1), count(1)
    for name, gids in (_terrain_layers(layout, ground) | _patch_layers(layout, ground)).items():
        if gids.any():
            layer = element("layer", root, id=next(layer_ids), name=name, width=COLUMNS, height=ROWS)
            rows = ",\n".join(",".join(map(str, row)) for row in gids)
            element("data", layer, encoding="csv").text = f"\n{rows}\n"
    group = element("objectgroup", root, draworder="index", id=next(layer_ids), name="scenery")
    _add_scenery(group, layout, scenery, scenery_first_gid, object_ids)
    _add_spawns(element("objectgroup", root, id=next(layer_ids), name="spawns"), layout, object_ids)
    if layout.areas:
        _add_areas(element("objectgroup", root, id=next(layer_ids), name="plot"), layout, object_ids)
    _add_air(root, layout, air_first_gid, layer_ids, object_ids)
    root.set("nextlayerid", str(next(layer_ids)))
    root.set("nextobjectid", str(next(object_ids)))
    (levels / layout.folder).mkdir(exist_ok=True)
    write_document(root, levels / layout.folder / f"{layout.name}.tmx")


def _terrain_layers(layout: Layout, ground: GroundTileset) -> dict[str, Gids]:
    layers = {}
    for terrain in ground.terrains:
        covered = np.isin(layout.corners, list(terrain.letters)) | (not terrain.letters)
        north = NORTH_WEST * covered[:-1, :-1] + NORTH_EAST * covered[:-1, 1:]
        south = SOUTH_WEST * covered[1:, :-1] + SOUTH_EAST * covered[1:, 1:]
        gids = layers[terrain.name] = np.zeros((ROWS, COLUMNS), int)
        for (row, column), corners in np.ndenumerate(north + south):
            if corners:
                # Seeded by place, so that changing one corner leaves the rest of the map alone.
                chance = random.Random(f"{terrain.name} {column} {row}")
                gids[row, column] = GROUND_FIRST_GID + chance.choice(ground.terrain_ids[terrain.name][corners])
    return layers


def _patch_layers(layout: Layout, ground: GroundTileset) -> dict[str, Gids]:
    decoration, bridges = np.zeros((2, ROWS, COLUMNS), int)
    for name, left, top in layout.patches:
        for (column, row), tile_id in ground.patch_ids[name].items():
            gids = bridges if ground.tiles[tile_id].nature else decoration
            gids[top + row, left + column] = GROUND_FIRST_GID + tile_id
    return {"decoration": decoration, "bridges": bridges}


def _add_scenery(
    group: Element, layout: Layout, scenery: dict[str, Tile], first_gid: int, object_ids: Iterator[int]
) -> None:
    """Back to front, so that Tiled shows them in the game's order."""
    tile_ids = scenery_ids(scenery)
    for name, x, y in sorted(layout.scenery, key=lambda placement: placement[2]):
        tile = scenery[name]
        height, width = tile.frames[0].shape
        xs, ys = zip(*(list(chain(*tile.shapes)) or [(width // 2, height)]), strict=True)
        box = {"x": x - (min(xs) + max(xs)) // 2, "y": y - max(ys) + height, "width": width, "height": height}
        element("object", group, id=next(object_ids), gid=first_gid + tile_ids[name], **box)


def _add_air(
    root: Element, layout: Layout, first_gid: int, layer_ids: Iterator[int], object_ids: Iterator[int]
) -> None:
    air, tiles = element("group", root, id=next(layer_ids), name="air"), draw_air()
    tile_ids = scenery_ids(tiles)
    for layer, placements in plan_sky(layout).items():
        opacity = CLOUD_OPACITY if layer == "clouds" else None
        group = element("objectgroup", air, id=next(layer_ids), name=layer, opacity=opacity)
        for name, x, y in placements:
            height, width = tiles[name].frames[0].shape
            box = {"x": x - width // 2, "y": y + height // 2, "width": width, "height": height}
            element("object", group, id=next(object_ids), gid=first_gid + tile_ids[name], **box)


def _add_spawns(group: Element, layout: Layout, object_ids: Iterator[int]) -> None:
    for name, party, x, y in layout.spawns:
        spawn = element("object", group, id=next(object_ids), name=name, type="spawn", x=x, y=y)
        add_properties(spawn, party=party)
        element("point", spawn)


def _add_areas(group: Element, layout: Layout, object_ids: Iterator[int]) -> None:
    for kind, name, (x, y, width, height) in layout.areas:
        element("object", group, id=next(object_ids), name=name, type=kind, x=x, y=y, width=width, height=height)
