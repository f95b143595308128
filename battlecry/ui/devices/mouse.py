"""The mouse, which only menus use."""

import pygame

from battlecry.core.geometry import Point
from battlecry.ui.devices.controls import Switches


class Mouse:
    def __init__(self) -> None:
        self.at: Point = (-1, -1)
        """In pixels of the picture, wherever that lies in the window."""
        self.in_use = False
        """It was touched more lately than any key or pad."""
        self.moved = False
        self.wheel = 0
        """Notches down in this tick."""
        self.buttons = Switches[int]()
        self._next_at, self._next_wheel = self.at, 0

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._next_wheel -= event.y
        elif event.type == pygame.MOUSEMOTION:
            self._next_at = event.pos
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._next_at = event.pos
            self.buttons.change(event.button, event.type == pygame.MOUSEBUTTONDOWN)

    def tick(self, others_used: bool) -> None:
        self.buttons.tick()
        # The first position is only where the pointer lay when the window opened under it.
        self.moved = self.at != self._next_at and self.at != (-1, -1)
        self.at, self.wheel, self._next_wheel = self._next_at, self._next_wheel, 0
        self.in_use = not others_used and (self.in_use or self.moved or bool(self.wheel or self.buttons.pressed))
