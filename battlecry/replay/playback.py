"""A replay's sight, at any tick."""

from battlecry.battle.events import Ended, Event
from battlecry.replay.file import Replay
from battlecry.sight.sight import Sight


class Playback:
    def __init__(self, replay: Replay, tick: int = 0) -> None:
        self._film = replay.film
        self.sight = Sight(replay.head.billing, replay.film.frame(tick))

    @property
    def over(self) -> bool:
        return self.sight.tick >= self._film.ticks

    def step(self) -> list[Event]:
        if self.over:
            return []
        tick = self.sight.tick + 1
        happened = self._film.happened(tick)
        self.sight.show(self._film.frame(tick))
        self.sight.ended = next((event for event in happened if isinstance(event, Ended)), None)
        return happened
