"""A replay on the disk: a zip archive, whose checksums show any damage. docs/formats.md describes its entries."""

import io
import zipfile
import zlib
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from battlecry.battle import events
from battlecry.battle.setup import Member, Rules
from battlecry.content.keeping import damaged, decoded
from battlecry.content.level import Spawn
from battlecry.core.errors import InputError
from battlecry.replay.film import Film
from battlecry.replay.soundness import check_film, check_scenery
from battlecry.replay.summary import Summary
from battlecry.replay.tracks import Column, Track
from battlecry.sight.looks import Billing, Look, Number, Surroundings, Who
from battlecry.sight.scenery import Cutout, Piece, Scenery, Side

VERSION = 1
SUFFIX = ".replay"

_MOST_ENTRY_BYTES = 64_000_000
_Columns = dict[str, Column]


@dataclass(frozen=True)
class Head:
    """Enough to list it."""

    version: int
    game: str
    billing: Billing
    ticks: Number
    ended: events.Ended | None
    parties: tuple[list[Who], list[Who]]


@dataclass(frozen=True)
class Script:
    """What a rerun needs, beside the seed and the terrain. Watching never reads it."""

    parties: tuple[tuple[Member, ...], tuple[Member, ...]]
    seats: tuple[int, ...]
    rules: Rules
    spawns: tuple[Spawn, ...]
    commands: list[_Columns]


class Replay(NamedTuple):
    head: Head
    film: Film
    scenery: Scenery


@dataclass(frozen=True)
class _StoredFilm:
    fighters: list[_Columns]
    surroundings: _Columns
    history: list[dict[str, Any]]


@dataclass(frozen=True)
class _StoredScenery:
    sizes: list[tuple[Side, Side]]
    palette: bytes
    """Up to 256 colours as RGBA, which the pixels then name by number. Without it they are RGBA themselves."""
    floor: list[Piece]
    standing: list[Piece]
    air: list[Piece]
    music: str


@lru_cache(maxsize=1)
def packed_scenery(scenery: Scenery) -> bytes:
    """The first part of an archive."""
    colours = [memoryview(cutout.rgba).cast("I") for cutout in scenery.cutouts]
    if len(distinct := sorted(set(chain(*colours)))) <= 256:
        numbers = {colour: number for number, colour in enumerate(distinct)}
        pixels, palette = bytes(map(numbers.__getitem__, chain(*colours))), array("I", distinct).tobytes()
    else:
        pixels, palette = b"".join(cutout.rgba for cutout in scenery.cutouts), b""
    sizes = [cutout[:2] for cutout in scenery.cutouts]
    stored = _StoredScenery(sizes, palette, scenery.floor, scenery.standing, scenery.air, scenery.music)
    return _zipped(b"", {"scenery.json": msgspec.json.encode(stored), "pixels": pixels, "terrain": scenery.terrain})


def packed(head: Head, film: Film, scenery: bytes, script: Script, summary: Summary) -> bytes:
    fighters = [track.packed() for track in film.fighters.values()]
    stored = _StoredFilm(fighters, film.surroundings.packed(), [event.as_record() for event in film.history])
    records = {"head.json": head, "film.json": stored, "script.json": script, "summary.json": summary}
    return _zipped(scenery, {name: msgspec.json.encode(record) for name, record in records.items()})


def _zipped(start: bytes, entries: dict[str, bytes]) -> bytes:
    """An archive, or none, with more entries."""
    content = io.BytesIO(start)
    with zipfile.ZipFile(content, "a") as archive:
        for name, entry in entries.items():
            # An entry without a date, so that the same battle gives the same file.
            archive.writestr(zipfile.ZipInfo(name), entry, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def read_head(path: Path) -> Head:
    with _opened(path) as archive:
        return decoded(_entry(archive, "head.json"), Head, path, VERSION)


def read_replay(path: Path) -> Replay:
    head = read_head(path)
    with _opened(path) as archive:
        for name in ("script.json", "summary.json"):
            _entry(archive, name)  # for its checksum
        film = _film(decoded(_entry(archive, "film.json"), _StoredFilm, path), head.ticks)
        stored = decoded(_entry(archive, "scenery.json"), _StoredScenery, path)
        scenery = _scenery(stored, _entry(archive, "pixels"), _entry(archive, "terrain"))
        check_film(film, head.billing)
        check_scenery(scenery)
        return Replay(head, film, scenery)


def read_script(path: Path) -> Script:
    with _opened(path) as archive:
        return decoded(_entry(archive, "script.json"), Script, path)


def read_summary(path: Path) -> Summary:
    with _opened(path) as archive:
        return decoded(_entry(archive, "summary.json"), Summary, path)


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        file = path.open("rb")
    except FileNotFoundError:
        raise InputError("there is no such file", "check the path", path) from None
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", "check the path and its rights", path) from None
    # zipfile answers a flipped bit with any of these.
    faults = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, msgspec.ValidationError
    try:
        with file, zipfile.ZipFile(file) as archive:
            yield archive
    except faults as error:
        raise damaged(path, str(error) or "it ends too soon") from None


def _entry(archive: zipfile.ZipFile, name: str) -> bytes:
    if name not in archive.namelist():
        raise ValueError(f"it has no {name}")
    entry = archive.getinfo(name)
    if entry.file_size > _MOST_ENTRY_BYTES or entry.compress_type not in (zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED):
        raise ValueError(f"its {name} is too large, or packed in another way")
    with archive.open(entry) as file:
        return file.read(_MOST_ENTRY_BYTES + 1)


def _film(stored: _StoredFilm, ticks: int) -> Film:
    tracks = [Track.unpacked(Look, columns) for columns in stored.fighters]
    history = []
    for record in stored.history:
        if (kind := events.KINDS.get(str(record.get("event")))) is None:
            raise ValueError("it has an event of no known kind")
        history.append(msgspec.convert(record, kind))
    fighters = {track.values_of("id")[0]: track for track in tracks}
    return Film(fighters, Track.unpacked(Surroundings, stored.surroundings), history, ticks)


def _scenery(stored: _StoredScenery, pixels: bytes, terrain: bytes) -> Scenery:
    if stored.palette:
        rgba = bytearray(4 * len(pixels))
        for channel in range(4):
            rgba[channel::4] = pixels.translate(stored.palette[channel::4].ljust(256))
        pixels = bytes(rgba)
    cutouts, start = [], 0
    for width, height in stored.sizes:
        cutouts.append(Cutout(width, height, pixels[start : start + 4 * width * height]))
        start += 4 * width * height
    return Scenery(cutouts, stored.floor, stored.standing, stored.air, terrain, stored.music)
