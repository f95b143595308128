"""Sharing long work between processes, and showing how far it has got."""

import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any, TypeVar

Task = TypeVar("Task")
Done = TypeVar("Done")

_BAR = 30
_work_of_this_process: list[Callable[[Any], Any]] = []


def all_cores() -> int:
    """Those that this process may use, where the system tells."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def shared_out(
    work: Callable[[Task], Done], tasks: Sequence[Task], jobs: int, unit: str = "battles"
) -> Iterator[Iterator[Done]]:
    """The results in the order of the tasks, however many processes share them, under a progress bar."""
    jobs = min(jobs, len(tasks))
    try:
        if jobs <= 1:
            yield with_progress(map(work, tasks), len(tasks), unit)
        else:
            with get_context("spawn").Pool(jobs, _start_worker, (work,)) as pool:
                yield with_progress(pool.imap(_work, tasks), len(tasks), unit)
    finally:
        _show("")


def _start_worker(work: Callable[[Any], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work_of_this_process.append(work)


def _work(task: object) -> Any:
    return _work_of_this_process[0](task)


def with_progress(results: Iterable[Done], total: int, unit: str) -> Iterator[Done]:
    """The bar is wiped while a result is handed on, so that the caller may print."""
    began = time.monotonic()
    _show(_bar(0, total, unit, 0))
    for done, result in enumerate(results, 1):
        _show("")
        yield result
        _show(_bar(done, total, unit, time.monotonic() - began) if done < total else "")


def _bar(done: int, total: int, unit: str, spent_seconds: float) -> str:
    text = f"[{'#' * (_BAR * done // max(total, 1)):-<{_BAR}}] {done:,} of {total:,} {unit}"
    if not done:
        return text
    minutes, seconds = divmod(round(spent_seconds * (total - done) / done), 60)
    return f"{text}, {minutes}:{seconds:02} left"


def _show(text: str) -> None:
    if sys.stderr.isatty():
        width = min(shutil.get_terminal_size().columns, 80) - 1
        print(f"\r{text[:width]:{width}}\r", end="", file=sys.stderr, flush=True)
