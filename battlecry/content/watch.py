"""Noticing that files have been saved."""

from collections.abc import Callable, Iterable
from pathlib import Path


class Watch:
    def __init__(self, paths: Callable[[], Iterable[Path]]) -> None:
        """`paths` is asked afresh each time, since files come and go."""
        self._paths = paths
        self._seen = self._look()

    def changed(self) -> bool:
        """Since it was last asked."""
        before, self._seen = self._seen, self._look()
        return self._seen != before

    def _look(self) -> dict[Path, tuple[int, int] | None]:
        return {path: _stamp(path) for path in self._paths()}


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
