"""Writes external tilesets and their pictures."""

from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from tools.art.palette import COLOURS
from tools.art.raster import blit, save
from tools.art.terrain.ground import SHEET_COLUMNS, GroundTileset
from tools.art.terrain.ground.corners import ALL_CORNERS, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST
from tools.art.terrain.tile import FRAME_MILLISECONDS, SIZE, Polygon, Tile, rectangle
from tools.art.terrain.tiled.elements import FORMAT_VERSION, add_properties, element, write_document


def write_ground_tileset(ground: GroundTileset, path: Path) -> None:
    """One sheet, with a corner set for each terrain."""
    path.parent.mkdir(parents=True, exist_ok=True)
    sheet = np.zeros((ground.count // SHEET_COLUMNS * SIZE, SHEET_COLUMNS * SIZE), int)
    root = _tileset(path.stem, SIZE, SIZE, ground.count, SHEET_COLUMNS)
    element("image", root, source=f"{path.stem}.png", width=sheet.shape[1], height=sheet.shape[0])
    for first_id, tile in ground.tiles.items():
        for tile_id, frame in enumerate(tile.frames, first_id):
            blit(sheet, frame, tile_id % SHEET_COLUMNS * SIZE, tile_id // SHEET_COLUMNS * SIZE)
            if tile.nature or len(tile.frames) > 1:
                _describe(element("tile", root, id=tile_id), tile, first_id if tile_id == first_id else None)
    _add_corner_sets(root, ground)
    save(sheet, path.with_suffix(".png"))
    write_document(root, path)


def scenery_ids(scenery: dict[str, Tile]) -> dict[str, int]:
    """Each piece's tile id. An animation's later frames take the ids after its first."""
    ids, count = {}, 0
    for name, tile in scenery.items():
        ids[name] = count
        count += len(tile.frames)
    return ids


def write_scenery_tileset(scenery: dict[str, Tile], path: Path) -> None:
    """A collection of images, one a frame."""
    path.with_suffix("").mkdir(parents=True, exist_ok=True)
    heights, widths = zip(*(frame.shape for tile in scenery.values() for frame in tile.frames), strict=True)
    root = _tileset(path.stem, max(widths), max(heights), len(widths), 0)
    element("grid", root, orientation="orthogonal", width=1, height=1)
    for name, first_id in scenery_ids(scenery).items():
        for index, frame in enumerate(scenery[name].frames):
            source = f"{path.stem}/{name}_{index + 1}.png" if index else f"{path.stem}/{name}.png"
            save(frame, path.parent / source)
            node = element("tile", root, id=first_id + index)
            if scenery[name].properties:
                add_properties(node, **scenery[name].properties)
            element("image", node, width=frame.shape[1], height=frame.shape[0], source=source)
            _describe(node, scenery[name], None if index else first_id)
    write_document(root, path)


def _tileset(name: str, width: int, height: int, count: int, columns: int) -> Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return element("tileset", version=FORMAT_VERSION, name=name, **sizes)


def _describe(node: Element, tile: Tile, animation_start: int | None) -> None:
    """Later frames get their nature too, so that fire placed from the wrong frame still burns."""
    if tile.nature:
        node.set("type", tile.nature)
    if tile.shapes:
        group = element("objectgroup", node, draworder="index")
        for number, shape in enumerate(tile.shapes, 1):
            _add_shape(group, number, shape)
    if animation_start is not None and len(tile.frames) > 1:
        animation = element("animation", node)
        for index in range(len(tile.frames)):
            element("frame", animation, tileid=animation_start + index, duration=FRAME_MILLISECONDS)


def _add_shape(group: Element, number: int, shape: Polygon) -> None:
    xs, ys = zip(*shape, strict=True)
    left, top, width, height = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    if set(shape) == set(rectangle(left, top, width, height)):
        element("object", group, id=number, x=left, y=top, width=width, height=height)
    else:
        points = " ".join(f"{x - left},{y - top}" for x, y in shape)
        element("polygon", element("object", group, id=number, x=left, y=top), points=points)


def _add_corner_sets(root: Element, ground: GroundTileset) -> None:
    sets = element("wangsets", root)
    for terrain in ground.terrains:
        ids = ground.terrain_ids[terrain.name]
        icon, colour = ids[ALL_CORNERS][0], f"#{COLOURS[terrain.swatch]}"
        node = element("wangset", sets, name=terrain.name, type="corner", tile=icon)
        element("wangcolor", node, name=terrain.name, color=colour, tile=icon, probability=1)
        for corners, variants in ids.items():
            clockwise = (NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST)
            wang_id = ",".join("0,1" if corners & corner else "0,0" for corner in clockwise)
            for tile_id in variants:
                element("wangtile", node, tileid=tile_id, wangid=wang_id)
