"""The stack of scenes, and what they all share."""

from typing import Protocol

import pygame

from battlecry.content.language import Language
from battlecry.ui.art import Art
from battlecry.ui.clock import TickClock
from battlecry.ui.devices.hub import Devices
from battlecry.ui.text import Pen


class Scene(Protocol):
    def tick(self) -> None:
        """Only the top scene ticks."""

    def draw(self, screen: pygame.Surface) -> None:
        """Every scene draws, from the bottom up. Drawing changes nothing."""


class Stage:
    def __init__(self, language: Language) -> None:
        self.say = language
        self.art = Art()
        self.pen = Pen()
        self.devices = Devices()
        self.scenes: list[Scene] = []
        self._clock = TickClock()

    def advance(self, elapsed_ns: int) -> bool:
        """Run the ticks that are due. False if none was."""
        ticks = self._clock.due(elapsed_ns)
        for _ in range(ticks):
            if self.scenes:
                self.devices.tick()
                self.scenes[-1].tick()
        return ticks > 0

    def draw(self, screen: pygame.Surface) -> None:
        for scene in self.scenes:
            scene.draw(screen)

    def show(self, scene: Scene) -> None:
        """Put a scene in place of all others."""
        self.scenes = [scene]

    def quit(self) -> None:
        self.scenes = []
