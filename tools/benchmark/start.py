"""The time to the title screen, and the peak memory in a battle, over those of a bare pygame window."""

import os
import time
from statistics import median
from unittest.mock import patch

import pygame

from battlecry.core.errors import InputError
from battlecry.ui.window import start_display
from tools.benchmark.children import ask
from tools.benchmark.findings import MIB, Findings, Ratio, require_memory_gauge

_ROUNDS = 11
_BATTLES = 3


def measure(seed: int, share: float) -> Findings:
    require_memory_gauge()
    driver = _video_driver()
    with patch.dict(os.environ, SDL_VIDEODRIVER=driver, SDL_AUDIODRIVER="dummy"):
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        ask("title")  # which compiles the source, as an installer would have
        rounds = [(_started("bare_window"), _started("title")) for _ in range(max(round(_ROUNDS * share), 1))]
        peak = max(ask("one_battle", seed + battle) for battle in range(max(round(_BATTLES * share), 1)))
    bare_cpu, bare_wall, bare_peak = map(median, zip(*(bare for bare, _ in rounds), strict=True))
    cpu, wall = map(median, zip(*(title for _, title in rounds), strict=True))
    return Findings(
        [
            Ratio("CPU time to the title", cpu / bare_cpu, 4),
            Ratio("wall time to the title", wall / bare_wall, 4),
            Ratio("peak memory", peak / bare_peak, 4),
        ],
        {
            "video driver": driver,
            "to the title, CPU ms": cpu * 1000,
            "to a bare window, CPU ms": bare_cpu * 1000,
            "to the title, wall ms": wall * 1000,
            "to a bare window, wall ms": bare_wall * 1000,
            "peak in a battle, MiB": peak / MIB,
            "peak of a bare window, MiB": bare_peak / MIB,
        },
    )


def _started(child: str) -> list[float]:
    before = time.time()
    cpu, shown_at, *more = ask(child)
    return [cpu, shown_at - before, *more]


def _video_driver() -> str:
    """The display's, if there is one."""
    if pygame.display.get_init():
        return pygame.display.get_driver()
    with patch.dict(os.environ):
        try:
            start_display()
            return pygame.display.get_driver()
        except InputError:
            return "dummy"
        finally:
            pygame.display.quit()
