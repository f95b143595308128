"""How long things take."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter_ns

from battlecry.core.command import TICKS_PER_SECOND
from battlecry.core.world import System


class Laps:
    """The last second's times. Some systems work only once a second, and would flicker in a shorter mean."""

    def __init__(self) -> None:
        self.nanoseconds: deque[int] = deque(maxlen=TICKS_PER_SECOND)

    @property
    def mean_us(self) -> float:
        return sum(self.nanoseconds) / max(len(self.nanoseconds), 1) / 1000

    @contextmanager
    def timing(self) -> Iterator[None]:
        began = perf_counter_ns()
        yield
        self.nanoseconds.append(perf_counter_ns() - began)


class Stopwatch:
    def __init__(self) -> None:
        self.tick, self.drawing, self.overlay = Laps(), Laps(), Laps()
        self.systems: dict[str, Laps] = {}
        """By name, in the order in which they run."""

    def timed(self, system: System) -> System:
        note = self.systems.setdefault(system.__name__, Laps()).nanoseconds.append

        # Not `Laps.timing`, which takes longer than the quickest systems do.
        def run(battle: object) -> None:
            began = perf_counter_ns()
            system(battle)
            note(perf_counter_ns() - began)

        return run
