"""Runs cases in processes of their own, so that a hang or a crash costs only that case."""

import os
import tempfile
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from battlecry.core.errors import InputError
from tools.fuzz import Kind
from tools.fuzz.mutations import mutated

FINDINGS = "exception", "hang", "crash"


class Case(NamedTuple):
    seed: int
    content: bytes
    verdict: str
    """read, refused, or one of the findings."""
    detail: str
    seconds: float


def fuzz(kind: Kind, seeds: range, jobs: int, most_seconds: float) -> Iterator[Case]:
    """In the order of the seeds. A seed gives the same file however many jobs there are."""
    workers = [_Worker(kind) for _ in range(max(jobs, 1))]
    idle: SimpleQueue[_Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(seed: int) -> Case:
        worker = idle.get()
        try:
            return worker.run(seed, most_seconds)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(len(workers))
    try:
        yield from threads.map(run, seeds)
    finally:
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, kind: Kind) -> None:
        self._kind = kind
        self._start()

    def _start(self) -> None:
        context = get_context("spawn")
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._kind, Path(self._folder.name), far_end), daemon=True)
        self._process.start()
        far_end.close()
        self._sample: bytes = self._pipe.recv()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
        self._folder.cleanup()

    def run(self, seed: int, most_seconds: float) -> Case:
        content = mutated(self._sample, seed, self._kind.words)
        began = time.monotonic()
        self._pipe.send(content)
        try:
            verdict, detail = self._pipe.recv() if self._pipe.poll(most_seconds) else ("hang", "")
        except (EOFError, OSError):
            verdict, detail = "crash", ""
        case = Case(seed, content, verdict, detail, time.monotonic() - began)
        if verdict in ("hang", "crash"):
            self.stop()
            self._start()
        return case


def _serve(kind: Kind, folder: Path, pipe: Connection) -> None:
    os.environ["BATTLECRY_HOME"] = str(folder)
    path = kind.prepare(folder)
    kind.use(path)  # a sample that is refused would test nothing
    pipe.send(path.read_bytes())
    while True:
        path.write_bytes(pipe.recv())
        pipe.send(_verdict(kind, path))


def _verdict(kind: Kind, path: Path) -> tuple[str, str]:
    try:
        kind.use(path)
    except InputError as error:
        return "refused", str(error)
    except Exception:
        return "exception", traceback.format_exc(limit=-4)
    return "read", ""
