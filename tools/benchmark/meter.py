"""Adds up the CPU time of many short stretches."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import thread_time


@dataclass
class Meter:
    """Windows counts CPU time in steps of 16 ms. That spoils a single stretch, but evens out in a sum."""

    seconds: float = 0
    count: int = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        start = thread_time()
        yield
        self.seconds += thread_time() - start

    @property
    def rate(self) -> float:
        return self.count / self.seconds

    @property
    def microseconds(self) -> float:
        return 1e6 / self.rate
