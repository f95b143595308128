"""Finding levels, reading them, and keeping them."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from threading import RLock
from unicodedata import normalize

from battlecry.content import folders, terrain
from battlecry.content.level import Area, Level
from battlecry.content.level_conventions import level_of
from battlecry.content.tiled.map_file import read_map
from battlecry.content.tiled.sources import Edition, are_unchanged
from battlecry.core.errors import InputError, UsageError, quoted, suggest

LEVELS_KEPT = 48

_kept: dict[tuple[Path, Path], tuple[Level, Mapping[Path, Edition]]] = {}
"""The one that was wanted last comes last."""
_keeping = RLock()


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
        if name.casefold() == normalize("NFC", name_or_path).casefold():
            return path
    if Path(name_or_path).suffix:
        return Path(name_or_path)
    mend = suggest(name_or_path, paths, "`battlecry level list` shows them all")
    raise UsageError(f"there is no level {quoted(name_or_path)}", mend)


def kept_level(path: Path) -> Level:
    """The very same level until one of its sources has changed."""
    if (level := _unchanged(path)) is not None:
        return level
    tiled = read_map(path)
    level = level_of(tiled, path)
    with _keeping:
        # Another thread may have read it meanwhile.
        if (other := _unchanged(path)) is not None:
            return other
        _kept[path, path.absolute()] = level, tiled.editions
        while len(_kept) > LEVELS_KEPT:
            del _kept[next(iter(_kept))]
    return level


def _unchanged(path: Path) -> Level | None:
    key = path, path.absolute()
    with _keeping:
        if (kept := _kept.pop(key, None)) is None or not are_unchanged(kept[1]):
            return None
        _kept[key] = kept
        return kept[0]


def load_level(path: Path) -> Level:
    return level_of(read_map(path), path)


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
