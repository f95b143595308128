"""Figures in mid-air. In the battle they have landed already."""

from battlecry.battle import events
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.geometry import Point, length, resized
from battlecry.sight.looks import Look
from battlecry.sight.sight import Sight
from battlecry.ui.clock import PictureClock

LEAP_TICKS = 18
_ENTRANCE_PX = 70
_HIGHEST_PX = 56


class Leaps:
    def __init__(self, sight: Sight, clock: PictureClock) -> None:
        self._sight, self._clock = sight, clock
        self._begun: dict[int, tuple[Point, float]] = {}

    def tick(self, happened: list[events.Event]) -> None:
        self._begun = {who: it for who, it in self._begun.items() if self._clock.now - it[1] < LEAP_TICKS}
        for event in happened:
            if isinstance(event, events.Leapt):
                self.begin(self._sight.everyone[event.who], event.start)
            elif isinstance(event, events.Entered) and event.tick and not event.creator:
                self.begin(self._sight.everyone[event.who], None)

    def begin(self, fighter: Look, start: Point | None) -> None:
        """Without a start, it comes in from the side of the field."""
        dx, dy = resized(fighter.x - WIDTH // 2, fighter.y - FLOOR // 2, _ENTRANCE_PX)
        self._begun[fighter.id] = start or (fighter.x + dx, fighter.y + dy), self._clock.now

    def offset(self, fighter: Look) -> tuple[int, int, int]:
        """Across, down, and up into the air."""
        if fighter.id not in self._begun:
            return 0, 0, 0
        (x, y), began = self._begun[fighter.id]
        dx, dy, left = x - fighter.x, y - fighter.y, 1 - (self._clock.now - began) / LEAP_TICKS
        return round(dx * left), round(dy * left), round(4 * min(length(dx, dy) / 2, _HIGHEST_PX) * left * (1 - left))
