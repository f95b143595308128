"""People who speak in turn, each beside a portrait."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.ui import colours
from battlecry.ui.stage import Stage
from battlecry.ui.widgets.boxes import panel
from battlecry.ui.widgets.menu import draw_hint, goes_back, goes_on

_PORTRAIT = 48, 64
_BOX = Rect(24, HEIGHT - 108, WIDTH - 48, 86)
_TEXT = Rect(_BOX.x + 118, _BOX.y + 36, _BOX.width - 134, 48)
_LETTERS_PER_TICK = 2
_READING_TICKS_PER_LETTER = 2
_PAUSE_TICKS = 60


class Line(NamedTuple):
    speaker: str
    """Of its picture in data/court, and of its name under [court]."""
    text: str


class Speech:
    """Each line waits long enough to be read. Strike hurries it, and back skips them all."""

    def __init__(self, stage: Stage, lines: Sequence[Line]) -> None:
        self._stage, self._lines = stage, list(lines)
        self._age = 0

    @property
    def over(self) -> bool:
        return not self._lines

    def tick(self) -> None:
        self._age += 1
        if goes_back(self._stage):
            self._lines = []
        elif self._lines:
            letters = len(self._lines[0].text)
            if goes_on(self._stage) or self._age > _PAUSE_TICKS + letters * _READING_TICKS_PER_LETTER:
                self._lines, self._age = self._lines[1:], 0
            elif self._age * _LETTERS_PER_TICK < letters and self._age % 6 == 1:
                self._stage.audio.play("marker", volume=0.4)

    def draw(self, screen: Surface) -> None:
        if self.over:
            return
        stage, (speaker, text), shown = self._stage, self._lines[0], self._age * _LETTERS_PER_TICK
        panel(screen, _BOX, colours.ARCANE)
        frame = self._age // 5 % 2 if shown < len(text) else 2 * (self._age % 90 > 82)
        portrait = _portrait(stage.art.picture(f"court/{speaker}"), frame)
        screen.blit(portrait, portrait.get_rect(bottomleft=(_BOX.x + 10, _BOX.bottom - 3)))
        stage.pen.headline(screen, stage.say(f"court.{speaker}"), (_TEXT.x, _BOX.y + 7), colours.GOLDEN, "left")
        for row, line in enumerate(stage.pen.wrap(text, _TEXT.width)[:3]):
            stage.pen.write(screen, line[: max(shown, 0)], (_TEXT.x, _TEXT.y + 14 * row))
            shown -= len(line)
        draw_hint(screen, stage, "court.hint")


@lru_cache(maxsize=9)
def _portrait(strip: Surface, frame: int) -> Surface:
    return pygame.transform.scale_by(strip.subsurface((frame * _PORTRAIT[0], 0), _PORTRAIT), 2)
