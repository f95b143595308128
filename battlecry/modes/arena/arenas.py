"""The installed arenas. Reading one takes several frames, so they are read ahead, and kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Thread

import pygame
from pygame import Surface

from battlecry.battle.muster import require_ground
from battlecry.content.level import Level
from battlecry.content.level_file import LEVELS_KEPT, kept_level, level_paths
from battlecry.content.terrain import FLOOR, WIDTH
from battlecry.core.errors import InputError
from battlecry.ui.battle.cutting import cut_scenery
from battlecry.ui.battle.landscape import Landscape
from battlecry.ui.stage import new_screen

PREVIEW_SIZE = WIDTH * 2 // 5, FLOOR * 2 // 5


def read_ahead() -> None:
    """While the players take their seats."""
    _in_the_background(kept_level, list(level_paths().values())[:LEVELS_KEPT])


def survey_ahead(name: str) -> Thread:
    """Read one arena and work out its routes, while something else is shown."""
    paths = [path for own, path in level_paths().items() if own == name]
    return _in_the_background(lambda path: require_ground(kept_level(path)), paths)


def _in_the_background(prepare: Callable[[Path], object], paths: list[Path]) -> Thread:
    """The thread touches neither pygame nor a battle."""

    def work() -> None:
        for path in paths:
            with suppress(InputError):  # told when the arena is wanted
                prepare(path)

    thread = Thread(target=work, daemon=True)
    thread.start()
    return thread


@lru_cache(maxsize=LEVELS_KEPT)
def preview(level: Level) -> Surface:
    screen = new_screen()
    Landscape(cut_scenery(level)).draw(screen, 0)
    return pygame.transform.smoothscale(screen.subsurface(0, 0, WIDTH, FLOOR), PREVIEW_SIZE)
