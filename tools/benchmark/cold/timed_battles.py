"""Times every frame of some battles, from the count to the result. It takes their seeds."""

import json
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from battlecry.battle.events import Ended, Event, ShotArrived, SpellCast
from battlecry.ui.stage import new_screen
from tools.benchmark.meter import clock
from tools.benchmark.player import begin, mashing
from tools.benchmark.programme import casters_match
from tools.benchmark.unseen import unseen_venue

T = TypeVar("T")


class Log:
    def __init__(self) -> None:
        self.frames: list[float] = []
        self.cuts: list[float] = []
        """From the choice of each battle until its first frame is drawn."""
        self.firsts: dict[str, int] = {}
        """The frame in which each spell, effect and sound was first used."""
        self.ends: list[int] = []

    def note(self, event: Event) -> None:
        match event:
            case SpellCast():
                self._used(f"cast {event.spell}")
            case ShotArrived():
                self._used(f"arrival {event.shot}")
            case Ended():
                self.ends.append(len(self.frames))

    def watching(self, kind: str, use: Callable[..., T]) -> Callable[..., T]:
        def watched(name: str, *more: Any) -> T:
            self._used(f"{kind} {name}")
            return use(name, *more)

        return watched

    def _used(self, name: str) -> None:
        self.firsts.setdefault(name, len(self.frames))


def main(seeds: list[int]) -> None:
    log = Log()
    with unseen_venue() as venue:
        stage, screen = venue.stage, new_screen()
        art: Any = stage.art
        audio: Any = stage.audio
        strip, play = art.strip, audio.play
        for seed in seeds:
            match, start = casters_match(venue.catalogue, seed), clock()
            scene = begin(venue, match, seed)
            frames = mashing(stage, scene)
            next(frames)
            stage.tick()
            stage.draw(screen)
            log.cuts.append(clock() - start)
            # Only now, since to load a thing ahead is not to use it.
            art.strip, audio.play = log.watching("effect", strip), log.watching("sound", play)
            for _ in frames:
                told, start = len(scene.battle.history), clock()
                stage.tick()
                stage.draw(screen)
                seconds = clock() - start
                for event in scene.battle.history[told:]:
                    log.note(event)
                log.frames.append(seconds)
            art.strip, audio.play = strip, play
    print(json.dumps(vars(log)))


if __name__ == "__main__":
    main([int(seed) for seed in sys.argv[1:]])
