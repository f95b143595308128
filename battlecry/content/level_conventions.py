"""Reading the game's conventions out of a Tiled map."""

from itertools import chain
from operator import itemgetter
from pathlib import Path
from typing import Literal
from unicodedata import normalize

from msgspec.structs import replace

from battlecry.content import folders, terrain
from battlecry.content.level import Area, Level, drift_px
from battlecry.content.level_spawns import spawns_of
from battlecry.content.level_words import TERRAINS
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.content.textfile import check_version
from battlecry.content.tiled import limits
from battlecry.content.tiled.model import Layer, Map, Marked, Stamp
from battlecry.core.errors import InputError, quoted, suggest

VERSION = 1


def level_of(tiled: Map, path: Path) -> Level:
    check_version(tiled.properties.get("battlecry_version", str(VERSION)), VERSION, *tiled.origin)
    if tiled.size != (WIDTH, HEIGHT):
        problem = f"the map is {tiled.size[0]}x{tiled.size[1]} pixels"
        raise InputError(problem, f"make it {WIDTH}x{HEIGHT} with Map > Resize Map", *tiled.origin)
    shapes = [shape for layer in tiled.layers for shape in layer.shapes]
    hotspots, goals, spawned = (
        tuple(Area(shape.name, shape.outline, shape.origin.line) for shape in shapes if shape.kind == kind)
        for kind in ("hotspot", "goal", "spawn")
    )
    limits.SPAWNS.check(len(spawned), path)
    limits.AREA_POINTS.check(sum(len(area.outline) for area in hotspots + goals), path)
    limits.AREA_EDGE_ROWS.check(sum(terrain.edge_rows(area.outline) for area in hotspots + goals), path)
    below = [layer for layer in tiled.layers if not is_in_air(layer)]
    painted = _paint_terrain(below, path)
    pictures = [(_slimmed(stamp), is_upright(stamp, layer)) for layer in below for stamp in layer.stamps]
    return Level(
        name=normalize("NFC", path.stem.encode(errors="replace").decode()),  # a file's name need not be Unicode
        path=path,
        terrain=painted,
        spawns=spawns_of(tiled),
        kind=_kind(tiled, has_plot=bool(hotspots or goals)),
        hotspots=hotspots,
        goals=goals,
        places=tuple(place for place in spawned if place.name),
        floor=tuple(stamp for stamp, upright in pictures if not upright),
        scenery=tuple(stamp for stamp, upright in pictures if upright),
        air=_air(tiled),
        music=_music(tiled),
        sources=tuple(tiled.editions),
    )


def is_in_air(layer: Layer) -> bool:
    return any(heading.name.strip().casefold() == "air" for heading in layer.headings)


def is_upright(stamp: Stamp, layer: Layer) -> bool:
    return layer.of_objects and terrain_of(stamp) not in (Terrain.GROUND, Terrain.WATER)


def terrain_of(marked: Marked) -> Terrain | None:
    name = marked.properties.get("terrain", "").strip().casefold()
    if name and name not in TERRAINS:
        raise InputError(f"{quoted(name)} is not a terrain", suggest(name, TERRAINS), *marked.origin)
    return TERRAINS.get(name or marked.kind)


def _paint_terrain(layers: list[Layer], path: Path) -> bytes:
    tiles: list[Marked] = [stamp for layer in layers if not layer.of_objects for stamp in layer.stamps]
    objects: list[Marked] = [shape for layer in layers for shape in layer.shapes]
    kinds = ((marked, terrain_of(marked)) for marked in tiles + objects)
    patches = [(outline, kind) for marked, kind in kinds if kind is not None for outline in marked.footprint]
    limits.EDGE_ROWS.check(sum(terrain.edge_rows(outline) for outline, _ in patches), path)
    field = bytearray(WIDTH * HEIGHT)
    for outline, kind in patches:
        terrain.paint(field, outline, kind)
    terrain.paint_border(field)
    return bytes(field)


def _slimmed(stamp: Stamp) -> Stamp:
    """Once the terrain is painted only a footprint's lowest point matters, and the rest is much of a level's memory."""
    if not stamp.footprint:
        return stamp
    return replace(stamp, footprint=((max(chain(*stamp.footprint), key=itemgetter(1)),),))


def _air(tiled: Map) -> tuple[Stamp, ...]:
    stamps = tuple(stamp for layer in tiled.layers if is_in_air(layer) for stamp in layer.stamps)
    for stamp in stamps:
        if drift_px(stamp) is None:
            problem = f"a drift is {quoted(stamp.properties['drift'])}"
            raise InputError(problem, "use a whole number of pixels a second", *stamp.origin)
    return stamps


def _music(tiled: Map) -> str:
    if not (stated := tiled.properties.get("music", "").strip()):
        return ""
    tunes = folders.listing("data/music", ".ogg")
    if (name := next((name for name in tunes if name.casefold() == stated.casefold()), None)) is None:
        raise InputError(f"there is no tune {quoted(stated)}", suggest(stated, tunes), *tiled.origin)
    return name


def _kind(tiled: Map, has_plot: bool) -> Literal["arena", "story"]:
    stated = tiled.properties.get("kind", "").strip().casefold()
    if stated not in ("", "arena", "story"):
        raise InputError(f"{quoted(stated)} is not a kind of level", suggest(stated, ("arena", "story")), *tiled.origin)
    return "story" if stated == "story" or (not stated and has_plot) else "arena"
