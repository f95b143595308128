"""Finding levels, and reading the game's conventions out of a Tiled map."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Literal

from battlecry.content import folders, terrain
from battlecry.content.level import Area, Level, Spawn, drift_px
from battlecry.content.races import HIGHEST, LOWEST
from battlecry.content.terrain import HEIGHT, WIDTH, Terrain
from battlecry.content.textfile import check_version, whole_number
from battlecry.content.tiled.model import Map, Marked, Shape, Stamp
from battlecry.content.tiled.reader import read_map
from battlecry.core.errors import InputError, UsageError, quoted, suggest

VERSION = 1

LEVELS_KEPT = 48
_TERRAINS = {kind.name.lower(): kind for kind in Terrain}


def level_paths() -> dict[str, Path]:
    """Those that belong to no campaign."""
    return folders.listing("levels", ".tmx")


def all_level_paths() -> dict[str, Path]:
    """With the campaigns' maps. One whose name is taken goes by CAMPAIGN/NAME."""
    paths = level_paths()
    for campaign in folders.campaigns():
        for name, path in folders.listing(f"levels/{campaign}", ".tmx").items():
            paths[f"{campaign}/{name}" if name in paths else name] = path
    return paths


def find_level(name_or_path: str) -> Path:
    paths = all_level_paths()
    for name, path in paths.items():
        if name.casefold() == name_or_path.casefold():
            return path
    if Path(name_or_path).suffix:
        return Path(name_or_path)
    mend = suggest(name_or_path, paths, "`battlecry level list` shows them all")
    raise UsageError(f"there is no level {quoted(name_or_path)}", mend)


def kept_level(path: Path) -> Level:
    """Read again only if its file has changed."""
    try:
        status = path.stat()
    except OSError:
        return load_level(path)  # which says what is wrong
    return _level(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=LEVELS_KEPT)
def _level(path: Path, *_stamp: int) -> Level:
    return load_level(path)


def load_level(path: Path) -> Level:
    tiled = read_map(path)
    check_version(tiled.properties.get("battlecry_version", str(VERSION)), VERSION, path)
    if tiled.size != (WIDTH, HEIGHT):
        problem = f"the map is {tiled.size[0]}x{tiled.size[1]} pixels"
        raise InputError(problem, f"make it {WIDTH}x{HEIGHT} with Map > Resize Map", path)
    shapes = [shape for layer in tiled.layers for shape in layer.shapes]
    hotspots, goals, spawned = (
        tuple(Area(shape.name, shape.outline, shape.line) for shape in shapes if shape.kind == kind)
        for kind in ("hotspot", "goal", "spawn")
    )
    below = [_slimmed(stamp) for layer in tiled.layers if not layer.in_air for stamp in layer.stamps]
    return Level(
        name=path.stem.encode(errors="replace").decode(),  # a file's name need not be Unicode
        path=path,
        terrain=_paint_terrain(tiled, path),
        spawns=_spawns(shapes, path),
        kind=_kind(tiled, path, has_plot=bool(hotspots or goals)),
        hotspots=hotspots,
        goals=goals,
        places=tuple(place for place in spawned if place.name),
        floor=tuple(stamp for stamp in below if not stamp.upright),
        scenery=tuple(stamp for stamp in below if stamp.upright),
        air=_air(tiled, path),
        music=_music(tiled, path),
    )


def areas_out_of_reach(level: Level) -> Iterator[InputError]:
    """Hot-spots and goals must touch the open area."""
    if not level.hotspots and not level.goals:
        return
    start = level.start_of(1)
    walkable = terrain.open_area(level.terrain, *terrain.nearest_ground(level.terrain, start.x, start.y))
    for kind, areas in (("hot-spot", level.hotspots), ("goal", level.goals)):
        for area in areas:
            x, y = area.outline[0]
            pixels = [*terrain.spans(area.outline), *terrain.spans(terrain.rectangle(x, y, 1, 1))]
            if not any(1 in walkable[first:end] for first, end in pixels):
                yield out_of_reach(level, kind, area)


def out_of_reach(level: Level, kind: str, area: Area) -> InputError:
    mend = "move it to where party 1 can walk without touching fire or water"
    return InputError(f"the {kind} {quoted(area.name)} lies outside the open area", mend, level.path, area.line)


def _paint_terrain(tiled: Map, path: Path) -> bytes:
    field = bytearray(WIDTH * HEIGHT)
    layers = [layer for layer in tiled.layers if not layer.in_air]
    tiles: list[Marked] = [stamp for layer in layers if not layer.of_objects for stamp in layer.stamps]
    objects: list[Marked] = [shape for layer in layers for shape in layer.shapes]
    for marked in tiles + objects:
        name = marked.properties.get("terrain", "").strip().casefold()
        if name and name not in _TERRAINS:
            raise InputError(f"{quoted(name)} is not a terrain", suggest(name, _TERRAINS), path)
        if (kind := _TERRAINS.get(name or marked.kind)) is not None:
            for outline in marked.footprint:
                terrain.paint(field, outline, kind)
    terrain.paint_border(field)
    return bytes(field)


def _slimmed(stamp: Stamp) -> Stamp:
    """Once the terrain is painted only a footprint's lowest point matters, and the rest is much of a level's memory."""
    if not (points := [point for outline in stamp.footprint for point in outline]):
        return stamp
    return replace(stamp, footprint=((max(points, key=itemgetter(1)),),))


def _air(tiled: Map, path: Path) -> tuple[Stamp, ...]:
    stamps = tuple(stamp for layer in tiled.layers if layer.in_air for stamp in layer.stamps)
    for stamp in stamps:
        if drift_px(stamp) is None:
            problem = f"a drift is {quoted(stamp.properties['drift'])}"
            raise InputError(problem, "use a whole number of pixels a second", path, stamp.line)
    return stamps


def _music(tiled: Map, path: Path) -> str:
    stated, tunes = tiled.properties.get("music", "").strip(), folders.listing("data/music", ".ogg")
    name = next((name for name in tunes if name.casefold() == stated.casefold()), "")
    if stated and not name:
        raise InputError(f"there is no tune {quoted(stated)}", suggest(stated, tunes), path)
    return name


def _kind(tiled: Map, path: Path, has_plot: bool) -> Literal["arena", "story"]:
    stated = tiled.properties.get("kind", "").strip().casefold()
    if stated not in ("", "arena", "story"):
        raise InputError(f"{quoted(stated)} is not a kind of level", suggest(stated, ("arena", "story")), path)
    return "story" if stated == "story" or (not stated and has_plot) else "arena"


def _spawns(shapes: list[Shape], path: Path) -> tuple[Spawn, ...]:
    spawns = tuple(_spawn(shape, path) for shape in shapes if shape.kind == "spawn")
    if missing := [str(party) for party in (1, 2) if all(spawn.party != party for spawn in spawns)]:
        mend = f"add an object of class spawn with the property party = {', and one with '.join(missing)}"
        raise InputError(f"there is no spawn for party {' or '.join(missing)}", mend, path)
    return spawns


def _spawn(shape: Shape, path: Path) -> Spawn:
    def number(name: str, low: int, high: int) -> int | None:
        text = shape.properties.get(name)
        if text is None:
            return None
        value = whole_number(text)
        if value is None or not low <= value <= high:
            mend = f"use a whole number from {low} to {high}"
            raise InputError(f"a spawn's {name} is {quoted(text)}", mend, path, shape.line)
        return value

    party = number("party", 1, 2)
    if party is None:
        raise InputError("a spawn has no party", "give it the property party = 1 or 2", path, shape.line)
    x, y = terrain.middle_of(shape.outline)
    if not (0 <= x < WIDTH and 0 <= y < HEIGHT):
        raise InputError(f"a spawn lies off the map, at {x}, {y}", "move it onto the map", path, shape.line)
    return Spawn(
        party,
        x,
        y,
        race=shape.properties.get("race", "").strip() or None,
        agility=number("agility", LOWEST.agility, HIGHEST.agility),
        strength=number("strength", LOWEST.strength, HIGHEST.strength),
        magic=number("magic", LOWEST.magic, HIGHEST.magic),
        might_percent=number("might_percent", 1, 10_000) or 100,
        boss=shape.properties.get("boss", "").casefold() == "true",
        line=shape.line,
    )
