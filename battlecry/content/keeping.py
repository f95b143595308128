"""What the game keeps in the user's folder. No fault of a file or of the disk stops the game, or loses a file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from battlecry.content.textfile import read_bytes
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import DamagedError, InputError, NewerError

T = TypeVar("T")


class Mishap(NamedTuple):
    kind: Literal["set_aside", "left_alone", "newer", "unwritable", "bad_setting", "bad_text", "skipped"]
    error: InputError
    aside: Path | None = None
    quote: str = ""
    """The line that is at fault."""


class _Versioned(msgspec.Struct):
    version: int


def decoded(content: bytes, kind: type[T], path: Path, newest: int | None = None) -> T:
    """JSON as that type. With `newest`, it must state a version no later than that."""
    try:
        if newest and (version := msgspec.json.decode(content, type=_Versioned).version) > newest:
            raise NewerError(f"format version {version} is newer than this game's {newest}", "update Battle Cry", path)
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise damaged(path, str(error)) from None


def damaged(path: Path, how: str) -> DamagedError:
    return DamagedError(f"is damaged ({how[:120]})", "use another copy of it, if there is one", path)


class Keeper:
    def __init__(self, folder: Path, tell: Callable[[Mishap], object]) -> None:
        self.folder, self.tell = folder, tell
        self._spared: set[Path] = set()
        """What could be neither read nor set aside, and so must not be written over."""
        self._unsaved: dict[str, Any] = {}
        self._unwritable: set[str] = set()

    def load(self, name: str, kind: type[T], newest: int) -> T | None:
        """A JSON file; or what should have been in it, if it could not be saved."""
        if name in self._unsaved:
            unsaved: T | None = self._unsaved[name]
            return unsaved
        with self.reading(self.folder / name) as path:
            return decoded(read_bytes(path), kind, path, newest) if self.has(path) else None
        return None

    def save(self, name: str, value: object) -> None:
        """With None, remove it."""
        self._unsaved.pop(name, None)
        if not self.write(name, None if value is None else msgspec.json.format(msgspec.json.encode(value)) + b"\n"):
            self._unsaved[name] = value

    def has(self, path: Path) -> bool:
        try:
            return path not in self._spared and path.exists()
        except OSError:
            return False

    @contextmanager
    def reading(self, path: Path) -> Iterator[Path]:
        """Ends the block if the file is at fault: a damaged one is set aside, and any other left alone."""
        try:
            yield path
        except InputError as error:
            aside = set_aside(path) if isinstance(error, DamagedError) else None
            if aside is None:
                self._spared.add(path)
            kind: Literal["newer", "left_alone"] = "newer" if isinstance(error, NewerError) else "left_alone"
            self.tell(Mishap("set_aside" if aside else kind, error, aside))

    def write(self, name: str, content: bytes | None) -> bool:
        path = self.folder / name
        if path in self._spared:
            return False
        with self.writing(name):
            if content is None:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_bytes(path, content)
            return True
        return False

    @contextmanager
    def writing(self, name: str) -> Iterator[None]:
        """Ends the block if the disk refuses. That is told once for each file or folder."""
        try:
            yield
        except (OSError, InputError) as error:
            if (top := name.partition("/")[0]) not in self._unwritable:
                self._unwritable.add(top)
                problem = error.problem if isinstance(error, InputError) else f"cannot be written ({error.strerror})"
                mend = "make room or check the rights, or name another folder in BATTLECRY_HOME"
                self.tell(Mishap("unwritable", InputError(problem, mend, self.folder / name)))


def set_aside(path: Path) -> Path | None:
    names = (path.with_name(f"{path.name}.damaged{f'-{number}' * (number > 1)}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return None
