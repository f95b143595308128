"""The game in its window: the title, a look at every arena and race, and a whole battle. It takes a seed."""

import sys
from collections.abc import Iterator

import pygame

from battlecry.content.catalogue import load_catalogue
from battlecry.content.level_file import level_paths
from battlecry.core.command import TICKS_PER_SECOND
from battlecry.front.title import TitleScene
from battlecry.modes.arena.rules.match import RandomPicks
from battlecry.ui.loop import play
from battlecry.ui.stage import Stage, new_screen
from tools.benchmark.cold.vitals import peak_bytes
from tools.benchmark.player import begin, mashing, match_on


def _frames(stage: Stage, seed: int) -> Iterator[object]:
    title = TitleScene(stage, load_catalogue(), seed)
    title.show()
    yield from range(2 * TICKS_PER_SECOND)
    for name in level_paths():
        title.venue.pictured(name)
    for race in title.venue.catalogue.pickable():
        stage.art.sheet(race.file)
    six = RandomPicks(6, tuple(title.venue.catalogue.pickable()))
    yield from mashing(stage, begin(title.venue, match_on(title.venue.catalogue, seed, (six, six)), seed))
    yield from range(TICKS_PER_SECOND)


def _hurry(stage: Stage) -> None:
    """Every frame is drawn, but the window gets only one in a second of the game, so that nothing waits."""
    frames, screen = _frames(stage, int(sys.argv[1])), new_screen()
    next(frames)

    def advance(elapsed_ns: int) -> bool:
        for _ in range(TICKS_PER_SECOND):
            stage.tick()
            stage.draw(screen)
            if next(frames, None) is None:
                stage.quit()
        return True

    stage.advance = advance  # type: ignore[method-assign]
    pygame.event.set_blocked(None)  # or losing the focus would pause the battle


if __name__ == "__main__":
    play(None, _hurry)
    print(peak_bytes())
