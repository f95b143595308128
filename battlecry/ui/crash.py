"""After an unexpected error: a report, and a word to the player."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame
from pygame import Rect, Surface

from battlecry import __version__
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.core.atomic import write_bytes
from battlecry.core.errors import InputError
from battlecry.replay.file import SUFFIX
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel, wallpaper
from battlecry.ui.widgets.buttons import Choice, button_row
from battlecry.ui.widgets.menu import Menu

_BOX = Rect(60, 110, WIDTH - 120, 250)
_DEAF_TICKS = 90
"""Whoever was striking blows a moment ago should get to read it."""


def write_report(stage: Stage, error: Exception) -> Path | None:
    """In the user's folder, or else in a temporary one, or else only to the terminal."""
    lines = [
        f"Battle Cry {__version__}, Python {platform.python_version()}, pygame-ce {pygame.version.ver}",
        platform.platform(),
        f"Scenes: {', '.join(type(scene).__name__ for scene in stage.scenes)}",
        f"Settings: {stage.settings}",
        "",
        "".join(traceback.format_exception(error)),
    ]
    text, replay = "\n".join(lines), b""
    recorder, stage.recorder = stage.recorder, None
    with suppress(Exception):  # the fault may lie in the recording itself
        replay = recorder.packed() if recorder else b""
    for folder in (stage.keeper.folder / "reports", None):
        with suppress(OSError, InputError):
            path = (
                folder or Path(tempfile.mkdtemp(prefix="battlecry-"))
            ) / f"{datetime.now():%Y-%m-%d_%H-%M-%S_%f}.txt"
            path.parent.mkdir(parents=True, exist_ok=True)
            write_bytes(path, text.encode(errors="backslashreplace"))
            if replay:
                write_bytes(path.with_suffix(SUFFIX), replay)
            return path
    print(text, file=sys.stderr)
    return None


class CrashScene:
    def __init__(self, stage: Stage, report: Path | None) -> None:
        self._stage, self._report = stage, report
        self._menu = Menu(stage, button_row([Choice("quit", stage.quit)], (WIDTH // 2, _BOX.bottom - 84)), stage.quit)
        self._age = 0
        stage.audio.music("")

    def tick(self) -> None:
        self._age += 1
        if self._age > _DEAF_TICKS:
            self._menu.tick()

    def draw(self, screen: Surface) -> None:
        pen, say, inside = self._stage.pen, self._stage.say, _BOX.inflate(-32, 0)
        wallpaper(screen)
        panel(screen, _BOX, colours.LIVERIES[2])
        pen.headline(screen, say("crash.title"), (WIDTH // 2, _BOX.y + 14), colours.GOLDEN, most_px=inside.width)
        told = say("crash.report" if self._report else "crash.no_report")
        pen.paragraph(screen, told, Rect(inside.x, _BOX.y + 54, inside.width, 36), align="centre")
        path = Rect(inside.x, _BOX.y + 98, inside.width, 60)
        pen.paragraph(screen, str(self._report or ""), path, colours.GOLD, "centre")
        if self._age > _DEAF_TICKS:
            self._menu.draw(screen)
            self._menu.draw_hint(screen, (WIDTH // 2, HEIGHT - 16), "menu.hint")
