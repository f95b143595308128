"""The stack of scenes, and what they all share."""

from typing import Protocol

import pygame

from battlecry.content.language import Language
from battlecry.content.terrain import HEIGHT, WIDTH
from battlecry.ui.art import Art
from battlecry.ui.audio import Audio
from battlecry.ui.clock import TickClock
from battlecry.ui.devices.hub import Devices
from battlecry.ui.devices.keys import asks_for_fullscreen
from battlecry.ui.text.fonts import installed_fonts
from battlecry.ui.text.pen import Pen
from battlecry.ui.widgets.boxes import dim

FADE_TICKS = 12


class Scene(Protocol):
    def tick(self) -> None:
        """Only the top scene ticks."""

    def draw(self, screen: pygame.Surface) -> None:
        """Every scene draws, from the bottom up. Drawing changes nothing."""


def new_screen() -> pygame.Surface:
    return pygame.Surface((WIDTH, HEIGHT), depth=32)


class Stage:
    def __init__(self, language: Language) -> None:
        self.say = language
        self.art = Art()
        self.audio = Audio()
        self.pen = Pen(installed_fonts())
        self.devices = Devices()
        self.scenes: list[Scene] = []
        self.fullscreen = False
        self._clock = TickClock()
        self._frozen_ticks = 0
        self._fading_ticks = 0

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif asks_for_fullscreen(event):
            self.toggle_fullscreen()
        else:
            self.devices.handle(event)

    def advance(self, elapsed_ns: int) -> bool:
        """Run the ticks that are due. False if none was."""
        ticks = self._clock.due(elapsed_ns)
        for _ in range(ticks):
            self.tick()
        return ticks > 0

    def tick(self) -> None:
        self.audio.tick()
        self._fading_ticks = max(self._fading_ticks - 1, 0)
        if self._frozen_ticks:
            self._frozen_ticks -= 1
        elif self.scenes:
            self.devices.tick()
            self.scenes[-1].tick()

    def draw(self, screen: pygame.Surface) -> None:
        for scene in self.scenes:
            scene.draw(screen)
        if self._fading_ticks:
            dim(screen, self._fading_ticks / FADE_TICKS)

    def show(self, scene: Scene) -> None:
        """Fade a scene in, in place of all others."""
        self.scenes = [scene]
        self._frozen_ticks, self._fading_ticks = 0, FADE_TICKS

    def freeze(self, ticks: int) -> None:
        """Stand still. The devices wait too, so that nothing pressed meanwhile is lost."""
        self._frozen_ticks = max(self._frozen_ticks, ticks)

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def quit(self) -> None:
        self.scenes = []
