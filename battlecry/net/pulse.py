"""The round trip, and the input delay that fits it."""

from collections import deque
from math import ceil
from statistics import median

from battlecry.core.command import TICKS_PER_SECOND

PING_SECONDS = 0.25
MOST_DELAY_TICKS = 30

_SAMPLES = 20
_SPARE_TICKS = 1
"""The two machines' frames do not begin together."""


class Pulse:
    def __init__(self) -> None:
        self._trips: deque[float] = deque(maxlen=_SAMPLES)
        self._unanswered: deque[tuple[int, float]] = deque(maxlen=4 * _SAMPLES)
        self._number, self._due_at = 0, 0.0
        self.ping_ms: int | None = None
        self.delay_ticks = 1 + _SPARE_TICKS

    def due(self, now: float) -> int | None:
        """The number of a ping, if it is time to send one."""
        if now < self._due_at:
            return None
        self._number, self._due_at = self._number + 1, now + PING_SECONDS
        self._unanswered.append((self._number, now))
        return self._number

    def answered(self, number: int, now: float) -> None:
        while self._unanswered and self._unanswered[0][0] <= number:
            own, sent_at = self._unanswered.popleft()
            if own == number:
                self._trips.append(now - sent_at)
                self._fit()

    def forget_unanswered(self) -> None:
        """After this side has stood still, they would measure only that."""
        self._unanswered.clear()

    def _fit(self) -> None:
        """To half of a slow trip. The slowest quarter are left out: most of those met a machine that was loading."""
        trips = sorted(self._trips)
        usual, slow = median(trips), trips[(len(trips) - 1) * 3 // 4]
        one_way = (usual + 2 * max(slow - usual, 0)) / 2
        self.ping_ms = round(1000 * usual)
        self.delay_ticks = min(max(ceil(one_way * TICKS_PER_SECOND), 1) + _SPARE_TICKS, MOST_DELAY_TICKS)
