"""The save slots. Each is a file, and the one before it; at no moment are both at risk."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from battlecry.content.keeping import Keeper, damaged, decoded, set_aside
from battlecry.content.textfile import read_bytes
from battlecry.core.errors import DamagedError, InputError
from battlecry.modes.story.rules.progress import Progress

VERSION = 1
SLOTS = 1, 2, 3


@dataclass(frozen=True)
class _Save:
    version: int
    checksum: int
    progress: dict[str, Any]


class Contents(NamedTuple):
    progress: Progress | None = None
    fault: InputError | None = None
    previous: Progress | None = None
    """Given only where it is all that is left."""

    @property
    def locked(self) -> bool:
        """It is from a newer game, or cannot be read just now: it may be sound, so it must not be touched."""
        return self.fault is not None and not isinstance(self.fault, DamagedError)


class Slot:
    def __init__(self, keeper: Keeper, campaign: str, number: int) -> None:
        self._keeper, self.number = keeper, number
        self._name, self._previous_name = (f"saves/{campaign}/slot{number}{end}.json" for end in ("", ".previous"))
        self.path, self.previous_path = keeper.folder / self._name, keeper.folder / self._previous_name

    def read(self) -> Contents:
        """Changes nothing."""
        progress, fault = self._read(self.path)
        if progress or Contents(fault=fault).locked:
            return Contents(progress, fault)
        previous, previous_fault = self._read(self.previous_path)
        return Contents(None, previous_fault if Contents(fault=previous_fault).locked else fault, previous)

    def write(self, progress: Progress) -> bool:
        """False if the disk refuses, or the slot is locked. A damaged save is set aside, never written over."""
        found = self.read()
        if found.locked or (found.fault and not set_aside(self.path)):
            return False
        old = found.progress
        moves_on = old is not None and (old.seed, old.won) != (progress.seed, progress.won)
        if old and moves_on and not self._keeper.write(self._previous_name, _packed(old)):
            return False
        self._sweep()
        return self._keeper.write(self._name, _packed(progress))

    def _read(self, path: Path) -> tuple[Progress | None, InputError | None]:
        try:
            return read_save(path) if self._keeper.has(path) else None, None
        except InputError as error:
            return None, error

    def _sweep(self) -> None:
        """The drafts that a killed game left behind."""
        with suppress(OSError):
            for draft in self.path.parent.glob(f".slot{self.number}.*.part"):
                draft.unlink()


def read_save(path: Path) -> Progress:
    save = decoded(read_bytes(path), _Save, path, VERSION)
    if save.version < 1 or save.checksum != _checksum(save.progress):
        raise damaged(path, "its checksum does not match")
    return decoded(msgspec.json.encode(save.progress), Progress, path)


def _packed(progress: Progress) -> bytes:
    fields = msgspec.to_builtins(progress)
    return msgspec.json.format(msgspec.json.encode(_Save(VERSION, _checksum(fields), fields))) + b"\n"


def _checksum(fields: dict[str, Any]) -> int:
    """Of the values, so that other blanks or line endings do no harm."""
    return zlib.crc32(json.dumps(fields, sort_keys=True).encode())
