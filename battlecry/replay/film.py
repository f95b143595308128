"""All that was seen and heard of a battle, tick by tick."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from battlecry.battle.events import Event
from battlecry.replay.tracks import Track
from battlecry.sight.looks import Frame, Look, Surroundings

_TICK = attrgetter("tick")


@dataclass
class Film:
    fighters: dict[int, Track[Look]] = field(default_factory=dict)
    surroundings: Track[Surroundings] = field(default_factory=lambda: Track(Surroundings))
    history: list[Event] = field(default_factory=list)
    ticks: int = 0

    def add(self, frame: Frame, happened: Sequence[Event]) -> None:
        for look in frame.looks:
            if look.id not in self.fighters:
                self.fighters[look.id] = Track(Look)
            self.fighters[look.id].note(frame.tick, look)
        self.surroundings.note(frame.tick, frame.surroundings)
        self.history += happened
        self.ticks = frame.tick

    def frame(self, tick: int) -> Frame:
        looks = [track.at(tick) for track in self.fighters.values() if track.begins_at <= tick]
        return Frame(tick, looks, self.surroundings.at(tick))

    def happened(self, tick: int) -> list[Event]:
        return self.history[bisect_left(self.history, tick, key=_TICK) : bisect_right(self.history, tick, key=_TICK)]
