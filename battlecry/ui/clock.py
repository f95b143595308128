"""From real time to whole ticks."""

from battlecry.core.command import TICKS_PER_SECOND

NANOSECONDS = 1_000_000_000
_MOST_TICKS = 8


class TickClock:
    """However often frames are drawn, the game advances by the same ticks."""

    def __init__(self) -> None:
        self._owed = 0

    def due(self, elapsed_ns: int) -> int:
        """How many ticks to run now. After a long stall the game carries on, and does not race to catch up."""
        ticks, self._owed = divmod(self._owed + elapsed_ns * TICKS_PER_SECOND, NANOSECONDS)
        return min(ticks, _MOST_TICKS)
