"""Battle after battle on one arena after another, with the memory after each. It takes a seed and a count."""

import sys

from battlecry.modes.arena.rules.match import RandomPicks
from battlecry.ui.stage import new_screen
from tools.benchmark.cold.vitals import resident_bytes
from tools.benchmark.player import begin, mashing, match_on
from tools.benchmark.unseen import unseen_venue

_DRAWN_EVERY = 11
"""It shares no factor with any blink or step, so that every picture gets its turn."""


def main(seed: int, battles: int) -> None:
    sizes = []
    with unseen_venue() as venue:
        stage, screen, six = venue.stage, new_screen(), RandomPicks(6, tuple(venue.catalogue.pickable()))
        for number in range(seed, seed + battles):
            for frame in mashing(stage, begin(venue, match_on(venue.catalogue, number, (six, six)), number)):
                stage.tick()
                if frame % _DRAWN_EVERY == 0:
                    stage.draw(screen)
            stage.draw(screen)  # the result
            sizes.append(resident_bytes())
    print(sizes)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
