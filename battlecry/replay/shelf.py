"""The replays in the user's folder: the latest, and those that the player has marked."""

from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from battlecry.content.keeping import Keeper
from battlecry.replay.file import SUFFIX, Head, Replay, read_head, read_replay

KEPT = 50

_LATEST, _MARKED = "replays", "replays/marked"
_STAMP = "%Y-%m-%d_%H-%M-%S_%f"


class Shelf:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper

    def add(self, content: bytes, series: str = "") -> Path | None:
        """None if it could not be saved. Each series keeps its own latest, so that many duels crowd out no battle."""
        ending = f".{series}" * bool(series) + SUFFIX
        now, taken = datetime.now(), {path.name for path in self._in(_LATEST) + self._in(_MARKED)}
        names = (f"{(now + timedelta(milliseconds=later)).strftime(_STAMP)[:-3]}{ending}" for later in count())
        name = f"{_LATEST}/{next(name for name in names if name not in taken)}"
        if not self._keeper.write(name, content):
            return None
        self._thin_out(self._keeper.folder / name)
        return self._keeper.folder / name

    def paths(self) -> list[Path]:
        """Newest first."""
        found = self._in(_LATEST) + self._in(_MARKED)
        return sorted(found, key=lambda path: (self.date_of(path) or datetime.max, path.name), reverse=True)

    def head(self, path: Path) -> Head | None:
        with self._keeper.reading(path):
            return read_head(path)
        return None

    def open(self, path: Path) -> Replay | None:
        with self._keeper.reading(path):
            return read_replay(path)
        return None

    def is_marked(self, path: Path) -> bool:
        return path.parent == self._keeper.folder / _MARKED

    def toggle_mark(self, path: Path) -> Path:
        """Returns where it lies now."""
        moved = self._keeper.folder / (_LATEST if self.is_marked(path) else _MARKED) / path.name
        with self._keeper.writing(f"{_LATEST}/{path.name}"):
            moved.parent.mkdir(parents=True, exist_ok=True)
            while moved.exists():
                moved = moved.with_stem(f"{moved.stem}+")
            return path.rename(moved)
        return path

    @staticmethod
    def date_of(path: Path) -> datetime | None:
        """None for a file that the game did not name."""
        try:
            return datetime.strptime(path.name.partition(".")[0], _STAMP)
        except ValueError:
            return None

    def _thin_out(self, newest: Path) -> None:
        """What someone else named, and what cannot be read, is never deleted."""
        others = [path for path in self._in(_LATEST) if path != newest and path.suffixes == newest.suffixes]
        if len(others) < KEPT:
            return
        own = sorted(filter(self.date_of, others), reverse=True)
        for path in own[KEPT - 1 :]:
            if self.head(path):
                self._keeper.write(f"{_LATEST}/{path.name}", None)

    def _in(self, folder: str) -> list[Path]:
        try:
            paths = list((self._keeper.folder / folder).iterdir())
        except OSError:
            return []
        return [path for path in paths if path.suffix.lower() == SUFFIX and self._keeper.has(path)]
