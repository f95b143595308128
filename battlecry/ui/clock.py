"""From real time to whole ticks, and from those to the picture's time."""

from battlecry.core.command import TICKS_PER_SECOND

NANOSECONDS = 1_000_000_000
TICK_NS = -(-NANOSECONDS // TICKS_PER_SECOND)
_MOST_TICKS = 8


class TickClock:
    """However often frames are drawn, the game advances by the same ticks."""

    def __init__(self) -> None:
        self._owed = 0

    def due(self, elapsed_ns: int) -> int:
        """How many ticks to run now. After a long stall the game carries on, and does not race to catch up."""
        ticks, self._owed = divmod(self._owed + elapsed_ns * TICKS_PER_SECOND, NANOSECONDS)
        return min(ticks, _MOST_TICKS)


class PictureClock:
    """The picture has a time of its own, so that it lives on before and after the battle, and can run slow."""

    def __init__(self) -> None:
        self.now = 0.0
        """In ticks."""
        self.flashes = True

    def blinks(self, ticks: int) -> bool:
        """On and off for so many ticks each; or steadily on, for a player who has turned flashes off."""
        return not self.flashes or self.tick // ticks % 2 == 1

    @property
    def tick(self) -> int:
        return int(self.now)

    @property
    def milliseconds(self) -> int:
        return int(self.now * 1000 / TICKS_PER_SECOND)
