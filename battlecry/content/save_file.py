"""A save is a file, and the one before it; at no moment are both at risk."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from battlecry.content.keeping import Keeper, damaged, decoded, set_aside
from battlecry.content.textfile import read_bytes
from battlecry.core.errors import DamagedError, InputError

T = TypeVar("T")


@dataclass(frozen=True)
class _Save:
    version: int
    checksum: int
    progress: dict[str, Any]


class Contents(NamedTuple, Generic[T]):
    progress: T | None = None
    fault: InputError | None = None
    previous: T | None = None
    """Given only where it is all that is left."""

    @property
    def locked(self) -> bool:
        """It is from a newer game, or cannot be read just now: it may be sound, so it must not be touched."""
        return _locks(self.fault)


class SaveFile(Generic[T]):
    def __init__(self, keeper: Keeper, stem: str, kind: type[T], version: int) -> None:
        """The stem is its path in the keeper's folder, without the suffix."""
        self._keeper, self._kind, self._version = keeper, kind, version
        self._name, self._previous_name = f"{stem}.json", f"{stem}.previous.json"
        self.path, self.previous_path = keeper.folder / self._name, keeper.folder / self._previous_name

    def read(self) -> Contents[T]:
        """Changes nothing."""
        progress, fault = self._read(self.path)
        if progress or _locks(fault):
            return Contents(progress, fault)
        previous, previous_fault = self._read(self.previous_path)
        return Contents(None, previous_fault if _locks(previous_fault) else fault, previous)

    def write(self, progress: T) -> bool:
        """False if the disk refuses, or it is locked. A damaged save is set aside, never written over."""
        found = self.read()
        if found.locked or (found.fault and not set_aside(self.path)):
            return False
        old = found.progress
        if old and self.moves_on(old, progress) and not self._keeper.write(self._previous_name, self._packed(old)):
            return False
        self._sweep()
        return self._keeper.write(self._name, self._packed(progress))

    def remove(self) -> None:
        if not self.read().locked:
            for name in (self._previous_name, self._name):
                self._keeper.write(name, None)

    def moves_on(self, old: T, new: T) -> bool:
        """Whether the old one is worth keeping as the one before."""
        return old != new

    def vet(self, progress: T, path: Path) -> None:
        """Raises an InputError for one that is whole, but cannot be played."""

    def _read(self, path: Path) -> tuple[T | None, InputError | None]:
        try:
            return self._unpacked(path) if self._keeper.has(path) else None, None
        except InputError as error:
            return None, error

    def _unpacked(self, path: Path) -> T:
        save = decoded(read_bytes(path), _Save, path, self._version)
        if save.version < 1 or save.checksum != _checksum(save.progress):
            raise damaged(path, "its checksum does not match")
        progress = decoded(msgspec.json.encode(save.progress), self._kind, path)
        self.vet(progress, path)
        return progress

    def _packed(self, progress: T) -> bytes:
        fields = msgspec.to_builtins(progress, str_keys=True)
        return msgspec.json.format(msgspec.json.encode(_Save(self._version, _checksum(fields), fields))) + b"\n"

    def _sweep(self) -> None:
        """The drafts that a killed game left behind."""
        with suppress(OSError):
            for draft in self.path.parent.glob(f".{self.path.stem}.*.part"):
                draft.unlink()


def _locks(fault: InputError | None) -> bool:
    return fault is not None and not isinstance(fault, DamagedError)


def _checksum(fields: dict[str, Any]) -> int:
    """Of the values, so that other blanks or line endings do no harm."""
    return zlib.crc32(json.dumps(fields, sort_keys=True).encode())
