"""Adds up the CPU time of many short stretches."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

clock = time.perf_counter if sys.platform == "win32" else time.thread_time
"""In seconds. Windows counts CPU time in steps of 16 ms, so there it is the time on the wall."""


@dataclass
class Meter:
    seconds: float = 0
    count: int = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        start = clock()
        yield
        self.seconds += clock() - start

    @property
    def rate(self) -> float:
        return self.count / self.seconds

    @property
    def microseconds(self) -> float:
        return 1e6 / self.rate
