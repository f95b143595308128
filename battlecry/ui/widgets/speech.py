"""People who speak in turn, each beside a portrait."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.ui import colours
from battlecry.ui.colours import Livery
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
            else:
                murmur(self._stage, self._lines[0].text, self._age)

    def draw(self, screen: Surface) -> None:
        if self.over:
            return
        stage, (speaker, text) = self._stage, self._lines[0]
        portrait = court_portrait(stage, speaker, text, self._age)
        draw_speech(screen, stage, portrait, stage.say(f"court.{speaker}"), text, self._age)


def is_being_spoken(text: str, age: int) -> bool:
    """Not all of its letters show yet."""
    return age * _LETTERS_PER_TICK < len(text)


def murmur(stage: Stage, text: str, age: int) -> None:
    if is_being_spoken(text, age) and age % 6 == 1:
        stage.audio.play("marker", volume=0.4)


def draw_speech(
    screen: Surface, stage: Stage, portrait: Surface, name: str, text: str, age: int, livery: Livery = colours.ARCANE
) -> None:
    panel(screen, _BOX, livery)
    screen.blit(portrait, portrait.get_rect(midbottom=(_BOX.x + 10 + _PORTRAIT[0], _BOX.bottom - 3)))
    start = stage.pen.start_of(text or name)
    at = _TEXT.left if start == "left" else _TEXT.right, _BOX.y + 7
    stage.pen.headline(screen, name, at, colours.GOLDEN, start, most_px=_TEXT.width)
    stage.pen.paragraph(screen, text, _TEXT, align=start, step_px=14, letters=age * _LETTERS_PER_TICK)
    draw_hint(screen, stage, "court.hint")


def court_portrait(stage: Stage, speaker: str, text: str, age: int) -> Surface:
    frame = age // 5 % 2 if is_being_spoken(text, age) else 2 * (age % 90 > 82)
    return _portrait(stage.art.picture(f"court/{speaker}"), frame)


@lru_cache(maxsize=9)
def _portrait(strip: Surface, frame: int) -> Surface:
    return pygame.transform.scale_by(strip.subsurface((frame * _PORTRAIT[0], 0), _PORTRAIT), 2)
